import { stringify } from 'yaml';
import type { Folder } from '../support/cli';
import { copyOf, dataOf, pageText } from './shipped';

/** A shipped campaign whose turn `turn` has been run again with only these answers, and waits. */
function waiting(name: string, turn: number, umpire: object = {}, change = (folder: Folder) => folder): Folder {
  const folder = copyOf(name);
  while (folder.has(`turn-0${turn + 1}`)) folder.must(0, 'undo');
  change(folder.write({ [`turn-0${turn}/umpire.yaml`]: stringify(umpire) })).must(3, 'resolve');
  return folder;
}

const MANUAL = { battles: { 'red-3': 'manual' } };

describe('a page that is published in mid-turn', () => {
  test.each([
    ['altar-valley', 5, MANUAL],
    ['firefly-sarband', 4, {}],
    ['konrad-relief', 4, {}],
    ['sangin-village', 3, {}],
    ['yunnah-sindh', 1, {}],
  ])('of %s ends with the interim report, and tells nothing else of the turn', (name, turn, umpire) => {
    const folder = waiting(name, turn, umpire);
    const html = pageText(folder);
    const { chapters, isUnderWay } = dataOf(folder);
    expect(isUnderWay).toBe(true);
    expect(chapters.at(-1).turn).toBe(turn);
    const [start, now, ...later] = chapters.at(-1).moments;
    expect([start.label, start.entries, now.label, later]).toEqual(['Start', [], 'So far', []]);
    const headings = (text, mark) => [...text.matchAll(mark)].map(([, title]) => title.replace(/\\|&\w+;|\W/g, ''));
    const article = html.split(`id="turn-${turn}">`)[1].split('</article>')[0];
    const interim = folder.read(`turn-0${turn}/interim.md`).replace(/## Rulings cited.*/s, '');
    expect(headings(article, /<h\d>(.*?)<\/h/g)).toEqual(headings(interim, /^#+ (.*)/gm));
  });

  test('has the pieces where the turn has put them', () => {
    const [start, now] = dataOf(waiting('firefly-sarband', 4)).chapters.at(-1).moments;
    const home = ({ view }) => view.spaces.find(({ counters }) => counters.some(({ label }) => label === '1A')).id;
    // On its way to the camp, 1A meets the enemy in Tangi.
    expect([home(start), home(now)]).toEqual(['crossroads', 'tangi']);
    expect(now.entries.map(({ about }) => about)).toContainEqual(['1A', 'crossroads', 'tangi']);
  });

  const hexes = (first: string) => ({
    battles: { C3: { hexes: [first, '8,26', '11,10', '14,21', '17,30', '19,15'] } },
  });
  const withWord = (word: string) => (folder: Folder) =>
    folder.edit('turn-05/orange.yaml', /$/, `word: ${word}\nredeploy: {Khost: ${word}}\n`);
  test.each([
    ["Konrad's victory hexes", (secret) => waiting('konrad-relief', 4, hexes(secret)), '4,17', '5,18'],
    [
      "the umpire's notes, and rolls to come",
      (secret) => waiting('altar-valley', 5, { ...MANUAL, notes: `note ${secret}`, rolls: { 'orange-3': secret } }),
      1,
      6,
    ],
    [
      'a word, and an order not yet reached',
      (secret) => waiting('altar-valley', 5, MANUAL, withWord(secret)),
      'Andarab',
      'Nahrin',
    ],
    [
      "the reason for a side's default",
      (reason) =>
        waiting('konrad-relief', 4, { defaulted: { german: { reason } } }, (folder) =>
          folder.remove('turn-04/german.yaml'),
        ),
      'ill',
      'away',
    ],
  ])('does not depend on %s', (_, folderWith, one, other) => {
    expect(pageText(folderWith(one)) === pageText(folderWith(other))).toBe(true);
  });

  test.each([
    [
      'answers that no report has told yet',
      (folder) => folder.write({ 'turn-05/umpire.yaml': 'battles: {red-3: late}' }),
    ],
    [
      'none of the private files, as in a clone',
      (folder) => ['red', 'orange', 'umpire', 'frozen'].map((stem) => folder.remove(`turn-05/${stem}.yaml`)),
    ],
  ])('with %s tells what was last published, and still closes the orders', (_, change) => {
    const folder = waiting('altar-valley', 5, MANUAL);
    change(folder);
    const before = folder.contents();
    const { chapters, isUnderWay } = dataOf(folder);
    const { turn, moments } = chapters.at(-1);
    expect([turn, moments.map(({ label }) => label), isUnderWay]).toEqual([5, ['Start'], true]);
    expect(pageText(folder)).toContain('the result of battle red-3');
    expect(folder.remove('page.html').contents()).toEqual(before);
  });
});
