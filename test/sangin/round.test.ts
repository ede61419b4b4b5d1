import { BARE, fight, fightLast, filesOf, type Played, playFiles, type Skirmish } from './support';

const activated = (played: Played): string =>
  played
    .of('activation')
    .map((event) => event.figure)
    .join('');

describe('initiative and action points', () => {
  test("the highest goes first, after the armour's modifier", () => {
    expect(activated(fight({ cards: { A: { initiative: 31, armour: 'body-armour' }, Z: { initiative: 50 } } }))).toBe(
      'ZBAY',
    );
  });

  test('ties go by campaign order, or by a roll', () => {
    const cards = { Z: { initiative: 40 } };
    expect(activated(fight({ cards }))).toBe('AZBY');
    expect(
      activated(
        fight({ cards, rules: { 'initiative-ties': 'roll' }, rolls: { 'initiative-A': 5, 'initiative-Z': 6 } }),
      ),
    ).toBe('ZABY');
  });

  test('an activation has 3 AP, and a refused action costs none', () => {
    const played = fightLast({ blue: { A: [{ shoot: 'Y' }, ...Array(4).fill({ shoot: 'Z' })] } });
    expect([played.of('shot').length, played.refusals]).toEqual([3, ['no-sight', 'no-ap']]);
  });

  test("changing one figure's orders moves no other figure's rolls", () => {
    const skirmish = { sight: { A: { Z: 9 }, B: { Y: 9 } }, red: { Y: [{ spot: 'B' }] } };
    expect(fight({ ...skirmish, blue: { A: [{ spot: 'Z' }] } }).of('spot')[1]).toEqual(fight(skirmish).of('spot')[0]);
  });
});

describe('Tempo', () => {
  const after = (roll: number, skirmish: Skirmish = {}): number | undefined =>
    fight({ blue: { A: [{ spot: 'Z' }] }, rolls: { 'spot-A-1': roll }, ...skirmish }).figure('A').tempo;

  test('comes of a pass on 01 to 09, up to 5', () => {
    expect([after(1), after(9), after(10)]).toEqual([1, 1, 0]);
    expect(after(1, { figures: { A: { tempo: 5 } } })).toBe(5);
    expect(after(5, { figures: { Z: { concealment: 56 } } })).toBe(0);
    expect(fightLast({ blue: { A: [{ shoot: 'Z' }] }, rolls: { 'shot-A-1': 9 } }).figure('A').tempo).toBe(1);
  });

  test('buys an action point', () => {
    const blue = { A: ['tempo', 'tempo', { move: { to: 'far', ap: 4 } }] };
    const played = fight({ figures: { A: { tempo: 1 } }, blue, umpire: { moves: { 'A-3': 'unseen' } } });
    expect([played.refusals, played.of('move').length, played.figure('A').tempo]).toEqual([['no-tempo'], 1, 0]);
  });
});

describe('moves', () => {
  const skirmish = {
    figures: { A: { cover: 40 } },
    sight: { A: { Z: 10 }, B: { Z: { range: 14, near: 'A' } } },
    blue: { A: [{ spot: 'Z' }, { move: 'the well' }, { spot: 'Y' }], B: [{ move: 'a secret place' }] },
    rolls: { 'spot-A-1': 33 },
  };
  const moved = (entry: unknown): Played =>
    fight({ ...skirmish, umpire: { moves: { 'A-2': entry, 'B-1': 'unchanged' } } });

  test('the round waits for the umpire, and tells nothing of later orders', () => {
    const played = fight(skirmish);
    expect(played.status).toBe('waiting');
    expect(played.requests).toMatchObject([{ who: 'umpire', under: ['moves'] }]);
    expect(played.facts).toMatchObject([{ name: 'A-1', value: '33 against 60', binding: true }]);
    expect(JSON.stringify([played.report, played.requests, played.events])).not.toMatch(/secret|A-3|B-1/);
  });

  test('measuring again cannot quietly remove a check that was shown', () => {
    const told = (entry: unknown): unknown => moved(entry).facts.find((fact) => fact.name === 'A-3')?.value;
    expect(told({ sees: { Y: 7 } })).toMatch(/ against 60$/);
    expect(told('unseen')).toBe('not taken');
  });

  test('a request that is pasted in unfilled leaves it waiting', () => {
    const [{ lines }] = fight(skirmish).requests;
    const umpire = `moves:\n${lines.replace(/^/gm, '  ')}\n`;
    expect(playFiles({ ...filesOf(skirmish), umpire }).requests).toMatchObject([{ lines }]);
  });

  test("the entry replaces the mover's lines and cover", () => {
    const played = moved({ concealment: 10, sees: { Y: 7 } });
    expect(played.file.sight).toEqual({ A: { Y: 7 }, B: { Z: 14 } });
    expect([played.figure('A').cover, played.figure('A').concealment, played.refusals]).toEqual([undefined, 10, []]);
  });

  test('it may put the mover near another line', () => {
    expect(moved({ sight: { Z: { B: { range: 14, near: 'A' } } } }).file.sight).toEqual({
      B: { Z: { range: 14, near: ['A'] } },
    });
  });

  test('unchanged, unseen and refused', () => {
    expect(moved('unchanged').figure('A').cover).toBe(40);
    expect(moved('unseen').file.sight).toEqual({ B: { Z: 14 } });
    expect(moved({ refused: 'too far' }).report).toContain('the umpire rules "too far"');
  });
});

