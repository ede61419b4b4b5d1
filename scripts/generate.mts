// Brings src/generated/ up to date with schemas/ and with the manual's tables of rulings.
import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { generateRulings } from './generate/rulings.mts';

const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const folder = (dir: string): string[] => [dir, ...readdirSync(dir).map((name) => `${dir}/${name}`)];

function isStale(output: string, inputs: readonly string[]): boolean {
  const madeAt = changedAt(`src/generated/${output}.ts`);
  return [...inputs, ...folder('scripts/generate')].some((input) => changedAt(input) >= madeAt);
}

mkdirSync('src/generated', { recursive: true });
const groups = readdirSync('schemas');
const definitions = groups.map((group) => `schemas/${group}/defs.schema.json`);
for (const group of groups) {
  const names = readdirSync(`schemas/${group}`)
    .map((file) => file.replace('.schema.json', ''))
    .filter((name) => name !== 'defs');
  if (names.length === 0 || !isStale(group, [...folder(`schemas/${group}`), ...definitions])) continue;
  const { generateFormats } = await import('./generate/formats.mts');
  await generateFormats(group, names);
}
for (const name of readdirSync('docs').filter((each) => each.endsWith('-rulings.md'))) {
  const page = name.replace('.md', '');
  if (isStale(page, [`docs/${name}`])) generateRulings(page);
}
if (isStale('glyphs', [])) (await import('./generate/glyphs.mts')).generateGlyphs();
