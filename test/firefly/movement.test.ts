import { AREAS, obstacles, run, type Scene } from './valley';

const draw = (area: string): object => ({ engagements: { [area]: { winner: 'draw' } } });

describe.each(['squad', 'cell'])('a %s', (kind) => {
  test.each([
    ['base', 'farm', 'farm', []],
    ['base', 'ford', 'ford', []],
    ['base', 'El Qualeed', 'town', []],
    ['base', ['ford', 'town'], 'town', []],
    ['base', 'base', 'base', []],
    ['base', 'mill', 'base', ['too-far']],
    ['farm', 'town', 'farm', ['too-far']],
    ['ford', 'hill', 'ford', ['too-far']],
    ['base', ['farm', 'ford'], 'base', ['too-far']],
  ])('in %s, ordered to %j, ends in %s', (from, way, end, why) => {
    const orders = { move: { [kind === 'squad' ? 'A' : 'G1']: way } };
    const played = run(
      kind === 'squad' ? { squads: { A: from }, coalition: orders } : { cells: { G1: [from, 1] }, insurgents: orders },
    );
    expect([Object.values(played.at), obstacles(played)]).toEqual([[end], why]);
  });
});

test('an order to a piece that is not on the map fails, and the report says why', () => {
  const played = run({ coalition: { move: { A: 'ford' } }, insurgents: { move: { g7: 'ford' } } });
  expect(obstacles(played)).toEqual(['absent', 'absent']);
  expect(played.report).toContain('G7 cannot move to ford: it is not on the map.');
});

describe('meeting the enemy', () => {
  const past: Scene = { squads: { A: 'base' }, cells: { G1: ['ford', 1] }, coalition: { move: { A: 'town' } } };

  test('contact ends a road move', () => {
    expect(run({ ...past, umpire: draw('ford') }).at).toEqual({ A: 'ford', G1: 'ford' });
    expect(run({ ...past, rules: { 'contact-halts': false } }).at).toEqual({ A: 'town', G1: 'ford' });
  });

  test('moves are simultaneous: a cell that leaves stops nobody, and two that enter stop each other', () => {
    expect(run({ ...past, insurgents: { move: { G1: 'farm' } } }).at).toEqual({ A: 'town', G1: 'farm' });
    const headOn = run({
      ...past,
      cells: { G1: ['town', 1] },
      insurgents: { move: { G1: 'base' } },
      umpire: draw('ford'),
    });
    expect(headOn.at).toEqual({ A: 'ford', G1: 'ford' });
  });

  test('pieces that swap areas pass, or meet where the cell was', () => {
    const swap: Scene = { ...past, coalition: { move: { A: 'ford' } }, insurgents: { move: { G1: 'base' } } };
    expect(run(swap).at).toEqual({ A: 'ford', G1: 'base' });
    expect(run({ ...swap, rules: { crossing: 'meet' }, umpire: draw('ford') }).at).toEqual({ A: 'ford', G1: 'ford' });
  });

  test('of two roads, the one with no enemy is taken unless the order chooses', () => {
    const areas = { ...AREAS, bypass: { roads: ['base', 'town'] } };
    expect(run({ ...past, campaign: { areas } }).of('moved')[0].through).toEqual(['base', 'bypass', 'town']);
    expect(run({ ...past, campaign: { areas }, coalition: { move: { A: 'ford, town' } } }).status).toBe('waiting');
  });
});

describe('infiltration routes', () => {
  const raid: Scene = { squads: { A: 'farm' }, coalition: { raid: { A: 'pass' } } };

  test('a cell may stay on one and a squad may not', () => {
    const orders = { coalition: { move: { A: 'pass' } }, insurgents: { move: { G1: 'pass' } } };
    const played = run({ squads: { A: 'farm' }, cells: { G1: ['hill', 1] }, ...orders });
    expect([played.at, obstacles(played)]).toEqual([{ A: 'farm', G1: 'pass' }, ['cannot-stay']]);
  });

  test('nothing else can be raided, and a raid has the reach of a move', () => {
    const played = run({ squads: { A: 'farm', B: 'base' }, coalition: { raid: { A: 'ford', B: 'pass' } } });
    expect(obstacles(played)).toEqual(['not-a-route', 'too-far']);
  });

  test('an unopposed raid comes back and stops the growth', () => {
    const played = run(raid);
    expect([played.at.A, played.next.insurgents?.growth]).toEqual(['farm', 0]);
    expect(run({ ...raid, rules: { 'raids-close-routes': false } }).next.insurgents?.growth).toBe(1);
  });

  test.each([
    ['coalition', 'hill', 0],
    ['draw', 'pass', 1],
    ['insurgents', 'pass', 1],
  ])('a raid that ends with winner %s leaves the cell in %s and gives %i growth', (winner, G1, growth) => {
    const played = run({ ...raid, cells: { G1: ['pass', 2] }, umpire: { engagements: { pass: { winner } } } });
    expect([played.at, played.next.insurgents?.growth]).toEqual([{ A: 'farm', G1 }, growth]);
  });

  test('a raid through one route into another returns to where it began', () => {
    const areas = {
      ...AREAS,
      near: { kind: 'infiltration-route', roads: ['base', 'far'] },
      far: { kind: 'infiltration-route' },
    };
    const played = run({
      campaign: { areas } as Scene['campaign'],
      squads: { A: 'base' },
      coalition: { raid: { A: 'far' } },
    });
    expect(played.of('raid-ended')).toMatchObject([{ area: 'far', to: 'base' }]);
  });
});
