import { isRecord, memoize, record } from '../collections';
import {
  type AnyShape,
  type AnySlot,
  type FixedSlot,
  type Form,
  formOf,
  isEmptyValue,
  keySlots,
  type Order,
  type SceneBase,
  shapeOf,
  slotsOf,
  termOf,
  type ValueSlot,
  type Values,
  valuesOf,
} from './form';
import { isOptional } from './pattern';

export type WrittenSlot = [name: string, slot: Exclude<AnySlot, FixedSlot<unknown>>];

const unfixedSlots = memoize((shape: AnyShape) =>
  slotsOf(shape).filter((entry): entry is WrittenSlot => !('fixed' in entry[1])),
);

/** The slots that make an order's value in the file: all but the fixed ones, and those that are keys above it. */
export function writtenSlots(shape: AnyShape, keys: readonly string[]): WrittenSlot[] {
  const slots = unfixedSlots(shape);
  return keys.length === 0 ? slots : slots.filter(([name]) => !keys.includes(name));
}

/** The slot whose value always stands for the whole. */
export function soleSlot(shape: AnyShape, keys: readonly string[]): WrittenSlot | undefined {
  const slots = writtenSlots(shape, keys);
  return slots.length === 1 && !shape.keyed ? slots[0] : undefined;
}

function keyOf(at: SceneBase, shape: AnyShape, name: string, values: Values): string {
  return String(termOf(shape.slots[name] as ValueSlot).write(at, values[name]));
}

function writeSlot(at: SceneBase, [name, slot]: WrittenSlot, values: Values): unknown {
  if ('one' in slot) return slot.one.write(at, values[name]);
  if ('many' in slot) return (values[name] as unknown[]).map((item) => slot.many.write(at, item));
  const { keyedBy } = slot;
  const entries = (values[name] as Values[]).map((entry) => ({ entry, shape: shapeOf(slot.entries, entry) }));
  if (!keyedBy) return entries.map(({ entry, shape }) => writeValue(at, shape, entry, [], true));
  return record(
    entries.map(({ entry, shape }) => [
      keyOf(at, shape, keyedBy, entry),
      writeValue(at, shape, entry, [keyedBy], true),
    ]),
  );
}

/** An order's value in the file: `true` if it has no slots to write. */
function writeValue(
  at: SceneBase,
  shape: AnyShape,
  values: Values,
  keys: readonly string[],
  isEntry: boolean,
): unknown {
  const given = writtenSlots(shape, keys).filter(
    ([name, slot]) => !isOptional(shape, name, isEntry) || !isEmptyValue(slot, values[name]),
  );
  if (given.length === 0) return true;
  if (given.length === 1 && (soleSlot(shape, keys) || given[0][0] === shape.short))
    return writeSlot(at, given[0], values);
  return Object.fromEntries(given.map((slot) => [slot[1].key ?? slot[0], writeSlot(at, slot, values)]));
}

/** The steps of a form's `at`: a key, a `{slot}` or `[]`. */
export function stepsOf({ at }: Form): string[] {
  return at.match(/\[\]|[^.[]+/g) ?? [];
}

/** Returns `data` with `value` stored at the path `steps`. It calls `clash` if something is already there. */
function put(data: unknown, steps: readonly (string | undefined)[], value: unknown, clash: () => void): unknown {
  if (steps.length === 0) {
    if (data !== undefined) clash();
    return value;
  }
  const [key, ...rest] = steps;
  if (key === undefined) {
    // In a list, an order that takes nothing is a bare word.
    const item = rest.length === 1 && value === true ? rest[0] : put(undefined, rest, value, clash);
    return [...((data as unknown[]) ?? []), item];
  }
  if (data !== undefined && !isRecord(data)) clash();
  const entries = new Map(Object.entries(isRecord(data) ? data : {}));
  return record(entries.set(key, put(entries.get(key), rest, value, clash)));
}

/** Two orders that only list more things in the same place are one: "ATTACH tigers to 3PZ. ATTACH stukas to 3PZ." */
export function joinLists(forms: readonly Form[], orders: readonly Order[]): Order[] {
  const joined: Order[] = [];
  for (const order of orders) {
    const form = formOf(forms, order);
    const values = valuesOf(order);
    const shape = shapeOf(form.shapes, values);
    const [name, slot] = soleSlot(shape, keySlots(form)) ?? [];
    const isSame = (other: Order): boolean =>
      other.kind === order.kind &&
      shapeOf(form.shapes, valuesOf(other)) === shape &&
      keySlots(form).every((key) => valuesOf(other)[key] === values[key]);
    const joins = slot && 'many' in slot && !slot.route && !form.required && !form.at.includes('[]');
    const index = joins ? joined.findIndex(isSame) : -1;
    if (index < 0 || !name) joined.push(order);
    else joined[index] = { ...order, [name]: [...new Set([valuesOf(joined[index])[name], values[name]].flat())] };
  }
  return joined;
}

/**
 * Converts orders to the data of an order file, without its `turn`. `clash` is called for an order whose key is already
 * taken. With `inWords`, orders in a list of mixed kinds are written as the sentences that it returns.
 */
export function writeOrderFile(
  forms: readonly Form[],
  at: SceneBase,
  orders: readonly Order[],
  clash: (order: Order) => void = () => undefined,
  inWords?: (order: Order) => string,
): Record<string, unknown> {
  let file: unknown = {};
  for (const order of joinLists(forms, orders)) {
    const form = formOf(forms, order);
    const values = valuesOf(order);
    const shape = shapeOf(form.shapes, values);
    const steps = stepsOf(form).map((step) => {
      if (step === '[]') return undefined;
      return step.startsWith('{') ? keyOf(at, shape, step.slice(1, -1), values) : step;
    });
    file =
      inWords && steps.length > 2 && steps.at(-2) === undefined
        ? put(file, steps.slice(0, -1), inWords(order), () => clash(order))
        : put(file, steps, form.written ?? writeValue(at, shape, values, keySlots(form), false), () => clash(order));
  }
  return file as Record<string, unknown>;
}
