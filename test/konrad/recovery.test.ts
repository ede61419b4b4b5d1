import { day, LOSS, type Scene, WIN } from './table';

function worn(at: string, SAi: object = {}, rest: Partial<Scene> = {}): ReturnType<typeof day> {
  const SA = { at, rsus: { SAt: { armour: 50 }, SAi: { infantry: 400, ...SAi } } };
  return day({ soviet: { SA: { reserve: ['SAt', 'SAi'] } }, ...rest, at: { SA, ...rest.at } });
}

describe('infantry replacements', () => {
  test('400 of 500 in reserve gains 10, and armour nothing', () => {
    const after = worn('S1');
    expect([after.rsu('SAi'), after.rsu('SAt')]).toEqual([{ infantry: 410 }, { armour: 50 }]);
  });

  test.each([
    [444, {}, 450],
    [446, {}, 451],
    [444, { rounding: 'down' }, 449],
    [446, { rounding: 'up' }, 452],
    [400, { 'infantry-percent': 25 }, 425],
  ])('%i under %j becomes %i', (infantry, rules, expected) => {
    expect(worn('S1', { infantry }, { rules }).rsu('SAi')?.infantry).toBe(expected);
  });

  const attacked = { at: { GA: 'G1' }, german: { GA: { move: 'S1' } } };
  const repulsed = { at: { GA: 'G1' }, soviet: { SA: { move: 'G1', reserve: 'SAi' } }, battles: { G1: LOSS } };

  test.each<[string, Partial<Scene>, number]>([
    ['out of reserve', { soviet: {} }, 400],
    ['isolated', { owners: { T1: 'german', S2: 'german' } }, 400],
    ['after a retreat', { ...attacked, battles: { S1: WIN } }, 400],
    ['after its DSU held', { ...attacked, battles: { S1: LOSS } }, 410],
    ['called up', { ...attacked, battles: { S1: LOSS }, rules: { 'call-up': 3 } }, 400],
    ['after a repulse', repulsed, 400],
    ['after a repulse that is no retreat', { ...repulsed, rules: { 'repulse-is-retreat': false } }, 410],
  ])('%s', (_, scene, infantry) => {
    expect(worn('S1', {}, scene).rsu('SAi')?.infantry).toBe(infantry);
  });

  test('a disordered RSU gets none, but rests and rallies', () => {
    const tired = { disordered: true, fp: 3 };
    expect(worn('S1', tired).rsu('SAi')).toEqual({ infantry: 400, fp: 2 });
    const after = worn('S1', tired, { rules: { rally: false, 'rest-fp': 5 } });
    expect(after.rsu('SAi')).toEqual({ infantry: 400, disordered: true });
  });
});

describe('armour replacements', () => {
  const losses = { SAt: { armour: 10 } };
  const attack = { at: { GA: 'G1' }, soviet: { SA: { move: 'G1' } } };

  test.each<[string, Partial<Scene>, number]>([
    ['20% of the shortfall after taking a sector', { ...attack, battles: { G1: { ...WIN, losses } } }, 52],
    ['as the campaign sets it', { ...attack, battles: { G1: WIN }, rules: { 'armour-percent': 50 } }, 75],
    ['none after a lost battle', { ...attack, battles: { G1: LOSS } }, 50],
    ['none without a battle', { soviet: attack.soviet }, 50],
    [
      'none if no armour fought',
      { ...attack, soviet: { SA: { move: 'G1', reserve: 'SAt' } }, battles: { G1: WIN } },
      50,
    ],
    ['none when disordered', { ...attack, battles: { G1: { ...WIN, disordered: 'SAt' } } }, 50],
    ['none when the umpire denies them', { ...attack, battles: { G1: { ...WIN, 'armour-recovery': false } } }, 50],
    [
      "in reserve, when another DSU's armour fought",
      {
        at: { GA: 'G1', SB: 'S1' },
        soviet: { SA: { move: 'G1', reserve: 'SAt' }, SB: { move: 'G1' } },
        battles: { G1: WIN },
      },
      60,
    ],
  ])('%s', (_, scene, armour) => {
    expect(worn('S1', {}, scene).rsu('SAt')?.armour).toBe(armour);
  });
});

describe('depots', () => {
  test('distance does not count until 4 January', () => {
    expect(worn('S1', {}, { turn: 3 }).rsu('SAi')?.infantry).toBe(410);
    expect(worn('S1', {}, { turn: 4 }).rsu('SAi')?.infantry).toBe(408);
  });

  test.each([
    ['S5', 100],
    ['S4', 100],
    ['S3', 100],
    ['S2', 90],
    ['S1', 80],
    ['G1', 70],
    ['G2', 60],
    ['G3', 60],
  ])('supply in %s is %i%', (sector, percent) => {
    const after = worn(sector, {}, { turn: 4, owners: { G1: 'soviet', G2: 'soviet', G3: 'soviet' } });
    expect(after.all('supply')[0].supply.percent).toBe(percent);
  });

  test.each([[{ S3: 'german' }], [{ S5: 'german' }]])('with %j there is no path, and the last row holds', (owners) => {
    const after = worn('S1', {}, { turn: 4, owners, rules: { supply: [100, 30] } });
    expect(after.all('supply')[0].supply).toEqual({ source: 'no-path', percent: 30 });
  });

  test('a campaign can keep supply out of replacements', () => {
    expect(worn('S1', {}, { turn: 4, rules: { 'supply-scales': false } }).rsu('SAi')?.infantry).toBe(410);
  });

  test('a briefing gives the supply of the sector that the attacker left', () => {
    const after = worn('S1', {}, { turn: 4, at: { GA: 'G1' }, soviet: { SA: { move: 'G1' } } });
    expect(after.all('battle')).toMatchObject([
      { attackers: [{ supply: { distance: 4, percent: 80 } }], defenders: [{ supply: { distance: 2, percent: 100 } }] },
    ]);
  });
});
