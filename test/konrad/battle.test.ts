import { campaign, day, HEXES, LOSS, type Scene, scored, WIN } from './table';

/** The base force on each side. */
const ATTACK: Scene = {
  at: { GA: 'G1', SA: 'S1' },
  german: { GA: { move: 'S1', reserve: 'GAj' } },
  soviet: { SA: { reserve: ['SAt', 'SAj'] } },
};

function fought(entry: object, rest: Partial<Scene> = {}): ReturnType<typeof day> {
  return day({ ...ATTACK, battles: { S1: entry }, ...rest });
}

describe('briefing', () => {
  test.each([
    [{}, 'umpire', 'hexes:'],
    [{ hexes: HEXES }, 'soviet', 'set-up:'],
    [{ hexes: HEXES, 'set-up': true }, 'umpire', 'held:'],
  ])('with %j the turn waits for %s to give %s', (entry, who, key) => {
    const { played } = fought(entry);
    expect(played.requests).toMatchObject([{ who, under: ['battles', 'S1'], lines: expect.stringContaining(key) }]);
  });

  test('the hexes appear nowhere until the defender has set up', () => {
    const { events, requests, papers, report, facts } = fought({ hexes: HEXES }).played;
    const told = JSON.stringify([events, requests, papers, report, facts]);
    for (const hex of HEXES) expect(told).not.toContain(hex);
    const briefing = JSON.stringify(fought({ hexes: HEXES, 'set-up': true }).played.papers);
    for (const hex of HEXES) expect(briefing).toContain(hex);
  });

  test('the owner defends, and only RSUs out of reserve are committed', () => {
    const after = fought({});
    expect(after.all('battle')).toMatchObject([
      {
        attacker: 'german',
        attackers: [{ rsus: [{ rsu: 'GAt' }, { rsu: 'GAi' }] }],
        defenders: [{ rsus: [{ rsu: 'SAi' }] }],
      },
    ]);
    expect(after.levels).toEqual([200, 400, 600, 1000]);
  });

  test.each([
    [{}, ['SAt']],
    [{ 'call-up': 2 }, ['SAt', 'SAi']],
  ])('a defender all in reserve under %j calls up %j', (rules, rsus) => {
    const after = fought({}, { rules, soviet: { SA: { reserve: 'all' } } });
    expect(after.all('battle')[0].defenders[0].rsus.map(({ rsu }) => rsu)).toEqual(rsus);
  });

  test('the facts bind from the set-up on, and follow the forces and the hexes', () => {
    const facts = (entry: object, rest?: Partial<Scene>) => fought(entry, rest).played.facts;
    const [forces, hexes] = facts(WIN);
    expect(facts({ hexes: HEXES })).toMatchObject([
      { value: forces.value, binding: false },
      { value: hexes.value, binding: false },
    ]);
    expect([forces.binding, forces.fought, hexes.binding]).toEqual([true, true, true]);
    const weaker = { at: { GA: 'G1', SA: { at: 'S1', rsus: { SAi: { infantry: 499 } } } } };
    expect(facts(WIN, weaker)[0].value).not.toBe(forces.value);
    expect(facts({ ...WIN, hexes: ['1,1', ...HEXES.slice(1)] })[1].value).not.toBe(hexes.value);
  });
});

describe('tank RSUs', () => {
  test.each([
    [{ infantry: 500, armour: 40 }, 200],
    [{ infantry: 500, armour: 501 }, 600],
    [{ infantry: 500, armour: 40, tank: true }, 600],
    [{ infantry: 500, armour: 501, tank: false }, 200],
  ])('a second RSU of %j puts Minor Loss at %i', (GAi, points) => {
    const GA = { side: 'german', rsus: { GAt: { armour: 100 }, GAi, GAj: { infantry: 500 } } };
    expect(fought({}, { campaign: campaign({}, { GA }) }).levels[0]).toBe(points);
  });

  test('the umpire has the last word for a battle', () => {
    expect(fought({ tank: { GAi: true } }).levels[0]).toBe(600);
  });

  test('attached tanks change nothing in the levels', () => {
    const after = fought({}, { german: { GA: { move: 'S1', reserve: 'GAj', attach: 'tigers' } } });
    expect([after.levels[0], after.all('battle')[0].attackers[0].attachments]).toEqual([200, ['tigers']]);
  });
});

