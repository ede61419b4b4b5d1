import { readFileSync, writeFileSync } from 'node:fs';
import type { Ruling } from '../../src/core/rulings';

/** `30<!--pool-->` is a number that the house rule `pool` sets. After anything else, such a comment only names a rule. */
function withMarks(marked: string): Pick<Ruling, 'text' | 'marks'> {
  const marks: Ruling['marks'] = [];
  let removed = 0;
  const text = marked.replace(/([+-]?\d+|three)?<!--(.+?)-->/g, (whole, number = '', rule, index) => {
    marks.push({ rule, at: index - removed, length: number.length });
    removed += whole.length - number.length;
    return number;
  });
  return marks.length > 0 ? { text, marks } : { text };
}

/** The manual's tables of rulings are their one source. The first three columns are the id, subject and text. */
export function generateRulings(page: string): void {
  const plain = (cell: string): string =>
    cell
      .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
      .replace(/`|\*\*/g, '')
      .trim();
  const rulings = readFileSync(`docs/${page}.md`, 'utf8')
    .split('\n')
    .map((line) => line.split('|').slice(1, 4).map(plain))
    .filter(([id, , text]) => text && id !== 'Id' && /^\w[\w-]*$/.test(id))
    .map(([id, subject, text]) => ({ id, subject, ...withMarks(text) }));
  const lines = [
    `// Generated from docs/${page}.md.`,
    "import type { Ruling } from '../core/rulings';",
    `export type RulingId = ${rulings.map(({ id }) => `'${id}'`).join(' | ')};`,
    `export const rulings = (): Ruling[] => JSON.parse(${JSON.stringify(JSON.stringify(rulings))});`,
  ];
  writeFileSync(`src/generated/${page}.ts`, `${lines.join('\n')}\n`);
}
