import { parse } from 'yaml';
import { orderTemplate } from '../../src/engine/order-sheet';
import { yunnah } from '../../src/systems/yunnah';
import { GARRISON, type Given, GUARDED, operation, type Played, paperFor, platoons, strike, week } from './support';

const inPublic = (played: Played): string =>
  JSON.stringify([played.report, played.events, played.requests, paperFor(played, undefined)]);

describe('while the week is open', () => {
  const first = { ...GUARDED, informant: true, hide: 'awesome', park: 'wasp' };
  const second = { deploy: { starport: ['awesome', 'wasp'], palace: 'po' } };

  test.each<[string, Given]>([
    ['after recon', { rebels: { recon: { unit: 'raven', target: 'starport' } } }],
    ['after an informant', { rebels: { informant: 'starport' } }],
    ['before a battle', { rebels: { attack: { target: 'starport' } } }],
    [
      'before an attack on the Garrison',
      { rebels: { attack: { target: 'garrison' } }, umpire: { decisions: { 'if-attacked': 'defend' } } },
    ],
    [
      'between strikes',
      {
        rebels: { attack: { target: 'starport', 'go-on': true } },
        umpire: { battles: { 'strike-1': { winner: 'draw' } } },
      },
    ],
  ])("%s, nothing public depends on the Garrison's orders", (_, given) => {
    const [one, other] = [first, second].map((garrison) =>
      week({ ...given, garrison, umpire: { rolls: { loyalty: 6 }, ...given.umpire } }),
    );
    expect(one.status).toBe('waiting');
    expect(inPublic(one)).toBe(inPublic(other));
    for (const unit of GARRISON) expect(JSON.stringify(one.facts)).not.toMatch(new RegExp(`\\b${unit}\\b`));
  });

  test("nothing public, and nothing on the Garrison's sheet, depends on the Rebels' force or perks", () => {
    const plain = strike({ target: 'starport' });
    const sly = strike({ target: 'starport', units: 'raven', uprising: true, artillery: true });
    expect(inPublic(sly)).toBe(inPublic(plain));
    expect(paperFor(sly, 'garrison')).toBe(paperFor(plain, 'garrison'));
  });

  test("the fall of an undefended target shows neither the Rebels' force nor what they paid informants", () => {
    const raid = (units: string, informant: string[]): Played =>
      week({ rebels: { informant }, umpire: { strikes: { 'strike-1': { target: 'mines', units, 'go-on': true } } } });
    const [one, other] = [raid('raven', ['mines']), raid('marauder', ['mines', 'starport'])];
    expect(one.report).toContain('The Mines are undefended, and overrun.');
    expect(inPublic(one)).toBe(inPublic(other));
  });

  test('the wait for a first target does not tell the Garrison who looked where, or whether they saw anything', () => {
    const [failed, ...others] = [
      { rebels: { recon: { unit: 'locust', target: 'mines' } }, umpire: { rolls: { 'recon-locust': [1, 1] } } },
      { rebels: { recon: { unit: 'raven', target: 'starport' } } },
      { rebels: { informant: ['palace', 'mines'] } },
    ].map((given) => week({ ...given, garrison: GUARDED }));
    const forGarrison = (played: Played) => [
      played.report,
      played.events,
      played.requests.map(({ what }) => what),
      paperFor(played, 'garrison'),
      paperFor(played, undefined),
    ];
    for (const other of others) expect(forGarrison(other)).toEqual(forGarrison(failed));
  });

  test("the Rebels' sheet does not depend on the deployment; the umpire's has both forces", () => {
    const [one, other] = [first, second].map((garrison) => strike({ target: 'starport' }, undefined, { garrison }));
    expect(paperFor(one, 'rebels')).toBe(paperFor(other, 'rebels'));
    expect(paperFor(one, 'umpire')).toMatch(/marauder.*awesome/);
  });
});

describe('a report', () => {
  const recon = (faces: number[], rules = {}): Played =>
    week({
      rules,
      garrison: GUARDED,
      rebels: { recon: { unit: 'locust', target: 'geothermal-plant' } },
      umpire: { rolls: { 'recon-locust': faces } },
    });

  test('goes to the Rebels alone, and shows the guards of one target', () => {
    const played = recon([2, 4]);
    expect(played.papers.map(({ privateTo }) => privateTo)).toEqual(['rebels']);
    expect(paperFor(played, 'rebels')).toContain('vindicator');
    expect(paperFor(played, 'rebels')).not.toContain('wasp');
  });

  test('shows nothing after a failed roll, and every target under ruling recon-shows', () => {
    expect(paperFor(recon([2, 3]), 'rebels')).not.toContain('vindicator');
    expect(paperFor(recon([2, 4], { 'recon-shows': 'all' }), 'rebels')).toContain('wasp');
  });

  test('leaves no trace in public when the week goes on to wait for sabotage', () => {
    const quiet = {
      targets: { mines: { damage: 1 } },
      rebelState: { units: platoons('rifle') },
      garrison: { rebuild: 'mines' },
    };
    const informed = week({ ...quiet, rebels: { informant: 'starport' }, umpire: { strikes: { 'strike-1': 'none' } } });
    expect(inPublic(informed)).toBe(inPublic(week(quiet)));
  });
});

test('only the umpire knows the rolls for Divisional Support', () => {
  const given = { rules: { 'support-rolled-to': 12 }, umpire: { rolls: { 'strike-1-support': [1, 6] } } };
  const played = strike({ target: 'mines' }, undefined, given);
  const knows = (reader) => paperFor(played, reader).includes('Tank on turn 12');
  expect(['umpire', 'rebels', 'garrison', undefined].filter(knows)).toEqual(['umpire']);
});

