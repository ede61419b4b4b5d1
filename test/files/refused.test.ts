import fc from 'fast-check';
import { BadInput } from '../../src/core/problems';
import { coin2 } from '../../src/systems/coin2';
import { CAMPAIGN, hamlet, orders, played, STATE } from '../support/hamlet';
import { play } from '../support/play';

const RED = 'turn: 1\noperations:\n  - sweep: [camp, town]\n  - march: {units: [1A], to: hill}\nactivate: all\n';
const ORANGE = 'turn: 1\noperations:\n  - rally: hill\ncommit: {town: none}\n';
const UMPIRE = 'rolls: {red-1: 4}\nadjustments:\n  - reason: a ruling\n    add: {meter: -1}\n';
const FILES = { campaign: CAMPAIGN, state: STATE, red: RED, orange: ORANGE, umpire: UMPIRE };

function problemsOf(files) {
  try {
    play(coin2, { ...FILES, ...files });
  } catch (error) {
    if (error instanceof BadInput) return error.message.split('\n');
    throw error;
  }
  return [];
}

const BOMB = [
  'a: &a [x, x, x, x, x, x, x, x, x]',
  ...[...'bcdefghi'].map((name, i) => `${name}: &${name} [${`*${'abcdefgh'[i]}, `.repeat(9)}]`),
];

