import { fingerprint } from '../../../../core/fingerprint';
import type { Fact } from '../../../../core/turn';
import { writeState } from '../../files/state';
import type { Forces } from '../battles/muster';
import { IF_TYPES, merged } from '../irregulars';
import { type Side, sideName } from '../setup';
import { convoyId, copyState } from '../state';
import { type Battle, spaceId, type Turn } from '../turn';
import type { Mark } from './umpire';

/** Only a waiting or frozen turn reads the value, so the rest pay for a copy of the state alone. */
function positionFact({ setup, state: current }: Turn, name: string, cause: string): Fact {
  const state = { ...copyState(current), penalties: { red: [], orange: [] } };
  return {
    name,
    get value(): string {
      const pieces = fingerprint(JSON.stringify(writeState(setup, state)));
      return `RED ${state.rp.red} RP, ORANGE ${state.rp.orange} RP, meter ${state.meter}, pieces ${pieces}`;
    },
    binding: true,
    path: [],
    mend: `${cause} Take back what changed it; an adjustment can be made "when: after" instead.`,
  };
}

/** The position once the phases are over. */
export function phasesFact(turn: Turn): Fact {
  return positionFact(turn, 'the position after the phases', 'That position is published.');
}

/** A side that redeploys later has seen ACTIVATE and the depletion rolls, so nothing before them may change. */
export function redeploymentFact(turn: Turn, side: Side): Fact {
  return positionFact(
    turn,
    `the position before ${sideName(side)}'s redeployment`,
    'The turn is published up to there.',
  );
}

export function strikeFact(order: string, held: boolean): Fact {
  return {
    name: `AIRSTRIKE ${order}`,
    value: held ? 'held for a battle fought by hand' : 'made in its phase',
    binding: true,
    path: ['battles'],
    mend: held
      ? 'Its kills are published, so the battle in that space stays simulated.'
      : 'To simulate the battle in that space after all, mark it "late".',
  };
}

/** The forces of a battle fought by hand. They bind once a result rests on them. */
export function forcesFact(turn: Turn, battle: Battle, forces: Forces, mark: Mark | undefined): Fact {
  const red = forces.units.map((unit) => {
    const { sp, active } = turn.state.units[unit];
    return `${turn.setup.units[unit].id} ${sp} SP${active ? '' : ' inactive'}`;
  });
  if (forces.convoy) red.push(convoyId(forces.convoy.number));
  const orange = merged(forces.ifs).flatMap((count, type) => (count > 0 ? `${count} ${IF_TYPES[type]}` : []));
  const fought = mark?.seen !== undefined;
  return {
    name: `battle ${battle.name}`,
    value: `${battle.kind} in ${spaceId(turn, battle.space)}, ${red.join(', ')} against ${orange.join(', ')}`,
    binding: fought,
    fought,
    path: mark?.path ?? ['battles'],
    mend: 'This result was for other forces. Mark the battle "manual" and resolve to get a new briefing, or mark it "late".',
  };
}
