import { formerDefaults, readEditions } from '../../src/engine/editions';
import { Source } from '../../src/input/source';
import { yunnah } from '../../src/systems/yunnah';

const system = {
  ...yunnah,
  upgrade: {
    ...yunnah.upgrade,
    formerDefaults: {
      1: { 'rules.mine-buildings': 1, 'rules.repair-weeks': 1 },
      2: { 'rules.mine-buildings': 2, 'rules.import-weeks': 5 },
    },
  },
};

const campaign = (format, rules?) => ({ format, system: 'yunnah', units: {}, rules });

test.each([
  [1, { 'mine-buildings': 1, 'repair-weeks': 1, 'import-weeks': 5 }],
  [2, { 'mine-buildings': 2, 'repair-weeks': 0, 'import-weeks': 5 }],
  [3, { 'mine-buildings': 6, 'repair-weeks': 0, 'import-weeks': 2 }],
])('a format %d campaign is played with the defaults that it was started with', (format, rules) => {
  const [{ setup }] = readEditions(system, new Source('campaign.yaml', campaign(format)));
  expect(setup.rules).toMatchObject(rules);
});

test('a value that the campaign gives is not replaced by a former default', () => {
  expect(formerDefaults(system, { ...campaign(2, { 'mine-buildings': 9 }), 'first-state': 'complete' })).toEqual([
    ['rules.import-weeks', 5],
  ]);
});
