import {
  type AnyShape,
  type AnySlot,
  blankOf,
  type Form,
  type Order,
  type OrderBook,
  type SceneBase,
  slotsOf,
  termOf,
  type ValueSlot,
  type Values,
} from './form';
import { isOptional, patternOf } from './pattern';
import { partialSentence } from './print';
import type { Term } from './terms';

/** One choice that a step offers. */
export interface Option {
  label: string;
  /** `value` fills a slot, `shape` picks a way to give the order or an entry, and `end` ends a list or leaves a slot out. */
  type: 'value' | 'shape' | 'end';
  /** The order can be finished from here so that all of it runs, if the enemy passes. */
  legal: boolean;
  /** The id of the thing that it names. */
  id?: string;
  /** The id of the space, or the label of the counter, that stands for it on the map. */
  space?: string;
  counter?: string;
  next(): ComposerStep;
}

/** One step in composing an order, slot by slot, on the page or at a prompt. */
export type ComposerStep =
  | { order: Order }
  | {
      prompt: string;
      /** The sentence so far. */
      sentence: string;
      /** The words before the slot in the sentence. */
      lead: string;
      /** The slot is a list that already has an item. */
      adding: boolean;
      options: Option[];
      /** Accepts a typed value, such as a count or a place on the table. Returns an error message if it is invalid. */
      typed?(text: string): ComposerStep | string;
    };

/** An order, or an entry of one, that is filled up to the slot at `index`. */
interface PartialOrder {
  shape: AnyShape;
  values: Values;
  index: number;
  outer?: PartialOrder;
}

interface Transition {
  type: Option['type'];
  value?: unknown;
  partial: PartialOrder;
}

/** Bounds the search for a way to finish an order, which a web of roads could make endless. */
const MOST_TRIES = 2000;

function slotAt({ shape, index }: PartialOrder): [string, AnySlot] | undefined {
  return slotsOf(shape)[index];
}

/** Moves past fixed slots, and hands a finished entry to its order. */
function skipFixedSlots(partial: PartialOrder): PartialOrder {
  const [, slot] = slotAt(partial) ?? [];
  if (slot) return 'fixed' in slot ? skipFixedSlots({ ...partial, index: partial.index + 1 }) : partial;
  return partial.outer ? withValue(partial.outer, partial.values) : partial;
}

function startOrder(shape: AnyShape, outer?: PartialOrder): Transition {
  return { type: 'shape', value: shape, partial: skipFixedSlots({ shape, values: blankOf(shape), index: 0, outer }) };
}

function withValue(partial: PartialOrder, value: unknown): PartialOrder {
  const [name, slot] = slotAt(partial) as [string, AnySlot];
  if ('one' in slot)
    return skipFixedSlots({ ...partial, values: { ...partial.values, [name]: value }, index: partial.index + 1 });
  return { ...partial, values: { ...partial.values, [name]: [...(partial.values[name] as unknown[]), value] } };
}

/** Where entries are keyed by the slot `name`, the values that the earlier ones have: a file holds each key once. */
function keysTaken({ outer }: PartialOrder, name: string): unknown[] {
  const [list, slot] = (outer && slotAt(outer)) ?? [];
  if (!outer || !list || !slot || !('entries' in slot) || slot.keyedBy !== name) return [];
  return (outer.values[list] as Values[]).map((entry) => entry[name]);
}

function isAdding(partial: PartialOrder): boolean {
  const [name, slot] = slotAt(partial) as [string, AnySlot];
  return !('one' in slot) && (partial.values[name] as unknown[]).length > 0;
}

/** Offers the steps by which an order of one form is composed in one scene. */
class Composer {
  private tries = 0;

  constructor(
    private readonly book: Pick<OrderBook, 'runs'>,
    private readonly scene: SceneBase,
    private readonly form: Form,
  ) {}

  start(): ComposerStep {
    const moves = this.form.shapes.map((shape) => startOrder(shape));
    if (moves.length === 1) return this.stepAt(moves[0].partial, true);
    const options = moves.map((move) => this.optionOf(move, true));
    return { prompt: 'Which kind?', sentence: patternOf(this.form.shapes[0]).verb, lead: '', adding: false, options };
  }

  private orderOf({ values }: PartialOrder): Order {
    return { kind: this.form.kind, ...values };
  }

  /** With `all`, also the values that the slot does not allow. */
  private valuesFor(partial: PartialOrder, name: string, slot: ValueSlot, all: boolean): unknown[] {
    const { scene } = this;
    const outer = partial.outer?.values ?? {};
    const known = termOf(slot).all?.(scene) ?? [];
    const among = slot.among?.(scene, partial.values, outer) ?? known;
    const taken = 'many' in slot ? (partial.values[name] as unknown[]) : keysTaken(partial, name);
    const isOpen = all && known.length > 0;
    return (isOpen ? [...new Set([...known, ...among])] : among).filter(
      (value) => !taken.includes(value) && (isOpen || (slot.allows?.(scene, value, partial.values, outer) ?? true)),
    );
  }

  private movesFrom(partial: PartialOrder, all: boolean): Transition[] {
    const [name, slot] = slotAt(partial) as [string, Exclude<AnySlot, { fixed: unknown }>];
    const moves =
      'entries' in slot
        ? slot.entries.map((shape) => startOrder(shape, partial))
        : this.valuesFor(partial, name, slot, all).map(
            (value): Transition => ({ type: 'value', value, partial: withValue(partial, value) }),
          );
    if (!isAdding(partial) && !isOptional(partial.shape, name, partial.outer !== undefined)) return moves;
    return [{ type: 'end', partial: skipFixedSlots({ ...partial, index: partial.index + 1 }) }, ...moves];
  }