test.each<[string, string | RegExp, string, string, RegExp]>([
  ['red', 'sweep', 'swep', '3:5', /no operation "swep".*Did you mean "sweep"/],
  ['red', 'sweep: [camp, town]', 'logistcs', '3:5', /Did you mean "LOGISTICS"/],
  ['red', 'sweep: [camp, town]', 'sweep', '3:5', /SWEEP is not complete/],
  ['red', 'sweep: [camp, town]', 'sweep:', '3:5', /no value for "sweep"/],
  ['red', 'sweep: [camp, town]', 'logistics: 2', '3:5', /takes no value/],
  ['red', 'sweep: [camp, town]', 'sweep camp or town', '3:5', /"or town" does not fit this SWEEP/],
  ['red', '[1A]', '1A, 1B', '4:24', /"1B" stands alone.*brackets/],
  ['campaign', 'air-assault: true', 'air-assault', '14:22', /"air-assault" stands alone. Add a colon/],
  ['red', '{units: [1A], to: hill}', '\n    units: 1A\n    to: hill', '4:5', /Indent "units" and "to" further/],
  ['red', '  - sweep', '  1. sweep', '3:3', /no numbers or stars/],
  ['red', / {2}- /g, '  * ', '3:3', /no numbers or stars/],
  ['red', /$/, '-- \nA commander\n', '6:1', /mail signature/],
  ['umpire', 'red-1: 4', 'red-1: 4, RED 1: 6', '1:19', /given twice/],
  ['umpire', 'red-1: 4', 'red-1: ', '1:9', /one or more numbers/],
  ['umpire', 'add: {meter: -1}', 'set: {meter: 9, Meter: 8}', '4:\\d+', /given twice/],
  [
    'umpire',
    'add: {meter: -1}',
    'when: before\n    set: {result: {winner: red, reason: surrender}}',
    '5:11',
    /when: after/,
  ],
  ['red', 'town', 'twon', '3:19', /no space "twon".*Did you mean "town"/],
  ['red', '[camp, town]', 'camp, twon', '3:18', /no space "twon"/],
  ['red', '1A', '1AA', '4:21', /Did you mean "1A"/],
  ['red', 'activate: all', 'activate: all\nsurender: no', '6:1', /Did you mean "surrender"/],
  ['red', 'activate: all', 'activate:', '5:1', /no value for "activate"/],
  ['red', 'activate: all', '', '1:1', /"activate" is missing/],
  ['red', 'activate: all', 'activate: all\nactivate: none', '6:1', /given twice/],
  ['red', 'activate: all', 'activate: all\nActivate: none', '6:1', /given twice/],
  ['red', '  - sweep', '\t- sweep', '3:1', /tab/],
  ['red', '  - march', '    march', '4:5', /one operation/i],
  ['red', 'activate', '  - pass\n  - pass\n  - pass\nactivate', '7:5', /four/],
  ['red', 'town]', 'town', '3:12', /never closed/],
  ['red', 'town', 't\ufffdwn', '3:20', /not valid Unicode/],
  ['red', /[\s\S]*/, '# nothing\n', '1:1', /empty/],
  ['red', /^/, 'From: red@example.org\nSubject: turn 1\n\n', '1:1', /mail header/],
  ['red', /^/gm, '> ', '1:1', /quoted with ">"/],
  ['red', /^/, '```yaml\n', '1:1', /forum markup/],
  [
    'red',
    'activate: all',
    '<<<<<<< HEAD\nactivate: all\n=======\nactivate: none\n>>>>>>> b',
    '5:1',
    /conflict markers/,
  ],
  ['red', 'activate', '---\nactivate', '5:1', /second document/],
  ['red', 'turn: 1', 'turn: 2', '1:7', /for turn 2, but this is turn 1/],
  ['red', 'turn: 1', 'turn: one', '1:7', /whole number/],
  ['red', /[\s\S]*/, ORANGE, '1:1', /orders for ORANGE, in the file of RED/],
  ['orange', /[\s\S]*/, RED, '1:1', /orders for RED, in the file of ORANGE/],
  ['orange', 'town:', 'twon:', '4:10', /no space "twon"/],
  ['red', 'all', `${'['.repeat(100_000)}`, '5:\\d+', /more than 64 levels/],
  ['red', /[\s\S]*/, BOMB.join('\n'), '\\d+:\\d+', /aliases/],
  ['red', 'all', '&a [*a]', '5:15', /aliases/],
  ['campaign', 'format: 1', 'format: 4\nnovelty: 1', '1:9', /Upgrade coin/],
  ['campaign', '[hill]', '[hil]', '7:65', /Did you mean "hill"/],
  ['campaign', 'Côte', 'sud-camp', '8:\\d+', /same name/],
  ['state', 'rp: 15', 'rp: 16', '5:7', /15/],
  ['umpire', 'red-1: 4', 'red-1: 7', '1:16', /6/],
  ['umpire', 'meter', 'metre', '4:11', /Did you mean "meter"/],
  ['umpire', 'meter: -1', 'red.rp: 30', '4:19', /leaves red.rp wrong/],
  ['umpire', 'meter', 'turn', '4:17', /cannot be changed/],
  ['umpire', 'reason: a ruling\n    ', '', '3:5', /"reason" is missing/],
])('%s.yaml with %p changed (%#)', (file, from, to, place, cause) => {
  const problems = problemsOf({ [file]: FILES[file].replace(from, to) });
  expect(problems).toEqual([expect.stringMatching(new RegExp(`^${file}.yaml:${place}: `))]);
  expect(problems[0]).toMatch(cause);
});

test('one run reports every problem of every file, with its line', () => {
  const folder = hamlet().write({
    'turn-01/red.yaml': RED.replace('sweep', 'swep').replace('hill', 'hil'),
    'turn-01/orange.yaml': ORANGE.replace('turn: 1', 'turn: 9'),
    'turn-01/umpire.yaml': 'rols: {}\n',
  });
  const before = folder.contents();
  const { status, stderr } = folder.coin('resolve');
  expect(status).toBe(2);
  expect(stderr.match(/^\S+:\d+:\d+/gm)?.sort()).toEqual([
    'turn-01/orange.yaml:1:7',
    'turn-01/red.yaml:3:5',
    'turn-01/red.yaml:4:30',
    'turn-01/umpire.yaml:1:1',
  ]);
  expect(stderr).toContain('  3 |   - swep: [camp, town]\n    |     ^');
  expect(folder.contents()).toEqual(before);
});

