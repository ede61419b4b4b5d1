import { BARE, fight, fightLast, type Played, type Skirmish } from './support';

const LETTERS: Record<string, string> = {
  unharmed: 'U',
  'lightly-wounded': 'L',
  'heavily-wounded': 'H',
  'combat-ineffective': 'C',
  kia: 'K',
};
const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** Z activates with tokens. */
function tested(tokens: number, roll: number, { rolls, figures, ...skirmish }: Skirmish = {}): Played {
  const Z = { hits: { tokens, suppression: 13 }, down: true, ...figures?.Z };
  return fight({ rules: BARE, ...skirmish, figures: { ...figures, Z }, rolls: { 'injury-Z': roll, ...rolls } });
}

describe('the injury table', () => {
  const row = (tokens: number, skirmish?: Skirmish): string =>
    FACES.map((face) => LETTERS[tested(tokens, face, skirmish).figure('Z').wound ?? '']).join('');

  test.each([
    [1, 'UUULLLLHCK'],
    [2, 'UULLLHHCCK'],
    [3, 'ULLHHHCCCK'],
    [4, 'ULHHCCCCKK'],
    [5, 'UHHHCCCKKK'],
    [9, 'UHHHCCCKKK'],
  ])('%i tokens: %s', (tokens, faces) => {
    expect(row(tokens)).toBe(faces);
  });

  test('Plate Hit, when armour removes every token', () => {
    expect(row(2, { cards: { Z: { armour: 'body-armour' } }, rolls: { 'armour-Z': [1, 5] } })).toBe('UUUUUUULLH');
  });
});

describe('armour', () => {
  test.each([
    ['early-body-armour', 3, -2],
    ['body-armour', 5, -2],
    ['light-body-armour', 3, -1],
  ])('%s saves on %i, initiative %i', (armour, value, modifier) => {
    const played = tested(2, 1, { cards: { Z: { armour } }, rolls: { 'armour-Z': [value, value + 1] } });
    expect(played.of('injury')[0].saves.map((save) => save.saved)).toEqual([true, false]);
    expect(played.of('initiative')[0].order.at(-1)).toMatchObject({ figure: 'Z', total: 10 + modifier });
  });

  test('Low Armour Pen helps only against its own tokens, and only with armour', () => {
    const figures = { Z: { hits: [{ tokens: 2, 'low-armour-pen': 2 }, { tokens: 1 }] } };
    const played = tested(0, 1, { figures, cards: { Z: { armour: 'body-armour' } }, rolls: { 'armour-Z': [7, 8, 6] } });
    expect(played.of('injury')[0].saves.map((save) => save.saved)).toEqual([true, false, false]);
    expect(tested(0, 1, { figures }).of('injury')[0].left).toBe(3);
  });

  test('a campaign may add a type', () => {
    const skirmish = { campaign: { armour: { eod: { value: 10 } } }, cards: { Z: { armour: 'EOD' } } };
    expect(tested(6, 1, skirmish).of('injury')[0].left).toBe(0);
  });
});

