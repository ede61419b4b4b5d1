import { toMarkdown } from '../../src/report/markdown';
import { firefly } from '../../src/systems/firefly';
import { type Played, run, type Scene, stateOf } from './valley';

const ATTACK: Scene = {
  squads: { A: 'town', B: 'base' },
  cells: { G1: ['hill', 2], G2: ['hill', 1] },
  coalition: { move: { A: 'hill' } },
};

test('the umpire is asked for the result, and the players get a briefing', () => {
  const { requests, papers } = run(ATTACK);
  expect(requests).toMatchObject([{ who: 'umpire', under: ['engagements', 'hill'] }]);
  expect(requests[0].fields.map(({ path }) => path.join('.')).join(' ')).toBe(
    'winner vp.coalition vp.insurgents casualties.A.kia casualties.A.pow casualties.A.serious cell-losses.G1 cell-losses.G2 report assets',
  );
  expect(papers.map(({ name }) => name)).toEqual(['1-hill']);
  expect(toMarkdown(papers[0].document)).toContain('A: quality d8, morale d8, ready. It arrives from El Qualeed.');
});

test('a pasted request needs only its winner filled in', () => {
  const lines = run(ATTACK).requests[0].lines.replace('winner:', 'winner: draw');
  expect(run({ ...ATTACK, umpire: `engagements:\n  hill:\n${lines.replace(/^/gm, '    ')}` }).status).toBe('resolved');
});

test('the retreats on offer are those open to the loser', () => {
  const { requests } = run({ squads: { A: 'ford' }, cells: { G1: ['farm', 2] }, coalition: { move: { A: 'farm' } } });
  const retreats = requests[0].fields.filter(({ path }) => path[0] === 'retreat');
  expect(retreats.map(({ when, choices }) => [when.is, choices.map(({ value }) => value)])).toEqual([
    [['coalition'], ['base', 'pass']],
    [['insurgents'], ['base', 'ford']],
  ]);
});

test.each([
  [2, 1, {}, 'an ambush or IED mission'],
  [3, 2, {}, 'any mission'],
  [2, 3, {}, 'any mission'],
  [1, 2, {}, 'a desperate defence'],
  [1, 2, { outnumbered: 3 }, 'any mission'],
  [1, 2, { 'squad-value': 4 }, 'an ambush or IED mission'],
])('%i squads against a value of %i, under %j, play %s', (count, value, rules, mission) => {
  const squads = Object.fromEntries(['A', 'B', 'SF'].slice(0, count).map((id) => [id, 'hill']));
  const [{ document }] = run({ rules, squads, cells: { G1: ['hill', value] } }).papers;
  expect(toMarkdown(document)).toContain(`so play ${mission}`);
});

test("the briefing has this turn's supply, and the assets bought", () => {
  const { of } = run({
    ...ATTACK,
    coin: 8,
    cells: { G1: ['hill', 1], G2: ['mill', 1] },
    coalition: { ...ATTACK.coalition, assets: { hill: ['uav', 'uav', 'medic'] } },
    umpire: { rolls: { 'supply-mill': 6, 'convoy-mill': 1 } },
  });
  expect(of('engagement')).toMatchObject([{ supply: 'Normal', assets: ['uav', 'medic'] }]);
});

test('nothing public depends on orders that play no part in the engagement', () => {
  const interim = ({ input, outcome }: Played) => firefly.files.writeState(input.setup, outcome.interim);
  const told = (one: Played) => [one.report, one.requests, one.events, one.papers, one.facts, interim(one)];
  const rich = { ...ATTACK, coin: 20, growth: 5 };
  const secret = run({
    ...rich,
    coalition: { move: { A: 'hill', B: 'farm' }, protection: 4, assets: { mill: 'uav' } },
    insurgents: { found: 'pass' },
  });
  expect(told(secret)).toEqual(told(run(rich)));
  expect(interim(secret)).toEqual(stateOf({ ...rich, supply: 'Abundant', squads: { A: 'hill' } }));
});

test('the map of a waiting turn blocks just the roads that its report does, and has no piece where it no longer is', () => {
  const { input, outcome, of } = run({
    squads: { A: 'ford', B: 'base' },
    cells: { G1: ['town', 1], G2: ['mill', 1], G3: ['town', 1], G4: ['ford', 1] },
    coalition: { move: { A: 'town' } },
    insurgents: { move: { G3: 'hill', G4: 'farm' } },
  });
  const { spaces } = firefly.views.board({ setup: input.setup, state: outcome.interim }, outcome.events);
  const blocked = spaces.filter(({ markers }) => markers.some(({ text }) => text === 'BLOCKED'));
  expect([blocked.map(({ id }) => id), of('blockade').map(({ area }) => area)]).toEqual([
    ['town', 'mill'],
    ['town', 'mill'],
  ]);
  expect(spaces.flatMap(({ id, counters }) => counters.map(({ label }) => `${label} ${id}`))).toEqual([
    'A town',
    'G1 town',
    'G2 mill',
  ]);
});

test.each([
  [undefined, 'The coalition wins in hill.'],
  [{ coalition: 0 }, 'The coalition wins in hill (VP: coalition 0).'],
  [{ coalition: 4, insurgents: 2 }, 'The coalition wins in hill (VP: coalition 4, insurgents 2).'],
])('only the VP that were entered are published: %j', (vp, sentence) => {
  expect(run({ ...ATTACK, umpire: { engagements: { hill: { winner: 'coalition', vp } } } }).report).toContain(sentence);
});

test('the forces, the engagements and the supply rolls bind from the first briefing', () => {
  const cells: Scene['cells'] = { G1: ['hill', 2], G2: ['mill', 1] };
  const { facts } = run({ ...ATTACK, cells, umpire: { rolls: { 'supply-mill': 3, 'convoy-mill': 8 } } });
  expect(facts.map(({ value, binding }) => [value, binding])).toEqual([
    ['A (d8/d8, ready) against G1 (2); supply Abundant; assets none', true],
    ['hill', true],
    ['mill 3 against 8', true],
  ]);
});

test.each([
  [{ 'vp-per-coin': 2, 'vp-per-growth': 0 }, 'winner vp casualties'],
  [{ 'vp-per-coin': 0, 'vp-per-growth': 0 }, 'winner casualties'],
])('under %j the umpire is asked for %s, and for all else only on request', (rules, asked) => {
  const { requests, papers } = run({ ...ATTACK, rules });
  const keys = requests[0].fields.filter(({ onRequest }) => !onRequest).map(({ path }) => path[0]);
  expect([...new Set(keys)].join(' ')).toBe(asked);
  expect(toMarkdown(papers[0].document).includes("each side's VP")).toBe(asked.includes('vp'));
});
