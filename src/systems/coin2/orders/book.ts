import { type Form, findOrder, type OrderBook, ofKind } from '../../../core/orders/form';
import { type Surrender, surrender } from '../../../core/orders/surrender';
import { withVerbs } from '../../../core/orders/vocabulary';
import { fellShort } from '../rules/blame';
import { checkControl } from '../rules/control';
import { copyState } from '../rules/position';
import { lookaheadDice, startTurn, type Turn } from '../rules/turn';
import { enemyOf, PHASES, type Side } from '../rules/values';
import type { Coin2 } from '../types';
import { carryOut, ORANGE_OPERATIONS, operationOf, RED_OPERATIONS } from '.';
import type { Operation } from './operation';
import { type Commit, commit } from './orange/commit';
import { type Activate, activate } from './red/activate';
import { type Redeploy, redeploy, redeployLater } from './redeploy';
import { type OrangeOrder, type OrangeOrders, onlyThese, PASS, type RedOrder, type RedOrders } from './types';
import { vocabulary } from './vocabulary';

type Given = RedOrder | OrangeOrder | Activate | Commit | Redeploy | Surrender;

function formsOf(side: Side, operations: Record<string, Operation>, standing: Form): Form[] {
  return withVerbs(vocabulary, [
    ...Object.values(operations).map(({ form }) => form),
    standing,
    redeploy(side),
    redeployLater,
    surrender,
  ]);
}

function isOperation(order: Given): order is RedOrder | OrangeOrder {
  return order.kind in RED_OPERATIONS || order.kind in ORANGE_OPERATIONS;
}

/** An MU named twice counts once (A8). */
function withUniqueUnits<Order extends Given>(order: Order): Order {
  return 'units' in order ? { ...order, units: [...new Set(order.units)] } : order;
}

function activation({ activate: chosen }: RedOrders): Activate {
  if (typeof chosen === 'string') return { kind: 'activate', which: chosen, units: [] };
  return { kind: 'activate', which: chosen.length > 0 ? 'listed' : 'none', units: chosen };
}

/** The scene is the turn as the side's next phase begins, with every die showing 1: the least that an AIRSTRIKE kills. */
export const book: OrderBook<Coin2, Turn, Given> = {
  vocabulary,
  forms: { red: formsOf('red', RED_OPERATIONS, activate), orange: formsOf('orange', ORANGE_OPERATIONS, commit) },
  phases: { count: PHASES, idle: PASS },

  scene({ setup, state }, side, earlier, enemy = []) {
    const [operations, theirs] = [earlier, enemy].map((orders) =>
      orders.filter(isOperation).map(withUniqueUnits).slice(0, PHASES),
    );
    const turn = startTurn(
      setup,
      copyState(state),
      { ...onlyThese(enemyOf(side), theirs), [side]: onlyThese(side, operations)[side] },
      lookaheadDice(() => 1),
    );
    const play = (who: Side, phase: number): void => {
      if (turn.state.result || phase > (who === side ? operations : theirs).length) return;
      carryOut(turn, who, phase);
      checkControl(turn);
    };
    for (let phase = 1; phase <= operations.length; phase++) {
      play('orange', phase);
      play('red', phase);
    }
    // In RED's next phase, ORANGE goes first.
    play('orange', operations.length + 1);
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

  withMaxFunds: (scene) => ({
    ...scene,
    state: { ...scene.state, rp: { ...scene.state.rp, [scene.side]: scene.rules['rp-cap'] } },
  }),

  gather(_, side, all) {
    const orders = all.map(withUniqueUnits);
    const moves = new Map(ofKind(orders, 'redeploy').map(({ mover, to }) => [mover, to]));
    const common = {
      operations: orders.filter(isOperation),
      redeploy: findOrder(orders, 'redeploy-later')?.when ?? moves,
      surrender: findOrder(orders, 'surrender') !== undefined,
    };
    const commit = new Map(ofKind(orders, 'commit').map(({ space, amount }) => [space, amount]));
    if (side === 'orange') return { ...common, commit } as OrangeOrders;
    const { which, units = [] } = findOrder(orders, 'activate') ?? {};
    return { ...common, activate: which === 'all' || which === 'active' ? which : units } as RedOrders;
  },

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
