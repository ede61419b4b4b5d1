import { day, type Scene, WIN } from './table';

// MA and MB become active on turn 3 and are released on turn 6.
describe('activation and release', () => {
  test.each([
    [2, 'S5', 'inactive'],
    [3, 'S4', 'mech-speed'],
    [5, 'S4', 'mech-speed'],
    [6, 'S3', undefined],
  ])('on turn %i a move of two sectors ends in %s', (turn, end, why) => {
    const after = day({ turn, at: { MA: 'S5' }, soviet: { MA: { move: ['S4', 'S3'] } } });
    expect([after.places.MA, after.halts.MA]).toEqual([end, why]);
  });

  test.each([
    [5, 'move', 'S1'],
    [5, 'night-attack', 'S1'],
    [6, 'move', 'G1'],
  ])('on turn %i a %s into an empty enemy sector ends in %s', (turn, key, end) => {
    expect(day({ turn, at: { MA: 'S1' }, soviet: { MA: { [key]: 'G1' } } }).places.MA).toBe(end);
  });

  test.each<[string, Scene, true | undefined]>([
    ['two sectors away', { at: { GA: 'G2', MA: 'S2' }, german: { GA: { move: 'G1' } } }, undefined],
    ['moving next to it', { at: { GA: 'G2', MA: 'S1' }, german: { GA: { move: 'G1' } } }, true],
    ['passing by', { at: { GA: 'G2', MA: 'T1' }, german: { GA: { move: ['H1', 'G1'] } } }, true],
    ['standing by, where it must move', { at: { GA: 'G1', MA: 'S1' }, rules: { 'standing-enemy': false } }, undefined],
    [
      'attacking it, where it must move',
      {
        at: { GA: 'G1', MA: 'S1' },
        rules: { 'standing-enemy': false },
        german: { GA: { move: 'S1' } },
        battles: { S1: WIN },
      },
      true,
    ],
    ['next to it at dawn', { at: { GA: 'G1', MA: 'S1' } }, true],
    [
      'retreating next to it',
      {
        at: { GA: 'G1', SA: 'S1', MA: 'T1' },
        german: { GA: { retreat: 'H1' } },
        soviet: { SA: { move: 'G1' } },
        battles: { G1: WIN },
      },
      true,
    ],
  ])('an enemy %s', (_, scene, active) => {
    expect(day(scene).state.dsus.MA.active).toBe(active);
  });

  test('it stays active once the enemy has gone', () => {
    const after = day({ at: { MA: { at: 'S5', active: true } }, soviet: { MA: { move: 'S4' } } });
    expect(after.places.MA).toBe('S4');
  });
});

describe('replacing a division', () => {
  const led = (at: string) => ({ at, commander: 'Player 1' });
  const PROMOTION: Scene = { turn: 3, at: { SA: led('S1'), MA: 'S4' }, replace: { MA: 'SA' } };

  test('at three sectors: the division goes, its commander moves over, and each RSU gains 1 FP', () => {
    const { state } = day({ ...PROMOTION, soviet: { MA: { reserve: 'all' } } });
    const rsus = { MAt: { armour: 100, fp: 1 }, MAi: { infantry: 500, fp: 1 }, MAj: { infantry: 500, fp: 1 } };
    expect(state.dsus).toEqual({ MA: { at: 'S4', commander: 'Player 1', active: true, replaced: 'SA' } });
    expect(state.rsus).toEqual(rsus);
  });

  test('a campaign can put it in the sector of the division', () => {
    expect(day({ ...PROMOTION, rules: { 'mech-takes-place': true } }).places).toEqual({ MA: 'S1' });
  });

  test("it happens at night: the day's move counts, under the old limit", () => {
    const after = day({ ...PROMOTION, at: { SA: led('S1'), MA: 'S5' }, soviet: { MA: { move: ['S4', 'S3'] } } });
    expect(after.places).toEqual({ MA: 'S4' });
  });

  test('next day it is ready for any orders', () => {
    const after = day({
      turn: 4,
      at: { MA: { at: 'S2', replaced: 'SA' } },
      soviet: { MA: { move: ['S1', 'G1'] } },
    });
    expect(after.places).toEqual({ MA: 'G1' });
  });

  test.each<[string, Partial<Scene>]>([
    ['inactive', { turn: 2 }],
    ['no-commander', { at: { SA: 'S1', MA: 'S4' } }],
    ['too-far', { at: { SA: led('S1'), MA: 'S5' } }],
    ['no-path', { owners: { S3: 'german' } }],
    ['already', { at: { SA: led('S1'), MA: { at: 'S4', replaced: 'SB' } } }],
    ['division-gone', { at: { MA: 'S4' } }],
    ['mech-gone', { at: { SA: led('S1') } }],
    ['not-mech', { at: { SA: led('S1'), SB: 'S2' }, replace: { SB: 'SA' } }],
    ['not-division', { at: { MB: led('S1'), MA: 'S4' }, replace: { MA: 'MB' } }],
  ])('is refused: %s', (why, scene) => {
    const after = day({ ...PROMOTION, ...scene });
    expect(after.all('not-replaced').map((event) => event.bar.why)).toEqual([why]);
    expect(Object.keys(after.places).sort()).toEqual(Object.keys(scene.at ?? PROMOTION.at).sort());
  });
});

describe('attachments', () => {
  const attach = ['guns', 'rockets', 'planes'];

  test.each<[string, Scene['at'], string[]]>([
    ['SA', { SA: 'S1' }, attach],
    ['SB', { SB: 'S1' }, ['rockets', 'planes']],
    ['MA', { MA: { at: 'S1', replaced: 'SA' } }, ['planes']],
  ])('%s at %j takes %j', (dsu, at, taken) => {
    const after = day({ at: { GA: 'G1', ...at }, german: { GA: { move: 'S1' } }, soviet: { [dsu]: { attach } } });
    expect(after.all('battle')[0].defenders[0].attachments).toEqual(taken);
  });

  test('each goes to the first DSU that can have it', () => {
    const planes = { attach: 'planes' };
    const after = day({ at: { SA: 'S1', SB: 'S2' }, soviet: { SC: planes, SB: planes, SA: planes } });
    expect(after.all('not-attached').map(({ dsu, why }) => [dsu, why])).toEqual([
      ['SC', 'gone'],
      ['SA', 'taken'],
    ]);
  });
});
