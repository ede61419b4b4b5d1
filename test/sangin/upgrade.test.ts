import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { SeededDice } from '../../src/core/dice';
import { IGNORE_PROBLEMS } from '../../src/core/problems';
import { sangin } from '../../src/systems/sangin';
import { fixes } from '../../src/systems/sangin/fixes';
import { play, tidy } from '../support/play';

function sample(name: string) {
  const read = (path: string) =>
    parse(readFileSync(join(__dirname, '../format-1/fixes', `sangin-${name}`, path), 'utf8'));
  const files = ['state', 'blue', 'red', 'umpire'].map((file) => [file, read(`turn-01/${file}.yaml`)]);
  return { read, contents: { campaign: read('campaign.yaml'), ...Object.fromEntries(files) } };
}

test.each([
  ['slow-weapon', ['whole activation']],
  ['slow-weapon-waiting', ['whole activation']],
  ['idle-entry', ['could change nothing']],
  ['idle-entry-waiting', ['could change nothing']],
  ['defaults', []],
  ['defaults-waiting', []],
])('the format 1 sample %s meets the fixes %j', (name, reasons) => {
  const { umpire: umpireFile, ...contents } = sample(name).contents;
  const { input: bare } = play(sangin, contents);
  const input = { ...bare, umpire: sangin.files.readUmpire(bare, umpireFile, IGNORE_PROBLEMS) };
  const dice = new SeededDice('fixes/1', umpireFile.rolls);
  const outcome = name.startsWith('idle') ? undefined : sangin.resolve(input, dice);
  const met = fixes.filter(({ affects }) => affects({ input, umpireFile, dice, outcome }));
  expect(met.map(({ reason }) => reason)).toEqual(reasons.map((reason) => expect.stringContaining(reason)));
});

test('a format 1 round spares enemy witnesses and takes its lines as listed, which format 2 does not', () => {
  const { read, contents } = sample('defaults');
  expect(tidy(play(sangin, contents).state)).toEqual(tidy(read('turn-02/state.yaml')));
  const today = play(sangin, { ...contents, campaign: { ...contents.campaign, format: 2 } });
  expect(today.report).toContain('A sees Z wounded');
  expect(today.requests[0].what).toContain('near the line');
});

test('a format 1 round that waits for a move still takes the entry, and keeps all that it has shown', () => {
  const { read, contents } = sample('defaults-waiting');
  const umpire = { ...contents.umpire, moves: { ...contents.umpire.moves, 'B-1': { sees: { Z: 5 } } } };
  const { state, facts } = play(sangin, { ...contents, umpire });
  expect([state.sight, state.unmeasured]).toEqual([{ A: { Z: 8 }, B: { Z: 5 } }, undefined]);
  expect(Object.fromEntries(facts.map(({ name, value }) => [name, value]))).toMatchObject(
    read('turn-01/frozen.yaml').facts,
  );
});
