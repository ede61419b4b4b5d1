import { NO_INCOME, obstacles, run, type Scene } from './valley';

function supplyAfter(faces: number[], convoy: number[], scene: Scene = {}): string | undefined {
  const rolls = { 'supply-ford': faces, 'convoy-ford': convoy };
  const rules = { 'protection-dice': convoy.length, ...scene.rules };
  return run({ cells: { G1: ['ford', faces.length] }, umpire: { rolls }, ...scene, rules }).next.coalition?.supply;
}

test("the text's example: 6 and 6 against a d8's 7 leave one success, and supply drops to Normal", () => {
  const played = run({
    cells: { G1: ['ford', 1], G2: ['ford', 1] },
    umpire: { rolls: { 'supply-ford': [6, 6], 'convoy-ford': 7 } },
  });
  expect(played.of('blockade')).toMatchObject([{ faces: [6, 6], convoy: { die: 'd8', pairs: [[7, 6]] }, hits: 1 }]);
  expect(played.next.coalition?.supply).toBe('Normal');
  expect(played.report).toContain('its 7 cancels a 6, leaving 1 success');
});

describe('blocking a road', () => {
  test('the dice are the sum of the cell values in the area', () => {
    const [blockade] = run({ cells: { G1: ['ford', 2], G2: ['ford', 3], G3: ['farm', 1] } }).of('blockade');
    expect(blockade.faces).toHaveLength(5);
  });

  test('a cell off the roads blocks nothing', () => {
    expect(run({ cells: { G1: ['farm', 3] } }).of('blockade')).toEqual([]);
  });

  test('it counts where a cell stands after moving', () => {
    const played = run({
      cells: { G1: ['farm', 1], G2: ['town', 1] },
      insurgents: { move: { G1: 'ford', G2: 'hill' } },
    });
    expect(played.of('blockade').map(({ area }) => area)).toEqual(['ford']);
  });

  test.each([
    [{}, 'ford', 0],
    [{ guards: false }, 'ford', 1],
    [{}, ['ford', 0], 0],
    [{ depletion: 'unready' }, ['ford', 0], 1],
  ] as [Scene['rules'], string | [string, number], number][])('guards: %j with a squad %j', (rules, A, blockades) => {
    expect(run({ rules, squads: { A }, cells: { G1: ['ford', 1] } }).of('blockade')).toHaveLength(blockades);
  });
});

describe('version 1', () => {
  test.each([
    [[1, 2, 3, 4, 5], 'Abundant'],
    [[6, 5], 'Normal'],
    [[6, 6], 'Poor'],
    [[6, 6, 6], 'Poor'],
  ])('%j leaves supply %s', (faces, level) => {
    expect(supplyAfter(faces, [8], { rules: { 'supply-version': 1, 'levels-lost': 'once' } })).toBe(level);
  });

  test('protection is not sold', () => {
    const played = run({ rules: { ...NO_INCOME, 'supply-version': 1 }, coin: 9, coalition: { protection: 1 } });
    expect([obstacles(played), played.next.coalition?.coin]).toEqual([['version-1'], 9]);
  });
});

describe('version 2', () => {
  test.each([
    [[3, 3], [1], 'Abundant'],
    [[4], [3], 'Normal'],
    [[4], [4], 'Abundant'],
    [[5], [4], 'Normal'],
    [[6, 4], [5], 'Normal'],
    [[4, 6], [6, 4], 'Abundant'],
    [[6, 5, 4], [5, 4], 'Normal'],
    [[5, 5], [4, 4], 'Poor'],
    [[4], [], 'Normal'],
  ])('%j against %j leaves supply %s', (faces, convoy, level) => {
    expect(supplyAfter(faces, convoy)).toBe(level);
  });

  test('pairing by count lets a 4 cancel a 6, but not a 3', () => {
    expect(supplyAfter([6], [4], { rules: { pairing: 'by-count' } })).toBe('Abundant');
    expect(supplyAfter([6], [3], { rules: { pairing: 'by-count' } })).toBe('Normal');
  });

  test.each([
    ['each-success', 'two'],
    ['each-road', 'three'],
    ['once', 'four'],
  ] as const)('levels-lost: %s, with two successes on one road and one on another', (ruling, level) => {
    const played = run({
      rules: { 'levels-lost': ruling, 'supply-levels': ['five', 'four', 'three', 'two', 'one'] },
      cells: { G1: ['ford', 2], G2: ['mill', 1] },
      umpire: { rolls: { 'supply-ford': [4, 4], 'convoy-ford': 1, 'supply-mill': 5, 'convoy-mill': 1 } },
    });
    expect(played.next.coalition?.supply).toBe(level);
  });

  test.each([
    [20, 2, 3, 12, []],
    [7, 2, 2, 3, ['coin']],
    [20, 5, 4, 8, ['most-protection']],
  ])('with %i COIN, ordering %i dice gives %i in all and leaves %i', (coin, protection, dice, left, why) => {
    const played = run({
      rules: NO_INCOME,
      coin,
      coalition: { protection },
      cells: { G1: ['ford', 1], G2: ['mill', 1] },
    });
    expect(played.of('blockade').map(({ convoy }) => convoy?.faces.length)).toEqual([dice, dice]);
    expect([played.next.coalition?.coin, obstacles(played)]).toEqual([left, why]);
  });

  test('the campaign sets the die, the price and the limit', () => {
    const played = run({
      rules: { 'protection-die': 'd12', 'protection-cost': 0, 'most-protection': 1 },
      coalition: { protection: 2 },
      cells: { G1: ['ford', 1] },
      umpire: { rolls: { 'supply-ford': 6, 'convoy-ford': [1, 12] } },
    });
    expect(played.next.coalition?.supply).toBe('Abundant');
  });
});

describe('the next turn', () => {
  test.each([
    ['full', 'Abundant'],
    ['one-level', 'Normal'],
  ] as const)('supply-recovery: %s takes Poor to %s', (ruling, level) => {
    expect(supplyAfter([1], [1], { supply: 'Poor', rules: { 'supply-recovery': ruling } })).toBe(level);
  });

  test.each([
    ['holds', 'Normal', 'Normal'],
    ['holds', 'Poor', 'Poor'],
    ['afresh', 'Poor', 'Normal'],
    ['deepens', 'Normal', 'Poor'],
  ] as const)('repeat-disruption: %s takes %s to %s on one success', (ruling, supply, level) => {
    expect(supplyAfter([6], [1], { supply, rules: { 'repeat-disruption': ruling } })).toBe(level);
  });
});
