import { campaign, day, LOSS, WIN } from './table';

describe('movement', () => {
  test('a DSU with no order holds', () => {
    expect(day({ at: { GA: 'G1', SA: 'S1' } }).places).toEqual({ GA: 'G1', SA: 'S1' });
  });

  test.each([
    [{}, 'S3'],
    [{ speed: 1 }, 'S4'],
    [{ speed: 3 }, 'S2'],
  ])('under %j it gets as far as %s', (rules, end) => {
    const after = day({ at: { SA: 'S5' }, rules, soviet: { SA: { move: ['S4', 'S3', 'S2', 'S1'] } } });
    expect([after.places, after.halts]).toEqual([{ SA: end }, { SA: 'speed' }]);
  });

  test("a DSU's own speed outranks the ruling", () => {
    const fixed = campaign(
      {},
      {
        GA: {
          side: 'german',
          speed: 0,
          rsus: { GAt: { armour: 100 }, GAi: { infantry: 500 }, GAj: { infantry: 500 } },
        },
      },
    );
    expect(day({ campaign: fixed, at: { GA: 'G1' }, german: { GA: { move: 'G2' } } }).places.GA).toBe('G1');
  });

  test('it stops where its path breaks', () => {
    const after = day({ at: { SA: 'S5' }, soviet: { SA: { move: ['S4', 'S1'] } } });
    expect([after.places, after.halts]).toEqual([{ SA: 'S4' }, { SA: 'not-adjacent' }]);
  });

  test('an order for a DSU out of play fails within the game', () => {
    expect(day({ at: {}, german: { GA: { move: 'G2' } } }).halts).toEqual({ GA: 'gone' });
  });

  test('an empty enemy sector is captured without a battle, and ends the move', () => {
    const after = day({ at: { GA: 'G1' }, german: { GA: { move: ['S1', 'S2'] } } });
    expect(after.state.owners).toMatchObject({ S1: 'german', S2: 'soviet' });
    expect([after.halts, after.all('battle')]).toEqual([{ GA: 'entered-enemy' }, []]);
  });

  test('a second DSU cannot run on through a sector captured that day', () => {
    const after = day({ at: { GA: 'G1', GB: 'G1' }, german: { GA: { move: 'S1' }, GB: { move: ['S1', 'S2'] } } });
    expect(after.places).toEqual({ GA: 'S1', GB: 'S1' });
  });

  test('a DSU with every RSU in reserve cannot attack', () => {
    const after = day({ at: { GA: 'G1', SA: 'S1' }, german: { GA: { move: 'S1', reserve: 'all' } } });
    expect([after.places.GA, after.halts]).toEqual(['G1', { GA: 'all-in-reserve' }]);
  });
});

describe('stacking', () => {
  test('the last DSU ordered into a full sector stops short', () => {
    const soviet = { SC: { move: 'S3' }, SB: { move: ['S4', 'S3'] } };
    const after = day({ at: { SA: 'S3', SB: 'S5', SC: 'S2' }, soviet });
    expect([after.places, after.halts]).toEqual([{ SA: 'S3', SB: 'S4', SC: 'S3' }, { SB: 'full' }]);
  });

  test('a DSU may pass through a full sector', () => {
    const after = day({ at: { SA: 'S3', SB: 'S3', SC: 'S4' }, soviet: { SC: { move: ['S3', 'S2'] } } });
    expect(after.places.SC).toBe('S2');
  });

  test('two full sectors can swap DSUs', () => {
    const at = { SA: 'S3', SB: 'S3', SC: 'S4', SD: 'S4' };
    const after = day({ at, soviet: { SA: { move: 'S4' }, SC: { move: 'S3' } } });
    expect(after.places).toEqual({ ...at, SA: 'S4', SC: 'S3' });
  });

  test('a DSU that cannot leave keeps its place from one that would follow', () => {
    const at = { SA: 'S2', SB: 'S2', SC: 'S3', SD: 'S3', SE: 'S4' };
    expect(day({ at, soviet: { SE: { move: 'S3' }, SC: { move: 'S2' } } }).places).toEqual(at);
  });

  test('at most two DSUs attack a sector, in one battle', () => {
    const german = { GA: { move: 'S1' }, GB: { move: 'S1' }, GC: { move: 'S1' } };
    const after = day({ at: { GA: 'G1', GB: 'H1', GC: 'H1', SA: 'S1' }, german });
    expect(after.all('battle').map((battle) => battle.attackers.map((force) => force.dsu))).toEqual([['GA', 'GB']]);
    expect(after.halts).toEqual({ GC: 'full' });
  });
});

