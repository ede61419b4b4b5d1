import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { SeededDice } from '../../src/core/dice';
import { IGNORE_PROBLEMS } from '../../src/core/problems';
import { Source } from '../../src/input/source';
import { yunnah } from '../../src/systems/yunnah';
import { play } from '../support/play';

/** The fixes that a stored turn meets, each by the start of its reason. */
async function met(campaign: string, turn = 'turn-01'): Promise<string[]> {
  const at = (name: string) => join(__dirname, '../format-1', campaign, `${name}.yaml`);
  const text = (name: string) => (existsSync(at(name)) ? readFileSync(at(name), 'utf8') : '{}');
  const files = Object.fromEntries(['state', ...yunnah.sides].map((name) => [name, text(`${turn}/${name}`)]));
  const { input: unumpired } = play(yunnah, { campaign: parse(text('campaign')), ...files });
  const umpireFile = new Source('umpire.yaml', text(`${turn}/umpire`)).read(yunnah.files.formats.umpire);
  const input = { ...unumpired, umpire: yunnah.files.readUmpire(unumpired, umpireFile, IGNORE_PROBLEMS) };
  const fixes = await yunnah.upgrade.fixes[1]();
  return fixes
    .filter(({ affects }) => affects({ input, umpireFile, dice: new SeededDice('', umpireFile.rolls) }))
    .map(({ reason }) => reason.split(' ')[1]);
}

test.each([
  // With no battle to fight, the Garrison's answer to the attack is not asked for either.
  ['against-nobody', ['side', 'answer']],
  ['against-nobody-waiting', ['side', 'answer']],
  ['against-nobody-hunted', ['side']],
  ['informant', ['informant']],
  ['informant-waiting', ['informant']],
  ['blank-damage', ['result']],
  ['blank-damage-waiting', ['result']],
  ['idle-answer', ['answer']],
  ['idle-answer-waiting', ['answer']],
])('the format 1 sample %s meets the fixes about %j', async (name, fixes) => {
  expect(await met(`fixes/yunnah-${name}`)).toEqual(fixes);
});

test.each([1, 2, 3, 4, 5, 6])('week %d of the format 1 campaign meets no fix', async (turn) => {
  expect(await met('yunnah', `turn-0${turn}`)).toEqual([]);
});
