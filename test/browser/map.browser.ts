import type { Board } from '../../src/core/board';
import { drawMap } from '../../src/report/map';
import { crowd, lattice } from '../map/boards';
import { copyOf } from '../map/shipped';
import { Folder } from '../support/cli';
import { open } from './browser';

/** Lettering, as the browser sets it, that runs into other lettering or off the sheet. */
const CLASHES = `(() => {
  const sheet = document.documentElement.getBoundingClientRect();
  const texts = [...document.querySelectorAll('[data-space] text')].map((text) => {
    const { left, right, top, bottom, height } = text.getBoundingClientRect();
    // A line's box is taller than its letters.
    return { words: text.textContent, left, right, top: top + height / 5, bottom: bottom - height / 5 };
  });
  const meets = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const clashes = texts.filter((a) => a.left < 0 || a.right > sheet.right || texts.some((b) => meets(a, b)));
  return { count: texts.length, clashes: clashes.map(({ words }) => words) };
})()`;

async function expectLegible(file: string, fewestTexts: number): Promise<void> {
  const { count, clashes } = await (await open(file)).evaluate<{ count: number; clashes: string[] }>(CLASHES);
  expect(clashes).toEqual([]);
  expect(count).toBeGreaterThanOrEqual(fewestTexts);
}

test('40 spaces with long names, one of them with every piece, stay legible', async () => {
  const names = [
    'Верхнеднепровский укреплённый район',
    'Saint-Remy-en-Bouzemont-Saint-Genest-et-Isson',
    'WWWWWWWWWWWWWWWWWWWW',
  ];
  const plain = lattice(40, 8);
  const board: Board = {
    ...plain,
    spaces: plain.spaces.map((space, at) => ({
      ...space,
      name: names[at % 3],
      kind: at % 5 === 4 ? 'road' : 'area',
      value: at % 4,
      markers: [{ text: 'OPPOSE', side: 1 }],
      counters: at === 11 ? crowd() : crowd().slice(12, 12 + (at % 7)),
    })),
  };
  await expectLegible(Folder.with({ 'map.svg': drawMap(board) }).path('map.svg'), 40 * 3);
});

test.each([
  ['altar-valley', 1],
  ['altar-valley', 4],
  ['karsu-highlands', 13],
  ['firefly-sarband', 3],
  ['konrad-relief', 3],
])('the map of %s at turn %i is legible', async (name, turn) => {
  const folder = copyOf(name);
  folder.must(0, 'map', String(turn), '--moves', '--out', 'map.svg');
  await expectLegible(folder.path('map.svg'), 20);
});
