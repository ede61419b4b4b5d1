import { coin2 } from '../../src/systems/coin2';
import { altar, json } from './support';

describe('strength', () => {
  const simulate = (line: string) => json(altar(), 'simulate', 'altar', '--jobs', '1', ...line.split(' '));

  test('random uses every operation, and at least 70% of its orders run', () => {
    const { operations } = simulate('--games 300 --red random --orange random');
    expect(operations.filter(({ ran }) => ran === 0)).toEqual([]);
    for (const side of coin2.sides) {
      const own = operations.filter((each) => each.side === side && each.name !== 'PASS');
      const total = (key: string): number => own.reduce((sum, each) => sum + each[key], 0);
      expect(total('ran') / total('ordered')).toBeGreaterThan(0.7);
    }
  });

  test("RED's doctrine beats pass in at least 95% of games", () => {
    expect(simulate('--games 200 --red doctrine --orange pass').rates.red.low).toBeGreaterThan(0.95);
  });

  test("each side's doctrine does better than random", () => {
    const line = '--games 100 --red random --orange random --compare red=doctrine --compare orange=doctrine';
    const [red, orange] = simulate(line).comparisons;
    expect(red.difference.score.low).toBeGreaterThan(0);
    expect(orange.difference.score.high).toBeLessThan(0);
  });

  test("each side's search does better than doctrine", () => {
    const [red, orange] = simulate('--games 8 --budget 500 --compare red=search --compare orange=search').comparisons;
    expect(red.difference.better).toBeGreaterThan(red.difference.worse);
    expect(orange.difference.worse).toBeGreaterThan(orange.difference.better);
  });
});

test('threads change no result', () => {
  // Long enough that threads are started.
  const args = ['simulate', 'altar', '--games', '4000', '--compare', 'pool=12'];
  expect(json(altar(), ...args, '--jobs', '3')).toEqual(json(altar(), ...args, '--jobs', '1'));
});
