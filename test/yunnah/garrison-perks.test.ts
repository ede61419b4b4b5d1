import {
  briefing,
  EQUIPMENT,
  eventsOf,
  type Given,
  operation,
  type Played,
  paperFor,
  REBELS,
  RUIN,
  refusals,
  roster,
  starts,
  strike,
  week,
} from './support';

const MINES = { target: 'mines' };
const atMines = (given: Given = {}): Played =>
  strike(MINES, undefined, { ...given, garrison: { deploy: { mines: 'vindicator' }, ...given.garrison } });

describe('Elastic Defense', () => {
  test('10 less MP, 2 MP less for a tank, 1 more for a jumping mech; aerospace on turn 1', () => {
    expect(starts(atMines())).toEqual({ vindicator: 'board', awesome: 7, wasp: 3, po: 8, warrior: 3, transit: 1 });
  });

  test("without ruling jump-bonus a Wasp comes on turn 4, as in the rulebook's example", () => {
    expect(starts(atMines({ rules: { 'jump-bonus': false } })).wasp).toBe(4);
  });

  test('without the Geothermal Plant all come a turn later, except aerospace from the Starport', () => {
    expect(starts(atMines({ targets: { 'geothermal-plant': RUIN } }))).toMatchObject({
      awesome: 8,
      wasp: 4,
      po: 9,
      transit: 1,
    });
  });

  test('without the Starport aerospace comes as others do, with half fuel', () => {
    const played = atMines({ targets: { starport: RUIN } });
    expect(starts(played).transit).toBe(10 - (6 - 2));
    expect(paperFor(played, 'garrison')).toContain('turn 6 with half fuel');
  });

  test('nothing comes before turn 1', () => {
    expect(starts(atMines({ equipment: { warrior: { ...EQUIPMENT.warrior, mp: 12 } } })).warrior).toBe(1);
  });
});

test('Artillery Parks hold guards of other targets 6 map sheets away (ruling park-reserves)', () => {
  const garrison = { deploy: { mines: 'vindicator', starport: 'po' }, park: ['vindicator', 'po', 'awesome'] };
  expect(starts(atMines({ garrison }))).toMatchObject({ vindicator: 'board', po: 'park', awesome: 7 });
  expect(paperFor(atMines({ garrison }), 'garrison')).toContain('6 map sheets');
  expect(starts(atMines({ garrison, rules: { 'park-reserves': true } })).awesome).toBe('park');
});

describe('Divisional Support', () => {
  // Battle turns 11 to 17.
  const given = {
    rules: { 'support-rolled-to': 17 },
    umpire: { rolls: { 'strike-1-support': [6, 5, 1, 2, 6, 6, 3] } },
  };

  test('a 6 after turn 10 brings a Po, and after turn 15 a Behemoth', () => {
    expect(briefing(atMines(given)).support?.arrivals).toEqual([
      { turn: 11, tank: 'po' },
      { turn: 15, tank: 'po' },
      { turn: 16, tank: 'behemoth' },
    ]);
  });

  test('without the Geothermal Plant there are no Behemoths', () => {
    const { support } = briefing(atMines({ ...given, targets: { 'geothermal-plant': RUIN } }));
    expect(support?.arrivals.map(({ tank }) => tank)).toEqual(['po', 'po', 'po']);
  });

  test('only the umpire knows the rolls', () => {
    const played = atMines(given);
    expect(paperFor(played, 'umpire')).toContain('Behemoth on turn 16');
    for (const reader of ['rebels', 'garrison', undefined])
      expect(paperFor(played, reader)).not.toContain('on turn 16');
  });

  test('rulings support-rolled-to and support-in-operations', () => {
    expect(paperFor(atMines({ rules: { 'support-rolled-to': 0 } }), undefined)).toContain('Roll at the table');
    expect(briefing(operation('cull-the-unrest')).support?.from).toBe(11);
    expect(
      briefing(operation('cull-the-unrest', undefined, { rules: { 'support-in-operations': false } })).support,
    ).toBeUndefined();
  });
});

describe('purchases', () => {
  test('a Po is bought on world at cost, and is ready next week', () => {
    const { garrison } = week({ garrison: { buy: { model: 'po' } } }).state;
    expect([garrison.credits, garrison.units['po-1']]).toEqual([500_000, { model: 'po', crew: 'regular' }]);
  });

  test('other equipment, and an experienced crew, come from off world', () => {
    const given = {
      garrisonState: { credits: 5_000_000 },
      garrison: { buy: [{ model: 'hunchback' }, { model: 'po', experienced: true }] },
    };
    expect(week(given).state.garrison).toMatchObject({
      credits: 950_000,
      units: { 'hunchback-1': { transit: 2 }, 'po-2': { transit: 2, crew: 'experienced' } },
    });
    const changed = week({ ...given, rules: { 'import-weeks': 1, 'crew-cost': 0 } }).state.garrison;
    expect([changed.credits, changed.units['po-2'].transit]).toEqual([1_000_000, 1]);
  });

  test('only what has a cost and can be paid for', () => {
    const played = week({ garrison: { buy: [{ model: 'awesome' }, { model: 'po', count: 2 }] } });
    expect([played.state.garrison.credits, ...refusals(played)]).toEqual([500_000, 'buy:not-for-sale', 'buy:credits']);
  });

  test('rulings rebel-income and garrison-income', () => {
    const { state } = week({ rules: { 'rebel-income': 5, 'garrison-income': 7 } });
    expect([state.rebels.credits, state.garrison.credits]).toEqual([200_005, 1_500_007]);
  });
});

