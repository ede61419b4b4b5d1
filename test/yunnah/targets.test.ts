import {
  briefing,
  eventsOf,
  GARRISON,
  GUARDED,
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

describe.each([
  ['starport', 500],
  ['geothermal-plant', 300],
  ['pr-building', 100],
])('the %s', (target, cf) => {
  test(`falls at ${cf} CF, for 2 initiative`, () => {
    expect(strike({ target }, { damage: cf }).state).toMatchObject({ initiative: 5, targets: { [target]: RUIN } });
    expect(strike({ target }, { damage: cf - 1 }).state).toMatchObject({
      initiative: 3,
      targets: { [target]: { damage: cf - 1 } },
    });
    expect(paperFor(strike({ target }), undefined)).toContain(`${cf} CF`);
  });

  test('falls at once if it is undefended, and no perk is spent', () => {
    const played = week({ rebels: { attack: { target, artillery: true } } });
    expect(played.state).toMatchObject({ initiative: 5, targets: { [target]: RUIN } });
    expect(refusals(played)).toEqual(['artillery:undefended']);
  });

  test('cannot be destroyed twice', () => {
    const played = week({ targets: { [target]: RUIN }, rebels: { attack: { target } } });
    expect([played.state.initiative, ...refusals(played)]).toEqual([3, 'attack:destroyed']);
  });
});

test('damage adds up over weeks, unless ruling damage-lasts is off', () => {
  const attack = { target: 'starport' };
  expect(strike(attack, { damage: 200 }, { targets: { starport: { damage: 300 } } }).state.targets.starport).toEqual(
    RUIN,
  );
  expect(strike(attack, { damage: 200 }, { rules: { 'damage-lasts': false } }).state.targets.starport.damage).toBe(0);
});

describe('the Mines', () => {
  const attack = { target: 'mines' };

  test('pay 100,000 for each building of 50 CF, and no initiative', () => {
    expect(strike(attack, { buildings: 2 }).state).toMatchObject({
      initiative: 3,
      rebels: { credits: 400_000 },
      targets: { mines: { damage: 2 } },
    });
    expect(paperFor(strike(attack), undefined)).toContain('6 buildings of 50 CF');
  });

  test('lose every standing building if undefended', () => {
    const { state } = week({ rules: { 'mine-buildings': 4 }, targets: { mines: { damage: 1 } }, rebels: { attack } });
    expect(state).toMatchObject({ initiative: 3, rebels: { credits: 500_000 }, targets: { mines: RUIN } });
  });
});

describe('going on to another target', () => {
  const first = { target: 'pr-building', 'go-on': true };

  test('the week waits for the choice, and stays the same week', () => {
    const rebels = { attack: first };
    expect(week({ rebels }).requests).toMatchObject([{ who: 'rebels', under: ['strikes'] }]);
    const strikes = { 'strike-2': { target: 'starport' } };
    expect(week({ rebels, umpire: { strikes } }).state).toMatchObject({ turn: 2, initiative: 7 });
    expect(week({ rebels, umpire: { strikes: { 'strike-2': 'none' } } }).state.initiative).toBe(5);
  });

  test('what the first strike destroyed counts in the second, and beaten units stay out', () => {
    const result = { damage: 300, withdrawn: ['vindicator', 'locust'] };
    const umpire = { strikes: { 'strike-2': { target: 'starport' } } };
    const played = strike({ target: 'geothermal-plant' }, result, { umpire });
    expect(starts(played)).toEqual({ wasp: 4, awesome: 8, po: 'board', warrior: 4, transit: 1 });
    expect(Object.keys(starts(played, 'rebels'))).toEqual(['raven', 'hunchback', 'marauder']);
    const tough = strike({ target: 'geothermal-plant' }, result, { umpire, rules: { 'withdrawn-go-on': true } });
    expect(starts(tough, 'rebels')).toHaveProperty('locust');
  });

  test('it takes initiative above 0', () => {
    const played = strike(first, { withdrawn: 'marauder' }, { initiative: 1 });
    expect([played.status, ...refusals(played)]).toEqual(['resolved', 'go-on:garrison-picks']);
    const umpire = { strikes: { 'strike-2': { target: 'mines' } } };
    expect(() => strike(first, { withdrawn: 'marauder' }, { initiative: 1, umpire })).toThrow('cannot go on');
  });

  test('it must be another target', () => {
    expect(() => strike(first, {}, { umpire: { strikes: { 'strike-2': first } } })).toThrow('already been attacked');
  });
});

describe('an attack on the Garrison', () => {
  const attack = { target: 'garrison' };
  const faces = Object.fromEntries(GARRISON.map((id, index) => [`alert-${id}`, [1, 2, 5, 6, 3, 4][index]]));
  const defend = { 'if-attacked': 'defend' };
  const standUp = { 'if-attacked': 'stand-up' };

  test('the Garrison is asked for its form, unless its orders give it', () => {
    expect(strike(attack).requests).toMatchObject([{ who: 'garrison', under: ['decisions'] }]);
    expect(briefing(strike(attack, undefined, { umpire: { decisions: standUp } })).form).toBe('stand-up');
  });

  test('in its base: a 5 is in Elastic Defense, a 6 is shut down, and support comes from turn 1', () => {
    const played = strike(attack, undefined, { garrison: defend, umpire: { rolls: faces } });
    expect(starts(played)).toEqual({
      wasp: 'board',
      vindicator: 'board',
      awesome: 7,
      po: 'shutdown',
      warrior: 'board',
      transit: 'board',
    });
    expect(briefing(played).support?.from).toBe(1);
    expect(paperFor(played, 'garrison')).toContain('starts up on 8+');
  });

  test('in its base with an informant: a 5 is hidden, and a 6 starts up at will', () => {
    const played = strike(attack, undefined, {
      garrison: { ...defend, informant: true },
      umpire: { rolls: { ...faces, loyalty: 6 } },
    });
    expect(starts(played)).toMatchObject({ awesome: 'hidden', po: 'shutdown' });
    expect(paperFor(played, 'garrison')).toContain('may start up in any end phase');
  });

  test('ruling informant-must-succeed', () => {
    const given = { garrison: { ...defend, informant: true }, umpire: { rolls: { ...faces, loyalty: 1 } } };
    expect(starts(strike(attack, undefined, given)).awesome).toBe(7);
    expect(starts(strike(attack, undefined, { ...given, rules: { 'informant-must-succeed': false } })).awesome).toBe(
      'hidden',
    );
  });

  test('a stand-up fight: every unit, no support, half the Rebels hidden, 1d6 revealed', () => {
    const three = { ...attack, units: REBELS.slice(1) };
    const given = {
      garrison: { ...standUp, informant: true },
      umpire: { rolls: { loyalty: 6, 'strike-1-revealed': 4 } },
    };
    const played = strike(three, undefined, given);
    expect(Object.values(starts(played))).toEqual(GARRISON.map(() => 'board'));
    expect(briefing(played)).toMatchObject({ mayHide: 1, revealed: 4 });
    expect(briefing(played).support).toBeUndefined();
    const plain = briefing(strike(three, undefined, { garrison: standUp, rules: { 'hidden-half': 'up' } }));
    expect([plain.mayHide, plain.revealed]).toEqual([2, undefined]);
  });

  test('ruling stand-up-stakes', () => {
    expect(strike(attack, {}, { garrison: standUp }).state.initiative).toBe(3);
    expect(strike(attack, {}, { garrison: standUp, rules: { 'stand-up-stakes': true } }).state.initiative).toBe(7);
  });

  test('a Garrison with every unit in repair is overrun', () => {
    const { state } = week({ garrisonState: { units: { po: { repair: 1 } } }, rebels: { attack } });
    expect(state.result).toEqual({ winner: 'rebels', reason: 'inoperable' });
  });
});

describe('the Insurrection', () => {
  const attack = { target: 'palace' };
  const given = { initiative: 7, rebelState: { units: roster(REBELS, platoons('rifle')) } };

  test('takes 7 initiative, and infantry', () => {
    expect(refusals(strike(attack, undefined, { ...given, initiative: 6.5 }))).toEqual(['attack:initiative']);
    expect(refusals(strike(attack, undefined, { initiative: 7 }))).toEqual(['attack:no-infantry']);
    expect(briefing(strike({ ...attack, uprising: true }, undefined, { initiative: 7 })).standing).toBe(400);
  });

  test('is won by holding the Palace for 5 turns', () => {
    expect(strike(attack, { 'held-turns': 5, damage: 399 }, given).state.result).toEqual({
      winner: 'rebels',
      reason: 'insurrection',
    });
    expect(strike(attack, { 'held-turns': 4 }, given).state.result).toBeUndefined();
  });

  test('fails if the Palace is destroyed (ruling ruined-palace)', () => {
    const result = { 'held-turns': 5, damage: 400 };
    const { state } = strike(attack, result, given);
    expect([state.result, state.targets.palace]).toEqual([undefined, { damage: 0 }]);
    const harsh = strike(attack, result, { ...given, rules: { 'ruined-palace': 'garrison-wins' } });
    expect(harsh.state.result).toEqual({ winner: 'garrison', reason: 'palace-ruined' });
  });

  test('ruling empty-palace', () => {
    expect(eventsOf(strike(attack, undefined, given), 'undefended')).toEqual([]);
    const rules = { 'empty-palace': 'falls' };
    expect(strike(attack, undefined, { ...given, rules }).state.result?.reason).toBe('insurrection');
    const garrison = { deploy: { ...GUARDED.deploy, palace: 'awesome' } };
    expect(strike(attack, undefined, { ...given, rules, garrison }).status).toBe('waiting');
  });
});
