import { distance } from 'fastest-levenshtein';
import type { Path, Problems } from './problems';
import { listed, quoted } from './words';

const isAscii = (text: string): boolean => !/[\u0080-\uffff]/.test(text);

/** The form in which names are compared: letter case, Unicode form and the mark between words do not count. */
export function fold(text: string): string {
  if (/^[a-z0-9]*$/.test(text)) return text;
  if (isAscii(text))
    return text
      .toLowerCase()
      .replace(/[\s_-]+/g, ' ')
      .trim();
  return text
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[\s_\p{Pd}]+/gu, ' ')
    .trim();
}

/** A folded name without the full stops and apostrophes after its letters: "st annes". */
function withoutPunctuation(word: string): string {
  return word.replace(/([^\d ])[.']+/g, '$1');
}

/** Asks "Did you mean ...?" if some of `choices` are close to `text`. */
export function didYouMean(text: string, choices: readonly string[]): string | undefined {
  const typed = fold(text).slice(0, 200);
  const gaps = choices.map((choice) => distance(typed, fold(choice).slice(0, 200)));
  const least = gaps.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const near =
    least <= Math.max(typed.length > 3 ? 2 : 1, typed.length / 3)
      ? choices.filter((_, index) => gaps[index] === least)
      : choices.filter((choice) => typed.length > 2 && fold(choice).includes(typed));
  const distinct = [
    ...new Map(near.map((choice) => [withoutPunctuation(fold(choice)).replaceAll(' ', ''), choice])).values(),
  ];
  return distinct.length > 0 ? `Did you mean ${listed(distinct.slice(0, 3).map(quoted), 'or')}?` : undefined;
}

/** How to fix an unknown word: it offers the nearest known ones, or else lists the choices. */
export function suggestion(text: string, choices: readonly string[]): string {
  return didYouMean(text, choices) ?? chooseFrom(choices);
}

function chooseFrom(choices: readonly string[]): string {
  if (choices.length === 0) return 'There are none.';
  return `Choose from ${choices.slice(0, 24).join(', ')}${choices.length > 24 ? ', ...' : '.'}`;
}

interface Named<Value> {
  id: string;
  name: string;
  value: Value;
}

/** Finds a space, a unit or the like by its id or its name, however it was typed. It never guesses. */
export class Names<Value> {
  private readonly byId = new Map<string, Named<Value>>();
  private readonly byWord = new Map<string, Named<Value>[]>();
  private readonly byPlainWord = new Map<string, Named<Value>[]>();

  /** `kind` is the noun for messages. `suffixes` are words that people may add to a name, such as "province". */
  constructor(
    private readonly kind: string,
    private readonly suffixes: readonly string[] = [],
  ) {}

  /** Returns the id of an earlier entry that answers to the same id or name, if there is one. */
  add(id: string, name: string | undefined, value: Value): string | undefined {
    const entry = { id, name: name ?? id, value };
    let rival: string | undefined;
    this.byId.set(id, entry);
    for (const word of new Set([fold(id), fold(entry.name)])) {
      const earlier = this.byWord.get(word);
      rival ??= earlier?.[0].id;
      if (earlier) earlier.push(entry);
      else this.byWord.set(word, [entry]);
      const plain = withoutPunctuation(isAscii(word) ? word : word.normalize('NFD').replace(/\p{M}/gu, ''));
      if (plain !== word) this.byPlainWord.set(plain, [...(this.byPlainWord.get(plain) ?? []), entry]);
    }
    return rival;
  }

  /** As `add`, where two entries may not answer to one name. */
  addUnique(id: string, name: string | undefined, value: Value, path: Path, problems: Problems): void {
    const rival = this.add(id, name, value);
    if (rival === undefined) return;
    problems.add(path, `${quoted(id)} and ${quoted(rival)} answer to the same name. Give each ${this.kind} its own.`);
  }

  find(text: string): Value | undefined {
    const matches = this.matches(text);
    return matches.length === 1 ? matches[0].value : undefined;
  }

  /** As `find`, and reports an unknown or ambiguous name at `path`. */
  get(text: string, path: Path, problems: Problems): Value | undefined {
    const value = this.find(text);
    if (value === undefined) problems.add(path, () => this.whyNot(text));
    return value;
  }

  /** The name to show for an exact id. */
  nameOf(id: string): string | undefined {
    return this.byId.get(id)?.name;
  }

  /** The error message for a name that `find` did not find, with a suggestion. */
  whyNot(text: string): string {
    const ids = this.matches(text).map((entry) => entry.id);
    if (ids.length > 1) return `${quoted(text)} could be ${listed(ids, 'or')}. Write the id.`;
    const all = [...this.byId.values()];
    const near = didYouMean(text, [...all.map((entry) => entry.id), ...all.map((entry) => entry.name)]);
    const howToFix = near ?? chooseFrom([...this.byId.keys()]);
    return `There is no ${this.kind} ${quoted(text)}. ${howToFix}`;
  }

  private matches(text: string): Named<Value>[] {
    const exact = this.byId.get(text);
    if (exact) return [exact];
    const word = fold(text);
    const suffix = this.suffixes.find((ending) => word.endsWith(` ${ending}`));
    const found = this.byWord.get(word) ?? (suffix && this.byWord.get(word.slice(0, -suffix.length - 1)));
    // A phone's keyboard makes accents and marks hard to type.
    return found || (this.byPlainWord.size > 0 && this.byPlainWord.get(withoutPunctuation(word))) || [];
  }
}

export function idsOf(things: readonly { id: string }[]): string[] {
  return things.map(({ id }) => id);
}

/** Finds the id of any of these things. */
export function idsByName(
  kind: string,
  things: Iterable<{ id: string; name?: string }>,
  suffixes?: readonly string[],
): Names<string> {
  const names = new Names<string>(kind, suffixes);
  for (const { id, name } of things) names.add(id, name, id);
  return names;
}
