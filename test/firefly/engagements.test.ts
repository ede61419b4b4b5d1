import { NO_INCOME, obstacles, type Played, run, type Scene } from './valley';

const ATTACK: Scene = {
  rules: NO_INCOME,
  squads: { A: 'town', B: 'base' },
  cells: { G1: ['hill', 2], G2: ['hill', 1] },
  coalition: { move: { A: 'hill' } },
};

function fight(result: object, scene: Scene = {}): Played {
  return run({ ...ATTACK, umpire: { engagements: { hill: result } }, ...scene });
}

describe('waiting for the table', () => {
  test('the umpire is asked for the result, and the players get a briefing', () => {
    const { status, requests, papers } = run(ATTACK);
    expect(status).toBe('waiting');
    expect(requests).toMatchObject([{ who: 'umpire', under: ['engagements'] }]);
    expect(papers.map(({ name }) => name)).toEqual(['1-hill']);
    expect(papers[0].document.blocks).toContainEqual(
      expect.objectContaining({ rows: [['A', 'd8', 'd8', 'ready', 'from El Qualeed']] }),
    );
  });

  test('the form waits as it stands, and resolves the turn once it has a winner', () => {
    const form = `engagements:\n${run(ATTACK).requests[0].lines.replace(/^/gm, '  ')}`;
    expect(run({ ...ATTACK, umpire: form }).status).toBe('waiting');
    expect(run({ ...ATTACK, umpire: form.replace('winner:', 'winner: draw') }).status).toBe('resolved');
  });

  test('only what is still missing is asked for', () => {
    const { requests, papers } = fight({ winner: 'draw' }, { cells: { G1: ['hill', 1], G2: ['base', 1] } });
    expect(requests.map(({ what }) => what)).toEqual([expect.stringContaining('in base')]);
    expect(papers).toHaveLength(1);
  });

  test('nothing public depends on orders that play no part in the engagement', () => {
    const told = ({ report, requests, events, papers, facts }: Played): unknown => [
      report,
      requests,
      events,
      papers,
      facts,
    ];
    const secret = run({
      ...ATTACK,
      coin: 20,
      growth: 5,
      coalition: { move: { A: 'hill', B: 'farm' }, protection: 1, assets: { mill: 'uav' } },
      insurgents: { found: 'pass' },
    });
    expect(told(secret)).toEqual(told(run({ ...ATTACK, coin: 20, growth: 5 })));
  });

  test('the forces are a fact, which binds once a result stands', () => {
    const value = 'A (d8/d8, ready) against G1 (2), G2 (1); supply Abundant; assets none';
    expect(run(ATTACK).facts).toMatchObject([{ name: 'engagement-hill', value, binding: false }]);
    expect(fight({ winner: 'draw' }).facts).toMatchObject([{ value, binding: true, fought: true }]);
  });

  test("the briefing has this turn's supply", () => {
    const rolls = { 'supply-mill': 6, 'convoy-mill': 1 };
    const played = run({ ...ATTACK, cells: { G1: ['hill', 1], G2: ['mill', 1] }, umpire: { rolls } });
    expect(played.of('engagement')[0].supply).toBe('Normal');
  });
});

describe('results', () => {
  test('beaten cells lose 1 each, and those left fall back', () => {
    const played = fight({ winner: 'coalition' });
    expect(played.next.insurgents?.cells).toEqual({ G1: { at: 'town', value: 1 } });
    expect(played.at.A).toBe('hill');
  });

  test('the campaign or the result can set the loss', () => {
    expect(fight({ winner: 'coalition' }, { rules: { 'defeat-loss': 2 } }).next.insurgents?.cells).toEqual({});
    expect(fight({ winner: 'coalition', 'cell-losses': { G2: 0 } }).next.insurgents?.cells?.G2.value).toBe(1);
    expect(fight({ winner: 'insurgents', 'cell-losses': { G1: 1 } }).next.insurgents?.cells?.G1.value).toBe(1);
  });

  test('after a draw both sides stay', () => {
    expect(fight({ winner: 'draw' }).at).toEqual({ A: 'hill', B: 'base', G1: 'hill', G2: 'hill' });
  });

  test.each([
    ['the way it came', {}, {}, 'ford'],
    ['where the umpire says', { retreat: 'base' }, {}, 'base'],
    ['nowhere if losers stay', {}, { rules: { loser: 'stays' } }, 'farm'],
    ['to the first open neighbour if it did not move', {}, { squads: { A: 'farm' } }, 'base'],
    ['elsewhere if a cell took its way back', {}, { insurgents: { move: { G2: 'ford' } } }, 'base'],
  ] as [string, object, Scene, string][])('a beaten squad falls back %s', (_, extra, scene, end) => {
    const played = run({
      squads: { A: 'ford' },
      cells: { G1: ['farm', 1], G2: ['town', 1] },
      coalition: { move: { A: 'farm' } },
      umpire: { engagements: { farm: { winner: 'insurgents', ...extra } } },
      ...scene,
    });
    expect(played.at.A).toBe(end);
  });

  test('a squad with only a route and a cell beside it stays', () => {
    const played = fight(
      { winner: 'insurgents' },
      { squads: { A: 'hill' }, cells: { G1: ['hill', 1], G2: ['town', 1] } },
    );
    expect(played.of('cornered')).toMatchObject([{ piece: 'A', area: 'hill' }]);
  });

  test.each([
    [{ winner: 'draw', casualties: { B: { kia: 1 } } }, 'B does not fight in hill. Choose from A.'],
    [{ winner: 'draw', 'cell-losses': { G3: 1 } }, 'G3 does not fight in hill'],
    [{ winner: 'draw', 'cell-losses': { G1: 3 } }, 'Give a loss from 0 to 2.'],
    [{ winner: 'draw', retreat: 'town' }, 'Nobody falls back from a draw'],
    [{ winner: 'insurgents', retreat: 'pass' }, 'Choose El Qualeed.'],
    [{ winner: 'draw', assets: 'uav' }, 'UAV costs 5 COIN and the coalition has 0 left.'],
  ])('%j is refused', (result, message) => {
    expect(() => fight(result)).toThrow(message);
  });

  test('a result for an engagement that does not happen is refused', () => {
    expect(() => fight({ winner: 'draw' }, { coalition: {} })).toThrow('There is no engagement to fight in hill.');
  });
});

describe('assets', () => {
  const order = (assets: object, coin: number): Scene => ({ coin, coalition: { move: { A: 'hill' }, assets } });

  test('they are bought as written while the COIN lasts', () => {
    const played = fight({ winner: 'draw' }, order({ hill: ['uav', 'uav', 'medic'] }, 8));
    expect(played.of('engagement')[0].assets).toEqual(['uav', 'medic']);
    expect([played.next.coalition?.coin, obstacles(played)]).toEqual([1, ['coin']]);
  });

  test.each([
    ['free', 8],
    ['paid', 3],
  ] as const)('unused-assets: %s leaves %i of 8 COIN', (ruling, left) => {
    const played = fight(
      { winner: 'draw' },
      { ...order({ mill: 'uav' }, 8), rules: { ...NO_INCOME, 'unused-assets': ruling } },
    );
    expect(played.next.coalition?.coin).toBe(left);
  });

  test('one bought at the table is paid for', () => {
    expect(fight({ winner: 'draw', assets: 'UAV' }, { coin: 5 }).next.coalition?.coin).toBe(0);
  });
});
