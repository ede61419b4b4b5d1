import { type Random, randomInt, randomItem } from '../lab';
import type { Position } from '../turn';
import {
  type AnyShape,
  blankOf,
  type Form,
  formOf,
  type Order,
  type OrderBook,
  type SceneBase,
  slotsOf,
  termOf,
  type ValueSlot,
  type Values,
} from './form';
import { isOptional } from './pattern';
import { writeOrderFile } from './write-file';

/**
 * A slot to fill at random. All of these have the same fields, which keeps V8 fast: random games spend half their time
 * here.
 */
interface RandomSlot {
  name: string;
  isList: boolean;
  /** Of an optional slot: the chance that it is filled. */
  often: number | undefined;
  among: NonNullable<ValueSlot['among']>;
  allows: ValueSlot['allows'];
  entries: OrderGenerator<Values> | undefined;
}

interface RandomShape {
  /** The order with every slot empty. It is copied with `Object.assign`, which is over twice as fast as a spread. */
  blank: Values;
  gaps: readonly RandomSlot[];
  /** A copy of `blank` left over from a failed attempt, kept for reuse since most attempts fail at the first slot. */
  spare: Record<string, unknown> | undefined;
}

const NO_OUTER: Values = {};

function randomSlotsOf(shape: AnyShape, isEntry: boolean): RandomSlot[] {
  return slotsOf(shape).flatMap(([name, slot]): RandomSlot | [] => {
    if ('fixed' in slot) return [];
    if ('entries' in slot) {
      return {
        name,
        isList: true,
        often: undefined,
        among: () => [],
        allows: undefined,
        entries: new OrderGenerator(slot.entries),
      };
    }
    const often = isOptional(shape, name, isEntry) ? (slot.often ?? 0) : undefined;
    const { all, free } = termOf(slot);
    const among = slot.among ?? all ?? (() => (free ? ['forward'] : []));
    return often === 0 ? [] : { name, isList: 'many' in slot, often, among, allows: slot.allows, entries: undefined };
  });
}

/** Fills a slot with the first legal choice after a random starting point. Returns false if there is none. */
function fill(
  gap: RandomSlot,
  scene: SceneBase,
  random: Random,
  most: number,
  values: Record<string, unknown>,
  outer: Values,
): boolean {
  const { name, isList, often, among, allows, entries } = gap;
  if (often !== undefined && random() >= often) return true;
  const wanted = isList ? 1 + randomInt(random, most) : 1;
  let list: unknown[] | undefined;
  if (entries) {
    for (let left = wanted; left > 0; left--) {
      const entry = entries.next(scene, random, most, values);
      if (!entry && !list) return false;
      if (!list) values[name] = list = [entry];
      else if (entry) list.push(entry);
    }
    return true;
  }
  const choices = among(scene, values, outer);
  const { length } = choices;
  for (let index = randomInt(random, length), left = length; left > 0; left--, index++) {
    const item = choices[index < length ? index : index - length];
    if (allows && !allows(scene, item, values, outer)) continue;
    if (list) list.push(item);
    else if (isList) values[name] = list = [item];
    else values[name] = item;
    if (!list || list.length === wanted) return true;
  }
  return list !== undefined || often !== undefined;
}

/** Generates random orders of one `kind` from their slots' choices. Without a kind, it generates entries of an order. */
export class OrderGenerator<Made = Order> {
  private readonly plans: readonly RandomShape[];

  constructor(shapes: readonly AnyShape[], kind?: string) {
    this.plans = shapes.map((shape) => ({
      blank: Object.assign({}, kind && { kind }, blankOf(shape)),
      gaps: randomSlotsOf(shape, !kind),
      spare: undefined,
    }));
  }

  /** A random order whose lists have at most `most` items. Returns undefined at a dead end. */
  next(scene: SceneBase, random: Random, most: number, outer = NO_OUTER): Made | undefined {
    const { plans } = this;
    const first = plans.length > 1 ? randomInt(random, plans.length) : 0;
    for (let step = 0; step < plans.length; step++) {
      const plan = plans[(first + step) % plans.length];
      const { blank, gaps } = plan;
      if (gaps.length === 0) return blank as Made;
      const values = plan.spare ?? Object.assign({}, blank);
      let filled = 0;
      while (filled < gaps.length && fill(gaps[filled], scene, random, most, values, outer)) filled++;
      plan.spare = filled === 0 ? values : undefined;
      if (filled === gaps.length) return values as Made;
    }
    return undefined;
  }
}

const DRAWS = 12;
const MOST_ITEMS = 3;

/** One try at an order that runs after the `earlier` ones, and fits in a file with them. */
function nextOrder(
  book: OrderBook,
  position: Position,
  side: string,
  earlier: readonly Order[],
  { form, draw }: { form: Form; draw: OrderGenerator },
  random: Random,
): Order | undefined {
  const scene = book.scene(position, side, earlier);
  const order = form.possible?.(scene) === false ? undefined : draw.next(scene, random, MOST_ITEMS);
  if (!order) return undefined;
  const isRepeat = !form.phased && earlier.some((other) => JSON.stringify(other) === JSON.stringify(order));
  let fits = !isRepeat && book.runs(scene, order);
  const unfit = (): void => {
    fits = false;
  };
  if (fits) writeOrderFile(book.forms[side], position, [...earlier, order], unfit);
  if (fits) book.gather(position, side, [...earlier, order], unfit);
  return fits ? order : undefined;
}

/** One order of each of these kinds in turn, leaving out those for which none is found. */
export function randomOrdersOf(
  kinds: readonly string[],
  book: OrderBook,
  position: Position,
  side: string,
  random: Random,
): Order[] {
  const orders: Order[] = [];
  for (const form of kinds.flatMap((kind) => book.forms[side].filter((each) => each.kind === kind))) {
    const choice = { form, draw: new OrderGenerator(form.shapes, form.kind) };
    let order: Order | undefined;
    for (let left = DRAWS; left > 0 && !order; left--) order = nextOrder(book, position, side, orders, choice, random);
    if (order) orders.push(order);
  }
  return orders;
}

/** The `random` bot of any system: orders that all run if the enemy passes, and that fit in one file. */
export function randomOrders(book: OrderBook, position: Position, side: string, random: Random): Order[] {
  const forms = book.forms[side];
  const pool = forms
    .filter(({ endsCampaign, neverRandom }) => !endsCampaign && !neverRandom)
    .map((form) => ({ form, draw: new OrderGenerator(form.shapes, form.kind) }));
  const orders: Order[] = [];
  const tryOneOf = (choices: typeof pool): boolean => {
    const order = nextOrder(book, position, side, orders, randomItem(random, choices), random);
    if (order) orders.push(order);
    return order !== undefined;
  };
  const insist = (choices: typeof pool): boolean => Array.from({ length: DRAWS }).some(() => tryOneOf(choices));
  const { phases } = book;
  while (phases && orders.length < phases.count)
    if (!insist(pool.filter(({ form }) => form.phased))) orders.push(phases.idle);
  const standing = pool.filter(({ form }) => !form.phased);
  for (let left = phases ? standing.length : DRAWS * 2; left > 0; left--) tryOneOf(standing);
  for (const choice of standing) {
    if (choice.form.required && !orders.some((order) => formOf(forms, order) === choice.form)) insist([choice]);
  }
  return orders;
}