describe('night', () => {
  const night = {
    conditions: { moonless: { spot: -50, shoot: -40 }, 'full-moon': { spot: -10, shoot: -5 } },
    gear: {
      'gen-1': { kind: 'nvg', spot: 15, shoot: 5, range: 12 },
      'gen-3': { kind: 'nvg', spot: 35, shoot: 15 },
      laser: { kind: 'ir-laser', spot: 0, shoot: 20 },
      lamp: { kind: 'torch', spot: 45, shoot: 30, 'gives-away': 55 },
    },
  };
  const dark = (light: string, gear: string[], torch = false, range = 10): Played =>
    fight({
      rules: { ...BARE, 'misses-suppress': false, 'fired-rifle': 0 },
      campaign: { night },
      cards: { A: { 'night-gear': gear } },
      state: { light },
      sight: { A: { Z: range } },
      blue: { A: [{ spot: { at: 'Z', torch } }, { shoot: 'Z' }] },
      red: { Z: [{ spot: 'A' }] },
      rolls: { 'shot-A-2': 100 },
    });

  test.each([
    ['day', ['gen-3'], false, 10, [60, 50, 60]],
    ['moonless', [], false, 10, [10, 10, 10]],
    ['full-moon', [], false, 10, [50, 45, 50]],
    ['full-moon', ['gen-3', 'laser'], false, 10, [60, 50, 50]],
    ['moonless', ['gen-1'], false, 12, [25, 15, 10]],
    ['moonless', ['gen-1'], false, 13, [10, 10, 10]],
    ['moonless', ['gen-1', 'gen-3'], false, 10, [45, 25, 10]],
    ['moonless', ['laser'], false, 10, [10, 10, 10]],
    ['moonless', ['gen-3', 'laser'], false, 10, [45, 45, 10]],
    ['moonless', ['lamp'], false, 10, [10, 10, 10]],
    ['moonless', ['lamp'], true, 10, [55, 40, 65]],
  ])('%s with %j, torch %s, at %i inches: spots, hits and is spotted on %j', (light, gear, torch, range, chances) => {
    const played = dark(light, gear, torch, range);
    expect(['spot-A-1', 'shot-A-2', 'spot-Z-1'].map(played.chance)).toEqual(chances);
  });

  test('it is refused until the campaign gives values', () => {
    expect(() => fight({ state: { light: 'moonless' } })).toThrow('night.conditions');
  });
});

