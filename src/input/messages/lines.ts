import type { Span } from './types';

export interface Line extends Span {
  /** From 1. */
  number: number;
  /** As it came, unless all of the message was quoted. */
  raw: string;
  /** As long as `raw`, with spaces in place of what a forum, a chat or a mail program added. */
  text: string;
  /** `own` is what the sender typed now. `earlier` follows a line such as "... wrote:", and so may be an older message. */
  role: 'own' | 'header' | 'subject' | 'quoted' | 'earlier';
}

const HEADER =
  /^(?:from|to|cc|bcc|date|sent|reply-to|message-id|mime-version|content-[a-z-]+|importance|(subject)):\s/i;
const FORWARDED = /^-*\s*(?:begin )?forwarded message\s*[-:]*$/i;
/** "... wrote:", and its like in any language: a colon after an address, or a header with one. */
const INTRODUCTION =
  /\b(?:wrote|said|writes):$|@[\w.-]+>.{0,20}:$|^\S{1,12} ?: .*\S@[\w.-]+>?$|^from: |^-+ ?original message/i;
const TIME = String.raw`(?:[\d/.-]{6,10},? )?\d{1,2}:\d\d(?::\d\d)?(?:\s?[ap]m)?`;
const CHAT_STAMP = new RegExp(String.raw`^\[?${TIME}\]? +(?:- )?<?([^:<>]{1,30})[:>](?= )|^<(\w{3,40})>(?= )`, 'i');
const CHAT_HEADER = /^(\S{1,40}) [—–-] (?:today|yesterday|[\d/.-]+)(?: at|,)? \d{1,2}:\d\d(?: ?[ap]m)?$/i;
const TAGS =
  'b|i|u|color|colour|size|font|center|centre|left|right|code|pre|list|olist|ol|ul|li|hr|h[1-6]|spoiler|indent|table|tr|tt|strong|em|p|br';
const TAG = new RegExp(`\\[/?(?:${TAGS})(?:=[^\\]]{0,60})?\\]|</?(?:${TAGS}) ?/?>`, 'gi');

