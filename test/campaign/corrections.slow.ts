import { ATTACK, CAMPAIGN, hamlet, orders, played, RESULT, STATE } from '../support/hamlet';

const MARCH = '{march: {units: [1A], to: town}}';
const base = played(hamlet(), MARCH, '{sweep: town}, {airstrike: town}');

describe('adjustments', () => {
  test('apply before or after the turn, by id or name, and the report gives the reason', () => {
    const umpire = `adjustments:
  - {when: before, reason: supplies were late, set: {red.rp: 1}}
  - reason: a <b>ruling</b>
    set: {spaces.Sud Camp.oppose: yes, red: {units: {1b: {sp: 4}}}}
    add: {meter: -2}
    remove: red.convoys.C1
`;
    const folder = hamlet().write({ ...orders(1, MARCH), 'turn-01/umpire.yaml': umpire });
    folder.must(0, 'resolve');
    // 1 RP does not pay for a MARCH.
    const { meter, red, spaces } = folder.yaml('latest.yaml');
    expect([meter, red.units['1A'].at, red.units['1B'].sp, red.convoys?.C1, spaces.camp]).toEqual([
      23,
      'camp',
      4,
      undefined,
      { oppose: true },
    ]);
    expect(folder.read('turn-01/report.md')).toMatch(/supplies were late.*15 → 1\b/);
    expect(folder.read('turn-01/report.md')).toContain('a \\<b\\>ruling');
    folder.must(0, 'replay');
  });
});

