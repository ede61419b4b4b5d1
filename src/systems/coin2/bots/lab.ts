import type { Bot, Lab, Usage } from '../../../core/lab';
import type { OperationKind } from '../events';
import { ORANGE_OPERATIONS, RED_OPERATIONS } from '../orders';
import { ALL_IDLE, operationTitle, withoutDeferredChoices } from '../orders/types';
import { advance } from '../rules/play';
import { copyState } from '../rules/position';
import { hasRun, type Turn } from '../rules/turn';
import { ofSide, SIDES, type Side } from '../rules/values';
import type { Coin2 } from '../types';
import { doctrine } from './doctrine';
import { PLAYERS } from './players';
import { search } from './search';

const OPERATIONS = SIDES.flatMap((side) =>
  (Object.keys(side === 'red' ? RED_OPERATIONS : ORANGE_OPERATIONS) as OperationKind[]).map((kind) => ({ side, kind })),
);

function placesOf(side: Side): Record<string, number> {
  return Object.fromEntries(
    OPERATIONS.flatMap((operation, place) => (operation.side === side ? [[operation.kind, place]] : [])),
  );
}

const PLACES = { red: placesOf('red'), orange: placesOf('orange') };

/** Phases after an ending do not count. */
function countOrders(turn: Turn, side: Side, usage: Usage): void {
  const { operations } = ofSide(turn.orders, side);
  const places = ofSide(PLACES, side);
  for (let slot = 0; slot < turn.phase; slot++) {
    const kind = operations[slot]?.kind ?? 'pass';
    const place = places[kind];
    usage.ordered[place]++;
    if (kind === 'pass' || hasRun(turn, side, slot + 1)) usage.ran[place]++;
  }
}

export const lab: Lab<Coin2> = {
  bots: new Map<string, Bot<Coin2>>([
    ['pass', { orders: (_, side) => ALL_IDLE[side] }],
    [
      'random',
      { orders: ({ setup, state }, side, { random }) => ofSide(PLAYERS, side).atRandom(setup, state, random) },
    ],
    ['doctrine', { orders: doctrine }],
    ['search', { orders: search }],
  ]),
  defaultBot: 'doctrine',
  umpiredKeys: ['battles'],
  withoutDeferredChoices,
  copy: copyState,
  standing: (state) => state,
  gauge: { name: 'Meter', read: (state) => state.meter },
  losses: [
    { side: 'red', name: 'SP' },
    { side: 'orange', name: 'IFs' },
  ],
  operations: OPERATIONS.map(({ side, kind }) => ({ side, name: operationTitle(kind) })),

  advance({ setup, state }, orders, dice, usage) {
    const { spLost } = state;
    const turn = advance(setup, state, orders, dice);
    usage.losses[0] += state.spLost - spLost;
    usage.losses[1] += turn.ifsLost;
    countOrders(turn, 'red', usage);
    countOrders(turn, 'orange', usage);
  },
};