const STRUCK_OUT = /\[(s|strike|del)\][^[]*\[\/\1\]|<(s|strike|del)>[^<]*<\/\2>|~~[^~]+~~|\B~[^\s~][^~\n]*~/gi;
/** Emoji, but for those that are arrows or bullets. The first group is text in quotes, which stays whole. */
const PICTURE =
  /("[^"\n]{0,400}")|(?:(?![➡▶▪▫])\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\u200d)*)+|<a?:\w+:\d+>|\B:[a-z][a-z_0-9]+:\B|\B[:;]-?[)DP](?!\S)|^@\w+/gu;

/** Every replacement keeps its length, so that a place in the result is the same place in the message. */
function masked(text: string, pattern: RegExp, mark = ''): string {
  return text.replace(pattern, (found) => mark.padEnd(found.length));
}

function withoutMarkup(raw: string): string {
  if (/^[A-Za-z0-9,.':-]*(?: [A-Za-z0-9,.':-]+)*$/.test(raw)) return raw;
  let text = raw
    .replace(/(\S)(?:\t| {3})(?= *\d+\s*$)/, (gap, before) => `${before}|`.padEnd(gap.length))
    .replace(/(\d)\ufe0f?\u20e3/g, (keycap, digit) => `${digit}.`.padEnd(keycap.length))
    .replace(/\s|\ufe0f/g, ' ');
  text = masked(text, /^[ :=-]*[+|][ +|:=-]*$/g);
  text = masked(text, /\[(?:\*|li)\]/gi, ';•');
  text = masked(text, /\[\/?t[dh]\]| \|\| /gi, '|');
  text = masked(masked(text, TAG), /^```\w{0,12}$|`|\|\||^ *-?#{1,4} |^>>> /g);
  // A lone star is no emphasis: on a phone, "*Doshi" is a correction.
  const emphasis = /("[^"]{0,400}")|(^|[^\w*])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,400}?)\3(?![\w*])/g;
  return text.replace(emphasis, (whole, quote, before, marks, inner) =>
    quote ? whole : `${before}${' '.repeat(marks.length)}${inner}${' '.repeat(marks.length)}`,
  );
}

/** Takes struck-out text and pictures out of the sender's lines. They are never read, but the words round them may be. */
function withoutAsides(lines: readonly Line[], asides: Span[]): void {
  const take = (line: Line, from: number, to: number, why?: string): void => {
    asides.push({ start: line.start + from, end: line.start + to, why });
    line.text = line.text.slice(0, from) + ','.padEnd(to - from) + line.text.slice(to);
  };
  const own = lines.filter(({ role }) => role === 'own');
  const whole = own.reduce((text, line) => `${text.padEnd(line.start, '\n')}${line.text}`, '');
  for (const { index, 0: struck } of whole.matchAll(STRUCK_OUT)) {
    for (const line of own.filter(({ start, end }) => end > start && end > index && start < index + struck.length)) {
      const to = Math.min(line.end, index + struck.length) - line.start;
      take(line, Math.max(0, index - line.start), to, 'This is struck out.');
    }
  }
  for (const line of /[^\n -~]|[:;@][^ \n]/.test(whole) ? own : []) {
    for (const { index, 0: picture, 1: quote } of line.text.matchAll(PICTURE)) {
      if (!quote) take(line, index, index + picture.length);
    }
  }
}

/** The lines of a message, and what is unread in them whatever the words. The lines in `reworded` count as the sender's own. */
export function linesOf(message: string, reworded: ReadonlySet<number>): { lines: Line[]; asides: Span[] } {
  const raws = message.split('\n');
  // A message that is quoted from its first line to its last was passed on as it stands.
  const isPassedOn = !message.startsWith('>>> ') && raws.every((raw) => /^\s*(>|$)/.test(raw));
  const lines: Line[] = [];
  const speakers: (Span & { name: string })[] = [];
  let [depth, hasBody, isEarlier] = [0, false, false];
  for (const [index, whole] of raws.entries()) {
    const previous = lines.at(-1);
    const raw = isPassedOn ? whole.replace(/^\s*(?:> ?)*/, '') : whole;
    const end = (previous?.end ?? -1) + 1 + whole.length;
    const start = end - raw.length;
    const [stamp = '', name, nick] =
      (raw.includes(':') || raw[0] === '<' ? CHAT_STAMP.exec(raw) : null) ?? CHAT_HEADER.exec(raw) ?? [];
    if (stamp) speakers.push({ start, end: start + stamp.length, name: name ?? nick });
    let text = withoutMarkup(raw.slice(stamp.length)).padStart(raw.length);
    const wasInQuote = depth > 0;
    text = text.replace(/\[(\/?)quote\b[^\]]{0,100}\]|[^[]+|\[/gi, (part, closes) => {
      if (closes !== undefined) depth = Math.max(0, depth + (closes ? -1 : 1));
      return depth > 0 || closes ? ' '.repeat(part.length) : part;
    });
    const trimmed = text.trim();
    const header = HEADER.exec(trimmed);
    const isFolded = /^\s+\S/.test(raw) && (previous?.role === 'header' || previous?.role === 'subject');
    let role: Line['role'] = isEarlier ? 'earlier' : 'own';
    if (trimmed.startsWith('>') || (!trimmed && (wasInQuote || depth > 0))) role = 'quoted';
    else if (!hasBody && (header || isFolded || FORWARDED.test(trimmed))) role = header?.[1] ? 'subject' : 'header';
    else if (reworded.has(index + 1)) role = 'own';
    else if (trimmed.length < 400 && INTRODUCTION.test(trimmed)) {
      role = 'earlier';
      // Where the quotation has its marks, the sender's own words may go on below it.
      isEarlier ||= !/^\s*(?:>|\[quote)/i.test(message.slice(end, end + 40));
    }
    hasBody ||= trimmed !== '' && (role === 'own' || role === 'earlier');
    lines.push({ number: index + 1, start, end, raw, text, role });
  }
  const strangers = speakers.filter(({ name }) => name !== speakers[0].name);
  const asides = strangers.map(({ start, end }): Span => ({ start, end, why: 'Somebody else speaks here.' }));
  withoutAsides(lines, asides);
  return { lines, asides };
}
