import { konrad } from '../../src/systems/konrad';
import { play } from '../support/play';
import { campaign, day, filesOf, rsusOf, type Scene } from './table';

const RSUS = { X: { infantry: 1 } };

describe('bad input', () => {
  test.each([
    [{ sectors: { A: { owner: 'german', adjacent: 'Z' } } }, {}, 'There is no sector "Z"'],
    [{ sectors: { A: { owner: 'german', adjacent: 'a' } } }, {}, 'its own neighbour'],
    [{}, { GX: { side: 'german', mech: { active: 1, release: 2 }, rsus: RSUS } }, 'Only the Soviet side'],
    [{}, { MX: { side: 'soviet', mech: { active: 3, release: 2 }, rsus: RSUS } }, 'before the Active Date'],
    [{}, { GX: { side: 'german', rsus: { X: { infantry: 0 } } } }, 'has no strength'],
    [{}, { GX: { side: 'german', rsus: { GAt: { armour: 1 } } } }, 'answer to the same name'],
    [{ attachments: { a: { side: 'german', level: 'corps' } } }, {}, 'Add "corps"'],
    [{ attachments: { a: { side: 'german', level: 'corps', corps: 'SA Corps' } } }, {}, 'No DSU of this side'],
    [{ rules: { sped: 1 } }, {}, 'speed'],
  ])('in a campaign: %j %j', (extra, dsus, message) => {
    expect(() => day({ campaign: campaign(extra, dsus), at: {} })).toThrow(message);
  });

  test.each<[Scene, string]>([
    [{ at: { GA: 'S1' } }, 'stands in an enemy sector'],
    [{ at: { GA: 'G1', GB: 'G1', GC: 'G1' } }, 'holds 2 DSUs already'],
    [{ at: { GA: { at: 'G1', rsus: { GAt: { armour: 101 } } } } }, '100 SP of armour at full strength'],
    [
      { at: { GA: { at: 'G1', rsus: { GAt: { armour: 0 }, GAi: { infantry: 0 }, GAj: { infantry: 0 } } } } },
      'has no RSU left',
    ],
    [{ at: { GA: { at: 'G1', active: true } } }, 'not a Mech Corps'],
    [{ at: { SA: 'S1', MA: { at: 'S1', replaced: 'SA' } } }, 'cannot have replaced SA'],
    [{ at: {}, german: { SA: { move: 'S1' } } }, 'belongs to the enemy'],
    [{ at: {}, german: { GA: { attach: 'guns' } } }, 'belongs to the enemy'],
    [{ at: {}, replace: { MA: 'GA' } }, 'belongs to the enemy'],
    [{ at: {}, german: { GA: { reserve: 'GBi' } } }, 'not part of GA'],
    [{ at: {}, german: { GA: { move: 'G9' } } }, 'There is no sector "G9"'],
    [{ at: {}, german: { GA: { move: 'G1' }, ga: { move: 'G2' } } }, 'twice'],
  ])('in a state or orders: %j', (scene, message) => {
    expect(() => day(scene)).toThrow(message);
  });
});

test('a defaulted side holds with every RSU', () => {
  const { soviet: _, ...files } = filesOf({ at: { GA: 'G1', SA: 'S1' }, german: { GA: { move: 'S1' } } });
  const { outcome } = play(konrad, { ...files, umpire: { defaulted: { soviet: { reason: 'late' } } } });
  expect(outcome.secrets[0]).toMatchObject({ defenders: [{ rsus: [{ rsu: 'SAt' }, { rsu: 'SAi' }, { rsu: 'SAj' }] }] });
});

test('awkward ids survive, in campaign order', () => {
  const { state } = play(konrad, {
    campaign: `
format: 1
system: konrad
seed: x
sectors: {no: {owner: german, adjacent: 010}, 010: {owner: soviet}, 7: {owner: soviet}}
dsus:
  __proto__: {side: german, rsus: {101: {infantry: 9}, 2: {armour: 9}}}
  3: {side: soviet, rsus: {constructor: {infantry: 5}}}`,
    state: `
turn: 1
dsus:
  3: {at: 7}
  __proto__: {at: no}
rsus: {constructor: {infantry: 5}, 2: {armour: 9}, 101: {infantry: 9}}`,
    german: 'turn: 1\norders: {__proto__: {move: 010}}',
    soviet: 'turn: 1',
  });
  expect(JSON.stringify(state)).toBe(
    '{"turn":2,"owners":{"no":"german","010":"german","7":"soviet"},"dsus":{' +
      '"__proto__":{"at":"010"},"3":{"at":"7"}},' +
      '"rsus":{"101":{"infantry":9},"2":{"armour":9},"constructor":{"infantry":5}}}',
  );
});

describe('a change to the campaign', () => {
  function changed(change: object): ReturnType<typeof day> {
    const changes = { 'from-turn': 2, reason: 'test', ...change };
    return day({ campaign: campaign({ changes }), turn: 2, at: { GA: 'G1', GB: 'G1', SA: 'S1' } });
  }

  test.each([
    ['G2', 'G2'],
    ['G1', undefined],
    ['S2', undefined],
  ])('brings a DSU that enters at %s to %s', (enters, at) => {
    const after = changed({ set: { 'dsus.GX': { side: 'german', enters, rsus: rsusOf('GX') } } });
    expect([after.places.GX, after.rsu('GXi')?.infantry]).toEqual([at, at && 500]);
  });

  test('removes DSUs and RSUs, adds RSUs at full strength, and caps strength', () => {
    const set = { 'dsus.GA.rsus.GAi.infantry': 300, 'dsus.GA.rsus.GAk': { armour: 7 } };
    const after = changed({ set, remove: ['dsus.GB', 'dsus.GA.rsus.GAj'] });
    expect(after.state.rsus).toEqual({
      GAt: { armour: 100 },
      GAi: { infantry: 300 },
      GAk: { armour: 7 },
      ...rsusOf('SA'),
    });
    expect(after.places).toEqual({ GA: 'G1', SA: 'S1' });
    expect(after.played.report).toContain('GAi falls from 500 to 300');
  });

  test('gives a new sector its owner', () => {
    expect(changed({ set: { 'sectors.N': { owner: 'soviet', adjacent: 'G1' } } }).state.owners.N).toBe('soviet');
  });
});
