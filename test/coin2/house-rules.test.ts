import { readFileSync } from 'node:fs';
import { DEFAULT_RULES } from '../../src/systems/coin2/rules/values';
import { after, eventsOf, type Turn } from './valley';

const under = (rules: object, turn: Turn): Turn => ({ ...turn, campaign: { rules } });
const assault = (units: Turn['units'], active: object): Turn => ({
  units,
  spaces: { doshi: { active } },
  red: [{ assault: 'doshi' }],
});

test.each([
  ['nearest', '2:1', '1:1'],
  ['down', '1:1', '1:1'],
  ['defender', '1:1', '1:2'],
])('ratio-rounding %s makes 10:6 %s and 10:12 %s', (rounding, ahead, behind) => {
  const ratio = (L1: number): string =>
    eventsOf(under({ 'ratio-rounding': rounding }, assault({ A: 'doshi' }, { L1 })), 'battle')[0].result.ratio;
  expect([ratio(2), ratio(4)]).toEqual([ahead, behind]);
});

test.each([
  ['borrow', { L1: 2 }],
  ['clamp', undefined],
])('missing-rows %s settles a SORTIE at 1:3 in a RED-controlled province', (policy, left) => {
  // Of these 4 IFs the borrowed row kills 2, and the 1:1 row all.
  const turn = {
    units: { A: 'doshi 4', B: 'doshi' },
    spaces: { doshi: { active: { L1: 4 } } },
    red: [{ sortie: { unit: 'A' } }],
  };
  expect(after(under({ 'missing-rows': policy }, turn)).spaces.doshi?.active).toEqual(left);
});

test.each([
  ['spread', [9, 9]],
  ['one-mu', [10, 8]],
  ['each-mu', [6, 8]],
])('mu-losses %s shares a loss of 4 between 10 and 12 SP', (policy, left) => {
  const { units } = after(under({ 'mu-losses': policy }, assault({ A: 'doshi', T: 'doshi' }, { L1: 1 }))).red;
  expect([units.A.sp, units.T.sp]).toEqual(left);
});

test('a changed row keeps what it does not mention, and the row borrowed from it follows', () => {
  const rules = { matrices: { assault: { '3:1': { 'sp-share': '1/2' } } } };
  const result = eventsOf(under(rules, assault({ A: 'doshi' }, { L1: 1 })), 'battle')[0].result;
  expect(result).toMatchObject({ matrix: 'assault', ratio: '3:1', ifs: 7, sp: 5 });
  const hidden = { ...assault({ A: 'doshi' }, {}), spaces: { doshi: { active: { L1: 1 }, underground: { L2R: 1 } } } };
  expect(eventsOf(under(rules, hidden), 'battle')[0].result).toMatchObject({
    matrix: 'assault-orange-controlled',
    sp: 5,
  });
});

test('one-rally-per-space stops a second RALLY there, but not one elsewhere', () => {
  const turn = { spaces: { khost: { oppose: true } }, orange: [{ rally: 'khost' }, { rally: ['khost', 'frontier'] }] };
  expect(after(turn).spaces.khost.underground).toEqual({ L1: 2 });
  expect(after(under({ 'one-rally-per-space': true }, turn)).spaces).toMatchObject({
    khost: { underground: { L1: 1 } },
    frontier: { underground: { L1: 1 } },
  });
});

test('reinforce-limit upgrades hidden IFs first, and Level 2 first', () => {
  const turn = {
    spaces: { khost: { bases: 1, underground: { L1: 2, L2: 1 }, active: { L2: 1 } } },
    orange: [{ reinforce: 'khost' }],
  };
  expect(after(under({ 'reinforce-limit': 2 }, turn)).spaces.khost).toEqual({
    bases: 1,
    underground: { L1: 1, L1R: 1, L2R: 1 },
    active: { L2: 1 },
  });
});

test('the pool, costs, income and the cap are data', () => {
  const rules = { pool: 2, 'rp-cap': 40, costs: { rally: 3 }, income: { 'orange-pass': 5 } };
  const state = after(under(rules, { spaces: { khost: { oppose: true, bases: 2 } }, orange: [{ rally: 'khost' }] }));
  expect([state.spaces.khost.underground, state.orange.rp]).toEqual([{ L2: 2 }, 15 - 3 + 3 * 5]);
});

test('turn counts, aid bands and strengths are data', () => {
  const rules = { 'propaganda-every': 1, aid: { orange: { meter: 25, rp: 7 } }, meter: { season: 2 } };
  expect(after(under(rules, { rp: [0, 0] }))).toMatchObject({ meter: 23, orange: { rp: 4 + 7 } });
  expect(after(under({ turns: 1 }, {})).result).toEqual({ winner: 'draw', reason: 'time' });
  const liberation = {
    units: { A: 'doshi' },
    spaces: { doshi: { active: { L1: 1 } } },
    orange: [{ liberate: 'doshi' }],
  };
  expect(after(under({ strengths: { L1: 11 } }, liberation)).spaces.doshi.oppose).toBe(true);
});

test('the schema, the defaults and the manual list the same rules', () => {
  const { properties } = JSON.parse(readFileSync('schemas/coin2/defs.schema.json', 'utf8')).$defs.rules;
  const manual = readFileSync('docs/coin2-files.md', 'utf8');
  expect(Object.keys(properties).sort()).toEqual(Object.keys(DEFAULT_RULES).sort());
  for (const [key, value] of Object.entries(DEFAULT_RULES)) {
    expect(manual).toContain(typeof value === 'number' ? `| \`${key}\` | ${value} |` : `\`${key}`);
  }
  for (const group of ['costs', 'income', 'meter', 'by-hand'] as const) {
    expect(Object.keys(properties[group].properties)).toEqual(Object.keys(DEFAULT_RULES[group]));
    for (const [key, value] of Object.entries(DEFAULT_RULES[group])) {
      expect(manual).toContain(`\`${key}\` ${value}`);
      expect(properties[group].properties[key].description).toContain(`(${value})`);
    }
  }
});
