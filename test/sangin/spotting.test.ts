import { BARE, fight, type Skirmish } from './support';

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

test('the free spot is one for each target', () => {
  const played = fight({
    figures: { Y: { spotted: 'confirmed' }, Z: { spotted: 'confirmed' } },
    sight: { A: { Y: 10, Z: 10 } },
    blue: { A: [{ spot: 'Y' }, { spot: 'Z' }] },
  });
  expect(played.of('spot').map((event) => event.cost)).toEqual([0, 0]);
});

test('nothing is spotted without a line of sight', () => {
  expect(fight({ blue: { A: [{ spot: 'Y' }] } }).skipped).toEqual(['no-sight']);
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

describe('modifiers', () => {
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
});
