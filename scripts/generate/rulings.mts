import { readFileSync, writeFileSync } from 'node:fs';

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
    .map(([id, subject, text]) => ({ id, subject, text }));
  const lines = [
    `// Generated from docs/${page}.md.`,
    "import type { Ruling } from '../core/rulings';",
    `export type RulingId = ${rulings.map(({ id }) => `'${id}'`).join(' | ')};`,
    `export const rulings = (): Ruling[] => JSON.parse(${JSON.stringify(JSON.stringify(rulings))});`,
  ];
  writeFileSync(`src/generated/${page}.ts`, `${lines.join('\n')}\n`);
}