describe('initiative', () => {
  const clash = { at: { GA: 'G1', SA: 'S1' }, german: { GA: { move: 'S1' } }, soviet: { SA: { move: 'G1' } } };

  test.each([
    [3, {}, 'S1', 'SA'],
    [4, {}, 'G1', 'GA'],
    [4, { 'german-initiative': 4 }, 'S1', 'SA'],
    [1, { 'german-initiative': 0 }, 'G1', 'GA'],
  ])('a roll of %i under %j puts the battle in %s and pins %s', (initiative, rules, sector, pinned) => {
    const after = day({ ...clash, rules, rolls: { initiative } });
    expect(after.all('battle').map((battle) => battle.sector)).toEqual([sector]);
    expect(after.halts).toEqual({ [pinned]: 'attacked' });
  });

  test.each([
    [true, ['SA', 'SB'], 'joined-defence'],
    [false, ['SA'], 'no-reinforcing'],
  ])('with reinforce %s the defenders are %j', (reinforce, defenders, why) => {
    const at = { GA: 'G1', SA: 'S1', SB: 'S2' };
    const after = day({ ...clash, at, rules: { reinforce }, soviet: { SB: { move: ['S1', 'T1'] } } });
    expect(after.all('battle')[0].defenders.map((force) => force.dsu)).toEqual(defenders);
    expect(after.halts).toEqual({ SB: why });
  });
});

describe('night attacks', () => {
  const at = { GA: 'G1', GB: 'H1', SA: 'S1', SB: 'T1' };
  const german = { GA: { 'night-attack': 'S1' }, GB: { move: 'T1' } };

  test('stay secret while a day battle waits', () => {
    const { played } = day({ at, german: { ...german, GA: { ...german.GA, attach: 'tigers', reserve: 'GAj' } } });
    expect(played.status).toBe('waiting');
    expect(JSON.stringify([played.events, played.requests, played.papers, played.report])).not.toMatch(/GA|tigers/);
  });

  test('come last, against whoever has retreated into the sector', () => {
    const after = day({ at, german, soviet: { SB: { retreat: 'S1' } }, battles: { T1: WIN } });
    const battles = after.all('battle').map(({ sector, night, defenders }) => [sector, night, defenders.length]);
    expect(battles).toEqual([
      ['T1', false, 1],
      ['S1', true, 2],
    ]);
    expect(after.played.papers).toHaveLength(1);
  });

  test('are called off by a day battle in the target', () => {
    const after = day({ at, german: { ...german, GB: { move: 'S1' } }, battles: { S1: LOSS } });
    expect([after.halts, after.all('battle').length]).toEqual([{ GA: 'day-battle' }, 1]);
  });

  test('are called off when the DSU is attacked by day', () => {
    const after = day({ at, german: { GA: german.GA }, soviet: { SA: { move: 'G1' } }, battles: { G1: LOSS } });
    expect(after.halts).toEqual({ GA: 'fought' });
  });

  test('are called off on a friendly sector', () => {
    expect(day({ at, german: { GA: { 'night-attack': 'G2' } } }).halts).toEqual({ GA: 'friendly' });
  });

  test('may follow a move, within the speed', () => {
    const orders = { GA: { move: 'G1', 'night-attack': 'S1' }, GB: { move: ['G2', 'H1'], 'night-attack': 'T1' } };
    const after = day({ at: { GA: 'G2', GB: 'G3' }, german: orders });
    expect([after.places, after.halts]).toEqual([{ GA: 'S1', GB: 'H1' }, { GB: 'speed' }]);
  });

  test('may not follow a capture', () => {
    const after = day({ at: { GA: 'G1' }, german: { GA: { move: 'S1', 'night-attack': 'S2' } } });
    expect(after.halts).toEqual({ GA: 'entered-enemy' });
  });
});

describe('the end', () => {
  test.each([
    [['german'], 'soviet'],
    [['soviet'], 'german'],
    [['german', 'soviet'], 'draw'],
  ])('a surrender by %j gives %s, and nothing moves', (surrender, winner) => {
    const after = day({ at: { GA: 'G1' }, german: { GA: { move: 'S1' } }, surrender });
    expect([after.state.result, after.places]).toEqual([{ winner, reason: 'surrender' }, { GA: 'G1' }]);
  });

  test.each([
    [1, {}, undefined],
    [2, {}, { winner: 'soviet', reason: 'time' }],
    [2, { S1: 'german' }, { winner: 'draw', reason: 'time' }],
    [2, { S1: 'german', T1: 'german' }, { winner: 'german', reason: 'time' }],
  ])('turn %i of 2 with %j gives %j', (turn, owners, result) => {
    expect(day({ campaign: campaign({ 'last-turn': 2 }), at: {}, turn, owners }).state.result).toEqual(result);
  });
});
