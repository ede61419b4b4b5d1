import { readFileSync } from 'node:fs';
import type { CampaignFile } from '../../src/generated/firefly';
import { firefly } from '../../src/systems/firefly';
import { DEFAULT_RULES } from '../../src/systems/firefly/rules/values';
import { AREAS, CAMPAIGN, run, type Scene, stateOf } from './valley';

const STRICT = {
  add: (_: unknown, message: unknown): never => {
    throw new Error(String(message));
  },
};

const areas = (more: CampaignFile['areas']): Scene => ({ campaign: { areas: { ...AREAS, ...more } } });

test.each([
  [areas({ hill: { trails: ['pas'] } }), 'There is no area "pas". Did you mean "pass"?'],
  [areas({ hill: { trails: ['hill'] } }), 'its own neighbour'],
  [areas({ hill: { roads: ['town'] } }), 'both a road and a trail'],
  [areas({ town: {}, mill: {} }), 'no settlement'],
  [areas({ base: {} }), 'no base'],
  [areas({ pass: { kind: 'infiltration-route', base: true } }), 'Put the base elsewhere'],
  [{ campaign: { squads: { g1: {} } } }, `"g1" is a cell's id`],
  [{ rules: { 'supply-levels': ['Good', 'good'] } }, 'two or more levels'],
  [{ supply: 'Norml' }, 'Did you mean "Normal"?'],
  [{ squads: { A: 'pass' } }, 'no squad can stay'],
  [{ cells: { X1: ['hill', 1] } }, 'There is no cell "X1"'],
  [{ controlled: ['hill'] }, 'Only settlements are controlled'],
  [{ coalition: { move: { C: 'ford' } } }, 'There is no squad "C"'],
  [{ coalition: { move: { A: 'ford', a: 'farm' } } }, '"a" is listed twice'],
  [{ coalition: { move: { A: 'ford' }, raid: { a: 'pass' } } }, 'both a move and a raid'],
  [{ coalition: { move: { A: ['ford', 'town', 'mill'] } } }, 'two links at most'],
  [{ coalition: { assets: { hill: 'uaf' } } }, 'There is no asset "uaf"'],
  [{ umpire: { engagements: { hil: { winner: 'draw' } } } }, 'There is no area "hil"'],
] as [Scene, string][])('bad input %#: %j', (scene, message) => {
  expect(() => run(scene)).toThrow(message);
});

test('ids such as 101 and __proto__ survive, in campaign order', () => {
  const { readSetup, readState, writeState } = firefly.files;
  const squads = JSON.parse('{"__proto__": {}, "constructor": {}, "101": {}}');
  const placed = JSON.parse('{"constructor": {"at": "base"}, "__proto__": {"at": "ford"}, "101": {"at": "base"}}');
  const setup = readSetup({ ...CAMPAIGN, squads }, STRICT);
  const file = writeState(setup, readState(setup, { turn: 1, coalition: { squads: placed } }, STRICT));
  expect(Object.keys(file.coalition?.squads ?? {})).toEqual(Object.keys(squads));
});

test('a state is fitted to a changed campaign', () => {
  const { readSetup, readState, carryOver } = firefly.files;
  const changed: CampaignFile = {
    ...CAMPAIGN,
    areas: { base: { base: true }, town: {}, mill: { kind: 'settlement' }, farm: { kind: 'infiltration-route' } },
    squads: { A: {}, SF: {}, C: {} },
    rules: { 'supply-levels': ['Good', 'Bad'] },
  };
  const to = readSetup(changed, STRICT);
  const before = stateOf({
    squads: { A: ['farm', 0], B: 'base' },
    cells: { G1: ['hill', 1], G2: ['farm', 2] },
    supply: 'Poor',
    controlled: ['town', 'mill'],
  });
  const { file, notes } = carryOver(readSetup(CAMPAIGN, STRICT), to, before);
  const after = {
    squads: { A: ['base', 0], C: 'base' },
    cells: { G2: ['farm', 2] },
    supply: 'Bad',
    controlled: ['mill'],
  };
  expect(file).toEqual(stateOf(after as Scene));
  expect(notes).toHaveLength(5);
  expect(readState(to, file, STRICT).supply).toBe(1);
});

test.each(Object.entries(DEFAULT_RULES))('the manual gives the default of %s', (id, value) => {
  expect(readFileSync('docs/firefly-rulings.md', 'utf8')).toMatch(
    new RegExp(`^\\| \`${id}\` .* \`${[value].flat().join(', ')}\`( †)? \\|$`, 'm'),
  );
});
