import { BARE, fight, fightLast, type Skirmish } from './support';

const spotZ = { A: [{ spot: 'Z' }] };
const chanceOf = (skirmish: Skirmish): number | undefined => fight({ blue: spotZ, ...skirmish }).chance('spot-A-1');

test("the text's example: Sgt A takes Insurgent Z to Contact, then to Confirmed", () => {
  const cards = { A: { name: 'Sgt A' }, Z: { name: 'Insurgent Z' } };
  const first = fight({
    cards,
    blue: { 'Sgt A': [{ spot: 'Insurgent Z' }, 'aim', { shoot: 'Insurgent Z' }] },
    red: { Z: [{ spot: 'A' }, { shoot: 'A' }] },
    rolls: { 'spot-A-1': 30, 'shot-A-3': 95, 'spot-Z-1': 30, 'shot-Z-2': 95 },
  });
  expect(
    [...first.of('spot'), ...first.of('aim'), ...first.of('shot')]
      .filter((event) => event.figure === 'A')
      .map((event) => event.cost),
  ).toEqual([1, 1, 1]);
  expect(first.of('shot')[0].check.passed).toBe(false);
  expect(first.figure('Z').spotted).toBe('contact');
  const second = fight({ cards, state: { ...first.file, turn: 1 }, blue: spotZ, rolls: { 'spot-A-1': 30 } });
  expect(second.figure('Z').spotted).toBe('confirmed');
  expect(second.report).toContain('Insurgent Z goes from Contact to Confirmed');
});

test.each([
  ['covert', [2], -15, -15, 'contact'],
  ['hidden', [1, 1], -15, -15, 'contact'],
  ['undetected', [1, 1], 60, 60, 'contact'],
  ['contact', [1, 1], 60, 70, 'confirmed'],
  ['confirmed', [0, 1], 60, 70, 'engaged'],
  ['engaged', [0, 1], 100, 110, 'engaged'],
])('the meter at %s: costs %j, chance %i, with a radio %i, then %s', (spotted, costs, chance, withRadio, next) => {
  const figures = { Z: { spotted } };
  const failing = { 'A-1': { amount: -100, reason: 'smoke' } };
  const twice = fight({ figures, blue: { A: [{ spot: 'Z' }, { spot: 'Z' }] }, umpire: { modifiers: failing } });
  expect(twice.of('spot').map((event) => event.cost)).toEqual(costs);
  expect(chanceOf({ figures })).toBe(chance);
  expect(chanceOf({ figures, cards: { A: { radio: true } } })).toBe(withRadio);
  const sure = fight({ figures, cards: { A: { skills: { spot: 200, rifle: 1 } } }, blue: spotZ });
  expect(sure.figure('Z').spotted).toBe(next);
});

test('a check passes at its total and fails one above', () => {
  expect(fight({ blue: spotZ, rolls: { 'spot-A-1': 60 } }).figure('Z').spotted).toBe('contact');
  expect(fight({ blue: spotZ, rolls: { 'spot-A-1': 61 } }).figure('Z').spotted).toBe('undetected');
});

test('the free spot is one for each target', () => {
  const played = fight({
    figures: { Y: { spotted: 'confirmed' }, Z: { spotted: 'confirmed' } },
    sight: { A: { Y: 10, Z: 10 } },
    blue: { A: [{ spot: 'Y' }, { spot: 'Z' }] },
  });
  expect(played.of('spot').map((event) => event.cost)).toEqual([0, 0]);
});

test.each([
  ['covert', 'hidden'],
  ['hidden', 'undetected'],
])('revealed: one-step takes %s to %s', (spotted, next) => {
  const cards = { A: { skills: { spot: 200, rifle: 1 } } };
  expect(
    fight({ cards, rules: { revealed: 'one-step' }, figures: { Z: { spotted } }, blue: spotZ }).figure('Z').spotted,
  ).toBe(next);
});

test('nothing is spotted without a line of sight', () => {
  expect(fight({ blue: { A: [{ spot: 'Y' }] } }).refusals).toEqual(['no-sight']);
});

describe('decay', () => {
  test.each([
    ['engaged', 'confirmed'],
    ['confirmed', 'contact'],
    ['contact', 'undetected'],
    ['undetected', 'undetected'],
    ['hidden', 'hidden'],
    ['covert', 'covert'],
  ])('out of enemy sight, %s becomes %s', (spotted, next) => {
    expect(fight({ figures: { Y: { spotted } }, sight: { Y: { Z: 2 } } }).figure('Y').spotted).toBe(next);
  });

  test('one enemy in sight prevents it, but a casualty does not', () => {
    expect(fight({ figures: { Z: { spotted: 'engaged' } } }).figure('Z').spotted).toBe('engaged');
    expect(fight({ figures: { Z: { spotted: 'engaged' }, A: { wound: 'kia' } } }).figure('Z').spotted).toBe(
      'confirmed',
    );
  });
});

