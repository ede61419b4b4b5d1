import { counted } from '../../../core/words';
import { ORANGE_OPERATIONS, RED_OPERATIONS } from '../orders';
import { legalSpaces, type Operation } from '../orders/operation';
import { checkAmbush } from '../orders/orange/ambush';
import { checkBase, recruitsAllowed } from '../orders/orange/rally';
import { taxIncome } from '../orders/orange/tax';
import { logisticsIncome } from '../orders/red/logistics';
import { moversAt } from '../orders/red/movers';
import { clearers } from '../orders/red/route-clearance';
import { marchDestinations } from '../orders/red/routes';
import { type OrangeOrder, operationTitle, type RedOrder } from '../orders/types';
import { type Side, unitIds } from '../rules/setup';
import { convoyId, unitsAt } from '../rules/state';
import type { Turn } from '../rules/turn';

interface Item {
  /** How it is written. */
  form: string;
  /** Said after its cost, or in place of it. */
  per?: string;
  price?: (turn: Turn) => string;
  /** Said of each space where it is legal. */
  note?: (turn: Turn, space: number) => string;
}

const ids = (turn: Turn, units: readonly number[]): string => unitIds(turn.setup, units).join(' ');

function marchNote(turn: Turn, space: number): string {
  const { setup, state } = turn;
  const convoys = state.convoys.filter(({ at }) => at === space).map(({ number }) => convoyId(number));
  const to = marchDestinations(setup, state, space).map((destination) => setup.spaces[destination].id);
  return `${[...unitIds(setup, moversAt(turn, space, false)), ...convoys].join(' ')} to ${to.join(', ') || 'nowhere'}`;
}

const RED_MENU: Record<RedOrder['kind'], Item> = {
  suppress: { form: 'suppress: [SPACE, ...]', per: 'a province' },
  march: {
    form: 'march: {units: [MU, ...], to: SPACE}, or {convoy: C1, to: SPACE}; via: [LOC, ...] is optional',
    note: marchNote,
  },
  'air-lift': {
    form: 'air-lift: {units: [MU, ...], to: SPACE}',
    note: (turn, space) => `${ids(turn, moversAt(turn, space, true))} to any province`,
  },
  airstrike: { form: 'airstrike: SPACE' },
  'route-clearance': {
    form: 'route-clearance: [{loc: LOC, unit: MU, assault: true}, ...]',
    per: 'a LoC',
    note: (turn, loc) => ids(turn, clearers(turn, loc)),
  },
  sortie: {
    form: 'sortie: {unit: MU, to: SPACE}; to is optional',
    note: (turn, space) =>
      ids(
        turn,
        unitsAt(turn.state, space).filter((unit) => turn.state.units[unit].active),
      ),
  },
  sweep: { form: 'sweep: [SPACE, ...]', per: 'a province' },
  assault: { form: 'assault: SPACE' },
  convoy: { form: 'convoy' },
  replenish: { form: 'replenish: SPACE, or {in: SPACE, units: [MU, ...], convoy: C1}' },
  logistics: {
    form: 'logistics',
    price: ({ setup, state }) => `gains ${logisticsIncome(setup, state)} RP, once a turn`,
  },
  pass: { form: 'pass', price: ({ rules }) => `gains ${rules.income['red-pass']} RP` },
};

const ORANGE_MENU: Record<OrangeOrder['kind'], Item> = {
  rally: {
    form: 'rally: [SPACE, {base: SPACE}, {in: SPACE, recruits: N}, ...]',
    per: 'a space',
    note: (turn, space) =>
      `${counted(recruitsAllowed(turn, space), 'IF')}${checkBase(turn, space) ? '' : ' or a Base'}`,
  },
  reinforce: { form: 'reinforce: SPACE' },
  liberate: { form: 'liberate: [SPACE, ...]', per: 'a province' },
  march: {
    form: 'march: {to: SPACE, from: {SPACE: all, SPACE: 2, SPACE: {underground: {L1: 1}, active: {L2R: 1}}}}',
    price: ({ rules: { costs } }) => `${costs['orange-march']} RP, or ${costs['orange-march-loc']} onto a LoC`,
  },
  offensive: { form: 'offensive: SPACE' },
  ambush: {
    form: 'ambush: {in: SPACE, target: mu, with: N}; the target is mu or convoy, and with is optional',
    note: (turn, space) =>
      (['mu', 'convoy'] as const).filter((target) => !checkAmbush(turn, space, target)).join(' or '),
  },
  tax: {
    form: 'tax: [SPACE, ...]',
    price: () => 'gains RP, once a turn',
    note: (turn, space) => `${taxIncome(turn, space)} RP`,
  },
  pass: { form: 'pass', price: ({ rules }) => `gains ${rules.income['orange-pass']} RP` },
};

function lines(
  turn: Turn,
  side: Side,
  kind: Parameters<typeof operationTitle>[0],
  item: Item,
  operation: Operation,
): string[] {
  const cost = operation.cost(turn.rules);
  const price = item.price?.(turn) ?? `${cost} RP${item.per ? ` ${item.per}` : ''}`;
  const places = legalSpaces(turn, operation).map(
    (space) => `${turn.setup.spaces[space].id}${item.note ? ` (${item.note(turn, space)})` : ''}`,
  );
  const where = operation.check ? `: ${places.join(', ') || 'nowhere'}` : '';
  const short = !item.price && cost > turn.state.rp[side] ? ', more than you have' : '';
  return [`  ${operationTitle(kind)}, ${price}${short}${where}`, `    - ${item.form}`];
}

/** Each of a side's operations: its cost, where it is legal now, and how it is written. */
export function menu(turn: Turn, side: Side): string[] {
  const items: Record<string, Item> = side === 'red' ? RED_MENU : ORANGE_MENU;
  const operations: Record<string, Operation> = side === 'red' ? RED_OPERATIONS : ORANGE_OPERATIONS;
  const kinds = Object.keys(items) as (RedOrder | OrangeOrder)['kind'][];
  return kinds.flatMap((kind) => lines(turn, side, kind, items[kind], operations[kind]));
}
