import {
  briefing,
  EQUIPMENT,
  eventsOf,
  type Given,
  GUARDED,
  operation,
  type Played,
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

const STARPORT = { target: 'starport' };

describe('Recon', () => {
  const recon = (unit: string, given: Given = {}): Played =>
    week({ garrison: GUARDED, ...given, rebels: { recon: { unit, target: 'geothermal-plant' }, ...given.rebels } });

  test('on 6 or more the week pauses, and the Rebels alone read of the guards', () => {
    const played = recon('locust', { umpire: { rolls: { 'recon-locust': [2, 4] } } });
    expect(played.requests).toMatchObject([{ who: 'rebels', under: ['strikes'] }]);
    expect(played.papers.map(({ privateTo }) => privateTo)).toEqual(['rebels']);
    expect(paperFor(played, 'rebels')).toContain('vindicator');
    expect(paperFor(played, 'rebels')).not.toContain('wasp');
  });

  test('on 5 or less there is no report', () => {
    const played = recon('locust', { umpire: { rolls: { 'recon-locust': [2, 3] } } });
    expect(paperFor(played, 'rebels')).toContain('missing');
    expect(paperFor(played, 'rebels')).not.toContain('vindicator');
  });

  test('a Beagle probe needs no roll', () => {
    const [report] = eventsOf(recon('raven', { umpire: { rolls: { 'recon-raven': [1, 1] } } }), 'scouted');
    expect([report.roll, report.seen]).toEqual([undefined, [{ target: 'geothermal-plant', units: ['vindicator'] }]]);
  });

  test('it takes a walk or cruise MP of 6', () => {
    const played = recon('raven', { equipment: { raven: { ...EQUIPMENT.raven, mp: 5 } } });
    expect([played.status, ...refusals(played)]).toEqual(['resolved', 'recon:slow']);
  });

  test.each([1, 6])('the scout misses the combat that follows (two dice of %d), and is back after it', (face) => {
    const umpire = { rolls: { 'recon-locust': [face, face] }, strikes: { 'strike-1': 'as-ordered' } };
    const rebels = { attack: { ...STARPORT, units: REBELS } };
    expect(starts(recon('locust', { rebels, umpire }), 'rebels')).not.toHaveProperty('locust');
    const battles = { 'strike-1': { winner: 'draw' } };
    expect(recon('locust', { rebels, umpire: { ...umpire, battles } }).state.rebels.units).toHaveProperty('locust');
  });

  test('an undefended target is no combat, so the scout misses the battle after it', () => {
    const strikes = { 'strike-1': { target: 'mines' }, 'strike-2': STARPORT };
    const played = recon('locust', { garrison: { deploy: { starport: 'po' } }, umpire: { strikes } });
    expect(Object.keys(starts(played, 'rebels'))).toEqual(['raven', 'hunchback', 'marauder']);
    expect(paperFor(played, 'rebels')).toContain('No ammunition counts as spent');
  });

  test('ruling recon-shows', () => {
    expect(paperFor(recon('raven', { rules: { 'recon-shows': 'all' } }), 'rebels')).toContain('wasp');
  });

  test('the Rebels may scout again before a later strike', () => {
    const played = strike(STARPORT, {}, { umpire: { scouting: { 'strike-2': { informant: 'mines' } } } });
    expect(played.requests[0].lines).toMatch(/^strike-2:/);
    expect(paperFor(played, 'rebels')).toContain('warrior');
  });
});

describe('Informant', () => {
  test('100,000 credits buy a report', () => {
    const given = { garrison: GUARDED, rebels: { informant: 'mines' } };
    expect(paperFor(week(given), 'rebels')).toContain('warrior');
    expect(week({ ...given, umpire: { strikes: { 'strike-1': 'none' } } }).state.rebels.credits).toBe(100_000);
  });

  test('99,999 do not', () => {
    const played = week({ rebelState: { credits: 99_999 }, rebels: { informant: 'mines' } });
    expect([played.state.rebels.credits, ...refusals(played)]).toEqual([99_999, 'informant:credits']);
  });
});

describe('before a battle', () => {
  test('Artillery costs 1 initiative', () => {
    const attack = { ...STARPORT, artillery: true };
    expect(strike(attack, {}).state.initiative).toBe(2);
    expect(paperFor(strike(attack), 'rebels')).toMatch(/4\/7 battery of 3 Arrow IV.*10 maps.*2 or 3/);
    expect(
      operation('cull-the-unrest', { winner: 'draw' }, { rebels: { 'defensive-artillery': true } }).state.initiative,
    ).toBe(-1);
  });

  test('an Uprising costs 1 initiative and gives 1d6+1 platoons for that battle', () => {
    const played = strike({ ...STARPORT, uprising: true }, {}, { umpire: { rolls: { 'strike-1-uprising': 3 } } });
    expect([played.state.initiative, briefing(played).uprising?.platoons]).toEqual([2, 4]);
    expect(Object.keys(played.state.rebels.units)).toEqual(REBELS);
  });

  test('rulings uprising-stays and infantry-scores', () => {
    const given = {
      rules: { 'uprising-stays': true, 'infantry-scores': true },
      umpire: { rolls: { 'strike-1-uprising': 3 } },
    };
    const { state } = strike({ ...STARPORT, uprising: true }, { 'uprising-lost': 3 }, given);
    expect([state.initiative, Object.keys(state.rebels.units)]).toEqual([0.5, [...REBELS, 'platoon-1']]);
  });

  test('ruling overspend', () => {
    const attack = { ...STARPORT, artillery: true, uprising: true };
    expect(strike(attack, {}, { initiative: 1.5 }).state.initiative).toBe(-0.5);
    const strict = strike(attack, {}, { initiative: 1.5, rules: { overspend: false } });
    expect([strict.state.initiative, ...refusals(strict)]).toEqual([0.5, 'uprising:initiative']);
  });

  test('night or day is a free choice', () => {
    expect(paperFor(strike({ ...STARPORT, night: true }), undefined)).toContain('by night');
    expect(paperFor(strike(STARPORT), undefined)).toContain('by day');
    expect(strike({ ...STARPORT, night: true }, {}).state.initiative).toBe(3);
  });
});

describe('Training', () => {
  const trained = ({ state }: Played): (string | undefined)[] =>
    Object.values<{ model?: string }>(state.rebels.units)
      .slice(REBELS.length)
      .map(({ model }) => model?.replace('-platoon', ''));

  test.each([
    [true, ['rifle'], 0],
    [{ extra: 4 }, Array(5).fill('rifle'), 40_000],
    [{ extra: 5 }, Array(5).fill('rifle'), 40_000],
    [{ extra: 3, srm: 1, lrm: 1, mg: 1 }, ['srm', 'lrm', 'mg', 'rifle'], 120_000],
    [{ srm: 2 }, ['srm'], 30_000],
  ])('%j', (train, models, cost) => {
    const played = week({ rebels: { train } });
    expect([trained(played), played.state.rebels.credits]).toEqual([models, 200_000 - cost]);
  });

  test('it goes as far as the credits do', () => {
    const played = week({ rebelState: { credits: 25_000 }, rebels: { train: { extra: 3, mg: 1 } } });
    expect([trained(played).length, played.state.rebels.credits]).toEqual([3, 5000]);
    expect(refusals(played)).toEqual(['recruit:credits', 'arm:credits']);
  });

  test('a destroyed PR Building adds a free platoon', () => {
    const played = week({ targets: { 'pr-building': RUIN }, rebels: { train: { extra: 4 } } });
    expect([trained(played).length, played.state.rebels.credits]).toEqual([6, 160_000]);
  });

  test('ruling most-recruits', () => {
    expect(trained(week({ rules: { 'most-recruits': 3 }, rebels: { train: { extra: 4 } } }))).toHaveLength(4);
  });

  test('it needs a week of inaction', () => {
    expect(refusals(week({ rebels: { train: true, attack: STARPORT } }))).toEqual(['train:action']);
    expect(refusals(operation('cull-the-unrest', { winner: 'draw' }, { rebels: { train: true } }))).toEqual([
      'train:action',
    ]);
  });

  test('a new platoon never takes the id of another', () => {
    const { state } = week({ rebelState: { units: platoons('mg', 'mg') }, rebels: { train: true } });
    expect(Object.keys(state.rebels.units)).toEqual(['platoon-1', 'platoon-2', 'platoon-3']);
  });
});

describe('Sabotage', () => {
  const sabotage = (attempts: number | undefined, roll: number[], given: Given = {}): Played =>
    week({
      targets: { starport: RUIN },
      rebelState: { units: platoons('srm', 'rifle', 'rifle') },
      garrison: { rebuild: 'starport' },
      rebels: attempts === undefined ? {} : { sabotage: { starport: attempts } },
      ...given,
      umpire: { rolls: { 'sabotage-starport': roll }, ...given.umpire },
    });

  test('on a 4 the target stays destroyed; on a 3 it does not', () => {
    expect(sabotage(1, [4]).state.targets.starport).toEqual(RUIN);
    expect(sabotage(1, [3]).state.targets.starport).toEqual({ damage: 0 });
  });

  test('every attempt costs 1 initiative and the cheapest platoon, even after a success', () => {
    const { state } = sabotage(2, [6, 1]);
    expect([state.initiative, Object.keys(state.rebels.units), state.targets.starport]).toEqual([
      3 + 1 - 2,
      ['platoon-1'],
      RUIN,
    ]);
  });

  test('attempts are limited by platoons and by initiative, the point from Losing Face included', () => {
    expect(refusals(sabotage(4, [1, 1, 1]))).toEqual(['sabotage:platoons']);
    const poor = sabotage(2, [1], { initiative: 0.5 });
    expect([poor.state.initiative, ...refusals(poor)]).toEqual([0.5, 'sabotage:initiative']);
  });

  test('Rebels who gave no order are asked, if they could make an attempt', () => {
    expect(sabotage(undefined, [4]).requests).toMatchObject([{ who: 'rebels', under: ['decisions'] }]);
    expect(
      sabotage(undefined, [4], { umpire: { decisions: { sabotage: { starport: 1 } } } }).state.targets.starport,
    ).toEqual(RUIN);
    expect(sabotage(undefined, [4], { rebels: { sabotage: 'none' } }).status).toBe('resolved');
    expect(sabotage(undefined, [4], { rebelState: {} }).status).toBe('resolved');
  });

  test('it needs a reconstruction', () => {
    const played = sabotage(1, [4], { garrison: {} });
    expect([played.state.initiative, ...refusals(played)]).toEqual([3, 'sabotage:not-rebuilt']);
  });

  test("mercenary infantry are not Yunnah's to sacrifice", () => {
    const given = {
      equipment: { jump: { type: 'infantry', tons: 4, mp: 1 } },
      rebelState: { units: roster([], { mercs: { model: 'jump' } }) },
    };
    expect(refusals(sabotage(1, [4], given))).toEqual(['sabotage:platoons']);
  });
});