describe('Hidden and Covert', () => {
  test.each([
    ['hide', 'hidden', 2],
    ['blend-in', 'covert', 3],
  ] as const)('%s leads back to %s for %i AP', (action, level, cost) => {
    const played = fight({ red: { Y: [action], Z: [action] } });
    expect(played.figure('Y').spotted).toBe(level);
    expect(played.of(action)[0].cost).toBe(cost);
    expect(played.refusals).toEqual(['seen']);
    expect(fight({ figures: { Y: { spotted: 'confirmed' } }, red: { Y: [action] } }).refusals).toEqual(['known']);
    expect(fight({ figures: { Y: { spotted: level } }, red: { Y: [action] } }).refusals).toEqual(['already']);
  });

  test.each(['covert', 'hidden'])('an attack ends %s', (spotted) => {
    const skirmish = { figures: { A: { spotted } }, blue: { A: [{ shoot: 'Z' }] } };
    expect(fightLast(skirmish).figure('A').spotted).toBe('undetected');
    expect(fightLast({ ...skirmish, rules: { 'attack-reveals': false } }).figure('A').spotted).toBe(spotted);
  });

  test.each([
    ['hidden', true, 'undetected'],
    ['hidden', false, 'hidden'],
    ['covert', true, 'covert'],
  ])('moving while %s, with move-reveals %s, leaves %s', (spotted, reveals, next) => {
    const moving = { blue: { A: [{ move: 'the wall' }] }, umpire: { moves: { 'A-1': 'unchanged' } } };
    expect(
      fight({ ...moving, rules: { 'move-reveals': reveals }, figures: { A: { spotted } } }).figure('A').spotted,
    ).toBe(next);
  });
});

describe('modifiers', () => {
  test.each([
    [6, 60],
    [6.5, 40],
  ])('a target that has Gone To Ground at %d inches is spotted on %i', (range, chance) => {
    expect(chanceOf({ figures: { Z: { suppression: 50 } }, sight: { A: { Z: range } } })).toBe(chance);
  });

  test.each([
    ['assault-rifle', 80],
    ['pistol', 90],
    ['hmg', 90],
  ])('firing the %s gives %i, and 10 less with a suppressor', (type, chance) => {
    const figures = { Z: { fired: type } };
    expect(chanceOf({ figures, cards: { Z: { weapons: type } } })).toBe(chance);
    expect(chanceOf({ figures, cards: { Z: { weapons: { type, attachments: 'suppressor' } } } })).toBe(chance - 10);
  });

  test('a suppressor does nothing until it fires, and firing shows until the next activation', () => {
    expect(chanceOf({ cards: { Z: { weapons: { type: 'smg', attachments: 'suppressor' } } } })).toBe(60);
    const played = fight({ rules: BARE, figures: { A: { fired: 'assault-rifle' } }, red: { Z: [{ shoot: 'A' }] } });
    expect([played.figure('A').fired, played.figure('Z').fired]).toEqual([undefined, ['assault-rifle']]);
  });

  test('concealment counts and cover does not', () => {
    expect(chanceOf({ figures: { Z: { concealment: 15, cover: 30 } } })).toBe(45);
  });

  test.each([
    [false, 60, 60],
    [true, 40, 80],
  ])('after a move with run: %s, the mover spots on %i and is spotted on %i', (run, own, enemy) => {
    const played = fight({
      blue: { A: [{ move: { to: 'the wall', run } }, { spot: 'Z' }] },
      red: { Z: [{ spot: 'A' }] },
      umpire: { moves: { 'A-1': 'unchanged' } },
    });
    expect([played.chance('spot-A-2'), played.chance('spot-Z-1')]).toEqual([own, enemy]);
  });

  test("the umpire's modifier is added and explained", () => {
    const modifiers = { 'a 1': { amount: 25, reason: 'a UAV overhead' }, 'B-1': { amount: 5, reason: 'idle' } };
    const played = fight({ blue: spotZ, umpire: { modifiers } });
    expect(played.chance('spot-A-1')).toBe(85);
    expect(played.report).toContain('a UAV overhead +25');
    expect(played.report).toContain("No check took the umpire's modifier for B-1");
  });
});
