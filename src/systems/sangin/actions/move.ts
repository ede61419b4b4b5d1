import { known, outOfAction, postureAt } from '../figures';
import { revealByMove } from '../meter';
import { place, placementOf } from '../placement';
import { type Activation, type Attempt, afford, pay } from '../round';
import { placeBeside } from '../sight';
import type { ActionOf } from '../types';
import { withinReach } from './declare';

export function markMoved(activation: Activation): void {
  activation.moved = true;
  activation.aimed = false;
  revealByMove(activation.round, activation.card.id);
}

function whyNotMove(activation: Activation, { run, casualty }: ActionOf<'move'>): Attempt {
  const { round, card, figure } = activation;
  const posture = postureAt(figure.suppression);
  if (figure.seat) return { why: 'aboard', other: card.id };
  if (figure.down) return { why: 'down' };
  if (run && posture !== 'steady') return { why: 'posture', posture };
  if (casualty === undefined) return undefined;
  const { wound, seat } = known(round.state.figures, casualty);
  if (!outOfAction(wound)) return { why: 'not-casualty', other: casualty };
  if (seat && known(round.state.vehicles, seat.vehicle).speed > 0) return { why: 'moving', vehicle: seat.vehicle };
  return run ? { why: 'laden' } : withinReach(activation, casualty);
}

export function move(activation: Activation, order: ActionOf<'move'>): Attempt {
  const { round, card, figure, action } = activation;
  const { to, run, casualty } = order;
  const refusal = whyNotMove(activation, order) ?? afford(activation, order.ap);
  if (refusal) return refusal;
  const placement = placementOf(round, action, card.id, `${run ? 'runs' : 'moves'} for ${order.ap} AP: ${to}`);
  if (placement.kind === 'refused') return { why: 'umpire', reason: placement.reason };

  const carried = casualty === undefined ? undefined : known(round.state.figures, casualty);
  const body = carried?.wound === 'kia';
  round.events.push({ type: 'move', ...pay(activation, order.ap), to, run, ...(carried && { casualty }), body });
  figure.ran ||= run;
  if (carried) carried.seat = undefined;
  place(round, card.id, placement);
  if (carried && casualty !== undefined) {
    carried.ground = figure.ground;
    placeBeside(round.state, casualty, card.id);
  }
  markMoved(activation);
  return undefined;
}
