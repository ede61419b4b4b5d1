import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Folder, ROOT } from '../support/cli';

// The samples are never edited: every later release must open them, as they are or through a migration.
const STORED = join(ROOT, 'test/format-2');

test.each(readdirSync(STORED))('%s replays, and what it has published stands', (name) => {
  const folder = new Folder();
  cpSync(join(STORED, name), folder.dir, { recursive: true });
  // The fingerprint of a turn's files names the release that last wrote it.
  const fixed = () =>
    Object.entries(folder.contents())
      .filter(([file]) => /^turn.*(state|frozen)\.yaml$/.test(file))
      .map(([file, text]) => [file, text.replace(/^files: .*/m, '')]);
  const before = fixed();
  folder.must(0, 'replay');
  if (name.endsWith('-waiting')) expect(folder.must(3, 'resolve')).not.toMatch(/orders, in/);
  // Playing each turn again also checks the wording of its facts and the fingerprints of its orders.
  else if (!name.endsWith('-upgraded')) folder.must(0, 'amend', '--write');
  expect(fixed()).toEqual(before);
});
