import { flag } from '../../../core/orders/terms';
import type { Obstacle } from '../events';
import { known, outOfAction, postureAt } from '../rules/figures';
import { withinReach } from '../rules/measuring';
import { markMoved, noteMove, place, placementOf } from '../rules/placement';
import { type Activation, afford, pay } from '../rules/round';
import { placeBeside } from '../rules/sight';
import * as slot from './terms';
import type { ActionOf } from './types';

type MoveAction = Omit<ActionOf<'move'>, 'kind'>;

function whyNotMove(activation: Activation, { run, casualty, ap }: MoveAction): Obstacle | undefined {
  const { round, card, figure } = activation;
  const posture = postureAt(figure.suppression);
  if (figure.seat) return { reason: 'aboard', other: card.id };
  if (figure.down) return { reason: 'down' };
  if (run && posture !== 'steady') return { reason: 'posture', posture };
  if (casualty === undefined) return afford(activation, ap);
  const { wound, seat } = known(round.state.figures, casualty);
  if (!outOfAction(wound)) return { reason: 'not-casualty', other: casualty };
  if (seat && known(round.state.vehicles, seat.vehicle).speed > 0) return { reason: 'moving', vehicle: seat.vehicle };
  return run ? { reason: 'laden' } : (afford(activation, ap) ?? withinReach(activation, casualty));
}

function take(activation: Activation, order: MoveAction): Obstacle | undefined {
  const { round, card, figure, action } = activation;
  const { to, ap, run, casualty } = order;
  const reason = whyNotMove(activation, order);
  if (reason) return reason;
  const move = { name: action, piece: card.id, deed: `${run ? 'runs' : 'moves'} for ${ap} AP: ${to}` };
  const placement = placementOf(round, move);
  if (placement?.kind === 'refused') return { reason: 'umpire', note: placement.reason };

  const carried = casualty === undefined ? undefined : known(round.state.figures, casualty);
  const body = carried?.wound === 'kia';
  round.events.push({ type: 'move', ...pay(activation, ap), to, run, ...(carried && { casualty }), body });
  figure.ran ||= run;
  if (carried) carried.seat = undefined;
  place(round, move, placement);
  if (carried && casualty !== undefined) {
    carried.ground = figure.ground;
    placeBeside(round.state, casualty, card.id);
    const { cover, solidCover } = round.state.unmeasured;
    for (const unknown of [cover, solidCover]) if (unknown.has(card.id)) unknown.add(casualty);
    noteMove(round, casualty, `is taken along: ${to}`);
  }
  markMoved(activation);
  return undefined;
}

const slots = {
  figure: slot.figure,
  to: slot.place,
  ap: {
    one: slot.upTo(1, 10, 'AP'),
    absent: 1,
    prompt: 'For how many AP?',
    leads: ['for', 'spending', 'using', 'with'],
  },
};

export const move = slot.declareAction('move', {
  shapes: [
    {
      sentence: '{figure} MOVE to {to} [({ap})] [{run}] [with {casualty}]',
      slots: {
        ...slots,
        run: { one: flag('at a run', 'running'), absent: false, prompt: 'At a run?' },
        casualty: {
          ...slot.anyone,
          one: { ...slot.FIGURE, blank: 'CASUALTY' },
          key: 'with',
          allows: ({ state }, id) => outOfAction(state.figures.get(id ?? '')?.wound ?? 'unharmed'),
          prompt: 'Taking whom along?',
          leads: ['carrying', 'helping', 'dragging'],
        },
      },
      short: 'to',
    },
  ],
  settle: slot.settlePlace,
  price: () => '1 AP, or as many as it says; the umpire judges the distance',
  take,
});

export const run = slot.declareAction('run', {
  shapes: [{ sentence: '{figure} RUN to {to} [({ap})]', slots, short: 'to' }],
  settle: slot.settlePlace,
  price: () => 'as MOVE, at a run',
  take: (activation, order) => take(activation, { ...order, run: true }),
});
