import { isRecord } from '../../core/collections';
import { isAsciiWords } from '../../core/words';
import { Quoted } from './parse';

/** From this depth on, a value stays on one line, so that a piece is one line of a diff. */
const ONE_LINE_DEPTH = 3;

/** What some YAML reader would take for a number, a date or a boolean. */
const NOT_TEXT = /^(?:\d[\d_.-]*(?:e-?\d+)?|0[box]\w+|true|false|yes|no|y|n|on|off|null)$/i;

function isPlain(text: string): boolean {
  return isAsciiWords(text) || /^[\p{L}\p{N}](?:[\p{L}\p{N} _./'-]*[\p{L}\p{N}.])?$/u.test(text);
}

function scalar(value: unknown): string {
  if (typeof value !== 'string') return String(value);
  if (isPlain(value) && !NOT_TEXT.test(value)) return value;
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/(?! )[\p{Z}\p{Cc}\p{Cf}\ufffd]/gu, (mark) =>
    mark.split('').map(escaped).join(''),
  );
}

export function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`;
  if (value instanceof Quoted) return scalar(value.text);
  if (!isRecord(value)) return scalar(value);
  let pairs = '';
  for (const key of Object.keys(value)) {
    if (value[key] !== undefined) pairs += `${pairs && ', '}${scalar(key)}: ${oneLine(value[key])}`;
  }
  return `{${pairs}}`;
}

/**
 * The text of a file that coin writes. The library's writer would take most of a replay's time,
 * and its layout may change between its releases, which would show in every diff.
 */
export function toYaml(data: object, depth = 1): string {
  const indent = '  '.repeat(depth - 1);
  let text = '';
  for (const [key, value] of Object.entries(data)) {
    if (value === undefined) continue;
    text += `${indent}${scalar(key)}:`;
    const block = depth < ONE_LINE_DEPTH && isRecord(value) && key !== 'result' && toYaml(value, depth + 1);
    if (block) {
      text += `\n${block}`;
    } else if (depth < ONE_LINE_DEPTH && Array.isArray(value) && value.some(isRecord)) {
      text += `\n${value.map((item) => `${indent}  - ${oneLine(item)}\n`).join('')}`;
    } else {
      text += ` ${oneLine(value)}\n`;
    }
  }
  return text;
}
