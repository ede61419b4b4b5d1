import { type Finder, namedEntries } from '../entries';
import { AT_KEY, type Path, type Problems } from '../problems';
import { isRecord } from '../record';
import { remembered } from '../remember';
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

/** An order and its place in the file; or an item in words, which is one of `forms` and has the slots `given`. */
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

/** Each slot that `written` fills, with its value and place. Nothing, if its keys do not fit the shape. */
function fit(
  shape: AnyShape,
  written: unknown,
  keys: string[],
  isEntry: boolean,
): [WrittenSlot, unknown, Path][] | undefined {
  const slots = writtenSlots(shape, keys);
  const sole = soleSlot(shape, keys);
  let found: [WrittenSlot | undefined, unknown, Path][] = [];
  if (sole && written !== true) found = [[sole, written, []]];
  else if (isRecord(written)) {
    const slotAt = (key: string): WrittenSlot | undefined => slots.find(([name, slot]) => (slot.key ?? name) === key);
    found = Object.entries(written).map(([key, value]) => [slotAt(key), value, [key]]);
  } else if (written !== true) found = [[slots.find(([name]) => name === shape.short), written, []]];
  const isFilled = (slot: WrittenSlot): boolean =>
    found.some(([filled]) => filled?.[0] === slot[0]) || isOptional(shape, slot[0], isEntry);
  return found.every(([slot]) => slot) && slots.every(isFilled) ? (found as [WrittenSlot, unknown, Path][]) : undefined;
}

/** By the first shape that reads without a problem; else the problems are those of the first whose keys fit. */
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
    const found = fit(shape, written, Object.keys(given), 'entries' in owner);
    if (!found) continue;
    const problems: Parameters<Problems['add']>[] = [];
    const own = {
      at: reader.at,
      problems: { add: (...problem: Parameters<Problems['add']>) => problems.push(problem) },
    };
    const values = { ...blankOf(shape), ...given };
    for (const [slot, value, below] of found) values[slot[0]] = readSlot(own, slot, value, [...path, ...below]);
    if (problems.length === 0) return values;
    first ??= problems;
  }
  if (!first) reader.problems.add(path, owner.unclear ?? 'These keys do not go together. Check them.');
  for (const problem of first ?? []) reader.problems.add(...problem);
  return undefined;
}

interface Route {
  form: Form;
  steps: readonly string[];
}

const routesOf = remembered((forms: readonly Form[]): Route[] => forms.map((form) => ({ form, steps: stepsOf(form) })));

/** What is left of the routes, by their first step. */
const branchesOf = remembered((routes: readonly Route[]) => {
  const branches = new Map<string, Route[]>();
  for (const { form, steps } of routes)
    branches.set(steps[0], [...(branches.get(steps[0]) ?? []), { form, steps: steps.slice(1) }]);
  return branches;
});

function follow(routes: readonly Route[], step: string): Route[] {
  return branchesOf(routes).get(step) ?? [];
}

function itemsIn(reader: Reader, routes: readonly Route[], data: unknown, given: Values, path: Path): FileItem[] {
  const worded = routes.find(({ form, steps }) => steps.length === 0 && data !== undefined && form.written === data);
  if (worded) return [{ order: { kind: worded.form.kind, ...given }, path }];
  if (routes.length === 0 || data === undefined || data === false) return [];
  const keyed = routes.find(({ steps }) => steps[0]?.startsWith('{'));
  const ending = routes.find(({ form, steps }) => steps.length === 0 && form.written === undefined);
  if (ending && (routes.length === 1 || !isRecord(data))) {
    const values = readValue(reader, ending.form, ending.form.shapes, data, given, path);
    return values ? [{ order: { kind: ending.form.kind, ...values }, path }] : [];
  }
  if (Array.isArray(data)) {
    return data.flatMap((item, index) => itemsIn(reader, follow(routes, '[]'), item, given, [...path, index]));
  }
  if (!isRecord(data)) {
    const bare = follow(routes, String(data)).filter(({ form }) =>
      fit(form.shapes[0], true, Object.keys(given), false),
    );
    if (bare.length > 0) return itemsIn(reader, bare, true, given, path);
    return [{ sentence: String(data), forms: routes.map(({ form }) => form), given, path }];
  }
  if (!keyed) {
    return Object.entries(data).flatMap(([key, value]) =>
      itemsIn(reader, follow(routes, key), value, given, [...path, key]),
    );
  }
  const name = keyed.steps[0].slice(1, -1);
  const finder = finderOf(reader.at, termOf(keyed.form.shapes[0].slots[name] as ValueSlot));
  return namedEntries(finder, data, path, reader.problems).flatMap(([key, value, at]) =>
    itemsIn(reader, follow(routes, keyed.steps[0]), value, { ...given, [name]: key }, at),
  );
}

/** The orders of a validated file, in written order. One that has a problem is left out. */
export function readOrderFile(forms: readonly Form[], at: SceneBase, file: object, problems: Problems): FileItem[] {
  return itemsIn({ at, problems }, routesOf(forms), file, {}, []);
}
