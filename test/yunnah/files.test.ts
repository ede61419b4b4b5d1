import { readFileSync } from 'node:fs';
import { yunnah } from '../../src/systems/yunnah';
import { DEFAULT_RULES } from '../../src/systems/yunnah/rules/values';
import { play } from '../support/play';
import { campaignOf, type Given, operation, paperFor, platoons, RUIN, strike, week } from './support';

const STARPORT = { target: 'starport' };

describe('bad input', () => {
  test.each<[Given, string]>([
    [{ garrison: { deploy: { starport: 'awsome' } } }, 'Did you mean "awesome"?'],
    [{ garrison: { deploy: { starport: 'po', mines: 'PO' } } }, '"po" is named twice'],
    [{ garrison: { rebuild: ['mines', 'mines'] } }, '"mines" is named twice'],
    [{ garrison: { buy: { model: 'atlas' } } }, 'There is no model "atlas"'],
    [
      { rebels: { recon: ['mines', 'starport'].map((target) => ({ unit: 'raven', target })) } },
      '"raven" is named twice',
    ],
    [{ initiative: 2.2 }, 'Initiative goes in halves'],
    [{ targets: { 'pr-building': { damage: 101 } } }, 'can lose only 100'],
    [{ targets: { mines: { rebuilding: 1 } } }, 'An intact target cannot be rebuilt'],
    [{ rebelState: { units: { po: { crew: 'green' } } } }, '"po" is on a roster twice'],
    [{ rebelState: { units: { ravn: { crew: 'green' } } } }, 'Did you mean "raven"?'],
    [{ umpire: { battles: { 'strike-1': { winner: 'draw' } } } }, 'The week has no battle strike-1'],
    [{ umpire: { battles: { 'strik-1': { winner: 'draw' } } } }, 'Did you mean "strike-1"?'],
    [{ umpire: { strikes: { 'strike-1': STARPORT } } }, 'rebels.yaml alone decides'],
    [{ umpire: { strikes: { 'strike-1': 'scout-first' } } }, 'before the first strike is in rebels.yaml'],
    [{ umpire: { strikes: { 'strike-2': 'as-ordered' } } }, 'only the first strike'],
    [
      { rebels: { informant: 'mines' }, umpire: { strikes: { 'strike-1': 'as-ordered' } } },
      'There is no attack in rebels.yaml',
    ],
    [
      { rebels: { informant: 'mines' }, umpire: { strikes: { 'strike-1': { target: 'palace' } } } },
      'takes 7 initiative',
    ],
    [{ garrison: { deploy: { mines: 'po' }, reserve: 'po' } }, '"po" is named twice'],
    [{ rebels: { 'if-hunted': 'fight' }, umpire: { decisions: { 'if-hunted': 'flee' } } }, 'already settle this'],
  ])('%j', (given, message) => {
    expect(() => week(given)).toThrow(message);
  });

  test.each([
    [{ damage: 401 }, 'only 400 CF'],
    [{ buildings: 1 }, 'no buildings'],
    [{ 'held-turns': 1 }, 'no Palace'],
    [{ 'uprising-lost': 1 }, 'no Uprising'],
    [{ 'cargo-lost': 1 }, 'cargo in a chase'],
    [{ withdrawn: 'locust' }, 'was not in this battle'],
    [{ withdrawn: 'po', destroyed: 'po' }, 'is also under "destroyed"'],
    [{ destroyed: 'po', captured: 'po' }, 'is not a Rebel unit'],
    [{ captured: 'raven' }, 'was not destroyed'],
    [{ destroyed: 'po', salvage: 'po', winner: 'draw' }, 'nobody holds the field'],
    [{ destroyed: 'po', repairs: { po: 1 } }, 'destroyed and not salvaged'],
    [{ 'left-behind': 'raven' }, 'only in an evacuation'],
    [{ support: { behemoth: 1 } }, 'no Behemoths'],
  ])('the result %j', (result, message) => {
    const given = { targets: { 'geothermal-plant': RUIN, starport: { damage: 100 } } };
    expect(() => strike({ ...STARPORT, units: 'raven' }, result, given)).toThrow(message);
  });

  test('an Insurrection whose winner and hold disagree', () => {
    const given = { initiative: 7, rebelState: { units: platoons('rifle') } };
    expect(() => strike({ target: 'palace' }, { winner: 'rebels' }, given)).toThrow('Add "held-turns"');
    expect(() => strike({ target: 'palace' }, { winner: 'draw', 'held-turns': 5 }, given)).toThrow('have won');
  });
});

