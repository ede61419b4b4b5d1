import type { EventOf } from '../events';
import type { Space } from '../types';
import { removeConvoy, strongerSide } from './position';
import { changeRp, end, isOver, logConvoy, spaceId, type Turn } from './turn';

/** A control check (B1). Returns whether play goes on; the meter is tested first (K8). */
export function checkControl(turn: Turn): boolean {
  if (isOver(turn)) return false;
  const { setup, state } = turn;
  const { spaces } = state;
  let pacified = true;
  for (const province of setup.provinces) {
    const space = spaces[province];
    const control = strongerSide(space);
    if (control !== space.control) {
      turn.log?.push({
        type: 'control',
        space: spaceId(turn, province),
        from: space.control,
        to: control,
        redSp: space.activeSp,
        orangeSp: space.ifSp,
      });
      space.control = control;
    }
    pacified &&= control === 'red' && !space.oppose;
    if (isUnprotected(space) && space.mus > 0) destroyBases(turn, province, space.bases, 'overrun');
  }
  captureConvoys(turn);
  if (pacified) end(turn, 'red', 'control');
  return !pacified;
}

/** It has a Base and no IF to guard it. */
export function isUnprotected(space: Space): boolean {
  return space.bases > 0 && space.ifs === 0;
}

export function destroyBases(turn: Turn, space: number, most: number, by: EventOf<'bases-lost'>['by']): void {
  const count = Math.min(most, turn.state.spaces[space].bases);
  turn.state.spaces[space].bases -= count;
  turn.log?.push({ type: 'bases-lost', space: spaceId(turn, space), count, by });
}

/** ORANGE takes the Convoys in its provinces that no MU guards (F4). */
function captureConvoys(turn: Turn): void {
  const { state } = turn;
  for (const convoy of state.convoys) {
    const space = state.spaces[convoy.at];
    if (space.control !== 'orange' || space.mus > 0) continue;
    removeConvoy(state, convoy);
    logConvoy(turn, convoy, 'captured');
    changeRp(turn, 'orange', turn.rules.income['convoy-destroyed'], 'capture');
  }
}

export function setSupport(turn: Turn, space: number, oppose: boolean, by: EventOf<'support'>['by']): void {
  if (turn.state.spaces[space].oppose === oppose) return;
  turn.state.spaces[space].oppose = oppose;
  turn.log?.push({ type: 'support', space: spaceId(turn, space), oppose, by });
}