test.each([
  [{ 'turn-01/red.yml': RED }, /both red.yaml and red.yml/],
  [{ 'turn-03/state.yaml': STATE }, /gap in the turns: turn-02/],
  [{ 'turn-1/state.yaml': STATE }, /both turn 1/],
  [{ 'turn-01/red.yaml': `${RED}#${'x'.repeat(256 * 1024)}` }, /^turn-01\/red.yaml:1:1: .*limit is 256 KB/],
  [{ 'turn-01/red.yaml': Buffer.from(RED.replace('hill', 'Côte'), 'latin1') }, /^turn-01\/red.yaml:4:31: .*UTF-8/],
  [{ 'turn-01/state.yaml': STATE.replace('turn: 1', 'turn: 4') }, /state of turn 4, in the folder of turn 1/],
  [{ 'campaign.yaml': CAMPAIGN.replace('coin2', 'coin3') }, /^campaign.yaml:2:9: .*Did you mean "coin2"/],
])('a folder that cannot be right (%#)', (files, message) => {
  expect(hamlet().write(orders(1)).write(files).must(2, 'resolve', '1')).toMatch(message);
});

test.each(['turn-01/umpire.yaml.txt', 'turn-01/Umpier.yml', 'turn-01/umpire (1).yaml', 'umpire.yaml'])(
  'a turn is not resolved past %s',
  (name) => {
    const folder = hamlet().write({ ...orders(1), [name]: UMPIRE });
    expect(folder.must(2, 'resolve')).toContain(`${name}: This file is not read. Rename it to turn-01/umpire.yaml`);
    folder.remove(name).must(0, 'resolve');
  },
);

test('misnamed orders are still owed, and are pointed out', () => {
  const folder = hamlet().write({ 'turn-01/red.yaml.txt': RED, 'orange.yaml': ORANGE });
  for (const output of [folder.must(3, 'resolve'), folder.must(0, 'status')]) {
    expect(output).toMatch(/red.yaml.txt: .*Rename it to turn-01\/red.yaml.*\n- orange.yaml: .*turn-01\/orange.yaml/);
  }
});

test('orders for a campaign that is over are refused', () => {
  const folder = hamlet().write(orders(1)).edit('turn-01/orange.yaml', /$/, 'surrender: yes\n');
  folder.must(0, 'resolve');
  expect(folder.write(orders(2)).must(2, 'resolve')).toMatch(/^turn-02\/red.yaml:1:1: The campaign is over/);
});

test('a checkout that git converted to CRLF replays', () => {
  const folder = played(hamlet(), '', 'logistics');
  for (const [name, text] of Object.entries<string>(folder.contents()))
    folder.write({ [name]: text.replaceAll('\n', '\r\n') });
  expect(folder.must(0, 'replay')).toContain('2 turns');
});

test('a damaged file ends in a result or a located error', () => {
  const pieces = [
    ...':-[]{},"\'&*!|>#?~ \n\t',
    '__proto__',
    '-1',
    '1e9',
    '99999999999',
    'null',
    'all',
    'town',
    '\n  ',
    '0',
    '2.5',
  ];
  const damage = fc.record({ at: fc.nat(600), cut: fc.nat(12), put: fc.constantFrom('', ...pieces) });
  const property = fc.property(
    fc.constantFrom(...Object.keys(FILES)),
    fc.array(damage, { minLength: 1, maxLength: 3 }),
    (file, damages) => {
      const text = damages.reduce(
        (sum, { at, cut, put }) => sum.slice(0, at % sum.length) + put + sum.slice((at % sum.length) + cut),
        FILES[file],
      );
      for (const problem of problemsOf({ [file]: text })) expect(problem).toMatch(/^\w+\.yaml:\d+:\d+: /);
    },
  );
  fc.assert(property, { seed: 4, numRuns: 1500 });
});
