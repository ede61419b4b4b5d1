import { BARE, fight, fightLast, type Played, type Skirmish } from './support';

const NOBODY_CAUGHT = { blasts: { 'A-1': 'none' } };

/** A hits Z at 10". */
function fire(type: unknown, skirmish: Skirmish = {}, order: object = {}): Played {
  return fightLast({
    blue: { A: [{ shoot: { at: 'Z', ...order } }] },
    umpire: skirmish.blue ? {} : NOBODY_CAUGHT,
    ...skirmish,
    cards: { ...skirmish.cards, A: { weapons: type, ...skirmish.cards?.A } },
    rolls: { 'shot-A-1': 10, ...skirmish.rolls },
  });
}

const INFANTRY = 'infantry-weapons';

describe('the weapon table', () => {
  test.each([
    // weapon, suppressive role, skill, AP to fire, AP to reload, firepower, suppression dice
    ['pistol', false, INFANTRY, 1, 1, 1, 1],
    ['shotgun', false, 'rifle', 1, 1, 2, 2],
    ['smg', false, 'rifle', 1, 1, 2, 2],
    ['cqb-carbine', false, 'rifle', 1, 1, 2, 2],
    ['assault-rifle', false, 'rifle', 1, 1, 2, 2],
    ['lsw', false, 'rifle', 1, 1, 2, 2],
    ['lsw', true, 'rifle', 2, 1, 2, 3],
    ['lmg', false, INFANTRY, 1, 2, 3, 3],
    ['mmg', false, INFANTRY, 2, 2, 4, 4],
    ['hmg', false, 'crew-served-weapons', 2, 2, 5, 5],
    ['dmr', false, 'rifle', 1, 1, 2, 2],
    ['dmr', true, 'rifle', 2, 1, 2, 4],
    ['marksman-rifle', false, 'rifle', 2, 2, 2, 4],
    ['hand-grenade', false, INFANTRY, 3, undefined, 3, 3],
    ['grenade-launcher', false, INFANTRY, 2, 2, 4, 4],
    ['rpg-heat', false, INFANTRY, 3, undefined, 3, 3],
    ['rpg-airburst', false, INFANTRY, 3, undefined, 2, 2],
  ])('%s (suppressive: %s)', (type, suppressive, skill, ap, reloadAp, firepower, dice) => {
    const played = fire(type, {
      rules: { 'action-points': 6 },
      umpire: NOBODY_CAUGHT,
      blue: { A: [{ shoot: { at: 'Z', suppressive } }, 'reload'] },
    });
    expect(played.of('shot')).toMatchObject([{ cost: ap, check: { skill } }]);
    expect(played.of('reload')[0]?.cost).toBe(reloadAp);
    expect(played.figure('Z')).toMatchObject({ down: true, wound: 'unharmed', hits: [{ tokens: firepower }] });
    expect(played.of('suppressed')[0].faces).toHaveLength(dice);
  });

  test.each([
    ['pistol', 25, 25.5],
    ['shotgun', 40, 41],
    ['smg', 75, 76],
    ['hand-grenade', 15, 16],
    ['grenade-launcher', 5, 4.5],
    ['rpg-heat', 5, 4],
    ['rpg-airburst', 5, 4],
  ])('%s fires at %d inches and not at %d', (type, inside, outside) => {
    expect(fire(type, { sight: { A: { Z: inside } } }).skipped).toEqual([]);
    expect(fire(type, { sight: { A: { Z: outside } } }).skipped).toEqual(['out-of-range']);
  });

  test('a blank range has no limit', () => {
    expect(fire('assault-rifle', { sight: { A: { Z: 900 } } }).of('hit')).toHaveLength(1);
  });

  test.each([
    [20, 2],
    [21, 1],
  ])('a shotgun at %i inches has firepower %i', (range, tokens) => {
    expect(fire('shotgun', { sight: { A: { Z: range } } }).of('hit')[0].tokens).toBe(tokens);
  });

  test('the ?? cells are refused until the campaign fills them', () => {
    expect(() => fire('law')).toThrow('Give its kill-zone and damage-zone under weapons.law');
    expect(() => fire('carl-gustav')).toThrow('Give its ap, firepower, kill-zone and damage-zone');
    const zones = { 'kill-zone': { radius: 1, firepower: 3 }, 'damage-zone': { radius: 2, firepower: 1 } };
    const campaign = { weapons: { LAW: zones, 'carl-gustav': { ...zones, ap: 2, firepower: 5 } } };
    const twice = {
      campaign,
      umpire: NOBODY_CAUGHT,
      rules: { 'action-points': 6 },
      blue: { A: [{ shoot: 'Z' }, { shoot: 'Z' }] },
    };
    for (const [type, cost, tokens, why] of [
      ['law', 3, 3, 'used-up'],
      ['carl-gustav', 2, 5, 'empty'],
    ]) {
      const played = fire(type, twice);
      expect([played.of('shot')[0].cost, played.of('hit')[0].tokens, played.skipped]).toEqual([cost, tokens, [why]]);
      expect(fire(type, { campaign, sight: { A: { Z: 4 } } }).skipped).toEqual(['out-of-range']);
    }
  });

  test('a campaign adds a weapon, which must be complete', () => {
    const musket = { skill: 'rifle', ap: 2, firepower: 1, inaccurate: 30 };
    expect(fire('musket', { campaign: { weapons: { musket } } }).chance('shot-A-1')).toBe(20);
    expect(() => fire('smg', { campaign: { weapons: { musket: { ap: 2 } } } })).toThrow('Give its skill and firepower');
  });
});

