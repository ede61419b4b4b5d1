import { askedFields } from '../../src/engine/answers';
import { yunnah } from '../../src/systems/yunnah';
import { operation, paperFor, REBELS, RUIN, strike } from './support';

const STARPORT = { target: 'starport' };
const pathsOf = ({ under, fields }) => fields.map(({ path }) => [...under, ...path].join('.'));

test('every key of a result is asked for in some battle', () => {
  const requests = [
    ...['starport', 'mines'].map((target) => strike({ target })),
    strike({ target: 'palace', uprising: true }, undefined, { initiative: 7 }),
    operation('emergency-evacuation', undefined, { initiative: -5 }),
  ].flatMap((played) => played.requests);
  const asked = new Set(requests.flatMap(pathsOf).map((path) => path.split('.')[2]));
  const { battles } = yunnah.files.formats.umpire.schema.properties;
  expect(asked).toEqual(new Set(Object.keys(battles.additionalProperties.properties)));
});

test('weeks of repair can be given for a unit that was hit or salvaged, and not for a wreck that was left', () => {
  const [request] = strike(STARPORT).requests;
  const field = (key) => request.fields.find(({ path }) => path[1] === key);
  const answers = new Map([
    [field('damaged'), ['po']],
    [field('withdrawn'), ['raven']],
    [field('destroyed'), ['locust', 'marauder', 'wasp']],
    [field('captured'), ['locust']],
    [field('salvage'), ['wasp']],
  ]);
  const repairs = askedFields(request, answers).filter(({ path }) => path[1] === 'repairs');
  expect(repairs.map(({ path }) => path[2])).toEqual(['raven', 'wasp', 'po']);
});

test('after scouting, the choice starts from the attack that was ordered', () => {
  const suggested = (attack) => {
    const [{ fields }] = strike(attack, undefined, { rebels: { informant: 'mines' } }).requests;
    return Object.fromEntries(fields.map(({ path, suggested }) => [path[1], suggested]));
  };
  const ordered = { target: 'mines', units: ['raven', 'marauder'], night: true };
  expect(suggested(ordered)).toEqual(ordered);
  expect(suggested(STARPORT)).toEqual({ ...STARPORT, units: REBELS });
});

test('a Garrison unit that fights on can need repair, and gives no initiative under any ruling', () => {
  const { state } = strike(STARPORT, { damaged: 'po', repairs: { po: 2 } }, { rules: { 'own-losses': 'damaged' } });
  expect(state).toMatchObject({ initiative: 3, garrison: { units: { po: { repair: 2 } } } });
});

describe('going on', () => {
  const after = (umpire = {}, more = {}) => strike(STARPORT, { 'go-on': true }, { umpire, ...more });
  const SCOUT_FIRST = { strikes: { 'strike-2': 'scout-first' } };
  const wordsOf = ({ requests }) => requests[0].instead.choices.map(({ value }) => value);

  test('can be said with the result of a strike, and not of an operation', () => {
    expect(after().requests).toMatchObject([{ who: 'rebels', what: 'a choice of target for strike-2' }]);
    expect(() => operation('cull-the-unrest', { winner: 'draw', 'go-on': true })).toThrow('only after a strike');
  });

  test('the Rebels may scout first, unknown to the Garrison, and then choose again', () => {
    expect(wordsOf(after())).toEqual(['none', 'scout-first']);
    const asked = after(SCOUT_FIRST);
    // Only the Locust and the Raven have 6 MP.
    expect(pathsOf(asked.requests[0])).toEqual(
      ['scouts.locust', 'scouts.raven', 'informant'].map((key) => `scouting.strike-2.${key}`),
    );
    const scouted = after({ ...SCOUT_FIRST, scouting: { 'strike-2': { scouts: { raven: 'geothermal-plant' } } } });
    expect(paperFor(scouted, 'rebels')).toContain('vindicator');
    expect(wordsOf(scouted)).toEqual(['none']);
    expect([asked.report, scouted.report]).toEqual([after().report, after().report]);
  });

  test('with no target left, the only answer is none', () => {
    const targets = { 'geothermal-plant': RUIN, 'pr-building': RUIN, mines: RUIN };
    const umpire = {
      decisions: { 'if-attacked': 'defend' },
      strikes: { 'strike-2': { target: 'garrison', 'go-on': true } },
      battles: { 'strike-1': { winner: 'draw', 'go-on': true }, 'strike-2': { winner: 'draw' } },
    };
    const played = after(umpire, { targets });
    expect([played.requests[0].fields, wordsOf(played)]).toEqual([[], ['none']]);
  });
});
