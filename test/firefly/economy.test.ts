import { NO_INCOME, obstacles, run, type Scene } from './valley';

describe('cell growth', () => {
  test('a new cell starts at the ruling new-cell-value', () => {
    const played = run({ rules: { 'new-cell-value': 2 }, growth: 2, insurgents: { found: 'pass' } });
    expect(played.next.insurgents?.cells).toEqual({ G1: { at: 'pass', value: 2 } });
  });

  test('a new cell takes the lowest free number, and can grow and move at once', () => {
    const played = run({
      rules: NO_INCOME,
      growth: 4,
      cells: { G1: ['hill', 1], G3: ['hill', 1] },
      insurgents: { found: 'pass', grow: { G2: 1 }, move: { G2: 'farm' } },
    });
    expect(Object.keys(played.at)).toEqual(['G1', 'G2', 'G3']);
    expect(played.next.insurgents).toMatchObject({ growth: 1, cells: { G2: { at: 'farm', value: 2 } } });
  });

  test.each([
    [{}, 'hill', ['no-foothold']],
    [{ 'new-cells': 'with-cells' }, 'hill', []],
    [{ 'new-cells': 'with-cells' }, 'farm', ['no-foothold']],
    [{ 'new-cells': 'anywhere' }, 'farm', []],
    [{ 'new-cells': 'anywhere' }, 'base', ['squad-there']],
    [{ 'most-cells': 1 }, 'pass', ['most-cells']],
    [{ 'cell-cost': 3 }, 'pass', ['growth']],
  ] as [Scene['rules'], string, string[]][])('under %j, founding in %s meets %j', (rules, found, why) => {
    const played = run({ rules, growth: 2, squads: { A: 'base' }, cells: { G1: ['hill', 1] }, insurgents: { found } });
    expect([obstacles(played), 'G2' in played.at]).toEqual([why, why.length === 0]);
  });

  test.each([
    [{}, 2, 3, 3, []],
    [{}, 3, 3, 3, ['most-cell-value']],
    [{ 'most-cell-value': 9 }, 6, 6, 0, ['growth']],
    [{ 'growth-cost': 3 }, 2, 2, 2, ['growth']],
  ] as [Scene['rules'], number, number, number, string[]][])(
    'under %j, 5 points and an order for %i more give value %i and leave %i',
    (rules, by, value, growth, why) => {
      const scene: Scene = { growth: 5, cells: { G1: ['hill', 1] }, insurgents: { grow: { G1: by } } };
      const played = run({ ...scene, rules: { ...NO_INCOME, ...rules } });
      expect(played.next.insurgents).toEqual({ growth, cells: { G1: { at: 'hill', value } } });
      expect(obstacles(played)).toEqual(why);
    },
  );

  test('a cell that is not there cannot grow', () => {
    expect(obstacles(run({ growth: 1, insurgents: { grow: { G1: 1 } } }))).toEqual(['absent']);
  });
});

describe('income', () => {
  const vp = { coalition: 3, insurgents: 7 };
  const scene: Scene = {
    coin: 1,
    growth: 1,
    squads: { A: 'farm', B: 'hill', SF: 'town' },
    cells: { G1: ['farm', 1], G2: ['hill', 1] },
    umpire: { engagements: { farm: { winner: 'draw', vp }, hill: { winner: 'draw', vp } } },
  };

  test.each([
    [{}, 1 + 3 + 1 + 3, 1 + 1 + 2],
    [
      { 'coin-income': 10, 'coin-per-settlement': 5, 'vp-per-coin': 4, 'growth-per-route': 3, 'vp-per-growth': 2 },
      17,
      11,
    ],
    [{ 'vp-per-coin': 0, 'vp-per-growth': 0 }, 5, 2],
  ])('under %j, a settlement, a route and 6 VP to 14 give %i COIN and %i growth', (rules, coin, growth) => {
    const { next } = run({ ...scene, rules });
    expect([next.coalition?.coin, next.insurgents?.growth]).toEqual([coin, growth]);
  });
});

describe('control and victory', () => {
  const leave: Scene = { squads: { A: 'town' }, coalition: { move: { A: 'hill' } } };

  test('a settlement stays controlled when the squad leaves, unless it must be garrisoned', () => {
    expect(run(leave).next.areas).toEqual({ town: { controlled: true } });
    expect(run({ ...leave, rules: { control: 'garrisoned' } }).of('control')).toMatchObject([{ change: 'left' }]);
  });

  test('a cell that ends the turn there ends control, with or without a squad', () => {
    const enter: Scene = { controlled: ['town'], cells: { G1: ['hill', 1] }, insurgents: { move: { G1: 'town' } } };
    expect(run(enter).next.areas).toEqual({});
    expect(
      run({ ...enter, squads: { A: 'town' }, umpire: { engagements: { town: { winner: 'draw' } } } }).next.areas,
    ).toEqual({});
  });

  test('driving through a settlement does not take it', () => {
    expect(run({ squads: { A: 'ford' }, coalition: { move: { A: 'mill' } } }).next.areas).toEqual({
      mill: { controlled: true },
    });
  });

  test.each([
    [
      { turn: 12, squads: { A: 'town' }, coalition: { move: { A: 'mill' } } },
      { winner: 'coalition', reason: 'control' },
    ],
    [{ turn: 11 }, undefined],
    [{ turn: 12 }, { winner: 'insurgents', reason: 'time' }],
    [{ turn: 12, rules: { 'last-turn': 0 } }, undefined],
    [
      { turn: 2, rules: { 'last-turn': 2 } },
      { winner: 'insurgents', reason: 'time' },
    ],
    [
      { turn: 1, coalition: { surrender: true } },
      { winner: 'insurgents', reason: 'surrender' },
    ],
    [
      { turn: 1, insurgents: { surrender: true } },
      { winner: 'coalition', reason: 'surrender' },
    ],
    [
      { turn: 1, coalition: { surrender: true }, insurgents: { surrender: true } },
      { winner: 'draw', reason: 'surrender' },
    ],
  ])('%j ends with %j', (scene, result) => {
    const { next } = run(scene);
    expect([next.turn, next.result]).toEqual([scene.turn + 1, result]);
  });
});
