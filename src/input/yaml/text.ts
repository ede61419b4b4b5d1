/** Something wrong at a position in a file's text. */
export interface TextProblem {
  offset: number;
  message: string;
}

/** Undoes what mail programs, phones and word processors do to text. Lines stay where an editor shows them. */
export function cleanText(text: string): string {
  if (!/[^\n -~]/.test(text)) return text;
  return text
    .replace(/\r\n?|[\v\f\u0085]/g, '\n')
    .replace(/[\ufeff\u200b\u2060\u200e\u200f\u00ad]/g, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/: [−–](?=\d)/g, ': -')
    .replace(/^( *)[–—•](?= |$)/gm, '$1-');
}

/** The text within typographic quotes, if they enclose all of it. */
export function withinCurlyQuotes(text: string): string | undefined {
  if (text < '«') return undefined;
  const match = /^[“”„«]([^“”„«»]*)[“”»]$|^[‘’‚]([^‘]*)[‘’]$/.exec(text);
  return match ? (match[1] ?? match[2]).trim() : undefined;
}

type Symptom = readonly [pattern: RegExp, message: string];

const ENCODING = 'This is not valid Unicode text; the file was probably saved in an older encoding. Save it as UTF-8.';

const DAMAGE: readonly Symptom[] = [
  [
    /^(?:\{\\rtf|PK[^ -~\u00a0-\uffff]|%PDF-)/,
    "This is a word processor's rich text, whatever its name. Save it as plain text.",
  ],
  [/[^\n\t -~\u00a0-\uffff]/, ENCODING],
  [/^(<{7}|={7}|>{7})( |$)/m, 'Git left conflict markers here. Keep one version and delete the marker lines.'],
];

const SEPARATOR: Symptom = [
  /[\u2028\u2029]/,
  'An editor may show a line break here, but it is not a real one, and could hide what follows. Delete it and press Enter.',
];

const WRAPPINGS: readonly Symptom[] = [
  SEPARATOR,
  [
    /^(From|Subject|Sent): |^On .{0,200} wrote: *$/m,
    'This looks like a mail header. Delete everything around the orders themselves.',
  ],
  [/^(?!>{7}) *>/m, 'This line is quoted with ">", as in a mail reply. Delete the ">" at the start of each line.'],
  [/^(```|\[\/?(code|quote)\b)/im, 'This is forum markup. Delete everything around the orders themselves.'],
  [/^-- ?$/m, 'This looks like a mail signature. Delete everything around the orders themselves.'],
  [/^(?<before>operations: *\n *)(\* |1[.)] )/im, 'A list has no numbers or stars. Start each item with "- ".'],
];

function firstSymptom(text: string, signs: readonly Symptom[]): TextProblem | undefined {
  for (const [pattern, message] of signs) {
    const match = pattern.exec(text);
    if (match) return { offset: match.index + (match.groups?.before.length ?? 0), message };
  }
  return undefined;
}

export function damageIn(text: string): TextProblem | undefined {
  return firstSymptom(text, DAMAGE);
}

export function separatorIn(text: string): TextProblem | undefined {
  return firstSymptom(text, [SEPARATOR]);
}

export type TextRange = readonly [start: number, end: number];

/** A letter that could not be decoded. In a comment it does no harm. */
export function garbledIn(text: string, comments: readonly TextRange[]): TextProblem | undefined {
  let from = 0;
  for (const [start, end] of text.includes('\ufffd') ? [...comments, [text.length, text.length]] : []) {
    const offset = text.slice(from, start).indexOf('\ufffd');
    if (offset >= 0) return { offset: from + offset, message: ENCODING };
    from = end;
  }
  return undefined;
}

/** For a file that failed to parse: detects a wrapper, such as a code fence, that explains all its errors at once. */
export function wrappingIn(text: string): TextProblem | undefined {
  return firstSymptom(text, WRAPPINGS);
}
