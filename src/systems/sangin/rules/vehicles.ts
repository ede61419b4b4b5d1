import type { Placement } from '../types';
import { known } from './figures';
import { type Move, place, placementOf } from './placement';
import type { Round } from './round';

/** A halted vehicle stays where it is. */
export function placementAt(round: Round, move: Move, speed: number): Placement | undefined {
  return speed > 0 ? placementOf(round, move) : { kind: 'unchanged' };
}

/** A vehicle that nobody drove this round cannot stop on a dime either. One that the umpire stops has hit something. */
export function rollOn(round: Round): void {
  for (const [id, meter] of round.state.vehicles) {
    const from = meter.speed;
    if (from === 0 || round.driven.has(id)) continue;
    const speed = Math.max(0, from - known(round.setup.vehicles, id).braking);
    const move = { name: id, piece: id, deed: `rolls on at speed ${speed}` };
    const placement = placementAt(round, move, speed);
    const stopped = placement?.kind === 'refused' ? placement.reason : undefined;
    meter.speed = stopped === undefined ? speed : 0;
    round.events.push({ type: 'roll-on', vehicle: id, from, speed: meter.speed, ...(stopped && { stopped }) });
    place(round, move, placement);
  }
}
