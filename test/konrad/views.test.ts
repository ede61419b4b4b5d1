import { readFileSync } from 'node:fs';
import { SeededDice } from '../../src/core/dice';
import { fieldName } from '../../src/core/field-names';
import type { OddsOptions } from '../../src/core/odds';
import { konrad } from '../../src/systems/konrad';
import { questions } from '../../src/systems/konrad/odds';
import { DEFAULT_RULES } from '../../src/systems/konrad/rules/values';
import type { Input } from '../../src/systems/konrad/types';
import { dateOf } from '../../src/systems/konrad/views/words';
import { copyOf } from '../map/shipped';
import { day, LOSS, type Scene, WIN } from './table';

const { views } = konrad;
const SCENE: Scene = {
  at: { GA: 'G1', GB: 'G2', SA: { at: 'S1', commander: 'Player 1' }, MA: 'S4' },
  german: { GA: { move: 'S1' }, GB: { move: 'S3' } },
  battles: { S1: WIN },
};

function inputOf(scene: Scene): Input {
  return day(scene).played.input as Input;
}

test('a receipt prices the commitment and warns of what will not run', () => {
  const input = inputOf(SCENE);
  const { blocks, warnings } = views.receipt(input, 'german', input.orders.german);
  expect(JSON.stringify(blocks)).toContain('moves the victory levels by +250');
  expect(warnings).toEqual([expect.stringContaining('GB does not enter S3')]);
});

test('a receipt warns of a retreat to an enemy sector', () => {
  const input = inputOf({ at: { SA: 'S1' }, soviet: { SA: { retreat: ['G1', 'S2'] } } });
  expect(views.receipt(input, 'soviet', input.orders.soviet).warnings).toEqual([
    expect.stringContaining('SA cannot retreat to G1'),
  ]);
});

test.each([
  ['S1', 'that is where it would be beaten'],
  ['S3', 'unless every nearer sector is full'],
])('a receipt warns that a DSU in S1 would not retreat to %s', (retreat, why) => {
  const input = inputOf({ at: { SA: 'S1' }, soviet: { SA: { retreat } } });
  expect(views.receipt(input, 'soviet', input.orders.soviet).warnings).toEqual([expect.stringContaining(why)]);
});

test('a receipt says that a retreat is only for a DSU that is beaten', () => {
  const input = inputOf({ at: { SA: 'S1' }, soviet: { SA: { retreat: 'S2' } } });
  expect(JSON.stringify(views.receipt(input, 'soviet', input.orders.soviet))).toContain('SA RETREAT to S2 if beaten');
});

test.each([
  ['a lost battle', LOSS, false, true],
  ['a lost battle', LOSS, true, true],
  ['a won battle', WIN, false, false],
  ['a won battle', WIN, true, false],
])('in %s (%#), the report says whether armour-recovery changed nothing', (_, result, recovers, isIdle) => {
  const battles = { S1: { ...result, losses: { GAt: { armour: 50 } }, 'armour-recovery': recovers } };
  expect(day({ ...SCENE, battles }).played.report.includes('changed nothing')).toBe(isIdle);
});

test("a DSU's history takes in its RSUs, and failures are marked", () => {
  const { played } = day(SCENE);
  const entries = views.chronicle((played.input as Input).setup, played.events as never);
  expect(entries.filter((entry) => entry.failed).map((entry) => entry.about)).toEqual([['GB', 'S3']]);
  expect(entries.find((entry) => entry.text.startsWith('SAi'))?.about).toContain('SA');
});

test('the board shows owners, depots, idle Mech Corps, moves and battles', () => {
  const { played } = day(SCENE);
  const board = views.board?.(played.input as Input, played.events as never);
  const space = (id: string) => board?.spaces.find((each) => each.id === id);
  expect(space('G3')).toMatchObject({ owner: 0, markers: [{ text: 'DEPOT' }] });
  expect(space('S4')).toMatchObject({ owner: 1, counters: [{ label: 'MA', value: '1100', faded: true }] });
  expect(board?.moves?.map((move) => move.through.join(' '))).toEqual(['G1 S1', 'S1 S2']);
  expect(board?.battles).toMatchObject([{ at: 'S1', attacker: 0 }]);
});

test('steps leave out a quiet night', () => {
  const steps = views.steps?.(inputOf(SCENE), new SeededDice('test', { initiative: 1 }));
  expect(steps?.map((step) => step.label)).toEqual(['Day', 'Recovery']);
});

test('measures total each side', () => {
  const german = views.measures(inputOf(SCENE)).filter((measure) => measure.side === 'german');
  expect(german.map((measure) => measure.value)).toEqual([4, 2000, 200]);
});

test.each([
  [['owners', 'S1'], 'owner of S1'],
  [['dsus', 'GA'], 'DSU GA'],
  [['dsus', 'GA', 'at'], 'sector of DSU GA'],
  [['rsus', 'GAt', 'fp'], 'FP of RSU GAt'],
])('%j is the %s', (path, name) => {
  expect(fieldName(views.fieldNames, path, String)).toBe(name);
});

test('turns are dates', () => {
  expect([1, 31, 32, 60].map(dateOf)).toEqual(['1 January', '31 January', '1 February', '1 March']);
});

describe('odds thresholds', () => {
  function ask(options: Record<string, string>): unknown {
    const asked: OddsOptions = {
      text: (name) => options[name],
      integer: (name) => (name in options ? Number(options[name]) : undefined),
      has: (name) => name in options,
      refuse: (message) => {
        throw new Error(message);
      },
    };
    return questions[0].answer(inputOf(SCENE), asked).data;
  }

  test.each<[Record<string, string>, object]>([
    [{}, { shift: 0, toTakeSector: 600 }],
    [{ tanks: '2', others: '1', 'defending-others': '2' }, { shift: 250 }],
    [
      { attack: 'GA, GBt, GAt', defend: 'SA', points: '750' },
      { shift: 400 + 250 - 300, reached: 'Draw' },
    ],
  ])('%j', (options, data) => {
    expect(ask(options)).toMatchObject(data);
  });

  test('refuses an empty side and a unit out of play', () => {
    expect(() => ask({ tanks: '0' })).toThrow('at least one RSU');
    expect(() => ask({ defend: 'SB' })).toThrow('--defend');
  });
});

test('the manual gives every house ruling with its default', () => {
  const manual = readFileSync('docs/konrad-rulings.md', 'utf8');
  for (const [id, value] of Object.entries(DEFAULT_RULES)) {
    expect(manual).toMatch(new RegExp(`^\\| \`${id}\` .* \`${[value].flat().join(', ')}\` \\|$`, 'm'));
  }
});

test("the map of a day's moves is headed with that day, and not with the next", () => {
  const folder = copyOf('konrad-relief');
  folder.remove('turn-01/map.svg').must(0, 'resolve', '1');
  expect(folder.read('turn-01/map.svg')).toContain('After turn 1: 1 January');
});
