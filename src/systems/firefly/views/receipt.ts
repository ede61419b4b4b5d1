import { type Block, list, paragraph } from '../../../core/document';
import type { Position } from '../../../core/turn';
import { listed } from '../../../core/words';
import { inCombatZone } from '../depletion';
import type { Side } from '../events';
import { beginTurn, ids, piecesOf } from '../forces';
import { spendGrowth } from '../growth';
import type { Area, CoalitionOrders, Firefly, InsurgentOrders, Squad, Turn } from '../model';
import { type March, planMarches } from '../movement';
import { buyAssets, buyProtection } from '../purchases';
import { tell } from './tell';
import { points } from './words';

/** Plays one side's orders as if nothing stood in their way and every asset were needed. */
export function receipt(
  now: Position<Firefly>,
  side: Side,
  orders: CoalitionOrders | InsurgentOrders,
): { blocks: Block[]; warnings: string[] } {
  if (orders.surrender) {
    return {
      blocks: [paragraph('You surrender.')],
      warnings: ['These orders give up the campaign; no other order runs.'],
    };
  }
  const turn = beginTurn(now);
  const { setup, state, events } = turn;
  if ('found' in orders) spendGrowth(turn, orders);
  else {
    buyProtection(turn, orders.protection);
    buyAssets(turn, orders, () => true);
  }
  const marches = planMarches(turn, side, orders.moves);
  for (const { piece, ahead, raid } of marches) {
    events.push({ type: 'moved', side, piece: piece.id, through: ids([piece.at, ...ahead]), raid });
  }
  const lines = events.map((event) => tell(setup, event));
  const holding = piecesOf(state, side).filter((piece) => !marches.some((one) => one.piece === piece));
  const left = 'found' in orders ? points(state.growth) : `${state.coin} COIN`;
  const refundable = 'assets' in orders && orders.assets.length > 0 && setup.rules['unused-assets'] === 'free';
  const proviso = refundable ? ' Assets for an area where nothing is fought will cost nothing.' : '';
  const understood = lines.filter(({ failed }) => !failed).map(({ text }) => text);
  if (holding.length > 0) understood.push(`Holding: ${listed(ids(holding))}.`);
  return {
    blocks: [list(understood), paragraph(`That leaves ${left}.${proviso}`)],
    warnings: [
      ...lines.filter(({ failed }) => failed).map(({ text }) => text),
      ...(side === 'coalition' ? restWarnings(turn, marches) : []),
    ],
  };
}

/** Depleted squads whose way, with the cells where they stand now, lies in the combat zone. */
function restWarnings({ setup, state }: Turn, marches: readonly March[]): string[] {
  const way = (squad: Squad): Area[] => [squad.at, ...(marches.find(({ piece }) => piece === squad)?.ahead ?? [])];
  return state.squads
    .filter((squad) => squad.depleted && way(squad).some((area) => inCombatZone(setup.rules, state, area)))
    .map(({ id }) => `${id} is depleted, and as the cells stand it gets no rest this turn.`);
}