describe('Losing Face', () => {
  const given = { targets: { starport: RUIN, mines: { damage: 2 } }, garrison: { rebuild: ['starport', 'mines'] } };

  test('each target gives the Rebels 1 initiative, and is whole after a week', () => {
    expect(week(given).state).toMatchObject({
      initiative: 5,
      targets: { starport: { damage: 0 }, mines: { damage: 0 } },
    });
  });

  test('not in a combat week, nor for an intact target', () => {
    const played = operation('cull-the-unrest', { winner: 'draw' }, given);
    expect([played.state.initiative, ...refusals(played)]).toEqual([0, 'rebuild:combat', 'rebuild:combat']);
    expect(refusals(week({ garrison: { rebuild: 'starport' } }))).toEqual(['rebuild:intact']);
  });

  test('ruling undefended-is-combat', () => {
    const raid = { ...given, rebels: { attack: { target: 'pr-building' } } };
    expect(week(raid).state.targets.starport).toEqual(RUIN);
    expect(week({ ...raid, rules: { 'undefended-is-combat': false } }).state.targets.starport).toEqual({ damage: 0 });
  });

  test('ruling rebuild-delay', () => {
    const { targets } = week({ ...given, rules: { 'rebuild-delay': 1 } }).state;
    expect(targets.starport).toEqual({ ...RUIN, rebuilding: 1 });
    const next = week({ ...given, targets });
    expect([next.state.initiative, next.state.targets.starport]).toEqual([3, { damage: 0 }]);
    expect(refusals(next)).toEqual(['rebuild:rebuilding', 'rebuild:rebuilding']);
  });
});

describe('Air Superiority', () => {
  const open = { targets: { starport: RUIN } };

  test('no off-world support', () => {
    const given = { rebelState: { credits: 3_000_000 }, rebels: { buy: { model: 'hunchback' } } };
    expect(refusals(week(given))).toEqual(['buy:air-superiority']);
    expect(week({ ...given, ...open }).state.rebels).toMatchObject({
      credits: 0,
      units: { 'hunchback-1': { transit: 2 } },
    });
  });

  test('what is in transit cannot land', () => {
    const rebelState = { units: roster(REBELS, { raven: { transit: 1 } }) };
    expect(week({ rebelState }).state.rebels.units.raven.transit).toBe(1);
    expect(week({ rebelState, ...open }).state.rebels.units.raven).toEqual({ crew: 'regular' });
  });

  test('no hot drop, even with a drop ship', () => {
    const attack = { ...MINES, 'hot-drop': true };
    const rebelState = { dropship: true };
    expect(refusals(strike(attack, undefined, { rebelState }))).toEqual(['hot-drop:air-superiority']);
    expect(refusals(strike(attack, undefined, open))).toEqual(['hot-drop:no-dropship']);
    expect(briefing(strike(attack, undefined, { rebelState, ...open })).hotDrop).toBe(true);
  });

  test('no leaving', () => {
    expect(refusals(week({ rebels: { leave: true } }))).toEqual(['leave:air-superiority']);
    expect(week({ ...open, rebels: { leave: true } }).state.result).toEqual({
      winner: 'garrison',
      reason: 'departure',
    });
  });
});

describe('Questionable Loyalty', () => {
  const informed = (garrison: Given['garrison'], given: Given = {}): Played =>
    atMines({
      ...given,
      garrison: { informant: true, ...garrison },
      umpire: { rolls: { loyalty: 6 }, ...given.umpire },
    });
  const hidden = (played: Played): string[] =>
    Object.keys(starts(played)).filter((id) => starts(played)[id] === 'hidden');

  test.each([
    [1, 4, true],
    [1, 3, false],
    [2, 5, true],
    [2.5, 5, false],
    [0.5, 3, false],
    [9, 6, true],
  ])('at initiative %d a roll of %d delivers: %s, for 100,000 credits', (initiative, loyalty, success) => {
    const played = week({ initiative, garrison: { informant: true }, umpire: { rolls: { loyalty } } });
    expect([eventsOf(played, 'loyalty')[0].success, played.state.garrison.credits]).toEqual([success, 1_400_000]);
  });

  test("units hide up to the guards' tonnage, even ones deployed elsewhere", () => {
    const garrison = { deploy: { mines: 'vindicator', starport: 'wasp' }, hide: ['wasp', 'po', 'warrior'] };
    expect(hidden(informed(garrison))).toEqual(['wasp', 'warrior']);
  });

  test('or any one unit; without a list, the heaviest', () => {
    expect(hidden(informed({ hide: ['po', 'wasp'] }))).toEqual(['po']);
    expect(hidden(informed({}))).toEqual(['awesome']);
  });

  test('nothing hides after a failed roll', () => {
    expect(hidden(informed({}, { umpire: { rolls: { loyalty: 5 } } }))).toEqual([]);
  });

  test('ruling informant-guards-empty', () => {
    expect(hidden(informed({ deploy: {} }))).toEqual(['awesome']);
    expect(informed({ deploy: {} }, { rules: { 'informant-guards-empty': false } }).state.targets.mines).toEqual(RUIN);
  });

  test('ruling informant-lasts', () => {
    const garrison = { deploy: { mines: 'vindicator', starport: 'wasp' } };
    const umpire = { battles: { 'strike-1': { winner: 'draw' } }, strikes: { 'strike-2': { target: 'starport' } } };
    expect(hidden(informed(garrison, { umpire }))).toEqual([]);
    expect(hidden(informed(garrison, { umpire, rules: { 'informant-lasts': true } }))).toEqual(['awesome']);
  });

  test('it is not paid for when the Rebels cannot strike', () => {
    const played = week({ initiative: 0, garrison: { informant: true } });
    expect([played.state.garrison.credits, ...refusals(played)]).toEqual([1_500_000, 'informant:garrison-picks']);
  });
});
