import { BARE, fight, fightLast, type Played, type Skirmish } from './support';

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
    expect([played.file.vehicles?.V.speed, played.skipped]).toEqual([reached, ['driven']]);
  });

  test('undriven, it rolls on unless the umpire stops it', () => {
    expect(ride(3, {}).file.vehicles?.V.speed).toBe(2);
    expect(ride(3, {}).file.unmeasured?.sight).toEqual(['V']);
    expect(ride(3, { umpire: { moves: { V: { refused: 'a wall' } } } }).file.vehicles?.V.speed).toBe(0);
  });

  test('its speed bears on all the crew, and on those who aim at them', () => {
    const played = ride(0, {
      blue: { A: [{ drive: { speed: 2 } }, { spot: 'Z' }], B: [{ shoot: 'Z' }] },
      red: { Z: [{ spot: 'A' }, { shoot: 'A' }] },
      umpire: { moves: { 'A-1': { sees: { Z: 12 } } }, table: { 'B-1': { near: 'none' } } },
      rolls: { 'shot-B-1': 100, 'shot-Z-2': 10 },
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
    expect(ride(1, { blue }).skipped).toEqual(['not-carried', 'moving', 'moving', 'not-driver', 'aboard']);
  });

  test('figures get in and out of a halted vehicle', () => {
    const played = ride(0, {
      figures: { A: crew.A },
      sight: { V: { Z: 20, B: 2 } },
      blue: { A: ['dismount'], B: [{ mount: 'V' }, { mount: { vehicle: 'V', role: 'driver' } }] },
      red: { Z: [{ mount: 'V' }] },
    });
    expect([played.figure('A').in, played.figure('B').role, played.skipped]).toEqual([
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