describe('special rules', () => {
  const sheltered = { Z: { cover: 25, concealment: 5 } };

  test('cover and concealment count unless the target is exposed along the line', () => {
    expect(fire('smg', { figures: sheltered }).chance('shot-A-1')).toBe(20);
    expect(
      fire('smg', { figures: sheltered, sight: { Z: { A: { range: 9, exposed: 'Z' } } } }).chance('shot-A-1'),
    ).toBe(50);
    expect(
      fire('smg', { figures: sheltered, sight: { Z: { A: { range: 9, exposed: 'A' } } } }).chance('shot-A-1'),
    ).toBe(20);
  });

  test('Cover Defeating (10) takes 10 off cover, and gives nothing in the open', () => {
    expect(fire('rpg-heat', { figures: sheltered }).chance('shot-A-1')).toBe(25);
    expect(fire('rpg-heat').chance('shot-A-1')).toBe(45);
  });

  test('Airburst ignores cover and concealment without overhead cover, and is Inaccurate (20)', () => {
    expect(fire('rpg-airburst', { figures: sheltered }).chance('shot-A-1')).toBe(25);
    expect(fire('rpg-airburst', { figures: { Z: { ...sheltered.Z, overhead: true } } }).chance('shot-A-1')).toBe(-5);
  });

  test('Reload: a grenade launcher is empty until reloaded', () => {
    expect(fire('grenade-launcher').figure('A').spent).toEqual({ 'grenade-launcher': 1 });
    const figures = { A: { spent: { 'grenade-launcher': 1 } } };
    expect(fire('grenade-launcher', { figures }).skipped).toEqual(['empty']);
    expect(fire(['smg', 'grenade-launcher'], { figures, blue: { A: ['reload'] } }).figure('A').spent).toBeUndefined();
  });

  test.each([
    [1, []],
    [2, ['used-up']],
  ])('Single Shot: with %i of 2 grenades gone', (gone, skipped) => {
    const figures = { A: { spent: { 'hand-grenade': gone } } };
    expect(fire({ type: 'hand-grenade', count: 2 }, { figures }).skipped).toEqual(skipped);
  });

  test('only the SMG has Low Armour Pen, and its tokens remember it', () => {
    expect(fire('smg').figure('Z').hits?.[0]['low-armour-pen']).toBe(2);
    expect(fire('pistol').figure('Z').hits?.[0]['low-armour-pen']).toBeUndefined();
  });
});

describe('attachments', () => {
  const rifle = { type: 'dmr', attachments: ['close-combat-optic', 'magnified-optic'] };

  test.each([
    [undefined, false, 60, 50],
    ['close-combat-optic', false, 60, 60],
    ['close-combat-optic', true, 60, 60],
    ['magnified-optic', false, 70, 60],
    ['magnified-optic', true, 60, 50],
  ])('declaring %s, moving: %s, spots on %i and hits on %i', (optic, moving, spot, shot) => {
    const at = { at: 'Z', ...(optic && { optic }) };
    const blue = { A: [moving ? { move: 'on' } : 'tempo', { spot: at }, { shoot: at }] };
    const played = fire(rifle, { blue, umpire: { moves: moving ? { 'A-1': 'unchanged' } : {} } });
    expect([played.chance('spot-A-2'), played.chance('shot-A-3')]).toEqual([spot, shot]);
  });

  test('an optic that is not fitted gives nothing, and two cannot be declared', () => {
    expect(fire('dmr', {}, { optic: 'magnified-optic' }).chance('shot-A-1')).toBe(50);
    expect(() => fire(rifle, {}, { optic: rifle.attachments })).toThrow();
  });
});

