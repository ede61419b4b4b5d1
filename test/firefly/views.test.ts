import { fieldName } from '../../src/core/field-names';
import { firefly } from '../../src/systems/firefly';
import { run, type Scene } from './valley';

const { views } = firefly;

const SCENE: Scene = {
  coin: 6,
  growth: 2,
  squads: { A: 'base', B: 'base', SF: ['hill', 1] },
  cells: { G1: ['town', 2] },
  controlled: ['mill'],
};

test('a receipt gives the way taken and warns of what cannot run', () => {
  const coalition = { move: { A: 'town', B: 'mill' }, raid: { SF: 'pass' }, protection: 1, assets: { town: 'uav' } };
  const { input } = run({ ...SCENE, coalition });
  const { blocks, warnings } = views.receipt(input, 'coalition', input.orders.coalition);
  expect(JSON.stringify(blocks)).toContain('A moves from base by road through ford to El Qualeed.');
  expect(warnings).toEqual([
    'B cannot move to mill: that is neither next to base nor two roads from it.',
    'The coalition cannot buy UAV for El Qualeed: that takes 5 COIN, with 2 left. That holds if every asset ordered before it is needed.',
    'SF is depleted, and as the cells stand it gets no rest this turn.',
  ]);
});

test.each([
  [{ move: { A: 'town' } }, 'base', 'A moves from base by road through ford to El Qualeed.', 'ford'],
  [{ move: { A: 'mill' } }, 'ford', 'A moves from ford by road through El Qualeed to mill.', 'El Qualeed'],
])(
  'a receipt for %j names the destination that was ordered, with a cell in the way',
  (coalition, at, sentence, cell) => {
    const { input } = run({ squads: { A: at }, cells: { G1: [cell, 1] }, coalition });
    const { blocks, warnings } = views.receipt(input, 'coalition', input.orders.coalition);
    expect(JSON.stringify(blocks)).toContain(sentence);
    expect(warnings).toEqual([`If the enemy stays in ${cell}, A stops there and fights.`]);
  },
);

test('the log leaves out every citation, also one within a sentence', () => {
  const { input, events, report } = run({
    squads: { A: 'ford' },
    cells: { G1: ['town', 1] },
    coalition: { move: { A: 'town' } },
  });
  expect(report).toContain('too late to guard it (ruling arrivals-guard).');
  expect(JSON.stringify(views.chronicle(input.setup, events))).toContain('too late to guard it.');
});

test('the board shows pieces, control, blockades, moves and engagements', () => {
  const { input, of } = run({
    ...SCENE,
    coalition: { move: { A: 'town', B: 'town' } },
    umpire: { engagements: { town: { winner: 'draw' } } },
  });
  const board = views.board?.(input, [...of('moved'), ...of('engagement')]);
  expect(board?.spaces.filter(({ owner }) => owner === 0).map(({ id }) => id)).toEqual(['mill']);
  expect(board?.spaces.find(({ id }) => id === 'hill')?.counters).toMatchObject([{ symbol: 'special', faded: true }]);
  expect(board?.spaces.find(({ id }) => id === 'town')?.markers).toContainEqual({ text: 'BLOCKED', side: 1 });
  expect(board?.moves).toEqual([{ side: 0, through: ['base', 'ford', 'town'], label: 'A B' }]);
  expect(board?.battles).toMatchObject([{ at: 'town', attacker: 0 }]);
});

test('the log can follow a cell, and marks an order that failed', () => {
  const { input, of } = run({ ...SCENE, insurgents: { move: { G1: 'farm' } } });
  expect(views.subjects(input.setup).find('g1')).toBe('G1');
  expect(views.chronicle(input.setup, of('skipped'))).toMatchObject([{ about: ['G1', 'farm'], failed: true }]);
});

test.each([
  [['coalition', 'coin'], 'COIN'],
  [['coalition', 'squads', 'A', 'rested'], 'turns of rest of squad A'],
  [['insurgents', 'cells', 'G1'], 'cell G1'],
  [['areas', 'town', 'controlled'], 'control of El Qualeed'],
])('%j is called %s', (path, name) => {
  expect(fieldName(views.fieldNames, path, (id) => (id === 'town' ? 'El Qualeed' : id))).toBe(name);
});

test('measures count settlements, forces, resources and supply', () => {
  expect(views.measures(run(SCENE).input).map(({ value }) => value)).toEqual([1, 2, 2, 6, 2, 2]);
  const { words, value } = views.measures(run({ supply: 'Poor' }).input).at(-1);
  expect([words, value]).toEqual([['Poor', 'Normal', 'Abundant'], 0]);
});

test('squads that go the same way share a line, in the receipt and in the summary', () => {
  const { input, report } = run({
    squads: { A: 'base', B: 'base' },
    cells: { G1: ['ford', 1] },
    coalition: { move: { A: 'town', B: 'town' } },
    umpire: 'engagements: {ford: {winner: draw}}',
  });
  const { blocks, warnings } = views.receipt(input, 'coalition', input.orders.coalition);
  expect(JSON.stringify(blocks)).toContain('A and B move from base by road through ford to El Qualeed.');
  expect(warnings).toEqual(['If the enemy stays in ford, A and B stop there and fight.']);
  expect(report).toContain('A and B cannot move to El Qualeed: the enemy is in the way.');
});