describe('injury tokens', () => {
  test('hits add up, and stay untested until the figure activates', () => {
    const blue = { A: [{ shoot: 'Z' }, { shoot: 'Z' }] };
    const rolls = { 'shot-A-1': 10, 'shot-A-2': 10 };
    const after = fightLast({ blue, rolls });
    expect([after.of('injury'), after.figure('Z').hits?.map((hit) => hit.tokens)]).toEqual([[], [2, 2]]);
    const before = fight({ rules: BARE, blue, rolls });
    expect([before.of('injury')[0].tokens, before.figure('Z').hits]).toEqual([4, undefined]);
  });

  test.each([
    ['a foe', 'A', 'blue'],
    ['a friend', 'Y', 'red'],
  ])('%s assesses them by passing a spot check', (_, id, side) => {
    const assess = (roll: number): Played =>
      tested(1, 1, {
        sight: { Z: { A: 9, Y: 3 } },
        [side]: { [id]: [{ assess: 'Z' }] },
        rolls: { [`spot-${id}-1`]: roll, [`injury-Z-by-${id}-1`]: 10 },
      });
    expect(assess(20).figure('Z')).toMatchObject({ wound: 'kia', spotted: side === 'blue' ? 'contact' : 'undetected' });
    expect(assess(99).figure('Z').wound).toBe('unharmed');
  });

  test('a casualty never activates, so its new tokens wait to be assessed', () => {
    expect(tested(2, 10, { figures: { Z: { wound: 'combat-ineffective' } } }).figure('Z')).toMatchObject({
      hits: [{ tokens: 2 }],
    });
  });

  test("only the worse wound counts: the text's Sgt A and Sgt B", () => {
    expect(tested(1, 4, { figures: { Z: { wound: 'heavily-wounded' } } }).figure('Z').wound).toBe('heavily-wounded');
    expect(tested(1, 9, { figures: { Z: { wound: 'lightly-wounded' } } }).figure('Z').wound).toBe('combat-ineffective');
  });
});

describe('the effects of a wound', () => {
  test.each([9, 10])('after a roll of %i the figure does not act', (roll) => {
    const played = tested(1, roll, { red: { Z: [{ shoot: 'A' }] } });
    expect(played.of('shot')).toEqual([]);
    expect(played.report).toContain('so the orders lapse');
  });

  test.each([
    ['combat-ineffective', 'helping B'],
    ['kia', 'carrying the body of B'],
  ])('a figure that is %s moves only with another', (wound, words) => {
    const played = fight({
      figures: { B: { wound } },
      sight: { B: { A: 1, Y: 20 } },
      blue: { A: [{ move: { to: 'the ditch', with: 'B' } }], B: [{ move: 'away' }] },
      umpire: { moves: { 'A-1': { cover: 30, sees: { Z: 15 } } } },
    });
    expect(played.of('move')).toHaveLength(1);
    expect(played.file.sight).toEqual({ A: { B: 'touching', Z: 15 }, B: { Z: 15 } });
    expect(played.figure('B').cover).toBe(30);
    expect(played.report).toContain(words);
  });

  test.each([
    ['not-casualty', 'unharmed', 1, false],
    ['out-of-reach', 'kia', 3, false],
    ['laden', 'kia', 1, true],
  ])('carrying is refused as %s', (why, wound, range, run) => {
    const blue = { A: [{ move: { to: 'the ditch', with: 'B', run } }] };
    expect(fight({ figures: { B: { wound } }, sight: { A: { B: range } }, blue }).skipped).toEqual([why]);
  });
});

describe('suppression', () => {
  const shot = (roll: number, skirmish: Skirmish = {}): Played =>
    fightLast({
      blue: { A: [{ shoot: 'Z' }] },
      rolls: { 'shot-A-1': roll, 'suppression-A-1-on-Z': [4, 9] },
      ...skirmish,
    });

  test('a hit or a miss adds the dice, up to 100', () => {
    expect([shot(10), shot(99)].map((played) => played.figure('Z').suppression)).toEqual([13, 13]);
    expect(shot(99, { figures: { Z: { suppression: 95 } } }).figure('Z').suppression).toBe(100);
    expect(shot(99, { rules: { 'misses-suppress': false } }).figure('Z').suppression).toBe(0);
    expect(shot(99, { rules: { 'suppression-per-pip': 3 } }).figure('Z').suppression).toBe(39);
  });

  test.each([
    [49, 'steady', 3],
    [50, 'gone-to-ground', 2],
    [99, 'gone-to-ground', 2],
    [100, 'pinned', 0],
  ])('at %i a figure is %s, with %i AP', (suppression, posture, ap) => {
    expect(fight({ figures: { A: { suppression } } }).of('action-points')[0]).toMatchObject({ posture, ap });
  });
});
