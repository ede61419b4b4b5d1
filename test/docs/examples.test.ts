import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'yaml';
import { Source } from '../../src/input/source';
import { ROOT } from '../support/cli';
import { readerFor } from '../support/sentences';
import { blocksOf, gameOf, matches, PAGES, textOf } from './manual';

/** The cells of each row of the tables that have a column with this heading, from that column on. */
function rowsFrom(page: string, heading: string): string[][] {
  return matches(textOf(page), /((?:^\|.*\n)+)/gm).flatMap((table) => {
    const [head, , ...rows] = table
      .trim()
      .split('\n')
      .map((row) => row.slice(2, -2).split(' | '));
    return head.includes(heading) ? rows.map((row) => row.slice(head.indexOf(heading))) : [];
  });
}

const codeIn = (cell: string): string[] => matches(cell, /`([^`]+)`/g);

/** What each side's message comes to in the page's scenario: its orders as coin prints them, or why it is sent back. */
async function readerOf(page: string) {
  const { load, scenario } = gameOf(page);
  const system = await load();
  const read = readerFor(system, scenario);
  return (text: string): string[] => {
    const turn = Number(/^(?:\w+, )?turn:? (\d)/m.exec(text)?.[1] ?? 1);
    return system.sides.map((side) => read(side, turn, text));
  };
}

const isTaken = (answer: string): boolean => !answer.startsWith('Sent back');

test.each(PAGES.filter((page) => page !== 'README.md' && blocksOf(page, 'text').length > 0))(
  'the messages in %s are taken',
  async (page) => {
    const read = await readerOf(page);
    for (const message of blocksOf(page, 'text'))
      expect(read(message)).toContainEqual(expect.not.stringMatching(/^Sent/));
  },
);

describe.each([
  ['docs/coin2-orders.md', 'Write', (order) => [order, `${order}\nActivate all`]],
  // The Rebels have the initiative in week 1, and the Garrison in week 6.
  [
    'docs/yunnah.md',
    'Sentence',
    (order) => [order.replace('...', 'Attack the mines'), `turn 6\n${order.replace('...', 'Cull the unrest')}`],
  ],
  ['docs/firefly.md', 'Example', (order) => [order]],
  ['docs/konrad.md', 'Example', (order) => [order]],
  ['docs/sangin.md', 'Write', (order) => [`A: ${order}`]],
])('the orders in %s', (page, heading, messagesWith) => {
  test.each(rowsFrom(page, heading).flatMap(([cell]) => codeIn(cell)))('%s', async (order) => {
    const read = await readerOf(page);
    expect(messagesWith(order).flatMap(read)).toContainEqual(expect.not.stringMatching(/^Sent/));
  });
});

test("each of Coin 2's sentences means the same as the keys beside it", async () => {
  const read = await readerOf('docs/coin2-orders.md');
  const taken = (text: string, activate: string) => [text, `${text}\n${activate}`].flatMap(read).find(isTaken);
  const rows = rowsFrom('docs/coin2-orders.md', 'Write').map((row) => row.map(codeIn));
  expect(rows.length).toBeGreaterThan(20);
  for (const [[sentence], [keys]] of rows) {
    expect(taken(`turn: 1\noperations:\n  - ${keys}`, 'activate: all')).toBe(taken(sentence, 'Activate all'));
  }
});

test.each(rowsFrom('docs/messages.md', 'Example').flatMap(([cell]) => codeIn(cell)))(
  '"%s" is sent back',
  async (line) => {
    const read = await readerOf('docs/messages.md');
    expect(read('Pass\nActivate all').some(isTaken)).toBe(true);
    expect([`Pass\n${line}`, `Pass\nActivate all\n${line}`].flatMap(read).filter(isTaken)).toEqual([]);
  },
);

describe.each(PAGES.filter((page) => blocksOf(page, 'yaml').length > 0))('the YAML in %s', (page) => {
  test.each(blocksOf(page, 'yaml'))('%s', async (example) => {
    const { load, scenario } = gameOf(page);
    const { campaign, state, umpire } = (await load()).files.formats;
    const shipped = (name: string) => parse(readFileSync(join(ROOT, 'campaigns', scenario, name), 'utf8'));
    // An example may be part of a file, so it is laid over a whole one.
    const files = [
      [campaign, shipped('campaign.yaml')],
      [state, shipped('turn-01/state.yaml')],
      [umpire, {}],
    ];
    const problems = files.map(([format, whole]) => {
      try {
        new Source('example', stringify({ ...whole, ...parse(example) })).read(format);
        return 'none';
      } catch (error) {
        return error.message;
      }
    });
    const answers = (await readerOf(page))(stringify(parse(example))).map((answer) =>
      isTaken(answer) ? 'none' : answer,
    );
    expect([...problems, ...answers]).toContain('none');
  });
});

test.each(PAGES)('every link in %s leads to a file, and to a heading in it', (page) => {
  const anchorOf = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = matches(textOf(page), /\]\((?!http)([^)]+)\)/g).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    if (!existsSync(join(ROOT, target))) return true;
    return (
      anchor &&
      !matches(textOf(target), /^#+ (.+)$/gm)
        .map(anchorOf)
        .includes(anchor)
    );
  });
  expect(broken).toEqual([]);
});
