/** A line of a message, without what a forum, a chat or a mail program added. */
export interface Line {
  /** From 1. */
  number: number;
  /** As it came, unless all of the message was quoted. */
  raw: string;
  text: string;
  /** `own` is what the sender typed now. `quoted` is an earlier mail or post. */
  role: 'own' | 'header' | 'subject' | 'quoted' | 'signature';
  /** Who a chat log says wrote it. */
  speaker?: string;
}

const HEADER =
  /^(?:from|to|cc|bcc|date|sent|reply-to|message-id|mime-version|content-[a-z-]+|importance|(subject)):\s/i;
const FORWARDED = /^-*\s*(?:begin )?forwarded message\s*[-:]*$/i;
const EARLIER_MAIL = /^(?:-{2,}\s*original message\s*-{2,}|_{10,})$/i;
const WROTE = /^(?:on .{0,200}|.{0,100})\b(?:wrote|said|writes):$/i;
const CHAT_LOG = /^(?:\[?\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?\]? +<?|<(?=\w{3,40}> ))([^\s:<>]{1,40})[:>] /i;
const CHAT_HEADER = /^(\S{1,40}) [—–-] (?:today|yesterday|[\d/.-]+)(?: at)? \d{1,2}:\d\d(?: ?[ap]m)?$/i;
/** What an employer's mail server adds. */
const DISCLAIMER = /^this (?:e-?mail|message)\b.{0,60}\b(?:confidential|scanned|virus|privileged|intended)/i;
const TAGS =
  'b|i|u|color|colour|size|font|center|centre|left|right|code|pre|list|olist|ol|ul|li|hr|h[1-6]|spoiler|indent|table|tr|td|th|tt|strong|em|p|br';

export const STRUCK_OUT = /\[\/?(?:s|strike|del)\]|<\/?(?:s|strike|del)>|~~|(?<=^|\s)~\S[^~]{0,200}~|[\u0335\u0336]/i;

/** Pictures that say no are left in, to be taken for a negation. */
export const NO_SIGN = /[❌❎✖✗✘🚫⛔🛑❓❔🤔]|:(?:x|no_entry\w*|thinking|question):/u;

