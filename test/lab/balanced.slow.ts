import { Folder } from '../support/cli';
import { json } from './support';

function simulate(line: string) {
  const folder = new Folder();
  folder.must(0, 'new', 'game', '--scenario', 'balanced');
  return json(folder, 'simulate', 'game', ...line.split(' '));
}

test('with doctrine on both sides, the wins are within 15 points and most games are decided', () => {
  const { lead, rates } = simulate('--games 1000');
  expect(Math.max(-lead.low, lead.high)).toBeLessThan(0.15);
  expect(rates.draw.high).toBeLessThan(0.5);
});

// These are too few games to show the figures, which docs/lab.md gives, but enough to show that a change has tipped them.
test('with search on both sides, the wins may be within 15 points and most games are decided', () => {
  const { lead, rates } = simulate('--games 30 --red search --orange search');
  expect(lead.low).toBeLessThan(0.15);
  expect(lead.high).toBeGreaterThan(-0.15);
  expect(rates.draw.high).toBeLessThan(0.5);
});

test.each(['red', 'orange'])("%s's search may need seven turns to beat doctrine", (side) => {
  const { length, results } = simulate(`--games 16 --${side} search`);
  expect(results[side]).toBeGreaterThan(8);
  expect(length.mean.high).toBeGreaterThan(7);
});