test('ids survive as typed, in campaign order', () => {
  const campaign = `
    format: 3
    system: yunnah
    seed: 1
    equipment: {no: {type: mech, tons: 20, mp: 6}}
    units:
      __proto__: {side: rebels, model: no}
      101: {side: rebels, model: no}
      010: {side: garrison, model: no}
      constructor: {side: garrison, model: no}`;
  const { state } = play(yunnah, {
    campaign,
    state: `{turn: 1, initiative: 3, rebels: {units: {101: {crew: green}, __proto__: {crew: green}}},
      garrison: {units: {010: {crew: green}, constructor: {crew: green}}}}`,
    rebels: '{turn: 1, attack: {target: PR Building, units: all}}',
    garrison: '{turn: 1, deploy: {pr_building: 010}}',
    umpire: 'battles: {Strike 1: {winner: rebels, damage: 0, destroyed: 010, salvage: 010, repairs: {__proto__: 4}}}',
  });
  expect(Object.entries(state.rebels.units)).toEqual([
    ['__proto__', { crew: 'green', repair: 4 }],
    ['101', { crew: 'green' }],
    ['010', { crew: 'green', repair: 2 }],
  ]);
});

test('a side that is defaulted is asked nothing', () => {
  const defaulted = (side: string, files: object, initiative: number): ReturnType<typeof play> =>
    play(yunnah, {
      campaign: campaignOf({}),
      state: { ...week().state, turn: 1, hidden: false, initiative },
      umpire: { defaulted: { [side]: { reason: 'late' } } },
      ...files,
    });
  const hunted = defaulted('rebels', { garrison: { turn: 1, operation: 'search-and-destroy' } }, 0);
  const attacked = defaulted('garrison', { rebels: { turn: 1, attack: { target: 'garrison' } } }, 3);
  expect([...hunted.requests, ...attacked.requests].map(({ who }) => who)).toEqual(['umpire', 'umpire']);
});

test('a pasted request needs only its winner filled in', () => {
  const { requests } = operation('cull-the-unrest');
  const run = (lines: string): ReturnType<typeof play> =>
    play(yunnah, {
      campaign: campaignOf({}),
      state: { ...week().state, turn: 1, hidden: false, initiative: 0 },
      rebels: { turn: 1, 'defensive-artillery': false },
      garrison: { turn: 1, operation: 'cull-the-unrest' },
      umpire: `battles:\n${lines.replace(/^/gm, '  ')}`,
    });
  expect(() => run(requests[0].lines)).toThrow('winner');
  expect(run(requests[0].lines.replace('winner:', 'winner: draw')).status).toBe('resolved');
});

test('a changed campaign adds, removes and transfers units, and may shrink the Mines', () => {
  const { input, state } = week({ targets: { mines: { damage: 3 } }, garrison: { deploy: { mines: 'po' } } });
  const campaign = campaignOf({ rules: { 'mine-buildings': 2 } });
  const { wasp: _, ...units } = campaign.units as Record<string, object>;
  const changed = { ...units, po: { side: 'rebels', model: 'po' }, anvil: { side: 'garrison', model: 'po' } };
  const to = yunnah.files.readSetup({ ...campaign, units: changed }, { add: () => {} });
  const { file, notes } = yunnah.files.carryOver(input.setup, to, state);
  expect(Object.keys(file.garrison.units)).toEqual(['vindicator', 'awesome', 'warrior', 'transit', 'anvil']);
  expect([file.rebels.units.po, file.targets.mines]).toEqual([{ crew: 'regular' }, RUIN]);
  expect(notes).toHaveLength(4);
});

