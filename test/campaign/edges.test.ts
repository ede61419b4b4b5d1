// Checks outside the rules that ordinary play never reaches, so that only a test notices if one is lost.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { askedFields, readAnswer } from '../../src/engine/answers';
import { pledgeOf } from '../../src/engine/pledges';
import { coin2 } from '../../src/systems/coin2';
import { ATTACK, hamlet, orders, played, sealedHamlet } from '../support/hamlet';

describe('an answer', () => {
  test.each([
    [{ type: 'number', least: 2 }, '1'],
    [{ type: 'strength', most: 100 }, '100.4'],
  ])('%j refuses %s', (field, typed) => {
    expect(() => readAnswer(field, typed)).toThrow('does not fit');
  });

  test('counts a choice once, and takes "none" for a choice of that name', () => {
    const field = { type: 'choices', choices: [{ value: 'hill' }, { value: 'none' }] };
    expect(readAnswer(field, 'hill, Hill')).toEqual(['hill']);
    expect(readAnswer(field, 'none')).toEqual(['none']);
  });

  test('to a question that no longer applies opens no further one', () => {
    const [first, second, third] = [
      { type: 'yes-no', path: ['a'] },
      { type: 'yes-no', path: ['b'], when: { path: ['a'], is: [true] } },
      { type: 'yes-no', path: ['c'], when: { path: ['b'], is: [true] } },
    ];
    const asked = (answer) =>
      askedFields({ fields: [first, second, third] }, new Map().set(first, answer).set(second, true));
    expect(asked(true)).toEqual([first, second, third]);
    expect(asked(false)).toEqual([first]);
  });

  test('cannot take out what is not there', () => {
    expect(hamlet().must(2, 'answer', '--set', 'rolls.red-2=')).toContain('nothing here to take out');
  });
});

describe('a pledge', () => {
  test('is the same however a keyboard composes the accents of its word', () => {
    const pledge = (word) => pledgeOf({ system: coin2, side: 'orange', turn: 1 }, [], word);
    expect(pledge('cafe\u0301')).toBe(pledge('caf\u00e9'));
    expect(pledge('cafe')).not.toBe(pledge('caf\u00e9'));
  });

  test('for a side that the game lacks is refused', () => {
    const folder = hamlet().write({ ...orders(1), 'turn-01/umpire.yaml': `pledges: {blue: ${'a'.repeat(40)}}\n` });
    expect(folder.must(2, 'resolve')).toMatch(/umpire\.yaml:1:\d+: There is no such side/);
  });
});

describe('a campaign', () => {
  const twoTurns = played(hamlet(), '', '');

  test("refuses an earlier turn's state in a later turn's folder", () => {
    const folder = twoTurns.copy().edit('turn-03/state.yaml', 'turn: 3', 'turn: 2');
    expect(folder.must(2, 'replay')).toContain('the state of turn 2, in the folder of turn 3');
  });

  test('places a bad adjustment at its own line, also after one that is due at another time', () => {
    const adjustments = ['{reason: a, when: before, add: {meter: -1}}', '{reason: b, add: {nonsense: 1}}'];
    const umpire = `adjustments:\n${adjustments.map((line) => `  - ${line}\n`).join('')}`;
    const folder = hamlet().write({ ...orders(1), 'turn-01/umpire.yaml': umpire });
    expect(folder.must(2, 'resolve')).toContain('umpire.yaml:3:');
  });

  test('takes its changes in the order of their turns, however they are listed', () => {
    const changes = [3, 2].map((turn) => `  - {from-turn: ${turn}, reason: a, set: {name: Name ${turn}}}\n`).join('');
    const folder = twoTurns.copy().edit('campaign.yaml', /$/, `changes:\n${changes}`);
    expect(folder.write(orders(3)).must(0, 'resolve')).toContain('Name 3');
  });

  test('does not replay a turn that follows its end', () => {
    const folder = hamlet().write(orders(1)).edit('turn-01/red.yaml', /$/, 'surrender: true\n');
    folder.must(0, 'resolve');
    folder.write({ 'turn-03/state.yaml': folder.read('turn-02/state.yaml').replace('turn: 2', 'turn: 3') });
    expect(folder.must(1, 'replay')).toContain('already over');
  });

  test('keeps frozen orders to the letter case of their word, which the dice take as typed', () => {
    const folder = hamlet().write({ ...orders(1, ATTACK), 'turn-01/umpire.yaml': 'battles: {red-2: manual}\n' });
    folder.edit('turn-01/red.yaml', /$/, 'word: Pear\n').must(3, 'resolve');
    folder.edit('turn-01/red.yaml', 'activate: all', 'Activate: ALL').must(3, 'resolve');
    expect(folder.edit('turn-01/red.yaml', 'Pear', 'pear').must(2, 'resolve')).toContain('changed after');
  });

  test('remembers why a turn was corrected, however often it waits afterwards', () => {
    const folder = played(hamlet(), ATTACK).write({ 'turn-01/umpire.yaml': 'battles: {red-2: manual}\n' });
    folder.coin('amend', '--write', '--reason', 'it was fought after all');
    folder.must(3, 'resolve');
    folder.must(0, 'answer', '--set', 'battles.red-2=late');
    folder.must(0, 'resolve');
    expect(folder.read('turn-01/report.md')).toContain('it was fought after all');
  });
});

describe('sealed dice', () => {
  const resolved = played(sealedHamlet(), '');

  test('have a secret that only its owner can read', () => {
    expect(statSync(resolved.path('.secret/dice')).mode & 0o077).toBe(0);
  });

  test('of another turn fail a replay, although the seed fits the hash', () => {
    const folder = resolved.copy().edit('turn-01/dice.yaml', 'turn: 1', 'turn: 2');
    expect(folder.must(1, 'replay')).toContain('that of turn 2');
  });

  test('that were swapped stop the next turn, not only a replay', () => {
    const hash = createHash('sha256').update('other').digest('hex');
    const folder = resolved.copy().write({ 'turn-01/dice.yaml': `turn: 1\nhash: ${hash}\nsalt: a\nseed: other\n` });
    expect(folder.write(orders(2)).must(1, 'resolve')).toContain('another hash');
  });

  test('give a bot another draft once the turn is reopened, since the first may have been seen', () => {
    const folder = sealedHamlet()
      .write({ '.secret/dice': `${'0'.repeat(64)}\n` })
      .remove('turn-01/dice.yaml');
    folder.must(0, 'seal');
    const drafts = () =>
      ['red', 'orange'].map((side) => folder.coin('orders', '--side', side, '--bot', 'random').stdout);
    const first = drafts();
    expect(drafts()).toEqual(first);
    played(folder, '').must(0, 'undo');
    expect(drafts()).not.toEqual(first);
  });
});
