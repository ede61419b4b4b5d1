import type { OrderBook } from '../../../core/orders/form';
import { type Surrender, surrender } from '../../../core/orders/surrender';
import { fellShort } from '../rules/blame';
import { checkControl } from '../rules/control';
import { loadedDice } from '../rules/forecast';
import { copyState } from '../rules/position';
import { startTurn, type Turn } from '../rules/turn';
import type { Side } from '../rules/values';
import { PHASES } from '../rules/values';
import type { Coin2 } from '../types';
import { carryOut, ORANGE_OPERATIONS, operationOf, RED_OPERATIONS } from '.';
import { type Commit, commit } from './orange/commit';
import { type Activate, activate } from './red/activate';
import { type Redeploy, redeploy, redeployLater } from './redeploy';
import {
  ALL_PASS,
  type OrangeOrder,
  type OrangeOrders,
  type Orders,
  PASS,
  type Redeployment,
  type RedOrder,
  type RedOrders,
} from './types';

type Given = RedOrder | OrangeOrder | Activate | Commit | Redeploy | Surrender;

const FORMS = {
  red: [...Object.values(RED_OPERATIONS).map(({ form }) => form), activate, redeploy('red'), redeployLater, surrender],
  orange: [
    ...Object.values(ORANGE_OPERATIONS).map(({ form }) => form),
    commit,
    redeploy('orange'),
    redeployLater,
    surrender,
  ],
};

function isOperation(order: Given): order is RedOrder | OrangeOrder {
  return order.kind in RED_OPERATIONS || order.kind in ORANGE_OPERATIONS;
}

/** An MU named twice counts once (A8). */
function once<Order extends Given>(order: Order): Order {
  return 'units' in order ? { ...order, units: [...new Set(order.units)] } : order;
}

function gather(side: Side, orders: readonly Given[]): Orders[Side] {
  const redeploy: Redeployment = orders.some(({ kind }) => kind === 'redeploy-later')
    ? 'later'
    : new Map(orders.flatMap((order) => (order.kind === 'redeploy' ? [[order.mover, order.to]] : [])));
  const common = {
    operations: orders.filter(isOperation).map(once),
    redeploy,
    surrender: orders.some(({ kind }) => kind === 'surrender'),
  };
  if (side === 'orange') {
    const commits = orders.filter((order) => order.kind === 'commit');
    return { ...common, commit: new Map(commits.map(({ space, amount }) => [space, amount])) } as OrangeOrders;
  }
  const chosen = orders.map(once).find((order) => order.kind === 'activate');
  return {
    ...common,
    activate: chosen?.which === 'all' || chosen?.which === 'active' ? chosen.which : (chosen?.units ?? []),
  } as RedOrders;
}

function activation({ activate: chosen }: RedOrders): Activate {
  if (typeof chosen === 'string') return { kind: 'activate', which: chosen, units: [] };
  return { kind: 'activate', which: chosen.length > 0 ? 'listed' : 'none', units: chosen };
}

/** The scene is the turn as the side's next phase begins, with every die showing 1: the least that an AIRSTRIKE kills. */
export const book: OrderBook<Coin2, Turn, Given> = {
  forms: FORMS,
  phases: { count: PHASES, idle: PASS },

  scene({ setup, state }, side, earlier) {
    const operations = earlier.filter(isOperation).map(once).slice(0, PHASES);
    const turn = startTurn(
      setup,
      copyState(state),
      { ...ALL_PASS, [side]: { ...ALL_PASS[side], operations } },
      loadedDice(1),
    );
    for (let phase = 1; phase <= operations.length && !turn.state.result; phase++) {
      carryOut(turn, side, phase);
      checkControl(turn);
    }
    return { ...turn, side, phase: operations.length + 1 };
  },

  runs(scene, order) {
    if (!isOperation(order)) return true;
    if (scene.phase > PHASES || order.kind === 'pass') return scene.phase <= PHASES;
    const { state } = scene;
    const turn: Turn = { ...scene, state: copyState(state), log: [] };
    const ran = !state.result && operationOf(scene.side, order).run(turn, order);
    return ran && !turn.log?.some((event) => event.type === 'skipped' || (event.type === 'moved' && fellShort(event)));
  },

  enriched: (scene) => ({
    ...scene,
    state: { ...scene.state, rp: { ...scene.state.rp, [scene.side]: scene.rules['rp-cap'] } },
  }),

  gather: (_, side, orders) => gather(side, orders),

  list: (orders) => [
    ...orders.operations,
    ...('activate' in orders
      ? [activation(orders)]
      : [...(orders.commit ?? [])].map(([space, amount]): Given => ({ kind: 'commit', space, amount }))),
    ...(orders.redeploy === 'later'
      ? [{ kind: 'redeploy-later', when: 'later' } as const]
      : [...(orders.redeploy ?? [])].map(([mover, to]): Given => ({ kind: 'redeploy', mover, to }))),
    ...(orders.surrender ? [{ kind: 'surrender' } as const] : []),
  ],

  start: (_, side) => (side === 'red' ? [{ kind: 'activate', which: 'active', units: [] }] : []),
};
