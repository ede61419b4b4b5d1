import { readFileSync } from 'node:fs';
import { DEFAULT_RULES } from '../../src/systems/sangin/rules/values';

test('the manual lists every house ruling with its default', () => {
  const section = readFileSync('docs/sangin-rulings.md', 'utf8');
  const rows = [...section.matchAll(/^\| ([a-z-]+) \| [^|]+ \| [^|]+ \| (.+?) \|$/gm)].map(([, id, value]) => [
    id,
    value,
  ]);
  const shown = (value: unknown): string =>
    typeof value === 'object'
      ? Object.entries(value ?? {})
          .map((entry) => entry.join(' '))
          .join(', ')
      : String(value);
  expect(rows).toEqual(Object.entries(DEFAULT_RULES).map(([id, value]) => [id, shown(value)]));
});
