import { fairestOf, rangeOf } from '../../src/lab/range';
import { altar, json } from './support';

test.each([
  ['pool=10..12', 'pool', [10, 11, 12]],
  [' costs.suppress = 0 .. 9 : 4 ', 'costs.suppress', [0, 4, 8]],
  ['spaces.Sud Altar.population=2..2', 'spaces.Sud Altar.population', [2]],
])('%s is a range', (typed, key, values) => {
  expect(rangeOf(typed)).toEqual({ key, values });
});

test.each([
  ['pool', 'Write KEY=FROM..TO'],
  ['pool=10-30', 'Write KEY=FROM..TO'],
  ['pool=1.5..3', 'whole numbers'],
  ['pool=30..10', 'lower number first'],
  ['pool=1..5:0', 'The step is 1 or more'],
  ['pool=0..200', 'That is 201 values'],
])('%s is refused', (typed, message) => {
  expect(() => rangeOf(typed)).toThrow(message);
});

test('the fairest value has the smallest lead either way, and then the fewest draws', () => {
  const at = (value: number, lead: number, draw: number) => ({ value, lead: { value: lead }, results: { draw } });
  expect(fairestOf([at(1, 0.3, 0), at(2, 0.1, 9), at(3, -0.1, 2), at(4, -0.4, 0)]).value).toBe(3);
});

describe('--vary, if both sides pass and the meter falls by 19 in all,', () => {
  const PASSING = ['simulate', 'altar', '--games', '20', '--red', 'pass', '--orange', 'pass'];

  test('finds that ORANGE wins from a meter of 19, and not from 20', () => {
    const { vary } = json(altar(), ...PASSING, '--vary', 'meter=18..20', '--stronger-games', '0');
    expect(vary.values.map(({ value, results }) => [value, results.orange])).toEqual([
      [18, 20],
      [19, 20],
      [20, 0],
    ]);
    expect(vary).toMatchObject({ key: 'meter', fairest: { value: 20, lead: { value: 0 } }, even: [20], stronger: [] });
  });

  test('says when no value is even, and plots the wins', () => {
    const folder = altar();
    const text = folder.must(0, ...PASSING, '--vary', 'meter=18..19', '--stronger-games', '0', '--html', 'lab.html');
    expect(text).toContain('No value in this range is even: ORANGE leads at all of them.');
    expect(text).toContain('O'.repeat(20));
    expect(folder.read('lab.html')).toContain('ORANGE wins: 100 (meter 18)');
    // The other plots and the first table are of the campaign's own meter.
    expect(folder.read('lab.html').match(/aria-label="[^"]*, with meter=25"/g)).toHaveLength(3);
    expect(text).toContain('with meter=25');
  });
});

test("--vary says when the verdict does not hold: RED's random draws with `pass`, and its doctrine wins", () => {
  const line = 'simulate altar --games 20 --red random --orange pass --rules meter.season=0 --vary pool=30..30';
  const text = altar().must(0, ...line.split(' '));
  expect(text).toMatch(/With doctrine for RED, RED's lead is \+\d+ \(.*\)\. The verdict does not hold for it\./);
  expect(text).toContain('With random for ORANGE,');
  expect(text).toContain('With doctrine for RED and random for ORANGE,');
});