describe('vehicles', () => {
  const V = {
    side: 'blue',
    seats: { driver: 1, gunner: 1 },
    weapon: 'hmg',
    'top-speed': 4,
    acceleration: 2,
    braking: 1,
    'from-moving': { spot: -5, shoot: -10 },
    'at-moving': { spot: 3, shoot: -4 },
    cover: 20,
  };
  const crew = { A: { in: 'V', role: 'driver' }, B: { in: 'V', role: 'gunner' } };
  const ride = (speed: number, skirmish: Skirmish): Played =>
    fight({
      rules: { ...BARE, 'misses-suppress': false },
      campaign: { vehicles: { V } },
      figures: crew,
      sight: { V: { Z: 20 } },
      state: { vehicles: { V: { speed } } },
      umpire: { moves: { 'A-1': 'unchanged', V: 'unchanged' } },
      ...skirmish,
    });

  test.each([
    [0, 4, 2],
    [3, 9, 4],
    [4, 0, 3],
    [1, 0, 0],
    [2, 3, 3],
  ])('from speed %i, making for %i gives %i', (from, speed, reached) => {
    const played = ride(from, { blue: { A: [{ drive: { speed } }, { drive: { speed } }] } });
    expect([played.file.vehicles?.V.speed, played.refusals]).toEqual([reached, ['driven']]);
  });

  test('undriven, it rolls on and the umpire places it', () => {
    expect(ride(3, {}).file.vehicles?.V.speed).toBe(2);
    expect(ride(3, { umpire: {} }).status).toBe('waiting');
    expect(ride(3, { umpire: { moves: { V: { refused: 'a wall' } } } }).file.vehicles?.V.speed).toBe(0);
  });

  test('its speed bears on all the crew, and on those who aim at them', () => {
    const played = ride(0, {
      blue: { A: [{ drive: { speed: 2 } }, { spot: 'Z' }], B: [{ shoot: 'Z' }] },
      red: { Z: [{ spot: 'A' }, { shoot: 'A' }] },
      umpire: { moves: { 'A-1': { sees: { Z: 12 } } } },
      rolls: { 'shot-B-1': 100 },
    });
    expect(['spot-A-2', 'shot-B-1', 'spot-Z-1', 'shot-Z-2'].map(played.chance)).toEqual([50, 15, 66, 22]);
    expect(played.of('shot')[0]).toMatchObject({ weapon: 'hmg', range: 12 });
    expect(played.file.vehicles?.V.spent).toEqual({ hmg: 1 });
  });

  test('each seat has its role', () => {
    const blue = {
      A: [{ shoot: { at: 'Z', with: 'hmg' } }, { shoot: 'Z' }, 'dismount'],
      B: [{ drive: { speed: 1 } }, { move: 'off' }],
    };
    expect(ride(1, { blue }).refusals).toEqual(['not-carried', 'moving', 'moving', 'not-driver', 'aboard']);
  });

  test('figures get in and out of a halted vehicle', () => {
    const played = ride(0, {
      figures: { A: crew.A },
      sight: { V: { Z: 20, B: 2 } },
      blue: { A: ['dismount'], B: [{ mount: 'V' }, { mount: { vehicle: 'V', role: 'driver' } }] },
      red: { Z: [{ mount: 'V' }] },
    });
    expect([played.figure('A').in, played.figure('B').role, played.refusals]).toEqual([
      undefined,
      'driver',
      ['no-seat', 'enemy-vehicle'],
    ]);
    expect(played.file.sight).toEqual({ A: { Z: 20, V: 'touching' }, Z: { V: 20 } });
  });

  test('impossible crews and missing values are refused', () => {
    expect(() => ride(0, { figures: { A: crew.A, B: crew.A } })).toThrow("V has 1 driver's seat");
    expect(() => ride(0, { sight: { A: { Z: 3 } } })).toThrow("crew use their vehicle's lines");
    expect(() => ride(5, {})).toThrow('top speed');
    expect(() => ride(0, { campaign: { vehicles: { V: { side: 'blue', seats: V.seats } } } })).toThrow('top-speed');
  });
});

describe('the end', () => {
  const figures = { Y: { wound: 'kia' }, Z: { hits: { tokens: 1 } } };

  test('a force with nobody left to activate loses', () => {
    expect(fight({ figures, rolls: { 'injury-Z': 9 } }).file).toMatchObject({
      turn: 2,
      result: { winner: 'blue', reason: 'last-standing' },
    });
    expect(fight({ figures, rolls: { 'injury-Z': 8 } }).file.result).toBeUndefined();
    expect(fight({ figures, rolls: { 'injury-Z': 9 }, rules: { 'last-standing': false } }).file.result).toBeUndefined();
  });

  test.each([
    [10, 'blue'],
    [1, 'draw'],
  ])('after the last round tokens are tested: a %i gives %s', (roll, winner) => {
    const played = fightLast({
      rules: { 'last-round': 1 },
      blue: { A: [{ shoot: 'Z' }] },
      rolls: { 'shot-A-1': 10, 'injury-Z-at-end': roll },
    });
    expect(played.file.result).toEqual({ winner, reason: 'time' });
  });

  test('surrender ends it at once', () => {
    const played = playFiles({ ...filesOf({ blue: { A: [{ spot: 'Z' }] } }), red: { turn: 1, surrender: true } });
    expect([played.file.result, played.of('spot')]).toEqual([{ winner: 'blue', reason: 'surrender' }, []]);
  });
});

describe('a measurement is tied to what it measured', () => {
  const premises = (played: ReturnType<typeof fight>): unknown =>
    played.facts.filter((fact) => fact.fought && fact.binding).map(({ path, value }) => [path, value]);

  test('a move, to its destination', () => {
    const played = fight({ blue: { A: [{ move: 'the well' }] }, umpire: { moves: { 'A-1': 'unseen' } } });
    expect(premises(played)).toEqual([[['moves', 'A-1'], 'A moves for 1 AP: the well']]);
  });

  test.each([
    [10, 'hand-grenade on Z'],
    [99, `hand-grenade 4" from Z towards 9 o'clock`],
  ])('a Blast whose shot rolls %d, to its point of impact', (roll, value) => {
    const played = fight({
      rules: { 'spot-to-shoot': false },
      cards: { A: { weapons: 'hand-grenade' } },
      blue: { A: [{ shoot: 'Z' }] },
      rolls: { 'shot-A-1': roll, ...(roll > 45 && { 'scatter-A-1': 4, 'direction-A-1': 9 }) },
      umpire: { blasts: { 'A-1': 'none' } },
    });
    expect(premises(played)).toEqual([[['blasts', 'A-1'], value]]);
  });
});
