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
import { said } from './print';
import type { Term } from './terms';

/** One way on from a step. */
export interface Option {
  label: string;
  /** `value` fills a slot, `shape` picks a way to give the order or an entry, and `end` ends a list or leaves a slot out. */
  type: 'value' | 'shape' | 'end';
  /** The order can be finished from here so that all of it runs, if the enemy passes. */
  legal: boolean;
  /** The id of the space, or the label of the counter, that stands for it on the map. */
  space?: string;
  counter?: string;
  next(): Step;
}

/** A point in making an order, slot by slot. */
export type Step =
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
      /** Where a value can be typed, such as a count or a place on the table. Text is why it is not taken. */
      typed?(text: string): Step | string;
    };

/** An order, or an entry of one, that is filled up to the slot at `index`. */
interface Draft {
  shape: AnyShape;
  values: Values;
  index: number;
  outer?: Draft;
}

interface Move {
  type: Option['type'];
  value?: unknown;
  draft: Draft;
}

/** Bounds the search for a way to finish an order, which a web of roads could make endless. */
const MOST_TRIES = 2000;

function slotAt({ shape, index }: Draft): [string, AnySlot] | undefined {
  return slotsOf(shape)[index];
}

/** Moves past fixed slots, and hands a finished entry to its order. */
function settled(draft: Draft): Draft {
  const [, slot] = slotAt(draft) ?? [];
  if (slot) return 'fixed' in slot ? settled({ ...draft, index: draft.index + 1 }) : draft;
  return draft.outer ? withValue(draft.outer, draft.values) : draft;
}

function begin(shape: AnyShape, outer?: Draft): Move {
  return { type: 'shape', value: shape, draft: settled({ shape, values: blankOf(shape), index: 0, outer }) };
}

function withValue(draft: Draft, value: unknown): Draft {
  const [name, slot] = slotAt(draft) as [string, AnySlot];
  if ('one' in slot) return settled({ ...draft, values: { ...draft.values, [name]: value }, index: draft.index + 1 });
  return { ...draft, values: { ...draft.values, [name]: [...(draft.values[name] as unknown[]), value] } };
}

function isAdding(draft: Draft): boolean {
  const [name, slot] = slotAt(draft) as [string, AnySlot];
  return !('one' in slot) && (draft.values[name] as unknown[]).length > 0;
}

/** Makes the orders of one form in one scene. */
class Composer {
  private tries = 0;

  constructor(
    private readonly book: Pick<OrderBook, 'runs'>,
    private readonly scene: SceneBase,
    private readonly form: Form,
  ) {}

  start(): Step {
    const moves = this.form.shapes.map((shape) => begin(shape));
    if (moves.length === 1) return this.stepAt(moves[0].draft, true);
    const options = moves.map((move) => this.optionOf(move, true));
    return { prompt: 'Which kind?', sentence: patternOf(this.form.shapes[0]).verb, lead: '', adding: false, options };
  }

  private orderOf({ values }: Draft): Order {
    return { kind: this.form.kind, ...values };
  }

  /** With `all`, also the values that the slot does not allow. */
  private valuesFor(draft: Draft, name: string, slot: ValueSlot, all: boolean): unknown[] {
    const { scene } = this;
    const outer = draft.outer?.values ?? {};
    const known = termOf(slot).all?.(scene) ?? [];
    const among = slot.among?.(scene, draft.values, outer) ?? known;
    const taken = 'many' in slot ? (draft.values[name] as unknown[]) : [];
    const isOpen = all && known.length > 0;
    return (isOpen ? [...new Set([...known, ...among])] : among).filter(
      (value) => !taken.includes(value) && (isOpen || (slot.allows?.(scene, value, draft.values, outer) ?? true)),
    );
  }

  private movesFrom(draft: Draft, all: boolean): Move[] {
    const [name, slot] = slotAt(draft) as [string, Exclude<AnySlot, { fixed: unknown }>];
    const moves =
      'entries' in slot
        ? slot.entries.map((shape) => begin(shape, draft))
        : this.valuesFor(draft, name, slot, all).map(
            (value): Move => ({ type: 'value', value, draft: withValue(draft, value) }),
          );
    if (!isAdding(draft) && !isOptional(draft.shape, name, draft.outer !== undefined)) return moves;
    return [{ type: 'end', draft: settled({ ...draft, index: draft.index + 1 }) }, ...moves];
  }

