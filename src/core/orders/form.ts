import { memoize } from '../collections';
import type { Opaque, Position, Types } from '../turn';
import type { Term } from './terms';
import type { Vocabulary } from './vocabulary';

/** One order as the rules take it: plain data, with a value for each slot of its form. */
export interface Order {
  kind: string;
}

export type Values = Readonly<Record<string, unknown>>;

/** What an order's legal choices depend on: at least the position after the side's earlier orders. */
export interface SceneBase {
  setup: unknown;
  state: unknown;
}

type At<Scene extends SceneBase> = Pick<Scene, 'setup' | 'state'>;

interface SlotBase {
  /** Its key in the file, if that is not its name. */
  key?: string;
  /** What the page asks: "Where to?". */
  prompt: string;
  /** Other words that may introduce this slot in a sentence. `''` lets an optional slot appear with none. */
  leads?: readonly string[];
}

/**
 * A slot's legal choices: the values from `among` (by default, all of the term's) that pass `allows`. These need only
 * be cheap filters, since every choice shown to people is also tried with `OrderBook.runs`. `chosen` holds the earlier
 * slots and a list's items so far. In an entry, `outer` is the order that contains it.
 */
interface Choices<Scene, Chosen, Item, Outer> {
  among?(scene: Scene, chosen: Chosen, outer: Outer): readonly Item[];
  allows?(scene: Scene, item: Item, chosen: Chosen, outer: Outer): boolean;
  /** Of an optional slot: how often, from 0 to 1, the `random` bot fills it. By default it never does. */
  often?: number;
}

export interface OneSlot<Scene extends SceneBase, Chosen, Value, Outer>
  extends SlotBase,
    Choices<Scene, Chosen, Value, Outer> {
  one: Term<At<Scene>, Value>;
  /** Its value when it is left out. It is optional if it stands in [brackets] in the sentence. */
  absent?: Value;
}

export interface ManySlot<Scene extends SceneBase, Chosen, Item, Outer>
  extends SlotBase,
    Choices<Scene, Chosen, Item, Outer> {
  many: Term<At<Scene>, Item>;
  /** The items are the steps of a route, which may be legal only when it is complete. */
  route?: boolean;
}

export interface EntriesSlot<Scene extends SceneBase, Chosen, Item> extends SlotBase {
  entries: readonly Shape<Scene, Item, Chosen>[];
  /** In the file the entries are a mapping, whose keys are this slot of theirs. Without it they are a list. */
  keyedBy?: keyof Item & string;
  /** The message for an entry in a file whose keys fit none of the shapes. */
  unclear?: string;
}

/**
 * A constant of this shape. If the sentence names the slot, `words` lists the ways to say it, and the first is printed.
 */
export interface FixedSlot<Value> {
  fixed: Value;
  words?: readonly string[];
}

type Slot<Scene extends SceneBase, Chosen, Value, Outer> =
  | FixedSlot<Value>
  | ([Value] extends [readonly (infer Item)[]]
      ? ManySlot<Scene, Chosen, Item, Outer> | EntriesSlot<Scene, Chosen, Item>
      : OneSlot<Scene, Chosen, Value, Outer>);

export type Extra<Scene extends SceneBase> = { leads: readonly string[] } & (
  | { one: Term<At<Scene>, unknown> }
  | { many: Term<At<Scene>, unknown> }
);

/** One way to say and write an order, or an entry of one. */
export interface Shape<Scene extends SceneBase, Chosen, Outer = undefined> {
  /**
   * `MARCH {units} to {to} [via {via}]`: the verb in capitals, each slot after the words that lead to it, and optional
   * parts in brackets. An entry has no verb. A slot before the verb is the subject, which later sentences can share.
   */
  sentence: string;
  /** In the order in which they are chosen. */
  slots: { [Name in Exclude<keyof Chosen, 'kind'>]-?: Slot<Scene, Chosen, Chosen[Name], Outer> };
  /** Tells it from the other shapes, on the page and in menus: "a Convoy". */
  label?: string;
  /** The slot whose value alone is a short form in the file, when the other slots are empty. A sole slot always is. */
  short?: keyof Chosen & string;
  /** The file form is always a mapping, even with a single key. */
  keyed?: boolean;
  /**
   * Details that people add, such as where a unit starts. Each must follow one of its `leads`. `settle` checks them, or
   * turns them into further orders.
   */
  extras?: Readonly<Record<string, Extra<Scene>>>;
}

/** An order's one definition. Its file form, its sentence, menus, the page's choices and the `random` bot follow. */
export interface Declaration<Scene extends SceneBase, Given extends Order, Meant extends Order = Given> {
  kind: Given['kind'];
  /**
   * Its place in the order file: keys joined by dots, `[]` after a list, and `{slot}` for a key that is a slot's
   * value, as in `operations[].march`, `commit.{space}`, `buy[]` and `surrender`. The other slots make its value.
   */
  at: string;
  /** For an order with no slots: its value in the file, if that is not `true`. Such orders can share one key. */
  written?: string | false;
  shapes: readonly Shape<Scene, Given>[];
  /** Other verbs for it. A game gives them in its vocabulary. */
  verbs?: readonly string[];
  /** What it costs or gains, for menus: "4 RP a province". */
  price(scene: Scene): string;
  /** False where no choice could make it legal, such as for want of money. */
  possible?(scene: Scene): boolean;
  /** It takes one of the turn's phases. */
  phased?: boolean;
  /** A side's orders are not whole without it. */
  required?: boolean;
  /** A bot never gives such an order, and nothing else is `required` beside it. */
  endsCampaign?: boolean;
  /** The `random` bot leaves it out, since it needs a person at the table. */
  neverRandom?: boolean;
  /** The message for a value in a file whose keys fit none of the shapes. */
  unclear?: string;
  /**
   * Fills in what a sentence left out, and checks its `extras`, which can make it mean another order or several.
   * Returns an error message if it fails.
   */
  settle?(scene: Scene, order: Given, extras: Values): Meant | Meant[] | string;
}

