import { GARRISON, type Given, GUARDED, operation, type Played, paperFor, strike, week } from './support';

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

  test("the Rebels' sheet does not depend on the deployment; the umpire's has both forces", () => {
    const [one, other] = [first, second].map((garrison) => strike({ target: 'starport' }, undefined, { garrison }));
    expect(paperFor(one, 'rebels')).toBe(paperFor(other, 'rebels'));
    expect(paperFor(one, 'umpire')).toMatch(/marauder.*awesome/);
  });
});

test('a resolved week shows the deployment', () => {
  expect(strike({ target: 'starport' }, {}).report).toContain('The Starport: po.');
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

  test('a later report, against being deleted', () => {
    const asked = strike({ target: 'starport' }, {}, { umpire: { scouting: { 'strike-2': { informant: 'mines' } } } });
    expect(changed(asked, strike({ target: 'starport' }, {}))).toEqual(['scouting before strike-2']);
  });

  test('entering the result changes nothing, and makes the set-up the premise of a fought battle', () => {
    const after = operation('cull-the-unrest', { winner: 'draw' });
    expect(changed(operation('cull-the-unrest'), after)).toEqual([]);
    expect(after.facts).toMatchObject([{ name: 'set-up of operation', fought: true }]);
  });
});