  /** Looks for the barest order that runs: it has at most `spare` values that it could go without. */
  private canFinish(draft: Draft, spare: number): boolean {
    const [, slot] = slotAt(draft) ?? [];
    if (++this.tries > MOST_TRIES) return false;
    if (!slot) return this.book.runs(this.scene, this.orderOf(draft));
    const isRoute = 'many' in slot && slot.route && isAdding(draft);
    if (!isRoute && (isAdding(draft) || (spare === 0 && this.mayEnd(draft)))) {
      return this.canFinish(settled({ ...draft, index: draft.index + 1 }), spare);
    }
    const moves = this.movesFrom(draft, false);
    const cost = moves[0]?.type === 'end' && !isRoute ? 1 : 0;
    if ('one' in slot && slot.one.free) moves.push({ type: 'value', draft: withValue(draft, 'anywhere') });
    return moves.some(({ type, draft: next }) => this.canFinish(next, type === 'end' ? spare : spare - cost));
  }

  private mayEnd(draft: Draft): boolean {
    return isOptional(draft.shape, (slotAt(draft) as [string, AnySlot])[0], draft.outer !== undefined);
  }

  private isLegal(draft: Draft): boolean {
    this.tries = 0;
    return (this.form.possible?.(this.scene) ?? true) && this.canFinish(draft, 1);
  }

  private labelOf({ type, value }: Move, from?: Draft, term?: Term<SceneBase, unknown>): string {
    if (term) return term.say(this.scene, value);
    if (type === 'shape') return (value as AnyShape).label ?? 'Add another';
    return from && isAdding(from) ? 'Done' : 'Leave it out';
  }

  /** Its label and its rehearsal wait until they are asked for, since a menu passes over most options. */
  private optionOf(move: Move, isAllowed: boolean, from?: Draft): Option {
    const term = from && move.type === 'value' ? termOf((slotAt(from) as [string, ValueSlot])[1]) : undefined;
    const label = (): string => this.labelOf(move, from, term);
    const isLegal = (): boolean => isAllowed && this.isLegal(move.draft);
    let legal: boolean | undefined;
    return {
      type: move.type,
      ...(term?.shows && { [term.shows]: String(term.write(this.scene, move.value)) }),
      get label() {
        return label();
      },
      get legal() {
        legal ??= isLegal();
        return legal;
      },
      next: () => this.stepAt(move.draft, isAllowed),
    };
  }

  /** `isAllowed`: so was every value chosen so far. */
  private stepAt(draft: Draft, isAllowed: boolean): Step {
    const [name, slot] = slotAt(draft) ?? [];
    if (!name || !slot || 'fixed' in slot) return { order: this.orderOf(draft) };
    const moves = this.movesFrom(draft, true);
    const term = 'entries' in slot ? undefined : termOf(slot);
    const isTyped = term !== undefined && !term.all;
    if (moves.length === 1 && moves[0].type !== 'value' && !isTyped) return this.stepAt(moves[0].draft, isAllowed);
    const allowed = new Set('entries' in slot ? [] : this.valuesFor(draft, name, slot, false));
    const { scene } = this;
    const order = draft.outer ?? draft;
    const entry = draft.outer ? said(scene, draft.shape, draft.values, true) : '';
    return {
      prompt: slot.prompt,
      sentence: `${said(scene, order.shape, order.values)}${entry && ` … ${entry}`}`,
      lead:
        patternOf(draft.shape, draft !== order)
          .parts.find((part) => part.name === name)
          ?.before.trim() ?? '',
      adding: isAdding(draft),
      options: moves.map((move) =>
        this.optionOf(move, isAllowed && (move.type !== 'value' || isTyped || allowed.has(move.value)), draft),
      ),
      ...(isTyped && {
        typed: (text: string): Step | string => {
          const value = term.find(scene, text);
          return value === undefined ? term.whyNot(scene, text) : this.stepAt(withValue(draft, value), isAllowed);
        },
      }),
    };
  }
}

/** The first step in making an order. `scene` is the book's, after the side's earlier orders. */
export function compose(book: Pick<OrderBook, 'runs'>, scene: SceneBase, form: Form): Step {
  return new Composer(book, scene, form).start();
}

/** Whether some order of this form would run. */
export function isOffered(book: Pick<OrderBook, 'runs'>, scene: SceneBase, form: Form): boolean {
  if (form.possible?.(scene) === false) return false;
  const step = compose(book, scene, form);
  if ('order' in step) return book.runs(scene, step.order);
  return step.options.some(({ legal }) => legal) || (step.typed !== undefined && step.options.length === 0);
}
