import {
  briefing,
  GARRISON,
  operation,
  paperFor,
  platoons,
  REBELS,
  RUIN,
  refusals,
  roster,
  starts,
  strike,
  week,
} from './support';

describe('Search and Destroy', () => {
  test.each([
    ['fight', { winner: 'rebels' }, 4, 40, undefined],
    ['fight', { winner: 'draw' }, 0, 40, undefined],
    ['fight', { winner: 'garrison' }, -1, 0, true],
    ['flee', { winner: 'rebels' }, -1, 40, undefined],
    ['flee', { winner: 'rebels', 'cargo-lost': 15 }, -1, 25, undefined],
    ['flee', { winner: 'garrison' }, -1, 0, true],
  ])('%s, %j', (answer, result, initiative, cargo, routed) => {
    const { state } = operation('search-and-destroy', result, { rebels: { 'if-hunted': answer } });
    expect([state.initiative, state.rebels.cargo, state.garrison.cargo, state.rebels.routed]).toEqual([
      initiative,
      cargo,
      40 - cargo,
      routed,
    ]);
  });

  test('Rebels who gave no answer are asked, and fleeing makes it a chase', () => {
    const given = { initiative: 0, garrison: { operation: 'search-and-destroy' } };
    expect(week(given).requests).toMatchObject([{ who: 'rebels', under: ['decisions'] }]);
    expect(paperFor(week({ ...given, umpire: { decisions: { 'if-hunted': 'flee' } } }), undefined)).toContain(
      'cargo carrier',
    );
  });

  test('getting away is not told as a victory', () => {
    const { report } = operation('search-and-destroy', { winner: 'rebels' }, { rebels: { 'if-hunted': 'flee' } });
    expect(report).toContain("ends in the Rebels' escape");
  });

  test('the Garrison sends the force it names', () => {
    expect(starts(operation('search-and-destroy', undefined, { garrison: { force: 'po' } }))).toEqual({ po: 'board' });
  });

  test('a defeat is remembered until the next fight', () => {
    const rebelState = { routed: true };
    expect(week({ rebelState }).state.rebels.routed).toBe(true);
    expect(operation('cull-the-unrest', { winner: 'garrison' }, { rebelState }).state.rebels.routed).toBeUndefined();
  });
});

describe('Cull the Unrest', () => {
  const umpire = { rolls: { 'cull-buildings': [2, 5] } };

  test('2d6 buildings of 30 CF, each worth 1 initiative', () => {
    expect(paperFor(operation('cull-the-unrest', undefined, { umpire }), undefined)).toContain('7 buildings of 30 CF');
    expect(operation('cull-the-unrest', { winner: 'garrison', buildings: 7 }, { umpire }).state.initiative).toBe(-7);
    expect(() => operation('cull-the-unrest', { winner: 'garrison', buildings: 8 }, { umpire })).toThrow(
      'only 7 buildings',
    );
  });

  test('trained infantry is in the buildings; the rest come by Elastic Defense, with or without the Plant', () => {
    const given = { rebelState: { units: roster(REBELS, platoons('mg')) }, targets: { 'geothermal-plant': RUIN } };
    expect(starts(operation('cull-the-unrest', undefined, given), 'rebels')).toEqual({
      locust: 2,
      raven: 4,
      hunchback: 6,
      marauder: 6,
      'platoon-1': 'buildings',
    });
  });
});

describe('Emergency Evacuation', () => {
  const NAME = 'emergency-evacuation';

  test.each([
    [{ initiative: -5 }, true],
    [{ initiative: -6 }, true],
    [{ initiative: -4.5 }, false],
    [{ initiative: 0, rebelState: { routed: true } }, true],
    [{ initiative: 1, rebelState: { routed: true } }, false],
    [{ initiative: -4.5, rules: { 'evacuation-threshold': 'or-better' } }, true],
    [{ initiative: -6, rules: { 'evacuation-threshold': 'or-better' } }, false],
  ])('%j allows it: %s', (given, allowed) => {
    expect(refusals(operation(NAME, undefined, given))).toHaveLength(allowed ? 0 : 1);
  });

  test('the Rebels contract ships for 180 tons of units and 40 of cargo', () => {
    const result = { winner: 'rebels' };
    expect(operation(NAME, result, { initiative: -5 }).state.rebels.credits).toBe(100_000);
    const small = operation(NAME, result, { initiative: -5, rules: { 'dropship-tons': 100, 'dropship-cost': 70_000 } });
    expect([briefing(small).evacuation, small.state.rebels.credits]).toEqual([{ tons: 220, ships: 3 }, 0]);
  });

  test('what misses the lift-off is salvage, and the Garrison wins', () => {
    const { state } = operation(
      NAME,
      { winner: 'rebels', 'left-behind': 'marauder', 'cargo-lost': 10 },
      { initiative: -5 },
    );
    expect(state).toMatchObject({
      turn: 2,
      result: { winner: 'garrison', reason: 'evacuation' },
      garrison: { cargo: 10 },
    });
    expect(state.garrison.units).toHaveProperty('marauder');
  });

  test('unless the Garrison is wiped out in the chase', () => {
    expect(operation(NAME, { winner: 'rebels', destroyed: GARRISON }, { initiative: -5 }).state.result?.winner).toBe(
      'rebels',
    );
  });
});

describe('endings', () => {
  const attack = { target: 'starport' };

  test.each([
    [GARRISON, 'rebels'],
    [REBELS, 'garrison'],
    [[...REBELS, ...GARRISON], 'draw'],
    [GARRISON.slice(1), undefined],
  ])('with %j destroyed the winner is %s', (destroyed, winner) => {
    expect(strike(attack, { destroyed }).state.result).toEqual(winner && { winner, reason: 'inoperable' });
  });

  test('rulings inoperable and rebels-fight-on', () => {
    expect(strike(attack, { withdrawn: GARRISON }).state.result).toBeUndefined();
    expect(strike(attack, { withdrawn: GARRISON }, { rules: { inoperable: 'unfit' } }).state.result?.winner).toBe(
      'rebels',
    );
    expect(strike(attack, { destroyed: REBELS }, { rules: { 'rebels-fight-on': true } }).state.result).toBeUndefined();
  });

  test.each([
    [true, false, 'garrison'],
    [false, true, 'rebels'],
    [true, true, 'draw'],
  ])('surrender by Rebels %s, Garrison %s', (rebels, garrison, winner) => {
    const { state } = week({ rebels: { surrender: rebels, attack }, garrison: { surrender: garrison } });
    expect(state).toMatchObject({ initiative: 3, result: { winner, reason: 'surrender' } });
  });
});
