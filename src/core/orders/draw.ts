import type { Random } from '../lab';
import type { Position } from '../turn';
import {
  type AnyShape,
  blankOf,
  type Form,
  formOf,
  type Order,
  type OrderBook,
  type SceneBase,
  termOf,
  type ValueSlot,
  type Values,
} from './form';
import { isOptional } from './pattern';
import { writeOrderFile } from './write-file';

/** Makes up an order from its slots' choices, with lists of at most `most` items; nothing, if it meets a dead end. */
export type Draw<Made = Order> = (scene: SceneBase, random: Random, most: number) => Made | undefined;

type Filler = (
  scene: SceneBase,
  random: Random,
  most: number,
  values: Record<string, unknown>,
  outer: Values,
) => boolean;

type Maker = (scene: SceneBase, random: Random, most: number, outer: Values) => Values | undefined;

const NO_OUTER: Values = {};

/** Looks round the choices from a random start, and so tests only as many as it needs. */
function fillerOf(name: string, slot: ValueSlot): Filler {
  const { allows } = slot;
  const term = termOf(slot);
  const among = slot.among ?? term.all ?? (() => (term.free ? ['forward'] : []));
  const isList = 'many' in slot;
  return (scene, random, most, values, outer) => {
    const choices = among(scene, values, outer);
    const { length } = choices;
    const wanted = isList ? 1 + ((random() * most) | 0) : 1;
    let list: unknown[] | undefined;
    for (let index = (random() * length) | 0, left = length; left > 0; left--, index++) {
      const item = choices[index < length ? index : index - length];
      if (allows && !allows(scene, item, values, outer)) continue;
      if (list) list.push(item);
      else if (isList) values[name] = list = [item];
      else values[name] = item;
      if (!list || list.length === wanted) return true;
    }
    return list !== undefined;
  };
}

function entriesFiller(name: string, shapes: readonly AnyShape[]): Filler {
  const make = makerOf(shapes, undefined);
  return (scene, random, most, values) => {
    const entries: Values[] = [];
    values[name] = entries;
    for (let left = 1 + ((random() * most) | 0); left > 0; left--) {
      const entry = make(scene, random, most, values);
      if (entry) entries.push(entry);
      else if (entries.length === 0) break;
    }
    return entries.length > 0;
  };
}

function makerOf(shapes: readonly AnyShape[], kind: string | undefined): Maker {
  const plans = shapes.map((shape) => ({
    blank: kind === undefined ? blankOf(shape) : { kind, ...blankOf(shape) },
    clean: undefined as Record<string, unknown> | undefined,
    fillers: Object.entries(shape.slots).flatMap(([name, slot]): Filler[] => {
      if ('fixed' in slot) return [];
      if ('entries' in slot) return [entriesFiller(name, slot.entries)];
      const fill = fillerOf(name, slot);
      if (!isOptional(shape, name, kind === undefined)) return [fill];
      const { often } = slot;
      if (!often) return [];
      return [
        (scene, random, most, values, outer) => random() >= often || fill(scene, random, most, values, outer) || true,
      ];
    }),
  }));
  return (scene, random, most, outer) => {
    const first = plans.length > 1 ? (random() * plans.length) | 0 : 0;
    for (let step = 0; step < plans.length; step++) {
      const plan = plans[(first + step) % plans.length];
      const { blank, fillers } = plan;
      // Most draws find nothing for their first slot, and leave the copy clean for the next.
      if (fillers.length === 0) return blank;
      const values = plan.clean ?? Object.assign({}, blank);
      let filled = 0;
      while (filled < fillers.length && fillers[filled](scene, random, most, values, outer)) filled++;
      plan.clean = filled === 0 ? values : undefined;
      if (filled === fillers.length) return values;
    }
    return undefined;
  };
}

/** It is made once for a form, since random games spend much of their time in it. */
export function drawOf(form: Form): Draw {
  const make = makerOf(form.shapes, form.kind);
  return (scene, random, most) => make(scene, random, most, NO_OUTER) as Order | undefined;
}

const DRAWS = 12;
const MOST_ITEMS = 3;

/** The `random` bot of any system: orders that all run if the enemy passes, and that fit in one file. */
export function randomOrders(book: OrderBook, position: Position, side: string, random: Random): Order[] {
  const forms = book.forms[side];
  const pool = forms.filter(({ drastic }) => !drastic).map((form) => ({ form, draw: drawOf(form) }));
  const orders: Order[] = [];
  const isRepeat = ({ phased }: Form, order: Order): boolean =>
    !phased && orders.some((earlier) => JSON.stringify(earlier) === JSON.stringify(order));
  const tryOneOf = (choices: typeof pool): boolean => {
    const { form, draw } = choices[(random() * choices.length) | 0];
    const scene = book.scene(position, side, orders);
    const order = form.possible?.(scene) === false ? undefined : draw(scene, random, MOST_ITEMS);
    let fits = order !== undefined && !isRepeat(form, order) && book.runs(scene, order);
    const unfit = (): void => {
      fits = false;
    };
    if (order && fits) writeOrderFile(forms, position, [...orders, order], unfit);
    if (order && fits) book.gather(position, side, [...orders, order], unfit);
    if (order && fits) orders.push(order);
    return fits;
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
