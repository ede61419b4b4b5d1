import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { registry } from '../src/systems/registry';

const FILES = [
  ...['index', 'types', 'events', 'resolve', 'orders/book', 'orders/terms'],
  ...['rules/values', 'rules/facts', 'rules/requests'],
  ...['files/setup', 'files/state', 'files/umpire', 'files/carry-over', 'views/tell', 'views/reasons', 'views/words'],
];

/** Each view is in the file of its own name, but for these. */
const HOMES = { subjects: 'chronicle', measures: 'position', fieldNames: 'fields' };

describe.each([...registry])('%s', (id, { load }) => {
  const pathOf = (file: string) => join(__dirname, '../src/systems', id, `${file}.ts`);

  test('has the files that every system has', () => {
    expect(FILES.filter((file) => !existsSync(pathOf(file)))).toEqual([]);
  });

  test('keeps each view where the others keep it', async () => {
    const index = readFileSync(pathOf('index'), 'utf8');
    const isImported = (view: string) =>
      new RegExp(`\\b${view}\\b.* from './views/${HOMES[view] ?? view}'`).test(index);
    const isInline = (view: string) => index.includes(`    ${view}: (`);
    expect(Object.keys((await load()).views).filter((view) => !isImported(view) && !isInline(view))).toEqual([]);
  });
});
