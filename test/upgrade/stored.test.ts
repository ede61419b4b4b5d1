import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Folder, ROOT } from '../support/cli';

// The samples are never edited: every later release must open them, as they are or through a migration.
const SAMPLES = ['format-2', 'format-3'].flatMap((format) =>
  readdirSync(join(ROOT, 'test', format)).flatMap((name) => (name.includes('-clone') ? [] : `${format}/${name}`)),
);

function copyOf(sample: string): Folder {
  const folder = new Folder();
  cpSync(join(ROOT, 'test', sample), folder.dir, { recursive: true });
  return folder;
}

/** The fingerprint of a turn's files names the release that last wrote it, so it is left out. */
function fixed(folder: Folder): string[][] {
  return Object.entries(folder.contents())
    .filter(([file]) => /^turn.*(state|frozen|hidden|commitment)\.yaml$/.test(file))
    .map(([file, text]) => [file, text.replace(/^files: .*/m, '')]);
}

test.each(SAMPLES)('%s replays, and what it has published stands', (name) => {
  const folder = copyOf(name);
  const before = fixed(folder);
  expect(folder.must(0, 'replay')).toMatch(/^same/);
  if (name.endsWith('-waiting')) expect(folder.must(3, 'resolve')).not.toMatch(/orders, in/);
  // Playing each turn again also checks the wording of its facts and the fingerprints of its orders.
  else if (!name.endsWith('-upgraded')) folder.must(0, 'amend', '--write');
  expect(fixed(folder)).toEqual(before);
});

test('a format 3 clone without the guard posts is checked in full once it has their handover file', () => {
  const folder = copyOf('format-3/yunnah-clone');
  const checked = () => JSON.parse(folder.must(0, 'replay', '--json')).campaigns;
  expect(checked()).toMatchObject([{ status: 'unchecked', unchecked: [1, 2] }]);
  folder.must(0, 'handover', '--from', join(ROOT, 'test/format-3/yunnah-clone.handover'));
  expect(checked()).toMatchObject([{ status: 'same' }]);
});