test('the Garrison deploys in its base before it learns the alert rolls, which the umpire holds', () => {
  const [ready, unready] = [
    [1, 1],
    [6, 5],
  ].map(([awesome, wasp]) =>
    strike({ target: 'garrison' }, undefined, {
      garrison: { 'if-attacked': 'defend', park: 'po' },
      umpire: { rolls: { 'alert-awesome': awesome, 'alert-wasp': wasp, 'alert-po': wasp } },
    }),
  );
  expect(paperFor(unready, 'garrison')).toBe(paperFor(ready, 'garrison'));
  expect(paperFor(unready, 'umpire')).toMatch(
    /rolled 5; arrives turn 3.*rolled 6; shut down.*rolled 5; in an Artillery Park/,
  );
});

test("a later strike's sheets repeat neither the informant's news nor the failures of the first", () => {
  const given = (rules) => ({
    rules,
    garrison: { informant: true },
    umpire: { rolls: { loyalty: 6 }, strikes: { 'strike-2': { target: 'mines' } } },
  });
  const attack = { target: 'starport', 'hot-drop': true, 'go-on': true };
  expect(paperFor(strike(attack), 'rebels')).toContain('cannot hot drop');
  const second = strike(attack, {}, given({}));
  expect(paperFor(second, 'rebels')).not.toContain('cannot hot drop');
  expect(paperFor(second, 'garrison')).toContain('is no help here');
  expect(paperFor(second, 'garrison')).not.toContain('delivers');
  expect(paperFor(strike(attack, {}, given({ 'informant-lasts': true })), 'garrison')).toContain('informant delivers');
});

test("standing posts start the Garrison's template, and are in nothing that the Rebels are sent", () => {
  const at = (post) => {
    const { input } = week({ garrisonState: { units: { po: { post }, wasp: { post, repair: 1 } } } });
    return { ...input, file: yunnah.files.writeState(input.setup, input.state) };
  };
  const forRebels = (position) => [
    orderTemplate(yunnah, position, 'rebels', 'A'),
    yunnah.views.forces(position, 'rebels'),
    yunnah.views.position(position),
  ];
  expect(parse(orderTemplate(yunnah, at('mines'), 'garrison', 'A')).deploy).toEqual({ mines: ['po'] });
  expect(forRebels(at('mines'))).toEqual(forRebels(at('starport')));
});

test('a resolved week shows the whole deployment only if the posts are not secret', () => {
  const fought = (rules) => strike({ target: 'starport' }, {}, { rules });
  expect(fought({ 'secret-posts': false }).report).toContain('The Mines: warrior.');
  const secret = fought({ 'secret-posts': true });
  expect(JSON.stringify([secret.report, secret.state, secret.events])).not.toMatch(
    /Mines: warrior|"mines","units"|"post"/,
  );
  expect(secret.hidden.values).toEqual({
    wasp: 'pr-building',
    vindicator: 'geothermal-plant',
    po: 'starport',
    warrior: 'mines',
  });
});

describe('what was told is pinned', () => {
  const changed = (before: Played, after: Played): string[] =>
    after.facts
      .filter(
        ({ name, value, binding }) => binding && before.facts.some((old) => old.name === name && old.value !== value),
      )
      .map(({ name }) => name);
  const scouted = (umpire: Given['umpire']): Played =>
    week({ garrison: GUARDED, rebels: { recon: { unit: 'locust', target: 'mines' } }, umpire });

  test('a report, against another roll', () => {
    const [seen, lost] = [6, 1].map((face) => scouted({ rolls: { 'recon-locust': [face, face] } }));
    expect(changed(seen, lost)).toEqual(['scouting before strike-1']);
  });

  test('a choice, once its sheets are out', () => {
    const [day, night] = [false, true].map((dark) =>
      scouted({ strikes: { 'strike-1': { target: 'mines', night: dark } } }),
    );
    expect(changed(day, night)).toEqual(['choice of strike-1', 'set-up of strike-1']);
  });

  test("a battle's result, in whatever order it is written", () => {
    const fought = (result: object): Played => strike({ target: 'starport', 'go-on': true }, { ...result });
    const published = fought({ withdrawn: ['po', 'wasp'], damage: 0 });
    expect(changed(published, fought({ withdrawn: ['wasp', 'po'] }))).toEqual([]);
    expect(changed(published, fought({ withdrawn: ['po', 'wasp'], damage: 50 }))).toEqual(['result of strike-1']);
  });

  test('the fall of an undefended target, against a roll that would have hidden a unit there', () => {
    const [fell, held] = [1, 6].map((loyalty) =>
      week({
        rebels: { attack: { target: 'mines', 'go-on': true } },
        garrison: { informant: true },
        umpire: { rolls: { loyalty } },
      }),
    );
    expect(changed(fell, held)).toEqual(['opposition to strike-1']);
  });

  test('a battle, against an adjustment that would take the mission from the Rebels', () => {
    const adjustments = { reason: 'late', when: 'before', set: { initiative: 0 } };
    const unmade = strike({ target: 'starport' }, undefined, { umpire: { adjustments } });
    expect(changed(strike({ target: 'starport' }), unmade)).toEqual(['the initiative at the start']);
  });

  test('a later report, against being deleted', () => {
    const asked = strike({ target: 'starport' }, {}, { umpire: { scouting: { 'strike-2': { informant: 'mines' } } } });
    expect(changed(asked, strike({ target: 'starport' }, {}))).toEqual(['scouting before strike-2']);
  });

  test('entering the result changes nothing, and makes the set-up the premise of a fought battle', () => {
    const after = operation('cull-the-unrest', { winner: 'draw' });
    expect(changed(operation('cull-the-unrest'), after)).toEqual([]);
    expect(after.facts.filter(({ fought }) => fought)).toMatchObject([{ name: 'set-up of operation', fought: true }]);
  });
});
