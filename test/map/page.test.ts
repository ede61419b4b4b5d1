import { pack, unpack } from '../../src/report/page/pack';
import { barPlot, linePlot } from '../../src/report/plot';
import { copyOf, pageText as page, twoProvinces } from './shipped';

describe('coin publish', () => {
  test('is the same whatever orders, notes, rolls and later changes the open turn holds', () => {
    const folder = twoProvinces();
    folder.must(0, 'resolve');
    const before = page(folder);
    folder
      .edit('campaign.yaml', /$/, '# a comment\nchanges: [{from-turn: 3, reason: a surprise, set: {rules.pool: 9}}]\n')
      .write({
        'turn-02/red.yaml': 'turn: 2\nword: swordfish\noperations:\n  - march: {units: 1A, to: west}\nactivate: all\n',
        'turn-02/orange.yaml': 'not: [yaml',
        'turn-02/umpire.yaml': 'notes: for my eyes\nrolls: {red-1: 6}\nadjustments: {reason: later, set: {meter: 3}}\n',
      });
    expect(page(folder) === before).toBe(true);
  });

  test('has an adjustment that orders must reckon with, but not its reason', () => {
    const html = page(
      twoProvinces().write({
        'turn-01/umpire.yaml': 'adjustments: {when: before, reason: swordfish, set: {meter: 3}}',
      }),
    );
    expect([/set: \{meter: \W*3/.test(html), html.includes('swordfish')]).toEqual([true, false]);
  });

  test('does not hold the secret of sealed dice', () => {
    const folder = twoProvinces().edit('campaign.yaml', 'seed: x\n', '');
    folder.must(0, 'resolve');
    const secrets = folder.read('.secret/dice').match(/[0-9a-f]{32,}/g) ?? [];
    expect(secrets).toHaveLength(1);
    expect(page(folder).includes(secrets[0])).toBe(false);
  });

  test('stops at a turn that does not replay, and will not overwrite a YAML file', () => {
    const folder = twoProvinces();
    folder.must(0, 'resolve');
    expect(folder.must(2, 'publish', '--out', 'campaign.yaml')).toContain('another name');
    folder.edit('turn-02/state.yaml', 'meter: 25', 'meter: 20').must(1, 'publish', '--out', 'page.html');
    expect(folder.has('page.html')).toBe(false);
  });

  test('keeps 15 turns and the engine within 1.2 MB, by carrying no other game', () => {
    const folder = copyOf('karsu-highlands');
    folder.must(0, 'publish', '--out', 'page.html');
    const html = folder.read('page.html');
    expect(html.match(/<article class="card prose"/g)).toHaveLength(15);
    expect(Buffer.byteLength(html)).toBeLessThanOrEqual(1_200_000);
    expect(html.includes('Gone To Ground')).toBe(false);
  });

  test("plots Sangin's BLUE in blue, and Firefly's supply in words", () => {
    expect(/<circle[^>]* fill="(#\w+)"><title>BLUE:/.exec(page(copyOf('sangin-village')))?.[1]).toBe('#1f4e8c');
    expect(/aria-label="Supply".*?<\/svg>/.exec(page(copyOf('firefly-sarband')))?.[0]).toMatch(/>Poor<.*>Abundant</);
  });
});

test('packed data comes back as it was, with equal parts stored once', () => {
  const counter = () => ({ label: 'a long label', at: [0, 1], faded: false, none: null });
  const data = { 101: [counter(), counter()], text: '0', zero: 0 };
  expect(unpack(pack(data))).toEqual(data);
  expect(pack(data).match(/long label/g)).toHaveLength(1);
});

describe('a plot', () => {
  test('leaves room for its largest number', () => {
    const plot = linePlot({
      title: 'Credits',
      series: [
        {
          label: 'a',
          points: [
            [1, 0],
            [2, 1_500_000],
          ],
        },
      ],
    });
    // Seven digits and two commas of DejaVu Sans take 56 pixels at this size.
    expect(Number(/x="([\d.]+)"[^>]*"end">1,500,000</.exec(plot)?.[1])).toBeGreaterThan(56);
  });

  test('can share its scale, and gives each long label a row', () => {
    const length = (value: number) =>
      Number(
        /<rect x[^>]* height="([\d.]+)"/.exec(barPlot({ title: '', most: 100, bars: [{ label: 'a', value }] }))?.[1],
      );
    expect(length(80) / length(20)).toBeCloseTo(4);
    const bars = ['RED wins by control', 'ORANGE wins by the meter', 'A draw, for want of time'].map((label) => ({
      label,
      value: 1,
    }));
    const rows = [...barPlot({ title: '', bars }).matchAll(/y="(\d+)"[^>]*>(?:RED|ORANGE|A draw)/g)].map(([, y]) => y);
    expect(new Set(rows).size).toBe(3);
  });
});
