import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { registry } from '../../src/systems/registry';
import { ROOT } from '../support/cli';

const names = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
export const PAGES = ['README.md', 'CHANGELOG.md', ...names.map((name) => `docs/${name}`)];

export const textOf = (page: string): string => readFileSync(join(ROOT, page), 'utf8');

export const matches = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, part]) => part);

/** The page's fenced blocks in one language. */
export const blocksOf = (page: string, language: string): string[] =>
  matches(textOf(page), new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'));

/** A page's examples are of the system that its name starts with, or else of Coin 2, in that system's first scenario. */
export function gameOf(page: string) {
  const [, { load, scenarios }] = [...registry].find(([id]) => page.startsWith(`docs/${id}`)) ?? [...registry][0];
  return { load, scenario: scenarios[0] };
}
