import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { SeededDice } from '../../src/core/dice';
import { IGNORE_PROBLEMS } from '../../src/core/problems';
import { coin2 } from '../../src/systems/coin2';
import { fixes } from '../../src/systems/coin2/fixes';
import { play } from '../support/play';
import { filesOf, type Turn } from './valley';

/** The rulings of the fixes that a turn meets. */
function met({ umpire = {}, ...contents }, next?: object): string[] {
  const { input: unumpired } = play(coin2, contents);
  const input = { ...unumpired, umpire: coin2.files.readUmpire(unumpired, umpire, IGNORE_PROBLEMS) };
  const dice = new SeededDice('');
  let outcome: unknown;
  try {
    outcome = coin2.resolve(input, dice);
  } catch {}
  const stored = next && coin2.files.readState(input.setup, next, IGNORE_PROBLEMS);
  const old = { input, umpireFile: umpire, dice, outcome, stored };
  return fixes.filter(({ affects }) => affects(old)).map(({ reason }) => /ruling (\w+)/.exec(reason)[1]);
}

test.each([
  ['battle-order', 'D3'],
  ['battle-order-meter', 'D3'],
  ['battle-order-waiting', 'D3'],
  ['hidden-target', 'H12'],
  ['hidden-target-waiting', 'H12'],
  ['extra-if', 'M7'],
  ['outposts-held', 'M8'],
  ['idle-answer', 'A4'],
  ['idle-answer-waiting', 'A4'],
])('the format 1 sample %s meets the change of %s and no other', (name, ruling) => {
  const folder = join(__dirname, '../format-1/fixes', `coin2-${name}`);
  const read = (...path: string[]) => parse(readFileSync(join(folder, ...path), 'utf8'), { version: '1.1' });
  const [turn, next] = readdirSync(folder).filter((entry) => entry.startsWith('turn-'));
  const files = ['state', 'red', 'orange', 'umpire'].map((file) => [file, read(turn, `${file}.yaml`)]);
  const contents = { campaign: read('campaign.yaml'), ...Object.fromEntries(files) };
  expect(met(contents, next && read(next, 'state.yaml'))).toEqual([ruling]);
});

const fronts: Turn = {
  units: { A: 'doshi', B: 'nahrin' },
  spaces: { doshi: { active: { L1: 8 } }, nahrin: { active: { L1: 1 } } },
};

test.each<[string, Turn]>([
  [
    'a simulated battle elsewhere',
    { red: [{ assault: 'doshi' }, { assault: 'nahrin' }], umpire: { battles: { 'red-1': 'late' } } },
  ],
  [
    'one declared earlier',
    { red: [{ assault: 'doshi' }], orange: [{ offensive: 'doshi' }], umpire: { battles: { 'red-1': 'late' } } },
  ],
  [
    'an AIRSTRIKE on ACTIVE IFs',
    { red: [{ airstrike: 'doshi' }, { assault: 'doshi' }], umpire: { battles: { 'red-2': 'late' } } },
  ],
  [
    'a result that format 1 refused as well',
    { red: [{ assault: 'doshi' }], umpire: { battles: { 'red-1': { units: { B: 50 } } } } },
  ],
])('no fix excuses a turn with a marked battle and %s', (_, turn) => {
  expect(met(filesOf({ ...fronts, ...turn }))).toEqual([]);
});