/** A declaration with the system's own types erased, for shared code. */
export type Form = Omit<Declaration<SceneBase, Order>, 'shapes'> & { shapes: readonly AnyShape[] };

export type AnyShape = Omit<Shape<SceneBase, Values, Values>, 'slots'> & { slots: Readonly<Record<string, AnySlot>> };

export type AnyEntries = Omit<EntriesSlot<SceneBase, Values, Values>, 'entries'> & { entries: readonly AnyShape[] };

export type ValueSlot = OneSlot<SceneBase, Values, unknown, Values> | ManySlot<SceneBase, Values, unknown, Values>;

export type AnySlot = FixedSlot<unknown> | ValueSlot | AnyEntries;

/** Type-checks a declaration against its order's type, and erases that type. */
export function declareOrder<Scene extends SceneBase, Given extends Order, Meant extends Order = Given>(
  declaration: Declaration<Scene, Given, Meant>,
): Form {
  return declaration as unknown as Form;
}

/** All that shared code needs to know of a system's orders. */
export interface OrderBook<T extends Types = Opaque, Scene extends SceneBase = SceneBase, Given extends Order = Order> {
  /** In the order of menus. */
  forms: Readonly<Record<T['side'], readonly Form[]>>;
  vocabulary: Vocabulary<At<Scene>>;
  /** Where orders are `phased`: how many there are, and the one that fills an unused phase. */
  phases?: { count: number; idle: Given };
  /**
   * The position after these orders, if the enemy passes. Where the sides take turns by phase, it can follow the
   * `enemy`'s orders instead. It changes nothing in `position`.
   */
  scene(
    position: Position<T>,
    side: T['side'],
    earlier: readonly Given[],
    enemy?: readonly Given[],
  ): Scene & Position<T>;
  /** Whether all of `order` would be carried out next, by the engine's own rules. It changes nothing in `scene`. */
  runs(scene: Scene, order: Given): boolean;
  /** The scene with all the money that a side can hold, so that a menu can show what an earlier order might pay for. */
  withMaxFunds?(scene: Scene): Scene;
  /**
   * Converts a list of orders to the form that `resolve` takes. An order that conflicts with the others goes to
   * `reject`.
   */
  gather(
    position: Position<T>,
    side: T['side'],
    orders: readonly Given[],
    reject: (order: Given, message: string) => void,
  ): T['orders'][T['side']];
  /** The inverse of `gather`. Only systems with bots need it. */
  list?(orders: T['orders'][T['side']]): Given[];
  /** What a template and the page start from, such as last week's deployment. */
  start?(position: Position<T>, side: T['side']): Given[];
}

export function formOf(forms: readonly Form[], order: Order): Form {
  const form = forms.find(({ kind }) => kind === order.kind);
  if (!form) throw new Error(`No form is declared for ${order.kind}.`);
  return form;
}

export function isPhased(forms: readonly Form[], order: Order): boolean {
  return formOf(forms, order).phased ?? false;
}

/** It takes a phase, and is not the order that stands for doing nothing in one. */
export function actsInPhase(book: OrderBook, side: string, order: Order): boolean {
  return isPhased(book.forms[side], order) && order.kind !== book.phases?.idle.kind;
}

export function termOf(slot: ValueSlot): Term<SceneBase, unknown> {
  return 'one' in slot ? slot.one : slot.many;
}

/** What a slot holds while nothing is chosen for it. */
function emptyValue(slot: AnySlot): unknown {
  if ('fixed' in slot) return slot.fixed;
  return 'one' in slot ? slot.absent : [];
}

export function isEmptyValue(slot: AnySlot, value: unknown): boolean {
  const empty = emptyValue(slot);
  return Array.isArray(empty) ? Array.isArray(value) && value.length === 0 : value === empty;
}

export const slotsOf = memoize((shape: AnyShape) => Object.entries(shape.slots));

export function blankOf(shape: AnyShape): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const [name, slot] of slotsOf(shape)) values[name] = emptyValue(slot);
  return values;
}

/** The first shape whose fixed slots match `values`. */
export function shapeOf(shapes: readonly AnyShape[], values: Values): AnyShape {
  const fits = (shape: AnyShape): boolean =>
    slotsOf(shape).every(([name, slot]) => !('fixed' in slot) || isEmptyValue(slot, values[name]));
  return shapes.find(fits) ?? shapes[0];
}

export function valuesOf(order: Order): Values {
  return order as unknown as Values;
}

/** The slots that are keys in the file, such as `space` in `commit.{space}`. */
export const keySlots = memoize(({ at }: Form) => [...at.matchAll(/\{(\w+)\}/g)].map(([, name]) => name));

export function ofKind<Given extends Order, Kind extends Given['kind']>(
  orders: readonly Given[],
  ...kinds: Kind[]
): (Given & { kind: Kind })[] {
  return orders.filter((order): order is Given & { kind: Kind } => kinds.includes(order.kind as Kind));
}

/** An order of a kind that a side gives once. */
export function findOrder<Given extends Order, Kind extends Given['kind']>(
  orders: readonly Given[],
  kind: Kind,
): (Given & { kind: Kind }) | undefined {
  return ofKind(orders, kind)[0];
}
