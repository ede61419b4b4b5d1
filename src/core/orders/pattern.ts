import { memoize } from '../collections';
import type { AnyShape, AnySlot, Form } from './form';

/** A slot's place in its sentence. */
export interface Part {
  name: string;
  slot: AnySlot;
  /** The text before and after it, as printed. */
  before: string;
  after: string;
  optional: boolean;
}

export interface Pattern {
  /** Empty for an entry. */
  verb: string;
  /** How many of the parts stand before the verb. */
  subjects: number;
  /** What stands between those and the verb, or after a verb with no parts. */
  beside: string;
  parts: Part[];
}

const VERB = /\b[A-Z]{2,}(?: [A-Z]{2,})*\b/;

const patterns = new WeakMap<AnyShape, Pattern>();

function compile(shape: AnyShape, isEntry: boolean): Pattern {
  const found = isEntry ? undefined : VERB.exec(shape.sentence);
  const head = shape.sentence.slice(0, found?.index ?? 0);
  const rest = shape.sentence.slice(head.length + (found?.[0].length ?? 0));
  const partsIn = (text: string): Part[] =>
    [...text.matchAll(/\[([^{\]]*)\{(\w+)\}([^\]]*)\]|([^[{\]]*)\{(\w+)\}((?:[^[{]*(?=\[|$))?)/g)].map((match) => {
      const [before, name, after] = match[2] ? match.slice(1) : match.slice(4);
      return {
        name,
        slot: shape.slots[name],
        before: before.trimStart(),
        after: after.trimEnd(),
        optional: !!match[2],
      };
    });
  const subjects = partsIn(head);
  const parts = [...subjects, ...partsIn(rest)];
  const unsaid = Object.entries(shape.slots).find(
    ([name, slot]) => !('fixed' in slot) && !parts.some((part) => part.name === name),
  );
  if (unsaid || parts.some(({ slot }) => !slot)) throw new Error(`"${shape.sentence}" does not match its slots.`);
  return { verb: found?.[0] ?? '', subjects: subjects.length, beside: rest.includes('{') ? '' : rest.trim(), parts };
}

export function patternOf(shape: AnyShape, isEntry = false): Pattern {
  const pattern = patterns.get(shape) ?? compile(shape, isEntry);
  patterns.set(shape, pattern);
  return pattern;
}

/** "AIR LIFT". */
export const titleOf = memoize((form: Form): string => VERB.exec(form.shapes[0].sentence)?.[0] ?? '');

export function isOptional(shape: AnyShape, name: string, isEntry: boolean): boolean {
  return patternOf(shape, isEntry).parts.some((part) => part.name === name && part.optional);
}
