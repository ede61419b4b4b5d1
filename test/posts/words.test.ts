import { heading, list, paragraph } from '../../src/core/document';
import { timed } from '../../src/core/times';
import { readEditions } from '../../src/engine/editions';
import { houseRules, ruleInWords, rulingsUnder } from '../../src/engine/house-rules';
import { Source } from '../../src/input/source';
import { toPosts } from '../../src/report/discord';
import { FORMATS } from '../../src/report/formats';
import { coin2 } from '../../src/systems/coin2';
import { registry } from '../../src/systems/registry';
import { CAMPAIGN } from '../support/hamlet';

const editionWith = (rules) =>
  readEditions(coin2 as never, new Source('campaign.yaml', `${CAMPAIGN}rules: ${rules}\n`))[0];

function rulesOf(schema, keys = []) {
  const inner = Object.entries(schema.properties ?? {});
  return inner.length > 0 ? inner.flatMap(([key, each]) => rulesOf(each, [...keys, key])) : [{ keys, schema }];
}

test.each([
  ['{costs: {assault: 4}}', 'ASSAULT now costs 4 RP, not 5.'],
  ['{mus-per-move: 1, pool: 30}', 'A MARCH or AIR LIFT moves up to 1 MU, not 3.'],
  ['{strengths: {L2: 6}}', 'An L2 IF has 6 SP, not 5.'],
  ['{one-rally-per-space: true}', 'A space can RALLY only once a turn.'],
  ['{aid: {red: {meter: 18, rp: 4}}}', "RED's aid is the sum of 4 RP with the meter at 18 or above."],
  ['{matrices: {ambush-mu: {"2:1": {ifs: 1}}}}', 'In the AMBUSH of an MU at 2:1, ORANGE loses 1 IF.'],
])('the house rules %s are told as "%s"', (rules, sentence) => {
  expect(houseRules(coin2 as never, editionWith(rules))).toEqual([sentence]);
});

test('a house rule that is dropped is told by what holds again', () => {
  const told = houseRules(coin2 as never, editionWith('{}'), editionWith('{pool: 11, reinforce-limit: 4}'));
  expect(told).toEqual(['The map can hold at most 30 IFs, not 11.', 'REINFORCE upgrades any number of IFs.']);
});

test.each([...registry.keys()])('every choice of every house rule of %s has a sentence of its own', async (id) => {
  const system = await registry.get(id).load();
  const rules = rulesOf(system.files.formats.campaign.schema.properties.rules);
  expect(rules.filter(({ schema }) => !schema['x-says']).map(({ keys }) => keys.join('.'))).toEqual([]);
  for (const { keys, schema } of rules.filter((rule) => rule.schema.type !== 'array')) {
    const values = schema.enum ?? (schema.type === 'boolean' ? [true, false] : [1, 7]);
    const sentences = values.map((value) => ruleInWords(system, keys, value));
    expect(new Set(sentences).size).toBe(values.length);
    for (const sentence of sentences) expect(sentence).toMatch(/^(?!.*undefined)[A-Z\d][^{}]{10,}\.$/);
  }
  const names = rules.map(({ keys }) => `${keys.join('.')}.`);
  const marked = system.rulings().flatMap(({ marks = [] }) => marks.map(({ rule }) => rule));
  expect(marked.filter((rule) => !names.some((name) => name.startsWith(`${rule}.`)))).toEqual([]);
});

test("a ruling gives the campaign's numbers and choices", () => {
  const rulings = rulingsUnder(coin2 as never, editionWith('{pool: 11, clearance-sp: 10, mu-losses: one-mu}'));
  const textOf = (id) => rulings.find((ruling) => ruling.id === id).text;
  expect(textOf('I7')).toMatch(/^At most 11 IFs can/);
  expect(textOf('H1')).toMatch(/each full 6 SP .* each full 10 SP\.$/);
  expect(textOf('E16')).toMatch(/In this campaign: RED's losses all fall on the strongest MU in the battle\.$/);
  expect(textOf('E1')).not.toContain('In this campaign');
});

describe('a deadline on Discord', () => {
  const shown = (text) => toPosts({ title: 'T', blocks: [paragraph(...timed(text))] })[0].split('\n')[1];
  const stamp = (time) => `<t:${new Date(time).getTime() / 1000}:F>`;

  test.each([
    ['2027-01-10 20:00 UTC', stamp('2027-01-10T20:00Z')],
    ['2027-01-10T20:00:00Z', stamp('2027-01-10T20:00Z')],
    ['2027-01-10T20:00+05:30', stamp('2027-01-10T14:30Z')],
    ['2027-01-10 20:00 UTC-3, and no later', `${stamp('2027-01-10T23:00Z')}, and no later`],
    ['by Sunday 10th January 2027 at 8 pm (CET).', `by ${stamp('2027-01-10T19:00Z')}.`],
    ['Jan 10, 2027 12:30am EST', stamp('2027-01-10T05:30Z')],
    ['2027-01-10 20:00', stamp('2027-01-10T20:00')],
  ])('"%s" shows in the zone of each reader', (text, expected) => expect(shown(text)).toBe(expected));

  test.each([
    'Sunday at 20:00 UTC',
    '2027-01-10',
    '2027-02-30 20:00 UTC',
    '2027-01-10 25:00 UTC',
    '2027-01-10 20:00 Berlin time',
    '2027-01-10 20:00 AEST',
    '2027-01-10 20:00 - 22:00',
    '2027-01-10 20:00-22:00',
    '10/01/2027 20:00 UTC',
  ])('"%s" stays as it was typed', (text) => expect(shown(text)).toBe(text));
});

test.each(Object.entries(FORMATS))('%s leaves out headings with nothing under them', (_, { whole }) => {
  const blocks = [
    heading('Empty'),
    heading('Hollow', 3),
    list([]),
    heading('Outer'),
    heading('Inner', 3),
    list(['x']),
    heading('Last'),
  ];
  expect(whole({ title: 'Title', blocks }).match(/Empty|Hollow|Outer|Inner|Last/g)).toEqual(['Outer', 'Inner']);
});
