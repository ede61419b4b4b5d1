import { fold, type Names, suggestion } from '../names';
import { counted, isAsciiWords, listed, quoted } from '../words';

/** A kind of value that an order can name, such as a space or a count. `At` is the position. */
export interface Term<At, Value> {
  /** Its placeholder where a menu shows how to write an order: "SPACE". */
  blank: string;
  /** The value that a word or phrase means, in a file or a sentence. It never guesses. */
  find(at: At, text: string): Value | undefined;
  /** The error message for text that `find` did not accept, with what to write instead. */
  whyNot(at: At, text: string): string;
  /** Converts a value to its form in the file. */
  write(at: At, value: Value): unknown;
  /**
   * The inverse of `write`. Needed where the file form is a number, a boolean or a mapping that `find` does not accept.
   */
  read?(at: At, written: unknown): Value;
  /** Prints a value for a sentence, in a form that `find` accepts. */
  say(at: At, value: Value): string;
  /** Every value, legal or not, in campaign order. Absent where there is no end of them. */
  all?(at: At): readonly Value[];
  /** What the page highlights for a value: the space with that id, or the counter with that label. */
  shows?: 'space' | 'counter';
  /** It is a name in the game, so it may stand before a verb, and a word close to it is a misspelling. */
  isName?: boolean;
  /** It names some of the side's forces, so it can be a sentence's subject. */
  acts?: boolean;
  /** The most words and marks that it can take, if that is more than a name does. */
  span?: number;
  /** It is any text: in a sentence, what stands in quotes, or up to the next comma or part. */
  free?: boolean;
}