  /** Whether the order can be completed so that it runs, with at most `spare` optional values added. */
  private canFinish(partial: PartialOrder, spare: number): boolean {
    const [, slot] = slotAt(partial) ?? [];
    if (++this.tries > MOST_TRIES) return false;
    if (!slot) return this.book.runs(this.scene, this.orderOf(partial));
    const isRoute = 'many' in slot && slot.route && isAdding(partial);
    if (!isRoute && (isAdding(partial) || (spare === 0 && this.mayEnd(partial)))) {
      return this.canFinish(skipFixedSlots({ ...partial, index: partial.index + 1 }), spare);
    }
    const moves = this.movesFrom(partial, false);
    const cost = moves[0]?.type === 'end' && !isRoute ? 1 : 0;
    if ('one' in slot && slot.one.free) moves.push({ type: 'value', partial: withValue(partial, 'anywhere') });
    return moves.some(({ type, partial: next }) => this.canFinish(next, type === 'end' ? spare : spare - cost));
  }

  private mayEnd(partial: PartialOrder): boolean {
    return isOptional(partial.shape, (slotAt(partial) as [string, AnySlot])[0], partial.outer !== undefined);
  }

  private isLegal(partial: PartialOrder): boolean {
    this.tries = 0;
    return (this.form.possible?.(this.scene) ?? true) && this.canFinish(partial, 1);
  }

  private labelOf({ type, value }: Transition, from?: PartialOrder, term?: Term<SceneBase, unknown>): string {
    if (term) return term.say(this.scene, value);
    if (type === 'shape') return (value as AnyShape).label ?? 'Add another';
    return from && isAdding(from) ? 'Done' : 'Leave it out';
  }

  /** The label and the legality check are lazy, since a menu skips most options. */
  private optionOf(move: Transition, isAllowed: boolean, from?: PartialOrder): Option {
    const term = from && move.type === 'value' ? termOf((slotAt(from) as [string, ValueSlot])[1]) : undefined;
    const id = term && (term.isName || term.shows) ? String(term.write(this.scene, move.value)) : undefined;
    const label = (): string => this.labelOf(move, from, term);
    const isLegal = (): boolean => isAllowed && this.isLegal(move.partial);
    let legal: boolean | undefined;
    return {
      type: move.type,
      id,
      ...(term?.shows && { [term.shows]: id }),
      get label() {
        return label();
      },
      get legal() {
        legal ??= isLegal();
        return legal;
      },
      next: () => this.stepAt(move.partial, isAllowed),
    };
  }

  /** `isAllowed` says whether every value chosen so far was a legal choice. */
  private stepAt(partial: PartialOrder, isAllowed: boolean): ComposerStep {
    const [name, slot] = slotAt(partial) ?? [];
    if (!name || !slot || 'fixed' in slot) return { order: this.orderOf(partial) };
    const moves = this.movesFrom(partial, true);
    const term = 'entries' in slot ? undefined : termOf(slot);
    const isTyped = term !== undefined && !term.all;
    if (moves.length === 1 && moves[0].type !== 'value' && !isTyped) return this.stepAt(moves[0].partial, isAllowed);
    const allowed = new Set('entries' in slot ? [] : this.valuesFor(partial, name, slot, false));
    const { scene } = this;
    const order = partial.outer ?? partial;
    const entry = partial.outer ? partialSentence(scene, partial.shape, partial.values, true) : '';
    return {
      prompt: slot.prompt,
      sentence: `${partialSentence(scene, order.shape, order.values)}${entry && ` … ${entry}`}`,
      lead:
        patternOf(partial.shape, partial !== order)
          .parts.find((part) => part.name === name)
          ?.before.trim() ?? '',
      adding: isAdding(partial),
      options: moves.map((move) =>
        this.optionOf(move, isAllowed && (move.type !== 'value' || isTyped || allowed.has(move.value)), partial),
      ),
      ...(isTyped && {
        typed: (text: string): ComposerStep | string => {
          // A sentence may need a noun after a number, but here the prompt says what is counted.
          const isNumber = /^\s*-?\d+\s*$/.test(text);
          const counts = isNumber ? [...allowed].filter((each) => typeof each === 'number') : [];
          const value = term.find(scene, text) ?? counts.find((count) => count === Number(text));
          if (value !== undefined) return this.stepAt(withValue(partial, value), isAllowed);
          if (isNumber && allowed.size === 0 && this.mayEnd(partial)) return 'No number fits here. Leave it out.';
          if (counts.length === 0) return term.whyNot(scene, text);
          const numbers = counts.length > 2 ? `a number from ${counts[0]} to ${counts.at(-1)}` : counts.join(' or ');
          return `Give ${numbers}${this.mayEnd(partial) ? ', or leave it out' : ''}.`;
        },
      }),
    };
  }
}

/** The first step in making an order. `scene` is the book's, after the side's earlier orders. */
export function compose(book: Pick<OrderBook, 'runs'>, scene: SceneBase, form: Form): ComposerStep {
  return new Composer(book, scene, form).start();
}

/** Whether some order of this form would run. */
export function isOffered(book: Pick<OrderBook, 'runs'>, scene: SceneBase, form: Form): boolean {
  if (form.possible?.(scene) === false) return false;
  const step = compose(book, scene, form);
  if ('order' in step) return book.runs(scene, step.order);
  return step.options.some(({ legal }) => legal) || (step.typed !== undefined && step.options.length === 0);
}
