import { fingerprint } from '../../../core/fingerprint';
import type { Fact } from '../../../core/turn';
import type { Forces } from '../battles/muster';
import { writeState } from '../files/state';
import { IF_TYPES, merged } from '../ifs';
import { type Side, sideName } from '../setup';
import { convoyId } from '../state';
import { type Battle, spaceId, type Turn } from '../turn';
import type { Mark } from './umpire';

function positionText({ setup, state }: Turn): string {
  const position = fingerprint(JSON.stringify(writeState(setup, { ...state, penalties: { red: [], orange: [] } })));
  return `RED ${state.rp.red} RP, ORANGE ${state.rp.orange} RP, meter ${state.meter}, pieces ${position}`;
}

/** The position once the phases are over. */
export function phasesFact(turn: Turn): Fact {
  return {
    name: 'the position after the phases',
    value: positionText(turn),
    binding: true,
    path: [],
    mend: 'The phases are published. Take back what changed them; an adjustment can be made "when: after" instead.',
  };
}

/** A side that redeploys later has seen ACTIVATE and the depletion rolls, so nothing before them may change. */
export function redeploymentFact(turn: Turn, side: Side): Fact {
  return {
    name: `the position before ${sideName(side)}'s redeployment`,
    value: positionText(turn),
    binding: true,
    path: [],
    mend: 'The turn is published up to there. Take back what changed it; an adjustment can be made "when: after" instead.',
  };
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
