import { coin2 } from '../../src/systems/coin2';
import { play } from '../support/play';
import { after, filesOf, run, SPACES, type Turn } from './valley';

const withSpace = (id: string, space: object): Turn => ({ campaign: { spaces: { ...SPACES, [id]: space } } });
const withRules = (rules: object): Turn => ({ campaign: { rules } });

describe('an impossible campaign is refused', () => {
  test.each<[string, Turn, RegExp]>([
    ['unknown neighbour', withSpace('x', { kind: 'province', adjacent: 'dosh' }), /no space "dosh". Did you mean/],
    ['its own neighbour', withSpace('x', { kind: 'province', adjacent: 'x' }), /its own neighbour/],
    ['two spaces with one name', withSpace('x', { kind: 'province', name: 'ring_road' }), /same name/],
    ['a second Convoy entry', withSpace('x', { kind: 'province', 'convoy-entry': true }), /Keep one convoy-entry/],
    ['population on a LoC', withSpace('x', { kind: 'loc', population: 1 }), /A LoC has no population/],
    ['economy in a province', withSpace('x', { kind: 'province', economy: 1 }), /A province has no economy/],
    ['no province', { campaign: { spaces: { road: { kind: 'loc' } } } }, /no province/],
    ['an MU called all', { campaign: { units: { All: {} } } }, /meaning of its own/],
    ['an MU of no strength', { campaign: { units: { A: { strength: 0 } } } }, /strength/],
    ['a share above the whole', withRules({ matrices: { assault: { '1:1': { 'sp-share': '5/4' } } } }), /not a share/],
    ['a Convoy in an ASSAULT', withRules({ matrices: { assault: { '1:1': { rp: 2 } } } }), /Only the ambush-convoy/],
    ['truck bands out of order', withRules({ 'by-hand': { 'trucks-depleted': 80 } }), /before it is depleted/],
  ])('%s', (_, turn, message) => expect(() => run(turn)).toThrow(message));
});

