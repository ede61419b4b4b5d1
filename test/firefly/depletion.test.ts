import { obstacles, type Played, run, type Scene } from './valley';

function suffer(casualties: object, faces: number[], scene: Scene = {}): Played {
  return run({
    squads: { A: 'hill' },
    cells: { G1: ['hill', 1] },
    umpire: { engagements: { hill: { winner: 'draw', casualties: { A: casualties } } }, rolls: { 'quality-A': faces } },
    ...scene,
  });
}

describe('quality rolls', () => {
  test.each([
    [{ kia: 1 }, [4], false],
    [{ kia: 1 }, [3], true],
    [{ pow: 1 }, [3], true],
    [{ serious: 1 }, [3], true],
    [{ kia: 2, pow: 1, serious: 1 }, [8, 4, 5, 6], false],
    [{ kia: 2, pow: 1, serious: 1 }, [8, 8, 8, 1], true],
    [{ kia: 0 }, [1], false],
  ])('%j with %j: depleted is %s, and nothing else is kept', (casualties, faces, depleted) => {
    expect(suffer(casualties, faces).next.coalition?.squads?.A).toEqual({ at: 'hill', ...(depleted && { depleted }) });
  });

  test.each([6, 8, 10, 12] as const)('a squad of quality d%i rolls that die', (sides) => {
    const campaign = { squads: { A: { quality: `d${sides}` as const } } };
    expect(suffer({ kia: 1 }, [sides], { campaign }).of('quality-rolls')[0].failures).toBe(0);
    expect(() => suffer({ kia: 1 }, [sides + 1], { campaign })).toThrow(`1d${sides}`);
  });

  test('under the earlier rule, serious wounds cause none', () => {
    const rules = { 'serious-wounds-roll': false };
    expect(suffer({ kia: 1, pow: 1, serious: 3 }, [4, 4], { rules }).of('quality-rolls')[0].faces).toEqual([4, 4]);
    expect(suffer({ serious: 1 }, [1], { rules }).report).toContain('makes no quality roll');
  });

  test('passing does not end a depletion, and failing wipes out even a paused rest', () => {
    const scene: Scene = { squads: { A: ['hill', 1] }, rules: { 'rest-turns': 2, 'broken-rest': 'pauses' } };
    expect(suffer({ kia: 1 }, [8], scene).next.coalition?.squads?.A).toEqual({ at: 'hill', depleted: true, rested: 1 });
    expect(suffer({ kia: 1 }, [1], scene).next.coalition?.squads?.A).toEqual({ at: 'hill', depleted: true });
  });
});

describe('engaged while depleted', () => {
  const engaged: Scene = { squads: { A: ['hill', 0] }, cells: { G1: ['hill', 1] } };

  test.each([
    ['fatigue', 1, 'fatigued'],
    ['understrength', 4, 'fatigued'],
    ['understrength', 3, 'understrength'],
  ] as const)('depletion: %s with a roll of %i briefs it as %s', (depletion, face, condition) => {
    const played = run({ ...engaged, rules: { depletion }, umpire: { rolls: { 'strength-A': face } } });
    expect(played.of('engagement')[0].squads[0].condition).toBe(condition);
  });

  test('the campaign says how many figures are missing', () => {
    const rules = { depletion: 'understrength', 'understrength-figures': 3 } as const;
    expect(run({ ...engaged, rules, umpire: { rolls: { 'strength-A': 1 } } }).report).toContain('3 figures short');
  });

  test('an unready squad loses without a game if alone, sits out if not, and cannot raid', () => {
    const rules = { depletion: 'unready' } as const;
    expect(run({ ...engaged, rules }).at).toEqual({ A: 'town', G1: 'hill' });
    const [request] = run({ ...engaged, rules, squads: { A: ['hill', 0], B: 'hill' } }).requests;
    expect(request.lines.match(/\w+(?=: \{kia)/g)).toEqual(['B']);
    expect(obstacles(run({ rules, squads: { A: ['hill', 0] }, coalition: { raid: { A: 'pass' } } }))).toEqual([
      'unready',
    ]);
  });
});

describe('recovery', () => {
  test('a squad needs one whole turn away, and special forces two', () => {
    const first = run({ squads: { A: ['farm', 0], SF: ['farm', 0] } });
    expect(first.next.coalition?.squads).toEqual({ A: { at: 'farm' }, SF: { at: 'farm', depleted: true, rested: 1 } });
    expect(run({ squads: { SF: ['farm', 1] } }).next.coalition?.squads).toEqual({ SF: { at: 'farm' } });
  });

  test('the campaign can change both', () => {
    const rules = { 'rest-turns': 2, 'special-forces-rest-turns': 1 };
    const played = run({ rules, squads: { A: ['farm', 0], SF: ['farm', 0] } });
    expect(played.of('rested').map(({ recovered }) => recovered)).toEqual([false, true]);
  });

  const toBase = { move: { A: 'base' } };
  test.each([
    ['moves with no contact', { coalition: toBase, cells: { G1: ['ford', 1] } }, true],
    ['starts beside a cell and leaves', { coalition: toBase, cells: { G1: ['farm', 1] } }, false],
    ['raids an empty route', { coalition: { raid: { A: 'pass' } } }, false],
    [
      'fights and wins',
      { cells: { G1: ['farm', 1] }, umpire: { engagements: { farm: { winner: 'coalition' } } } },
      false,
    ],
    [
      'has a cell next door, under no-cell-adjacent',
      { rules: { away: 'no-cell-adjacent' }, cells: { G1: ['ford', 1] } },
      false,
    ],
    [
      'has none next door, under no-cell-adjacent',
      { rules: { away: 'no-cell-adjacent' }, cells: { G1: ['town', 1] } },
      true,
    ],
    ['only reaches the base, under at-base', { rules: { away: 'at-base' }, coalition: toBase }, false],
    ['stays at the base, under at-base', { rules: { away: 'at-base' }, squads: { A: ['base', 0] } }, true],
  ] as [string, Scene, boolean][])('a squad that %s', (_, scene, recovers) => {
    expect(!run({ squads: { A: ['farm', 0] }, ...scene }).next.coalition?.squads?.A.depleted).toBe(recovers);
  });

  test.each([
    ['restarts', undefined],
    ['pauses', 1],
  ] as const)('a broken rest %s', (ruling, rested) => {
    const played = run({
      rules: { 'broken-rest': ruling },
      squads: { SF: ['farm', 1] },
      coalition: { raid: { SF: 'pass' } },
    });
    expect(played.next.coalition?.squads?.SF).toEqual({ at: 'farm', depleted: true, rested });
  });
});
