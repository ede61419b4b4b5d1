import { paragraph, table } from '../../core/document';
import { lookUp, type Odds, type OddsOptions, type OddsQuestion } from '../../core/odds';
import { percent } from '../../core/words';
import { unitsKnown } from './files/setup';
import { loyaltySucceeds } from './orders/informant';
import { reconSucceeds, whyNoScout } from './orders/recon';
import { sabotageSucceeds } from './orders/sabotage';
import { rosterOf } from './rules/position';
import { INFORMANT_FEE, INITIATIVE, LOYALTY, RECON, SABOTAGE_NEEDS } from './rules/values';
import type { Position, Unit, Yunnah } from './types';
import { reasonText } from './views/reasons';
import { credits, unitLabel } from './views/words';

const FACES = [1, 2, 3, 4, 5, 6];

interface Chance {
  ways: number;
  of: number;
  chance: number;
}

function chance(ways: number, of: number): Chance {
  return { ways, of, chance: ways / of };
}

function cells({ ways, of, chance }: Chance): string[] {
  return [`${ways}/${of}`, percent(chance)];
}

function namedScout(position: Position, typed: string, asked: OddsOptions): Unit {
  const id = lookUp(asked, unitsKnown(position), typed);
  const unit = rosterOf(position.state, 'rebels').find((other) => other.id === id);
  const reason = unit ? whyNoScout(unit.model) : ({ reason: 'gone' } as const);
  return unit && !reason ? unit : asked.refuse(`${id} cannot scout for the Rebels: ${reason && reasonText(reason)}.`);
}

function recon(position: Position, asked: OddsOptions): Odds {
  const rolls = FACES.flatMap((first) => FACES.map((second) => [first, second]));
  const rolled = chance(rolls.filter(reconSucceeds).length, rolls.length);
  const typed = asked.text('unit');
  const units =
    typed === undefined
      ? rosterOf(position.state, 'rebels').filter(({ model }) => !whyNoScout(model))
      : [namedScout(position, typed, asked)];
  const scouts = units.map(({ id, model }) => ({ unit: id, ...(model.probe ? chance(1, 1) : rolled) }));
  return {
    blocks: [
      paragraph(
        `A scout reports on ${RECON.needs} or more with 2d6: ${cells(rolled).join(', or ')}. A Beagle probe never fails.`,
      ),
      table(
        ['Scout', 'Exact', 'Reports'],
        scouts.map((scout) => [unitLabel(position.setup, scout.unit), ...cells(scout)]),
      ),
    ],
    data: { ...rolled, scouts },
  };
}

function sabotage(_: Position, asked: OddsOptions): Odds {
  const misses = FACES.filter((face) => !sabotageSucceeds([face])).length;
  const only = asked.integer('attempts', 1, 10);
  const rows = (only ? [only] : [1, 2, 3, 4]).map((attempts) => {
    const of = FACES.length ** attempts;
    return { attempts, ...chance(of - misses ** attempts, of) };
  });
  return {
    blocks: [
      paragraph(
        `One d6 of ${SABOTAGE_NEEDS} or more wrecks the work. Every attempt is paid for: ${INITIATIVE.sabotage} initiative and a platoon.`,
      ),
      table(
        ['Attempts', 'Exact', 'Wrecked'],
        rows.map((row) => [row.attempts, ...cells(row)]),
      ),
    ],
    data: rows,
  };
}

function loyalty({ state }: Position, asked: OddsOptions): Odds {
  const initiative = Number(asked.text('initiative') ?? state.initiative);
  if (!Number.isInteger(initiative * 2) || asked.text('initiative')?.trim() === '') {
    asked.refuse('--initiative goes in halves. Give a number such as 3 or 2.5.');
  }
  const faces = FACES.filter((face) => loyaltySucceeds(face, initiative));
  const odds = chance(faces.length, FACES.length);
  return {
    blocks: [
      paragraph(
        `For ${credits(INFORMANT_FEE)}, the informant delivers if a d6 less the Rebels' initiative is ${LOYALTY.needs} or more, or on a natural ${LOYALTY.always}.`,
      ),
      table(['Initiative', 'Rolls', 'Exact', 'Delivers'], [[initiative, faces.join(', '), ...cells(odds)]]),
    ],
    data: { initiative, faces, ...odds },
  };
}

export const questions: readonly OddsQuestion<Yunnah>[] = [
  {
    name: 'recon',
    description: 'the chance that a Rebel scout brings back a report',
    example: '--unit locust',
    options: [{ name: 'unit', value: 'UNIT', description: 'one scout; without it, all that are fast enough' }],
    answer: recon,
  },
  {
    name: 'sabotage',
    description: 'the chance that the Rebels wreck a reconstruction',
    example: '--attempts 2',
    options: [{ name: 'attempts', value: 'N', description: 'the number of attempts; without it, 1 to 4' }],
    answer: sabotage,
  },
  {
    name: 'loyalty',
    description: "the chance that the Garrison's informant delivers",
    example: '--initiative 1.5',
    options: [{ name: 'initiative', value: 'N', description: "the Rebels' initiative; without it, as it stands" }],
    answer: loyalty,
  },
];
