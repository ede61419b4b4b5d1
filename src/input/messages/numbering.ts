import { lettered } from '../../core/letters';
import { numberOf } from '../../core/orders/terms';

/** The ways in which people say which phase an operation is for. */

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v'];
const ONE = '(?:0?[1-9]|one|two|three|four|five|six)\\b';
/** V8 would write out a group that repeats three times at most, which takes it 10 ms to compile. */
const SOME = `(${ONE}(?: ?(?:[-–&,/]|to|and) ?${ONE}){0,5}|(?:i{1,3}|iv|v)(?=[.):]| [-–—]))`;
const NTH = `(${ORDINALS.join('|')}|[1-6](?:st|nd|rd|th))`;
const PAUSE = String.raw`(?:\s*(?:-+>|=>|[:.)\]=,/|>–—→-]))`;
const NOUN = '(?:phases?|ph|operations?|ops?|orders?|actions?|steps?|slots?)';

const pattern = (source: string): ((text: string) => RegExp) => lettered(source, 'i');

/** These number a phase whatever follows. The last name is that of coin's own receipts: "RED (red-2):". */
const SURE = [
  pattern(`^(?:(?:and )?(?:in|for|on) )?\\[?(?:${NOUN}|\\w+ \\(\\w+-)\\.? ?#?${SOME}${PAUSE}{0,2}\\s*`),
  pattern(String.raw`^[([]?#?(0?[1-9])\s?(?:[.)\]:]{1,2}(?!\d)|[-–—|/](?=\s|\p{L}))\s*`),
];
/** These do so only before an order. */
const BEFORE_AN_ORDER = [
  pattern(`^(?:p|#)?${SOME}${PAUSE}{0,2}\\s*`),
  pattern(
    `^(?:and |then )?(?:(?:for|in|as) )?(?:the |my |our )?${NTH}(?:ly)?(?: (?:${NOUN}|move|up|off|of all))?(?: is| will be)?(?!\\.)${PAUSE}?\\s+`,
  ),
  // In "First move two IFs", the word after the number is the verb.
  pattern(`^${NTH} (?=move )`),
];
const AT_THE_END = pattern(`,? (?:(?:in|for|as|on) (?:the |my |our )?(?:${NTH}(?: ${NOUN})?|${NOUN} ${SOME})|${NTH})$`);

export interface Numbering {
  phases: number[];
  /** Of the text that says so. */
  length: number;
}

function numberingOf(match: RegExpExecArray): Numbering {
  const said = (match.slice(1).find(Boolean) ?? '').toLowerCase();
  const named = Math.max(ORDINALS.indexOf(said), ROMAN.indexOf(said)) + 1;
  const numbers = named > 0 ? [named] : (said.match(/[1-9]|one|two|three|four|five|six/g) ?? []).map(numberOf);
  const isRange = /-|–|\bto\b/.test(said) && numbers.length === 2;
  const phases = isRange
    ? Array.from({ length: numbers[1] - numbers[0] + 1 }, (_, more) => numbers[0] + more)
    : numbers;
  return { phases, length: match[0].length };
}

export function leadingNumber(text: string, startsOrder: (rest: string) => boolean): Numbering | undefined {
  const [sure, loose] = [SURE, BEFORE_AN_ORDER].map((all) =>
    all.flatMap((each) => [each(text).exec(text)]).filter((match) => match !== null),
  );
  const match = loose.find(([said]) => startsOrder(text.slice(said.length))) ?? sure[0];
  return match && numberingOf(match);
}

/** "PASS in the fourth phase". */
export function trailingNumber(text: string): Numbering | undefined {
  const match = AT_THE_END(text).exec(text.slice(-60));
  return match ? numberingOf(match) : undefined;
}

/** Finds where the number of the phase after `phase` could stand within a line. */
export function nextNumber(phase: number): RegExp {
  return new RegExp(
    `,? +(?=\\(?0?${phase + 1}\\b|(?:and |then )?(?:(?:in|for|as) )?(?:the |my |our )?(?:${ORDINALS[phase] ?? '$'}|${NOUN} ))`,
    'gi',
  );
}
