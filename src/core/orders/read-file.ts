import { isRecord, memoize } from '../collections';
import { type Finder, namedEntries } from '../entries';
import { AT_KEY, type Path, type Problems } from '../problems';
import {
  type AnyShape,
  blankOf,
  type Form,
  type Order,
  type SceneBase,
  termOf,
  type ValueSlot,
  type Values,
} from './form';
import { isOptional } from './pattern';
import type { Term } from './terms';
import { soleSlot, stepsOf, type WrittenSlot, writtenSlots } from './write-file';

/** An item of an order file, with its path: either an order in keys, or a sentence to be parsed as one of `forms`. */
export type FileItem = { path: Path } & (
  | { order: Order }
  | { sentence: string; forms: readonly Form[]; given: Values }
);

interface Reader {
  at: SceneBase;
  problems: Problems;
}

function finderOf(at: SceneBase, term: Term<SceneBase, unknown>): Finder<unknown> {
  return {
    get(text, path, problems) {
      const value = term.find(at, text);
      if (value === undefined) problems.add(path, () => term.whyNot(at, text));
      return value;
    },
  };
}

function readTerm({ at, problems }: Reader, term: Term<SceneBase, unknown>, written: unknown, path: Path): unknown {
  if (term.read && typeof written !== 'string') return term.read(at, written);
  return finderOf(at, term).get(String(written), path, problems);
}

function readSlot(reader: Reader, [, slot]: WrittenSlot, written: unknown, path: Path): unknown {
  if ('one' in slot) {
    const isItem = Array.isArray(written) && written.length === 1;
    return readTerm(reader, slot.one, isItem ? written[0] : written, path);
  }
  const items = Array.isArray(written) ? written : [written];
  if ('many' in slot) return items.map((item, index) => readTerm(reader, slot.many, item, [...path, index]));
  const { keyedBy } = slot;
  if (!keyedBy) return items.map((item, index) => readValue(reader, slot, slot.entries, item, {}, [...path, index]));
  const term = termOf(slot.entries[0].slots[keyedBy] as ValueSlot);
  return Object.entries(written as Values).map(([key, item]) => {
    const given = { [keyedBy]: readTerm(reader, term, key, [...path, key, AT_KEY]) };
    return readValue(reader, slot, slot.entries, item, given, [...path, key]);
  });
}

/** Matches a value in the file to a shape's slots. Returns undefined if its keys do not fit the shape. */
function fit(shape: AnyShape, written: unknown, given: Values, isEntry: boolean): [WrittenSlot, string?][] | undefined {
  const keys = Object.keys(given);
  const sole = soleSlot(shape, keys);
  if (sole && written !== true) return [[sole]];
  const isShort = written !== true && !isRecord(written);
  const found: [WrittenSlot, string?][] = [];
  const slots = writtenSlots(shape, keys);
  for (const key of isRecord(written) ? Object.keys(written) : isShort ? [undefined] : []) {
    const slot = slots.find(([name, slot]) => (isShort ? name === shape.short : (slot.key ?? name) === key));
    if (!slot) return undefined;
    found.push([slot, key]);
  }
  const isFilled = (slot: WrittenSlot): boolean =>
    found.some(([filled]) => filled === slot) || isOptional(shape, slot[0], isEntry);
  return slots.every(isFilled) ? found : undefined;
}

/**
 * Reads a value with the first shape that gives no problem. If none does, reports the problems of the first whose keys
 * fit.
 */
function readValue(
  reader: Reader,
  owner: { unclear?: string },
  shapes: readonly AnyShape[],
  written: unknown,
  given: Values,
  path: Path,
): Values | undefined {
  let first: Parameters<Problems['add']>[] | undefined;
  for (const shape of shapes) {
    const found = fit(shape, written, given, 'entries' in owner);
    if (!found) continue;
    const problems: Parameters<Problems['add']>[] = [];
    const own: Reader = { at: reader.at, problems: { add: (...problem) => problems.push(problem) } };
    const values = Object.assign(blankOf(shape), given);
    for (const [slot, key] of found) {
      values[slot[0]] =
        key === undefined
          ? readSlot(own, slot, written, path)
          : readSlot(own, slot, (written as Values)[key], [...path, key]);
    }
    if (problems.length === 0) return values;
    first ??= problems;
  }
  if (!first) reader.problems.add(path, owner.unclear ?? 'These keys do not go together. Check them.');
  for (const problem of first ?? []) reader.problems.add(...problem);
  return undefined;
}

/** A node in the tree of an order file's keys, with the forms at or below it. */
interface FileNode {
  forms: Form[];
  /** The forms whose `at` ends here. */
  here: Form[];
  /** By the next step of their `at`. */
  below: Map<string, FileNode>;
  /** The step that is a slot, such as `{space}`, if there is one. */
  keyed?: string;
}

const topOf = memoize((forms: readonly Form[]): FileNode => {
  const top: FileNode = { forms: [...forms], here: [], below: new Map() };
  for (const form of forms) {
    let place = top;
    for (const step of stepsOf(form)) {
      const inner: FileNode = place.below.get(step) ?? { forms: [], here: [], below: new Map() };
      place.below.set(step, inner);
      if (step.startsWith('{')) place.keyed ??= step;
      inner.forms.push(form);
      place = inner;
    }
    place.here.push(form);
  }
  return top;
});

/** The orders of a validated file, in written order. One that has a problem is left out. */
export function readOrderFile(all: readonly Form[], at: SceneBase, file: object, problems: Problems): FileItem[] {
  const items: FileItem[] = [];
  const add = ({ kind }: Form, values: Values | undefined, path: Path): void => {
    if (values) items.push({ order: { kind, ...values }, path });
  };

  function read(place: FileNode | undefined, data: unknown, given: Values, path: Path): void {
    if (!place || data === undefined) return;
    const { forms, here, below, keyed } = place;
    const worded = here.find(({ written }) => written === data);
    const valued = here.find(({ written }) => written === undefined);
    if (worded) add(worded, given, path);
    else if (data === false) return;
    else if (valued && (forms.length === 1 || !isRecord(data))) {
      add(valued, readValue({ at, problems }, valued, valued.shapes, data, given, path), path);
    } else if (Array.isArray(data)) {
      for (const [index, item] of data.entries()) read(below.get('[]'), item, given, [...path, index]);
    } else if (!isRecord(data)) {
      const bare = below.get(String(data));
      if (bare?.forms.some(({ shapes }) => fit(shapes[0], true, given, false))) read(bare, true, given, path);
      else items.push({ sentence: String(data), forms, given, path });
    } else if (keyed) {
      const [name, inner] = [keyed.slice(1, -1), below.get(keyed) as FileNode];
      const finder = finderOf(at, termOf(inner.forms[0].shapes[0].slots[name] as ValueSlot));
      for (const [key, value, entry] of namedEntries(finder, data, path, problems)) {
        read(inner, value, { ...given, [name]: key }, entry);
      }
    } else for (const key of Object.keys(data)) read(below.get(key), data[key], given, [...path, key]);
  }

  read(topOf(all), file, {}, []);
  return items;
}
