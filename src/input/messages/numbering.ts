import { numberOf } from '../../core/orders/terms';

// The ways in which people say which phase an operation is for.

export const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v'];
const ONE = '(?:0?[1-9]|one|two|three|four|five|six)\\b';
/** V8 would write out a group that repeats three times at most, which takes it 10 ms to compile. */
const SOME = `(${ONE}(?: ?(?:[-–&,/]|to|and) ?${ONE}){0,5}|(?:i{1,3}|iv|v)(?=[.):]| [-–—]))`;
const NTH = `(${ORDINALS.slice(0, 6).join('|')}|[1-6](?:st|nd|rd|th))`;
const PAUSE = String.raw`(?:\s*(?:-+>|=>|[:.)\]=,/|>–—→-]))`;
const NOUN = '(?:phases?|ph|operations?|ops?|orders?|actions?|steps?|slots?)';

const pattern = (source: string): RegExp => new RegExp(source, 'i');

// V8 takes milliseconds to compile one long pattern with all these choices, so short ones are put together in code.
const NUMBERS = pattern(`^${SOME}(?:${PAUSE}{1,2}| is(?: to)?(?= )| will be(?= ))?\\s*`);
/** The last name is that of coin's own receipts: "RED (red-2):". */
const PHASE_NOUN = pattern(
  `^(?:(?:and |then )?(?:in|for|on) )?\\[?(?:${NOUN}|p(?=\\d ?[:.)–-])|\\w+ \\(\\w+-)\\.? ?#?`,
);
const LIST_MARK = /^[([]?#?(0?[1-9])\s*(?:[.)\]:]{1,2}(?!\d+\b)|[-–—|/](?=\s|[a-z]))\s*/i;
const LETTER = /^\(?([a-e])[.)]\s+/i;
const HAS_ORDINAL = pattern(NTH);
const BY_ORDINAL = [
  pattern(
    `^(?:and |then )?(?:(?:for|in|as) )?(?:the |my |our )?${NTH}(?:ly)?(?: (?:${NOUN}|move|up|off|of all))?(?: is| will be)?(?: to)?(?!\\.)${PAUSE}?\\s+`,
  ),
  // In "First move two IFs", the word after the number is the verb.
  pattern(`^${NTH} (?=move )`),
];
const LEAD = '(?:in|for|as|on) (?:the |my |our )?';
const ORDINAL_AT_THE_END = pattern(`,? (?:${LEAD}${NTH}(?: ${NOUN})?|${NTH})$`);
const NOUN_NEAR_THE_END = pattern(`,? ${LEAD}${NOUN} (.+)$`);

export interface Numbering {
  phases: number[];
  /** Of the text that says so. */
  length: number;
}

function numberingOf(match: RegExpExecArray | null, before = 0): Numbering | undefined {
  if (!match) return undefined;
  const said = (match[1] ?? match[2]).toLowerCase();
  const named = Math.max(ORDINALS.indexOf(said), ROMAN.indexOf(said), [...'abcde'].indexOf(said)) + 1;
  const numbers = named > 0 ? [named] : (said.match(/[1-9]|one|two|three|four|five|six/g) ?? []).map(numberOf);
  const isRange = /-|–|\bto\b/.test(said) && numbers.length === 2;
  const phases = isRange
    ? Array.from({ length: numbers[1] - numbers[0] + 1 }, (_, more) => numbers[0] + more)
    : numbers;
  return { phases, length: before + match[0].length };
}

/** The numbers that stand after `lead`, at the start of `text`. */
function numbersAfter(lead: string | undefined, text: string): Numbering | undefined {
  const rest = text.slice(lead?.length);
  if (lead === undefined || !/^(?:\d|one|two|three|four|five|six|i|v)/i.test(rest)) return undefined;
  return numberingOf(NUMBERS.exec(rest), lead.length);
}

/** "1." and its like, which is all the numbering that a game without phases has. */
export function listNumber(text: string): Numbering | undefined {
  return numberingOf(LIST_MARK.exec(text));
}

export function leadingNumber(text: string, startsOrder: (rest: string) => boolean): Numbering | undefined {
  const byOrdinal = HAS_ORDINAL.test(text) ? BY_ORDINAL.map((each) => numberingOf(each.exec(text))) : [];
  // These number a phase only before an order, and the others whatever follows.
  const loose = [numbersAfter(/^[p#]?/i.exec(text)?.[0], text), numberingOf(LETTER.exec(text)), ...byOrdinal];
  return (
    loose.find((found) => found && startsOrder(text.slice(found.length))) ??
    numbersAfter(PHASE_NOUN.exec(text)?.[0], text) ??
    listNumber(text)
  );
}

/** "PASS in the fourth phase", or "in phase 4". */
export function trailingNumber(text: string): Numbering | undefined {
  const end = text.slice(-60);
  const [whole = '', numbers = ''] = NOUN_NEAR_THE_END.exec(end) ?? [];
  const named = numbersAfter('', numbers);
  if (named?.length === numbers.length && /\w$/.test(numbers)) return { ...named, length: whole.length };
  return HAS_ORDINAL.test(end) ? numberingOf(ORDINAL_AT_THE_END.exec(end)) : undefined;
}