describe('Blast', () => {
  const sight = { A: { Z: 12 } };

  test.each([
    ['hand-grenade', 3, 3, 8],
    ['grenade-launcher', 3, 4, 8],
    ['rpg-heat', 1, 3, 2],
    ['rpg-airburst', 4, 2, 10],
  ])('%s: kill zone %i inches at %i, damage zone %i inches at 1', (type, kill, firepower, damage) => {
    const blasts = { 'A-1': { Z: kill, Y: kill + 0.5, B: damage, A: damage + 0.5 } };
    const hits = fire(type, { sight, umpire: { blasts }, rolls: { 'shot-A-1': 99 } }).of('hit');
    expect(hits.map((hit) => [hit.figure, hit.tokens])).toEqual([
      ['B', 1],
      ['Y', 1],
      ['Z', firepower],
    ]);
  });

  test('a direct hit counts once', () => {
    expect(fire('hand-grenade', { umpire: { blasts: { 'A-1': { Z: 0 } } } }).of('hit')).toHaveLength(1);
  });
});

describe('Burst', () => {
  test.each([
    ['lsw', true, 2],
    ['lmg', false, 2],
    ['mmg', false, 3],
    ['hmg', false, 3],
  ])('%s (suppressive: %s) sweeps %i inches', (type, suppressive, radius) => {
    const sight = { A: { Z: 10, Y: 10, B: 10 }, Z: { Y: radius, B: radius + 0.5 } };
    const played = fire(type, { sight, rolls: { 'burst-A-1-on-Y': 10 } }, { suppressive });
    expect(played.of('hit').map((hit) => hit.figure)).toEqual(['Z', 'Y']);
    expect(played.chance('burst-A-1-on-Y')).toBe((played.chance('shot-A-1') ?? 0) - 20);
  });

  test("it spares those out of the shooter's sight, and an LSW as a personal weapon has none", () => {
    expect(fire('lmg', { sight: { Z: { A: 10, Y: 1 } } }).of('burst')).toEqual([]);
    expect(fire('lsw', { sight: { Z: { A: 10, Y: 1 }, Y: { A: 10 } } }).of('burst')).toEqual([]);
  });
});

describe('stray shots', () => {
  const sight = { A: { Z: { range: 10, near: ['B', 'Y'] } } };
  const miss = (skirmish: Skirmish): Played =>
    fire('smg', { sight, ...skirmish, rolls: { 'shot-A-1': 99, ...skirmish.rolls } });

  test('the closest is tried first, friend or foe, and only one is hit', () => {
    expect(miss({ rolls: { 'stray-A-1-on-B': 15, 'stray-A-1-on-Y': 1 } }).of('hit')).toMatchObject([
      { figure: 'B', tokens: 2 },
    ]);
    expect(miss({ rolls: { 'stray-A-1-on-B': 16, 'stray-A-1-on-Y': 1 } }).of('hit')).toMatchObject([{ figure: 'Y' }]);
  });

  test('from the other end the order is reversed', () => {
    const played = fight({ rules: BARE, sight, red: { Z: [{ shoot: 'A' }] }, rolls: { 'shot-Z-1': 99 } });
    expect(played.of('stray')[0].target).toBe('Y');
  });

  test.each([
    ['conscript', 25],
    ['novice', 20],
    ['average', 15],
    ['veteran', 10],
    ['elite', 5],
  ])('a %s shooter strays on %i', (experience, chance) => {
    expect(miss({ cards: { A: { experience } } }).of('stray')[0].chance).toBe(chance);
  });

  test('a suppressed bystander risks less, and a hit risks nobody', () => {
    expect(miss({ figures: { B: { suppression: 60 } } }).of('stray')[0].chance).toBe(6);
    expect(fire('smg', { sight }).of('stray')).toEqual([]);
  });
});

describe('taking a shot', () => {
  test.each([
    ['not-enemy', { at: 'B' }, {}],
    ['no-sight', { at: 'Y' }, {}],
    ['not-carried', { with: 'hmg' }, {}],
    ['no-role', { suppressive: true }, {}],
    ['casualty', {}, { wound: 'kia' }],
    ['casualty', {}, { wound: 'combat-ineffective' }],
  ])('it is refused as %s', (why, order, Z) => {
    expect(fire('smg', { sight: { A: { B: 2, Z: 9 } }, figures: { Z } }, order).skipped).toEqual([why]);
  });
});

describe('CQB', () => {
  const attack = (type: unknown, skirmish: Skirmish = {}): Played =>
    fire(type, {
      sight: { A: { Z: 2 } },
      blue: { A: [{ cqb: 'Z' }] },
      ...skirmish,
      rolls: { 'cqb-A-1': 10, ...skirmish.rolls },
    });

  test.each([
    ['pistol', 60],
    ['shotgun', 60],
    ['smg', 60],
    ['cqb-carbine', 60],
    ['assault-rifle', 40],
    ['hand-grenade', 40],
  ])('with a %s it hits on %i', (type, chance) => {
    expect(attack(type).chance('cqb-A-1')).toBe(chance);
  });

  test('the Combat Ineffective do not fight', () => {
    const played = attack('smg', { figures: { Z: { wound: 'combat-ineffective' } } });
    expect([played.of('defence').length, played.of('hit').length]).toEqual([0, 1]);
  });
});