describe('results', () => {
  const wiped = (dsu: string) => ({
    [`${dsu}t`]: { armour: 100 },
    [`${dsu}i`]: { infantry: 500 },
    [`${dsu}j`]: { infantry: 500 },
  });

  test('each hex is 100 points, added to the rest', () => {
    const after = fought({ ...WIN, held: 4, 'other-points': -30 });
    expect(after.all('result')).toMatchObject([{ points: 370, level: 'minor-loss' }]);
  });

  test.each([
    [600, {}, 'german'],
    [599, {}, 'soviet'],
    [400, { 'takes-sector': 'draw' }, 'german'],
    [999, { 'takes-sector': 'major-victory' }, 'soviet'],
  ])('%i points under %j leave the sector %s', (points, rules, owner) => {
    expect(fought(scored(points), { rules }).state.owners.S1).toBe(owner);
  });

  test.each([
    [{}, 'Major Loss'],
    [{ 'lowest-level': 'Rout' }, 'Rout'],
  ])('under 200 points with %j is a %s', (rules, name) => {
    expect(fought(scored(199), { rules }).played.report).toContain(`199 points, a ${name}`);
  });

  test('losses, disorder and fatigue fall on the committed RSUs', () => {
    const entry = { ...LOSS, losses: { GAt: { armour: 100 }, SAi: { infantry: 120 } }, disordered: 'SAi' };
    const after = fought(entry, { rules: { 'battle-fp': 2 } });
    expect(['GAt', 'GAi', 'GAj', 'SAi'].map((id) => after.rsu(id))).toEqual([
      undefined,
      { infantry: 500, fp: 2 },
      { infantry: 500 },
      { infantry: 380, fp: 2, disordered: true },
    ]);
  });

  test('an attacker can sweep the field and still lose', () => {
    const after = fought({ ...LOSS, losses: wiped('SA') }, { soviet: {} });
    expect([after.places, after.state.owners.S1]).toEqual([{ GA: 'G1' }, 'soviet']);
  });

  test('a destroyed attacker takes nothing', () => {
    const after = fought({ ...WIN, losses: wiped('GA') }, { german: { GA: { move: 'S1' } } });
    expect([after.places, after.state.owners.S1]).toEqual([{ SA: 'S1' }, 'soviet']);
  });

  test.each([
    [{ hexes: HEXES.slice(1) }, 'this lists 5'],
    [{ hexes: [HEXES[1], ...HEXES.slice(1)] }, 'with a repeat'],
    [{ 'set-up': true }, 'chosen before the defender sets up'],
    [{ hexes: HEXES, held: 2 }, 'after the defender has set up'],
    [{ ...WIN, held: 7 }, 'held'],
    [{ ...WIN, losses: { GAj: { infantry: 1 } } }, 'GAj is not in the battle'],
    [{ ...WIN, disordered: 'SBi' }, 'SBi is not in the battle'],
    [{ ...WIN, losses: { GAt: { armour: 101 } } }, 'only 100 SP of armour'],
  ])('%j is refused', (entry, message) => {
    expect(() => fought(entry)).toThrow(message);
  });

  test('a result for a sector with no battle is refused', () => {
    expect(() => fought(WIN, { german: {} })).toThrow('No battle is fought in S1');
  });
});

describe('retreats', () => {
  const crowded = { GA: 'G1', SA: 'S1', SB: 'S2', SC: 'S2' };

  test('the defender goes towards its depot, unless its orders prefer another sector', () => {
    expect(fought(WIN).places).toEqual({ GA: 'S1', SA: 'S2' });
    expect(fought(WIN, { soviet: { SA: { retreat: ['G1', 'T1'] } } }).places.SA).toBe('T1');
  });

  test('with no depot it takes the first sector in campaign order', () => {
    expect(fought(WIN, { owners: { S5: 'german' } }).places.SA).toBe('T1');
  });

  test('a beaten attacker goes back where it came from', () => {
    expect(fought(LOSS, { at: { GA: 'H1', SA: 'S1' } }).places).toEqual({ GA: 'H1', SA: 'S1' });
  });

  test('or elsewhere, if the enemy has cut in behind it', () => {
    const after = fought(LOSS, { at: { GA: 'H1', SA: 'S1', SB: 'T1' }, soviet: { SB: { move: 'H1' } } });
    expect(after.places.GA).toBe('G1');
  });

  test('it turns aside from a full sector', () => {
    expect(fought(WIN, { at: crowded }).places.SA).toBe('T1');
  });

  test.each([
    [7, {}, undefined],
    [8, {}, true],
    [8, { morale: 8 }, undefined],
  ])(
    'it goes on through a full one, where a morale roll of %i under %j gives disorder %s',
    (roll, rules, disordered) => {
      const soviet = { SB: { reserve: 'all' } };
      const after = fought(WIN, {
        at: crowded,
        owners: { T1: 'german' },
        rules,
        soviet,
        rolls: { 'morale-SBi-SA': roll },
      });
      expect([after.places.SA, after.all('morale').length, after.rsu('SBi')?.disordered]).toEqual([
        'S3',
        6,
        disordered,
      ]);
    },
  );

  test.each([
    ['no friendly neighbour', { T1: 'german', S2: 'german' }, ATTACK.at],
    ['only full sectors behind it', { T1: 'german', S3: 'german' }, crowded],
  ])('a DSU with %s is eliminated', (_, owners, at) => {
    expect(fought(WIN, { at, owners }).places.SA).toBeUndefined();
  });

  test('nobody retreats into a sector that falls at the same time', () => {
    const after = day({
      at: { GA: 'G1', GB: 'H1', SA: 'S1', SB: 'T1' },
      german: { GA: { move: 'S1' }, GB: { move: 'T1' } },
      soviet: { SA: { retreat: 'T1' } },
      battles: { S1: WIN, T1: WIN },
    });
    expect(after.places).toEqual({ GA: 'S1', GB: 'T1', SA: 'S2', SB: 'S2' });
  });
});