/** Letters, digits and a sentence's marks, without the two words that stand for something else. */
const UNMARKED = /^(?!.*\b(?:w|o7)\b)[A-Za-z0-9 ,.']*$/;

function withoutMarkup(raw: string): string {
  if (UNMARKED.test(raw)) return raw.trim();
  return raw
    .replace(/(\d)\ufe0f?\u20e3/g, '$1.')
    .replace(/\[(?:\*|li)\]/gi, (_, at) => (at === 0 ? '• ' : '; '))
    .replace(/\[\/t[dh]\]/gi, ' | ')
    .replace(new RegExp(`\\[/?(?:${TAGS})(?:=[^\\]]{0,60})?\\]|</?(?:${TAGS}) ?/?>`, 'gi'), '')
    .replace(/(?<=\S) \|\| (?=\S)/g, '; ')
    .replace(/^```\w{0,12}$|`|\|\|/g, '')
    .replace(/<[@#][!&]?\d+>|(?<=^|\s)@\p{L}[\w.-]*/gu, (mention, at, text) =>
      at === 0 ||
      /^<|,$/.test(mention) ||
      (!text.slice(at + mention.length).trim() && /^\W*(hi|hey|hello|thanks)/i.test(text))
        ? ''
        : mention,
    )
    .replace(
      /<a?:\w+:\d+>|(?<![\w:]):[a-z][a-z_0-9]+:(?!\w)|\p{Extended_Pictographic}|[\u{1f3fb}-\u{1f3ff}\ufe0f\u200d]/gu,
      (sign) => (NO_SIGN.test(sign) || /[➡▶▪▫]/u.test(sign) ? sign : ''),
    )
    .replace(/(?<=^|\s)(?:[:;]-?[)DP]|o7|<3)(?=\s|$)/g, '')
    .replace(/(?<=\s)w\/(?!o)\s*|(?<=\s)w (?=\w)/g, 'with ')
    .replace(/^\s*\*(?=\s)/, '•')
    .replace(/(?<![\p{L}\p{N}*_])[*_]{1,3}(?=[^\s*_])|(?<=[^\s*_])[*_]{1,3}(?![\p{L}\p{N}*_])/gu, '')
    .replace(/^\s*-?#{1,4} |\(edited\)/g, '')
    .trim();
}

/** Text in quotes is one word, so a line that mail has broken within them is put together again. */
function joinQuotes(lines: readonly Line[]): void {
  const isOpen = ({ text }: Line): boolean => text.split('"').length % 2 === 0;
  for (const [index, line] of lines.entries()) {
    const next = lines[index + 1];
    if (line.role !== 'own' || next?.role !== 'own' || !isOpen(line) || !isOpen(next)) continue;
    line.text += ` ${next.text}`;
    next.text = '';
  }
}

/** A message that is quoted from its first line to its last was passed on as it stands. */
function unquoted(raws: string[]): string[] {
  // In Discord this marks all the rest of a post as one block.
  if (raws[0].startsWith('>>> ')) return raws.with(0, raws[0].slice(4));
  const isQuoted = raws.some((raw) => raw.trim()) && raws.every((raw) => /^\s*(>|$)/.test(raw));
  return isQuoted ? raws.map((raw) => raw.replace(/^\s*(?:> ?)*/, '')) : raws;
}

export function linesOf(message: string): Line[] {
  const raws = unquoted(message.split('\n'));
  let rest: Line['role'] | undefined;
  let depth = 0;
  let hasBody = false;
  let previous: Line['role'] | undefined;
  const lines = raws.map((plain, index, all): Line => {
    const opens = plain.match(/\[quote\b[^\]]{0,100}\]/gi)?.length ?? 0;
    const isInQuote = depth + opens > 0;
    depth = Math.max(0, depth + opens - (plain.match(/\[\/quote\]/gi)?.length ?? 0));
    const [prefix = '', speaker] = (/[:>]/.test(plain) && (CHAT_LOG.exec(plain) ?? CHAT_HEADER.exec(plain))) || [];
    const text = withoutMarkup(plain.slice(prefix.length));
    const header = HEADER.exec(text);
    const isHeader = header && (!hasBody || (/^from/i.test(text) && HEADER.test(all[index + 1] ?? '')));
    // Mail breaks the line that says who wrote the quoted text.
    const wrote = WROTE.test(text) || (/^on .*\d{4}/i.test(text) && /wrote:\s*$/.test(all[index + 1] ?? ''));
    if (hasBody && (EARLIER_MAIL.test(text) || DISCLAIMER.test(text) || FORWARDED.test(text) || isHeader))
      rest = 'quoted';
    else if (/^-- ?$/.test(plain) && hasBody) rest ??= 'signature';
    let role = rest ?? 'own';
    if (isInQuote || wrote || /^\s*>/.test(plain)) role = 'quoted';
    else if (!rest && (isHeader || FORWARDED.test(text))) role = header?.[1] ? 'subject' : 'header';
    else if (!hasBody && /^\s+\S/.test(plain) && (previous === 'header' || previous === 'subject')) role = previous;
    hasBody ||= role === 'own' && text !== '';
    previous = text === '' ? undefined : role;
    const outside = isInQuote && plain.replace(/^.*\[\/quote\]|\[quote\b.*$/gi, '');
    // Words typed beside a quote's tag are the sender's own.
    if (outside && outside !== plain && outside.trim())
      return { number: index + 1, raw: raws[index], text: plain, role: 'own' };
    return {
      number: index + 1,
      raw: raws[index],
      text: role === 'quoted' ? withoutMarkup(plain.replace(/^[\s>]+|\[\/?quote\b[^\]]{0,100}\]/gi, '')) : text,
      role,
      speaker,
    };
  });
  joinQuotes(lines);
  return lines;
}
