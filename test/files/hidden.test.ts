import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { parse } from 'yaml';
import { Names } from '../../src/core/names';
import { editorSchema } from '../../src/input/editor-schema';
import { coin2 } from '../../src/systems/coin2';
import { play } from '../support/play';

const read = (path) => readFileSync(join(__dirname, '../..', path), 'utf8');
const FILES = {
  campaign: read('campaigns/altar-valley/campaign.yaml'),
  state: read('campaigns/altar-valley/turn-01/state.yaml'),
  red: 'turn: 1\noperations: [logistics]\nactivate: all\n',
  orange: 'turn: 1\n',
};
const played = (files) => play(coin2, { ...FILES, ...files });

test.each([
  ['umpire', 'notes: Game #2 is on Saturday', /^umpire.yaml:1:13: The text is cut off/],
  ['umpire', 'notes:\n  - “Game # 2 is on Saturday”', /^umpire.yaml:2:11: The text is cut off/],
  ['umpire', 'adjustments: \n  - reason: see post #12\n    add: {meter: -1}', /^umpire.yaml:2:22: The text is cut off/],
  ['orange', 'turn: 1\nword: lucky #7', /^orange.yaml:2:13: The text is cut off/],
  ['orange', 'turn: 1\nword: #7', /^orange.yaml:2:7: The text is cut off/],
  ['orange', 'turn: 1\n# ours\u2028operations: [tax: khost]', /^orange.yaml:2:7: An editor may show a line break/],
  ['orange', 'turn: 1\u2029operations: [tax: khost]', /^orange.yaml:1:8: An editor may show a line break/],
  ['orange', '{\\rtf1\\ansi turn: 1}', /^orange.yaml:1:1: .*rich text/],
  ['orange', 'turn: 1\noperations:\n  - tax: [khost,\nandarab]', /^orange.yaml:4:1: This line goes on within brackets/],
  ['orange', 'turn: 1\noperations:\n  - tax: [khost,\n  - pass', /never closed/],
  ['orange', 'turn: 1\ncommit: {<<: {khost: 1}}', /^orange.yaml:2:10: .*merge key/],
  ['orange', 'turn: 1\nword: caf\ufffd', /^orange.yaml:2:10: .*UTF-8/],
])('%s.yaml as %j is refused at its cause', (name, text, message) => {
  expect(() => played({ [name]: text })).toThrow(message);
});

test.each([
  'turn: 1\n# caf\ufffd\noperations: [tax: khost]  # \ufffd',
  'turn: 1\n# ours\u0085operations: [tax: khost]',
  'turn: 1\foperations: [tax: khost]',
  'turn: 1\noperations: !!omap\n  - tax: khost',
  'turn: 1\noperations:\n  - Tax Khost. # the elders will grumble',
  'turn: 1\nsentences: TAX Khost\nword: lucky  # my word',
])('%j gives the result of the clean file', (orange) => {
  expect(played({ orange }).state).toEqual(played({ orange: 'turn: 1\noperations: [tax: khost]' }).state);
  expect(played({ orange }).state).not.toEqual(played({}).state);
});

test('text in quotes keeps its "#"', () => {
  expect(played({ umpire: 'notes: "Game #2 is on Saturday"' }).report).toMatch(/2 is on Saturday/);
});

test("an editor's schemas accept what the manual teaches, and still mark a slip", () => {
  const ajv = new Ajv({ strict: false });
  for (const path of ['common/defs', 'coin2/defs', 'coin2/red']) {
    ajv.addSchema(JSON.parse(editorSchema(read(`schemas/${path}.schema.json`))), `file:///${path}.schema.json`);
  }
  const isValid = (text) => ajv.validate('file:///coin2/red.schema.json', parse(`turn: 1\nactivate: [101]\n${text}`));
  const taught = [
    'surrender: yes',
    'redeploy: Later',
    'sentences:',
    'operations: [Air Lift: {units: V1, to: Doshi}, SWEEP Doshi]',
  ];
  expect(taught.filter((text) => !isValid(text))).toEqual([]);
  expect(['surrender: perhaps', 'operatoins: pass', 'operations: [sweeep: Doshi]'].filter(isValid)).toEqual([]);
});

test('a name may be typed without its accents, unless two names then look alike', () => {
  const names = new Names('sector');
  for (const name of ['Bánhida', 'Tát', 'Tât']) names.add(name, undefined, name);
  expect(['banhida', 'Tat'].map((typed) => names.find(typed))).toEqual(['Bánhida', undefined]);
});