test('an adjustment takes a typographic minus, and its report has the names of the map', () => {
  const umpire = 'adjustments: {reason: x, add: {meter: −2, red.rp: –1}, set: {red.units.1A.at: HILL}}';
  const output = hamlet()
    .write({ ...orders(1), 'turn-01/umpire.yaml': umpire })
    .must(0, 'resolve');
  expect(output).toMatch(/Meter: 25 → 23; RED's RP: 12 → 11; Place of MU 1A: Sud Camp → Côte/);
});

test('a change from a turn on leaves earlier turns as they were', () => {
  const change = 'changes: {from-turn: 3, reason: a vote, set: {units.1A.strength: 6}}\n';
  const folder = base.copy().write({ 'campaign.yaml': CAMPAIGN + change, ...orders(3) });
  folder.must(0, 'resolve');
  expect(
    [folder.yaml('turn-03/state.yaml'), folder.yaml('turn-04/state.yaml')].map(({ red }) => red.units['1A'].sp),
  ).toEqual([10, 6]);
  expect(folder.read('turn-03/report.md')).toContain('(a vote): Strength of 1A is now 6, not 10');
  folder.must(0, 'replay');
});

describe.each(['turn-03/state.yaml', 'latest.yaml'])('a hand edit of %s', (file) => {
  const edited = () => base.copy().write(orders(3)).edit(file, 'meter: 25', 'meter: 20');

  test.each([['replay'], ['resolve'], ['amend', '1', '--write']])('stops %s', (...args) => {
    const folder = edited();
    const before = folder.contents();
    expect(folder.must(1, ...args)).toMatch(/edited by hand[\s\S]*Meter: 25 → 20[\s\S]*coin adopt/);
    expect(folder.contents()).toEqual(before);
  });

  test.each([
    '',
    '# Mine\nnotes: fine weather\n',
    'Adjustments: {reason: nil, add: {meter: 0}}\n---\n',
    '{rolls: {red-9: 1}}',
  ])('becomes an adjustment beside %p', (umpire) => {
    const folder = edited()
      .write({ 'turn-02/umpire.yaml': umpire.replace('red-9', 'red-4') })
      .edit(file, /.*1B.*\n/, '');
    folder.must(0, 'adopt', '--reason', 'agreed: by both');
    folder.must(0, 'replay');
    expect(folder.yaml('turn-03/state.yaml').meter).toBe(20);
    expect(folder.read('latest.yaml')).toBe(folder.read('turn-03/state.yaml'));
    expect(folder.read('turn-02/report.md')).toContain('agreed: by both');
    if (umpire.startsWith('#')) expect(folder.read('turn-02/umpire.yaml')).toContain(umpire);
  });
});

test('in the first turn, latest.yaml is not blamed for an edit of the state', () => {
  const folder = hamlet().write({ 'latest.yaml': STATE }).edit('turn-01/state.yaml', 'meter: 25', 'meter: 20');
  expect(folder.must(1, 'status')).toMatch(/or an input has changed[\s\S]*go on from turn-01\/state.yaml, delete/);
});

test('layout and comments in a state are no edit', () => {
  const folder = base
    .copy()
    .edit('turn-02/state.yaml', /^/, '# note\n')
    .edit('latest.yaml', '  replenished: false\n', '');
  expect(folder.must(0, 'replay')).toContain('2 turns');
});

test('adopt keeps every published turn after a rule has changed', () => {
  const folder = base.copy().write({ 'campaign.yaml': `${CAMPAIGN}rules: {costs: {red-march: 9, sweep: 9}}\n` });
  folder.must(1, 'replay');
  folder.must(0, 'adopt', '--reason', 'published before the fix');
  folder.must(0, 'replay');
  for (const file of ['turn-02/state.yaml', 'latest.yaml']) expect(folder.read(file)).toBe(base.read(file));
});

describe('amend', () => {
  test('previews later turns, and rewrites only when told to, as if played so from the start', () => {
    const folder = base.copy().write(orders(1));
    const before = folder.contents();
    expect(folder.must(1, 'resolve', '1')).toContain('coin amend turn-01');
    expect(folder.must(0, 'amend', 'turn-01')).toMatch(/Turn 2[\s\S]*Orders that now fail:[\s\S]*SWEEP/);
    expect(folder.contents()).toEqual(before);
    folder.must(0, 'amend', 'turn-01', '--write');
    const fresh = played(hamlet(), '', '{sweep: town}, {airstrike: town}');
    const unmarked = (each) =>
      Object.entries(each.contents()).map(([name, text]) => [name, text.replace(/.*gave no reason.*\n\n?/, '')]);
    expect(unmarked(folder)).toEqual(unmarked(fresh));
    expect(folder.read('turn-02/report.md')).toContain('gave no reason');
  });

  test('does not call an old failure new because its numbers changed', () => {
    const folder = played(
      hamlet().edit('turn-01/state.yaml', 'town:', 'town:\n    oppose: true'),
      MARCH,
      '{suppress: town}',
    );
    expect(folder.read('turn-02/report.md')).toMatch(/SUPPRESS fails.*10 ACTIVE SP/);
    folder.write({ 'turn-01/umpire.yaml': 'adjustments: {reason: x, set: {red.units.1A.sp: 9}}' });
    expect(folder.must(0, 'amend', '1')).not.toContain('now fail');
  });

  test('follows a correction of the campaign that the stored states no longer fit', () => {
    const folder = base.copy().edit('campaign.yaml', '1B: {strength: 10}', '1B: {strength: 8}');
    folder.edit('turn-01/state.yaml', '1B: {at: camp, sp: 10', '1B: {at: camp, sp: 8').must(0, 'amend', '--write');
    expect(folder.yaml('latest.yaml').red.units['1B'].sp).toBe(8);
  });

  test('moves the turns after an earlier ending to superseded/', () => {
    const folder = base.copy().write(orders(3)).edit('turn-01/orange.yaml', /$/, 'surrender: yes\n');
    folder.must(0, 'amend', '1', '--write');
    expect(folder.yaml('latest.yaml')).toMatchObject({ turn: 2, result: { winner: 'red', reason: 'surrender' } });
    expect([folder.has('turn-03'), folder.has('superseded/01-amend/turn-03/red.yaml')]).toEqual([false, true]);
    folder.must(0, 'replay');
  });

  test('reopens a turn that now waits', () => {
    const folder = base.copy().write({ ...orders(1, ATTACK), 'turn-01/umpire.yaml': 'battles: {red-2: manual}' });
    folder.must(0, 'amend', '1', '--write');
    expect(folder.must(3, 'resolve')).toContain('battle red-2');
    expect(folder.read('superseded/01-amend/turn-02/red.yaml')).toBe(base.read('turn-02/red.yaml'));
  });

  test('does not keep a hand-fought result for changed forces unless told to', () => {
    const folder = played(hamlet().write({ 'turn-02/umpire.yaml': RESULT }), '', ATTACK);
    folder.write({ 'turn-01/umpire.yaml': 'adjustments: {reason: x, set: {red.units.1A.sp: 9}}' });
    expect(folder.must(0, 'amend', '1')).toContain('no longer fit');
    expect(
      folder.write({ 'turn-02/umpire.yaml': RESULT.replace('1A: 100', '1A: 90') }).must(2, 'amend', '1', '--write'),
    ).toContain('--keep-results');
    folder.must(0, 'amend', '1', '--write', '--keep-results');
    folder.must(0, 'replay');
  });
});