/** Puts text in quotes if the parser might otherwise split it. */
function asOneWord(text: string): string {
  const isWords = isAsciiWords(text) || /^[\p{L}\p{N}\p{M}]+(?:[ '’_-][\p{L}\p{N}\p{M}]+)*$/u.test(text);
  return isWords ? text : JSON.stringify(text);
}

function hasMarkup(text: string): boolean {
  return !isAsciiWords(text) && /[<>[\]"“”*~\\`|@:]|(?:^|\s)[_#]|\p{Extended_Pictographic}/u.test(text);
}

/** A term for things with an id and a name. Sentences print the id, unless `nameOf` is given. */
export function named<At, Value>(things: {
  blank: string;
  names(at: At): Pick<Names<Value>, 'find' | 'whyNot'>;
  idOf(at: At, value: Value): string;
  nameOf?(at: At, value: Value): string;
  all(at: At): readonly Value[];
  shows?: 'space' | 'counter';
}): Term<At, Value> {
  const { blank, names, idOf, nameOf = idOf, all, shows } = things;
  return {
    blank,
    find: (at, text) => names(at).find(text),
    whyNot: (at, text) => names(at).whyNot(text),
    write: idOf,
    // A name that two things answer to would not read back, nor one that a forum or the reader takes for markup.
    say(at, value) {
      const name = nameOf(at, value);
      return asOneWord(names(at).find(name) === value && !hasMarkup(name) ? name : idOf(at, value));
    },
    all,
    shows,
    isName: true,
  };
}

/** The form in which set phrases are compared: brackets and articles do not count either. */
function foldPhrase(text: string): string {
  return fold(text.replace(/[()]/g, ' '))
    .replace(/(?:^| )(?:the|an?)(?= )/g, '')
    .trim();
}

/** One of a few words of the file, each with the ways to say it. The first way is the one that is printed. */
export function oneOfWords<Word extends string>(
  noun: string,
  ways: Record<Word, readonly string[]>,
): Term<unknown, Word> {
  const all = Object.keys(ways) as Word[];
  let folded: string[][] | undefined;
  return {
    blank: all.map((word) => ways[word][0]).join('/'),
    find(_, text) {
      const typed = foldPhrase(text);
      folded ??= all.map((word) => [word, ...ways[word]].map(foldPhrase));
      return all[folded.findIndex((each) => each.includes(typed))];
    },
    whyNot: (_, text) => `There is no ${noun} ${quoted(text)}. ${suggestion(text, all)}`,
    write: (_, word) => word,
    say: (_, word) => ways[word][0],
    all: () => all,
  };
}

/** A yes or no, which is yes if one of these phrases is said. Its slot has `absent: false`. */
export function flag(...ways: string[]): Term<unknown, boolean> {
  let folded: string[] | undefined;
  return {
    blank: ways[0],
    find(_, text) {
      folded ??= ways.map(foldPhrase);
      return folded.includes(foldPhrase(text)) || undefined;
    },
    whyNot: (_, text) => `${quoted(text)} is not understood. Write "${ways[0]}".`,
    write: (_, value) => value,
    read: (_, written) => written === true,
    say: () => ways[0],
    all: () => [true],
    span: 12,
  };
}

const NUMBER_WORDS = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen ' +
  'eighteen nineteen twenty'
).split(' ');

/** A pattern for a folded whole number: "3", "3x", "x3" or "three". */
export const NUMBER = `(?:[x×] ?)?(?:\\d{1,7}|${NUMBER_WORDS.join('|')})(?: ?[x×])?`;

/** The value of what NUMBER matched. */
export function numberOf(text: string): number {
  const words = text.split(/\W/);
  const word = NUMBER_WORDS.findIndex((each) => words.includes(each));
  return word >= 0 ? word : Number(/\d+/.exec(text)?.[0]);
}

/** A whole number. With a noun it is said as "3 IFs", and can be read with or without it. Its slot needs `among`. */
export function count(noun?: string, plural = `${noun}s`): Term<unknown, number> {
  const nouns = noun ? [fold(noun), fold(plural)] : [];
  const pattern = new RegExp(`^(${NUMBER})(?: (.+))?$`);
  return {
    blank: noun ? `N ${plural}` : 'N',
    find(_, text) {
      const [, number, rest] = pattern.exec(fold(text.replace(/^[-−]/, '?'))) ?? [];
      return number && (rest === undefined || nouns.includes(rest)) ? numberOf(number) : undefined;
    },
    whyNot: (_, text) => `${quoted(text)} is not a whole number. Write ${listed(['1', '2', '3'], 'or')}, for example.`,
    write: (_, value) => value,
    say: (_, value) => (noun ? counted(value, noun, plural) : String(value)),
  };
}

/** The whole numbers from `least` to `most`. */
export function range(least: number, most: number): number[] {
  const numbers: number[] = [];
  for (let number = least; number <= most; number++) numbers.push(number);
  return numbers;
}

/** Any text, such as a place on the table. Its slot's `among` may suggest some. */
export function freeText(blank: string): Term<unknown, string> {
  return {
    blank,
    find: (_, text) => text.trim() || undefined,
    whyNot: () => 'This is empty. Write a few words.',
    write: (_, text) => text,
    say: (_, text) => JSON.stringify(text),
    free: true,
  };
}

/** A term whose values are the ids of a campaign's things. A sentence calls a counter by its id, and all else by name. */
export function idTermOf<At>(things: {
  blank: string;
  names(at: At): Pick<Names<{ id: string }>, 'find' | 'whyNot' | 'nameOf'>;
  all(at: At): readonly { id: string }[];
  shows?: 'space' | 'counter';
}): Term<At, string> {
  const { blank, names, all, shows } = things;
  return named<At, string>({
    blank,
    names: (at) => ({ find: (text) => names(at).find(text)?.id, whyNot: (text) => names(at).whyNot(text) }),
    idOf: (_, id) => id,
    nameOf: (at, id) => (shows === 'counter' ? id : (names(at).nameOf(id) ?? id)),
    all: (at) => all(at).map(({ id }) => id),
    shows,
  });
}

/**
 * Extends `term` with a value `every`, read from phrases that match `ways` and printed as `said`. A real name takes
 * priority.
 */
export function orEvery<At>(term: Term<At, string>, every: string, said: string, ways: RegExp): Term<At, string> {
  return {
    ...term,
    find: (at, text) => term.find(at, text) ?? (ways.test(foldPhrase(text)) ? every : undefined),
    say: (at, id) => (id === every ? said : term.say(at, id)),
  };
}
