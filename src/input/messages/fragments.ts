import type { Line } from './lines';
import { leadingNumber, listNumber, type Numbering } from './numbering';
import { BRACKETS, type SentenceReader } from './sentences';
import type { Span } from './types';

/** The text between two places where an order could end. An order is one fragment, or several in a row. */
export interface Fragment extends Span {
  line: Line;
  text: string;
  /** What parts it from the one before. A `space` stands before a verb, and a `pause` is a comma or the like. */
  after: 'paragraph' | 'line' | 'stop' | 'pause' | 'space';
  /** It has a bullet or a number, or its line is indented. */
  isItem: boolean;
  phases?: number[];
  /** It gives the word for the dice. */
  word?: string;
}

/** A line that is longer may have been broken by a mail program. */
const WRAPPED = 55;
const BULLET = /^(?:[•·▪▫◦●‣○■□►▶➡➤➢☐]|[-–—+→](?=\s|[a-z])|\*(?=\s)|-+>|=>|end +\|)\s*/i;
const CUT =
  /(?<stop>[;|]|[.!…]+(?=\s|$))|(?<kept>\?[?!]*|[)\]](?= +\w))|(?<pause>[,:]| [-–—]+ |[–—](?=\D)| \/\/? | (?=(?:and|then|after that|followed by|because|so|lol|manual(?:ly)?|by hand)\b|[&+→]|[-=]*>))| /gi;
const WORD =
  /^(?:(?:my|our|the) )?(?:(?:dice|secret|random|code|seed) ?)?word(?: for the dice)?(?:(?:(?: is)? *([:=–—-]) *| is +| +))(?:"(.*)"|“(.*)”|'(.*)'|‘(.*)’|([^\s;|]+?(?: [^\s;|]+?){0,3}?))(?=[.!]* *$|[.!]+ | *[;|])/di;

/** The word for the dice at the start of `text`. It is taken from `raw`, since marks in it count. */
function wordIn(text: string, raw: string): { word: string; length: number } | undefined {
  const match = /word/i.test(text.slice(0, 20)) ? WORD.exec(text) : null;
  const [from, to] = match?.indices?.slice(2).find(Boolean) ?? [];
  // Without a colon or quotes, "word is they are weak" is chat.
  if (!match || (!match[1] && match[6]?.includes(' ')) || match[0].includes('\ufffd')) return undefined;
  return { word: raw.slice(from, to), length: match[0].length };
}

function fragmentsIn(line: Line, first: Fragment['after'], reader: SentenceReader): Fragment[] {
  const { text } = line;
  const outline = text.replace(BRACKETS, (whole) => whole[0] + 'x'.repeat(whole.length - 2) + whole.at(-1));
  const fragments: Fragment[] = [];
  let [after, phase]: [Fragment['after'], number?] = [first];

  /** Within a sentence, a figure numbers a phase only if it is the next one: "with 2. Tax Khost" has none. */
  const numberAt = (at: number, isWithin: boolean): Numbering | undefined => {
    const rest = text.slice(at, at + 200);
    const isNext = new RegExp(phase ? `^\\W?0?${phase + 1}\\b` : '^\\W?1[.)].* \\W?2[.)]').test(rest);
    if (isWithin && !isNext && /^\W?\d(?!st|nd|rd|th)/.test(rest)) return undefined;
    // In a game whose units are numbers, "1: move" numbers nothing.
    if (reader.lexicon.areNames(/^\d+\b/.exec(rest)?.[0] ?? '')) return undefined;
    const found = reader.hasPhases ? leadingNumber(rest, (order) => reader.startsOrder(order)) : listNumber(rest);
    const isCell = fragments.length > 0 && /^\d+ *\|/.test(rest);
    return found && (!(isWithin || isCell) || reader.startsOrder(rest.slice(found.length))) ? found : undefined;
  };
  const isBreak = (at: number): boolean =>
    !/(?:\b(?:the|an?|to|in|at|on|of|my|our)|[→>]) $/i.test(text.slice(Math.max(0, at - 5), at)) &&
    (/^with /i.test(text.slice(at, at + 5)) ||
      reader.startsWithVerb(text.slice(at, at + 40)) ||
      (/^(?:\W?\d|p\d|phase|op)/i.test(text.slice(at, at + 5)) && numberAt(at, true) !== undefined));
  const past = (pattern: RegExp, at: number): number => at + (pattern.exec(text.slice(at))?.[0].length ?? 0);

  for (let at = past(/^[ ,;|]*/, 0); at < text.length; at = past(/^[ ,;|]*/, at)) {
    const isWithin = fragments.length > 0 && after !== 'stop';
    const from = at;
    if (!isWithin || fragments.at(-1)?.text === '') at = past(BULLET, at);
    const numbering = numberAt(at, isWithin);
    at = past(/^[ ,:]*/, at + (numbering?.length ?? 0));
    phase = numbering?.phases.at(-1) ?? phase;
    const dice = wordIn(text.slice(at), line.raw.slice(at));
    CUT.lastIndex = at + (dice?.length ?? 0);
    let cut = CUT.exec(outline);
    while (cut?.[0] === ' ' && !cut.groups?.pause && !isBreak(cut.index + 1)) cut = CUT.exec(outline);
    const { stop, kept, pause } = cut?.groups ?? {};
    const next = cut ? cut.index + cut[0].length : text.length;
    // Dots that follow no word stand for something left out.
    const isKept = kept || (cut?.index === at && /\.\.|…/.test(cut[0]));
    const own = text.slice(at, isKept ? next : cut?.index).trimEnd();
    const isItem = at > from || (fragments.length === 0 && /^\s/.test(line.raw));
    const phases = reader.hasPhases ? numbering?.phases : undefined;
    const start = line.start + at;
    if (own || phases)
      fragments.push({ line, start, end: start + own.length, text: own, after, isItem, phases, word: dice?.word });
    if (fragments.length > 0) after = stop || kept?.[0] === '?' ? 'stop' : pause || kept ? 'pause' : 'space';
    at = next;
  }
  return fragments;
}

/** Cuts the sender's own lines wherever an order could end. */
export function fragmentsOf(lines: readonly Line[], reader: SentenceReader): Fragment[] {
  const all = lines.flatMap((line, index) => {
    const before = lines[index - 1];
    const after = before?.role === 'own' && before.raw.trim() ? 'line' : 'paragraph';
    return line.role === 'own' && !reader.isExhausted ? fragmentsIn(line, after, reader) : [];
  });
  // A number may stand on a line of its own, or in a cell of a table.
  for (const [index, { text, phases }] of all.entries()) if (!text && all[index + 1]) all[index + 1].phases ??= phases;
  return all;
}

export function isWrapped({ raw, text }: Line): boolean {
  return raw.length > WRAPPED && !/[.:|] *$/.test(text);
}

/** Fragments in a row as one text, as long as they are in the message, but without bullets and the bars of a table. */
export function joined(run: readonly Fragment[]): string {
  return run.reduce((text, { line, start, text: own, isItem }, index) => {
    const before = run[index - 1];
    if (!before) return own;
    const upTo = before.line === line ? start : before.line.end;
    const gap = before.line.text.slice(before.end - before.line.start, upTo - before.line.start);
    return (
      text +
      `${gap.replace(/[|•]/g, ',').replace(/^: 1[.)]/, ':')}${before.line === line || (isWrapped(before.line) && !isItem) ? '' : '\n'}`.padEnd(
        start - before.end,
      ) +
      own
    );
  }, '');
}
