import { EQUIPMENT, operation, platoons, REBELS, refusals, roster, strike, week } from './support';

const STARPORT = { target: 'starport' };

describe('who picks the mission', () => {
  test.each([3, 0.5])('at initiative %d the Rebels do', (initiative) => {
    const played = strike(STARPORT, undefined, { initiative, garrison: { operation: 'cull-the-unrest' } });
    expect(played.requests[0].what).toContain('Starport');
    expect(refusals(played)).toEqual(['operation:rebels-pick']);
  });

  test.each([0, -0.5])('at initiative %d the Garrison does', (initiative) => {
    const rebels = { attack: STARPORT, informant: 'mines', recon: { unit: 'raven', target: 'mines' } };
    const played = operation('cull-the-unrest', undefined, { initiative, rebels });
    expect(played.requests[0].what).toContain('Cull the Unrest');
    expect(refusals(played)).toEqual(['recon:garrison-picks', 'informant:garrison-picks', 'attack:garrison-picks']);
  });

  test('a week without a mission costs no initiative', () => {
    expect(week().state).toMatchObject({ turn: 2, initiative: 3 });
    expect(week({ initiative: -1 }).state.initiative).toBe(-1);
  });
});

describe('scoring', () => {
  test.each([
    [20, 0.5],
    [35, 0.5],
    [40, 1],
    [55, 1],
    [60, 1.5],
    [75, 1.5],
    [80, 2],
    [100, 2],
  ])('a unit of %d tons is worth %d, to either side', (tons, worth) => {
    const equipment = { po: { ...EQUIPMENT.po, tons }, locust: { ...EQUIPMENT.locust, tons } };
    expect(strike(STARPORT, { withdrawn: 'po' }, { equipment }).state.initiative).toBe(3 + worth);
    expect(strike(STARPORT, { withdrawn: 'locust' }, { equipment }).state.initiative).toBe(3 - worth);
  });

  test('a model may give its own class', () => {
    const equipment = { transit: { ...EQUIPMENT.transit, tons: 45, class: 'light' } };
    expect(strike(STARPORT, { withdrawn: 'transit' }, { equipment }).state.initiative).toBe(3.5);
  });

  test('the report explains each step', () => {
    const { state, report } = strike(STARPORT, { withdrawn: ['awesome', 'hunchback'], destroyed: 'wasp' });
    expect(state.initiative).toBe(3 - 1 + 0.5 + 2);
    expect(report).toContain('Awesome of the Garrison forced to withdraw (assault): initiative +2, to 4.5');
  });

  test.each([
    ['class-scoring', 'flat', { withdrawn: 'awesome' }, 5, 3.5],
    ['own-losses', 'damaged', { damaged: 'marauder' }, 3, 1.5],
    ['destroyed-scores', false, { destroyed: 'awesome' }, 5, 3],
    ['infantry-scores', true, { destroyed: 'platoon-1' }, 3, 2.5],
  ])('ruling %s', (id, value, result, usual, changed) => {
    const rebelState = { units: roster(REBELS, platoons('rifle')) };
    expect(strike(STARPORT, result, { rebelState }).state.initiative).toBe(usual);
    expect(strike(STARPORT, result, { rebelState, rules: { [id]: value } }).state.initiative).toBe(changed);
  });

  test('a Po of Divisional Support is heavy, and a Behemoth is an assault unit', () => {
    expect(strike(STARPORT, { support: { po: 2, behemoth: 1 } }).state.initiative).toBe(3 + 3 + 2);
  });
});

describe('casualties', () => {
  test('a destroyed unit leaves the roster; one that withdrew is back next week', () => {
    const { units } = strike(STARPORT, { destroyed: 'po', withdrawn: 'wasp' }).state.garrison;
    expect(units.po).toBeUndefined();
    expect(units.wasp).toEqual({ crew: 'regular' });
  });

  test('repairs come from ruling repair-weeks, or from the result', () => {
    const result = { withdrawn: ['wasp', 'po'], repairs: { po: 3, awesome: 2 } };
    const { units } = strike(STARPORT, result, { rules: { 'repair-weeks': 1 } }).state.garrison;
    expect([units.wasp.repair, units.po.repair, units.awesome.repair]).toEqual([1, 3, 2]);
  });

  test('a unit in repair sits out the week, and comes a week nearer to ready', () => {
    const rebelState = { units: roster(REBELS, { locust: { repair: 1 }, raven: { repair: 2 } }) };
    const played = strike({ ...STARPORT, units: ['locust', 'marauder'] }, {}, { rebelState });
    expect(refusals(played)).toEqual(['join:repair']);
    expect(played.state.rebels.units).toMatchObject({ raven: { repair: 1 } });
    expect(played.state.rebels.units.locust).toEqual({ crew: 'regular' });
  });

  test("the winner salvages wrecks; the enemy's get a green crew", () => {
    const { state } = strike(STARPORT, { destroyed: ['po', 'locust'], salvage: ['po', 'locust'] });
    expect(state.rebels.units).toMatchObject({
      po: { crew: 'green', repair: 2 },
      locust: { crew: 'regular', repair: 2 },
    });
    expect(state.garrison.units.po).toBeUndefined();
    const quick = strike(STARPORT, { destroyed: 'po', salvage: 'po' }, { rules: { 'salvage-weeks': 1 } });
    expect(quick.state.rebels.units.po.repair).toBe(1);
  });

  test('Rebel Scum: a captured crew is killed', () => {
    const { state, report } = strike(STARPORT, { destroyed: 'locust', captured: 'locust', salvage: 'locust' });
    expect(state.rebels).toMatchObject({ 'crews-killed': 1, units: { locust: { crew: 'green' } } });
    expect(report).toContain('captured and killed');
  });
});