test('the manual gives every house ruling with its default', () => {
  const rulings = readFileSync('docs/yunnah-rulings.md', 'utf8');
  const rows = [...rulings.matchAll(/^\| `(.+?)` \|.*\| `(.+?)` \|$/gm)].map(([, id, value]) => [id, value]);
  expect(rows.sort()).toEqual(
    Object.entries(DEFAULT_RULES)
      .map(([id, value]) => [id, String(value)])
      .sort(),
  );
});

describe('a scenario of one’s own', () => {
  const campaign = (format = 3) => ({
    format,
    system: 'yunnah',
    seed: 'own',
    equipment: { wasp: { type: 'mech', tons: 20, mp: 6 } },
    units: {
      ace: { side: 'rebels', model: 'wasp', gunnery: 0, piloting: 3 },
      hammer: { side: 'rebels', model: 'wasp', name: 'The Hammer' },
      anvil: { side: 'garrison', model: 'wasp', gunnery: 2 },
      spare: { side: 'garrison', model: 'wasp' },
    },
  });
  const first = (state, more = {}, format = 3) =>
    play(yunnah, {
      campaign: campaign(format),
      state: { turn: 1, ...state },
      rebels: { turn: 1 },
      garrison: { turn: 1 },
      ...more,
    });
  const rosters = ({ state }) => ['rebels', 'garrison'].map((side) => Object.keys(state[side].units));
  const battle = {
    rebels: { turn: 1, attack: { target: 'mines' } },
    garrison: { turn: 1, deploy: { mines: 'anvil' } },
  };

  test('starts with 3 initiative and every unit, unless its first state says otherwise', () => {
    expect(first({}).state.initiative).toBe(3);
    expect(rosters(first({}))).toEqual([
      ['ace', 'hammer'],
      ['anvil', 'spare'],
    ]);
    const own = first({ initiative: 0, garrison: { units: { 'the hammer': { crew: 'green' } } } });
    expect(own.state.initiative).toBe(0);
    expect(rosters(own)).toEqual([['ace'], ['hammer', 'anvil', 'spare']]);
  });

  test('in format 2, still has only what its first state lists', () => {
    const old = first({ rebels: { units: { ace: { crew: 'regular' } } } }, {}, 2);
    expect([old.state.initiative, rosters(old)]).toEqual([0, [['ace'], []]]);
  });

  test("has gunnery and piloting on its sheets: the state's, or campaign.yaml's, or the crew's usual", () => {
    const state = { rebels: { units: { ace: { piloting: 0 }, hammer: { crew: 'experienced' } } } };
    const played = first(state, battle);
    expect(paperFor(played, 'rebels')).toMatch(/ace.*0\/0.*hammer.*3\/4/);
    expect(paperFor(played, 'garrison')).toMatch(/anvil.*2\/5.*spare.*4\/5/);
    expect(first(state).state.rebels.units.ace.piloting).toBe(0);
  });

  test("gives a captured wreck a green crew's skills", () => {
    const result = { winner: 'rebels', buildings: 0, destroyed: 'anvil', salvage: 'anvil', repairs: { anvil: 0 } };
    const { state, hidden } = first({}, { ...battle, umpire: { battles: { 'strike-1': result } } });
    const garrison = { turn: 2, deploy: { mines: 'spare' } };
    const next = play(yunnah, { campaign: campaign(), state, hidden, rebels: { ...battle.rebels, turn: 2 }, garrison });
    expect(paperFor(next, 'rebels')).toMatch(/anvil.*5\/6/);
  });
});
