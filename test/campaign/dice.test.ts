import { createHash } from 'node:crypto';
import seedrandom from 'seedrandom';
import { SeededDice } from '../../src/core/dice';
import { fingerprint } from '../../src/core/fingerprint';
import { orders, played, sealedHamlet } from '../support/hamlet';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
/** The recipe of docs/dice.md. */
const face = (seed, name, sides) => 1 + Math.floor(seedrandom.alea(`${seed}/${name}`)() * sides);

test('the generator gives the numbers that seedrandom documents', () => {
  expect(seedrandom.alea('hello.')()).toBe(0.4783254903741181);
});

// Worked out with a separate implementation of Alea.
test.each([
  ['altar-valley/5', 'red-2', 1, 6, [4]],
  ['altar-valley/5', 'depletion-C1', 1, 6, [3]],
  ['altar-valley/6', 'red-2', 8, 6, [1, 3, 5, 1, 5, 6, 1, 1]],
  ['долина/1', 'supply', 4, 100, [23, 2, 70, 38]],
])('%s, %s: %id%i', (seed, name, count, sides, faces) => {
  expect(new SeededDice(seed).rollMany(name, count, sides)).toEqual(faces);
});

test('fingerprints, which are stored, match the published vectors of FNV-1a', () => {
  expect(['', 'a', 'foobar'].map(fingerprint)).toEqual(['811c9dc5', 'e40c292c', 'bf9cf968']);
});

test('a roll does not depend on which others were made', () => {
  const busy = new SeededDice('s');
  busy.rollMany('red-1', 5, 100);
  expect(busy.roll('red-2', 100)).toBe(face('s', 'red-2', 100));
});

describe('sealed dice', () => {
  const STRIKE = '{march: {units: [1A], to: town}}, {airstrike: town}';
  const start = sealedHamlet().write(orders(1, STRIKE));

  test('anyone can work a roll out from the published hash, the revealed seed and both words', () => {
    const folder = start
      .copy()
      .edit('turn-01/red.yaml', /$/, 'word: 007\n')
      .edit('turn-01/orange.yaml', /$/, 'word: Pear\n');
    const published = folder.yaml('turn-01/dice.yaml');
    expect(published.seed).toBeUndefined();
    const { rolls } = JSON.parse(folder.coin('resolve', '--json').stdout);
    const { seed } = folder.yaml('turn-01/dice.yaml');
    expect(sha256(seed)).toBe(published.hash);
    const turnSeed = sha256(`${seed}\n007\nPear`);
    expect(folder.read('turn-01/report.md')).toContain(turnSeed);
    expect(rolls).toEqual([{ name: 'red-2', sides: 6, faces: [face(turnSeed, 'red-2', 6)], given: false }]);
    expect(folder.yaml('turn-02/dice.yaml')).not.toHaveProperty('seed');
  });

  test('a clone without the secret replays, and fails on a swapped seed', () => {
    const folder = played(start.copy(), STRIKE).remove('.secret');
    folder.must(0, 'replay');
    folder.edit('turn-01/dice.yaml', /^seed: .*/m, 'seed: other');
    expect(folder.must(1, 'replay')).toContain('not the one that was sealed');
    folder.edit('turn-01/dice.yaml', /^hash: .*/m, `hash: ${sha256('other')}`);
    expect(folder.must(1, 'replay')).toContain('another hash than turn 2 recorded');
  });

  test('a lost secret stops the turn until a new seal is made in public', () => {
    const folder = start.copy();
    const { hash } = folder.yaml('turn-01/dice.yaml');
    expect(folder.must(0, 'seal', '--lost', '--reason', 'bad luck')).toContain('the seal stands');
    expect(folder.remove('.secret').must(2, 'resolve')).toContain('coin seal --lost');
    folder.must(2, 'seal', '--lost');
    expect(folder.must(0, 'seal', '--lost', '--reason', 'the laptop died')).not.toContain(hash);
    folder.must(0, 'resolve');
    expect(folder.read('turn-01/report.md')).toMatch(new RegExp(`the laptop died.*${hash}`));
    folder.must(0, 'replay');
  });

  test('a new seal is not made with a secret that came from elsewhere', () => {
    const folder = start.copy().write({ '.secret/dice': 'known to all\n' });
    folder.must(0, 'seal', '--lost', '--reason', 'a pull replaced it');
    expect(folder.read('.secret/dice')).toMatch(/^[0-9a-f]{64}\n$/);
    expect(folder.read('.secret/kept/dice.1')).toBe('known to all\n');
  });

  test('a turn that was never sealed is sealed late, and the report says so', () => {
    const folder = start.copy().remove('turn-01/dice.yaml').remove('.secret');
    folder.must(0, 'resolve');
    expect(folder.read('turn-01/report.md')).toContain('proves nothing');
    folder.remove('.secret').must(0, 'replay');
  });
});
