import { fold } from '../names';
import { type AnyShape, type Form, type SceneBase, termOf } from './form';
import { range, type Term } from './terms';

export const BETWEEN_NAMES = /, and |, ?| and | ?[&+/] ?/;
/** No order has this many words in a row that name nothing. */
const LONGEST_NAMELESS = 14;

const wordsIn = (text: string): string[] => fold(text).split(/[ ,.:;!?"]+/);

export function termsIn(shapes: readonly AnyShape[]): Term<SceneBase, unknown>[] {
  return shapes.flatMap(({ slots }) =>
    Object.values(slots).flatMap((slot) => {
      if ('fixed' in slot) return [];
      return 'entries' in slot ? termsIn(slot.entries) : [termOf(slot)];
    }),
  );
}

/** The names that a side's orders can use in a position. */
export class Lexicon {
  private readonly names: Term<SceneBase, unknown>[];
  private nameWords?: Set<string>;

  constructor(
    forms: readonly Form[],
    private readonly position: SceneBase,
  ) {
    const terms = new Set(forms.flatMap(({ shapes }) => termsIn(shapes)));
    this.names = [...terms].filter(({ isName, acts }) => isName || acts);
  }

  /** Whether the text names things or forces, and nothing else. */
  areNames(text: string): boolean {
    const isName = (name: string): boolean =>
      this.names.some(
        (term) =>
          (term.isName || /[a-z]{2}/i.test(name)) &&
          [name, name.replace(/^the /i, '')].some((each) => term.find(this.position, each) !== undefined),
      );
    const parts = text.split(BETWEEN_NAMES);
    return text !== '' && (isName(text) || parts.every((part) => isName(part) || part.split(' ').every(isName)));
  }

  /** Whether so many words in a row name nothing that the text cannot be an order. */
  isProse(text: string): boolean {
    const words = wordsIn(text);
    if (words.length < LONGEST_NAMELESS) return false;
    this.nameWords ??= this.wordsOfNames();
    const marks = words.map((word) => (/\d/.test(word) || this.nameWords?.has(word) ? ' ' : 'x'));
    return marks.join('').includes('x'.repeat(LONGEST_NAMELESS));
  }

  private wordsOfNames(): Set<string> {
    const { position } = this;
    const said = this.names.flatMap(
      (term) => term.all?.(position).flatMap((each) => [term.say(position, each), term.write(position, each)]) ?? [],
    );
    return new Set(wordsIn(said.join(' ')).filter((word) => !/^(?:the|of|and|an?)$/.test(word)));
  }

  /** Whether the order can hold a number, so that one beside it need not be its cost. */
  hasCounts({ shapes }: Form): boolean {
    const isCount = ({ isName, free, all }: Term<SceneBase, unknown>): boolean =>
      !isName && !free && (!all || typeof all(this.position)[0] === 'number');
    return termsIn(shapes).some(isCount);
  }

  /** "1A-1C" as "1A, 1B, 1C", if those are counters. */
  spelledOut([whole, stem, first, last]: string[]): string | undefined {
    const [from, to] = [first, last].map((end) => (/\d/.test(first) ? Number(end) : Number.parseInt(end, 36)));
    const ids = range(from, to).map((each) => stem + each.toString(/\d/.test(first) ? 10 : 36));
    const isCounter = (id: string): boolean =>
      this.names.some((term) => term.shows !== 'space' && term.find(this.position, id) !== undefined);
    return ids.length > 1 && ids.every(isCounter) && !this.areNames(whole) ? ids.join(', ') : undefined;
  }

  /** "First and Second Squads" as "First Squad, Second Squad", if those are names. */
  eachWithNoun([, list, noun]: string[]): string | undefined {
    const names = list.split(BETWEEN_NAMES).map((each) => `${each} ${noun}`);
    return names.every((name) => this.areNames(name)) ? names.join(', ') : undefined;
  }

  /** Whether the last words of `before` name what `name` does, as in "Tata (B1)". */
  isSameName(before: string, name: string): boolean {
    const { position } = this;
    const endings = [1, 2, 3, 4].map((count) => before.trimEnd().split(/\s/).slice(-count).join(' '));
    return this.names.some(({ find }) => {
      const meant = find(position, name);
      return meant !== undefined && endings.some((ending) => find(position, ending) === meant);
    });
  }
}