describe('an impossible position is refused', () => {
  test.each<[string, Turn, RegExp]>([
    ['a third Base', { spaces: { khost: { bases: 3 } } }, /at most 2 Bases/],
    ['a 31st IF', { spaces: { khost: { active: { L1: 16 } }, frontier: { underground: { L2: 15 } } } }, /31 IFs/],
    ['an MU above its strength', { units: { A: 'altar 11' } }, /full strength is 10/],
    ['an MU at 0 SP', { units: { A: 'altar 0' } }, /is destroyed/],
    ['an MU in a sanctuary', { units: { A: 'frontier' } }, /never enters a sanctuary/],
    ['an unknown MU', { units: { Z: 'altar' } }, /no MU "Z"/],
    ['an MU twice', { units: { T: 'altar', tanks: 'doshi' } }, /listed twice/],
    ['a Convoy on a LoC', { convoys: { C1: { at: 'road' } } }, /no Convoy can stop/],
    ['a Convoy by another name', { convoys: { truck: { at: 'altar' } } }, /not a Convoy's id/],
    ['a Base on a LoC', { spaces: { road: { bases: 1 } } }, /a Base needs a province/],
    ['OPPOSE in a sanctuary', { spaces: { frontier: { oppose: true } } }, /only a province can be OPPOSE/],
    ['an ACTIVE IF in a sanctuary', { spaces: { frontier: { active: { L1: 1 } } } }, /IFs are UNDERGROUND/],
    ['a reinforced IF in a sanctuary', { spaces: { frontier: { underground: { L2R: 1 } } } }, /not reinforced/],
    ['a sabotaged province', { spaces: { doshi: { sabotaged: true } } }, /only a LoC can be sabotaged/],
    ['RP above the cap', { rp: [15, 16] }, /at most 15 RP/],
    ['a meter above its top', { meter: 26 }, /goes up to 25/],
    ['a meter at 0 with no result', { meter: 0 }, /ORANGE has won/],
    ['a 16th turn', { turn: 16 }, /ends after turn 15/],
    ['RED winning by the meter', { state: { result: { winner: 'red', reason: 'meter' } } }, /winner: orange/],
  ])('%s', (_, turn, message) => expect(() => run(turn)).toThrow(message));
});

describe('a typo in the orders or in umpire.yaml is refused', () => {
  test.each<[string, Turn, RegExp]>([
    ['a fifth operation', { red: Array(5).fill('pass') }, /fifth operation/],
    ['an unknown space', { orange: [{ rally: ['Doshi', 'Kost'] }] }, /Did you mean "[Kk]host"/],
    ['MUs and a Convoy together', { red: [{ march: { units: 'A', convoy: 'C1', to: 'doshi' } }] }, /never both/],
    ['a MARCH of nobody', { red: [{ march: { to: 'doshi' } }] }, /who moves/],
    ['building and recruiting at once', { orange: [{ rally: { base: 'khost', recruits: 1 } }] }, /builds or recruits/],
    ['all among MUs', { redFile: { activate: ['all', 'A'] } }, /stands alone/],
    ['a roll of 7, needed or not', { umpire: { rolls: { 'red-2': 7 } } }, /from 1 to 6/],
    ['a roll that the game has not', { umpire: { rolls: { 'deplete-C1': 2 } } }, /no roll "deplete-C1"/],
    ['a battle in a fifth phase', { umpire: { battles: { 'red-5': 'manual' } } }, /no battle "red-5"/],
  ])('%s', (_, turn, message) => expect(() => run(turn)).toThrow(message));
});

test('an operation with an empty list is understood, and becomes a PASS', () => {
  expect(after({ rp: [0, 0], red: [{ sweep: [] }], orange: [{ rally: [] }] })).toMatchObject({
    red: { rp: 4 * 2 },
    orange: { rp: 4 },
  });
});

test('ids stay as typed, in campaign order', () => {
  const { state } = play(coin2, {
    campaign:
      'system: coin2\nspaces: {__proto__: {kind: province}, no: {kind: province}}\nunits: {101: {}, 010: {}, 7: {}}',
    state: `turn: 1\nmeter: 9\nred:\n  units:\n${['7', '010', '101'].map((id) => `    ${id}: {at: __proto__, sp: 1, status: active}\n`).join('')}`,
    red: 'turn: 1\nactivate: [010]',
    orange: 'turn: 1',
  });
  expect(JSON.stringify(state)).toContain(
    '"units":{"101":{"at":"__proto__","sp":1,"status":"inactive"},"010":{"at":"__proto__","sp":1,"status":"active"},"7":',
  );
});

describe('a default', () => {
  const defaulted = (red: object): Parameters<typeof play>[1] => ({
    ...filesOf({ rp: [0, 0], units: { A: 'altar', B: 'altar 10 inactive' }, umpire: { defaulted: { red } } }),
    red: undefined,
  });

  test('by RED must say what is activated', () => {
    expect(() => play(coin2, defaulted({ reason: 'away' }))).toThrow(/Add "activate: active"/);
  });

  test('is four PASSes and that upkeep', () => {
    expect(play(coin2, defaulted({ reason: 'away', activate: 'B' })).state).toMatchObject({
      red: { rp: 4 * 2 - 1, units: { A: { status: 'inactive' }, B: { status: 'active' } } },
    });
  });
});

describe('a change from a turn on', () => {
  const changed = (change: object, turn: Turn): Turn => ({
    ...turn,
    turn: 2,
    campaign: { changes: [{ 'from-turn': 2, reason: 'agreed', ...change }] },
  });

  test('shelters the IFs of a space that becomes a sanctuary', () => {
    const change = { set: { 'spaces.khost.kind': 'sanctuary' }, remove: 'spaces.khost.terrain' };
    const turn = changed(change, { spaces: { khost: { active: { L1: 1, L2R: 1 } } } });
    expect(after(turn).spaces.khost).toEqual({ underground: { L1: 1, L2: 1 } });
  });

  test('cuts what is above a lowered limit', () => {
    const set = { 'rules.rp-cap': 9, 'rules.bases-per-space': 1, 'rules.meter.top': 20, 'units.T.strength': 8 };
    const turn = changed({ set }, { units: { T: 'altar' }, spaces: { khost: { bases: 2 } } });
    expect(after(turn)).toMatchObject({
      meter: 20,
      orange: { rp: 9 },
      red: { 'sp-lost': 0, units: { T: { sp: 8 } } },
      spaces: { khost: { bases: 1 } },
    });
    expect(run(turn).report).toContain('ORANGE drops from 15 RP to the new cap of 9.');
  });

  test('disbands the weakest IFs beyond a smaller pool', () => {
    const spaces = { doshi: { active: { L2R: 2, L1: 1 } }, khost: { underground: { L1: 1, L2: 2 } } };
    expect(after(changed({ set: { 'rules.pool': 3 } }, { spaces })).spaces).toEqual({
      doshi: { active: { L2R: 2 } },
      khost: { underground: { L2: 1 } },
    });
  });

  test('brings a new MU in, withdraws a removed one and leaves a destroyed one dead', () => {
    const change = { set: { 'units.N': { strength: 7 } }, remove: 'units.A' };
    const { red } = after(changed(change, { units: { A: 'doshi' } }));
    expect(red.units).toEqual({ N: { at: 'altar', sp: 7, status: 'active' } });
    expect(red['sp-lost']).toBe(0);
  });

  test("sends RED's pieces back from a removed space", () => {
    const change = { remove: 'spaces.nahrin', set: { 'spaces.doshi.adjacent': ['khost'] } };
    const turn = {
      units: { A: 'nahrin' },
      convoys: { C1: { at: 'nahrin' } },
      spaces: { nahrin: { active: { L1: 2 } } },
    };
    const { red, spaces } = after(changed(change, turn));
    expect([red.units.A.at, red.convoys.C1.at, spaces]).toEqual(['altar', 'altar', {}]);
  });
});
