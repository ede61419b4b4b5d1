import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Source } from '../../src/input/source';
import { registry } from '../../src/systems/registry';
import { layoutOf } from '../../src/web/edit/layout';
import {
  withKind,
  withLink,
  withName,
  withNewSpace,
  withoutSpace,
  withReshaped,
  withSpaceKey,
} from '../../src/web/edit/map-changes';
import {
  addingCorner,
  movingCorner,
  outlineThrough,
  removingCorner,
  sharedCorners,
  snapped,
} from '../../src/web/edit/outlines';
import { piecesOf, withNewPiece, withoutPiece, withPieceId } from '../../src/web/edit/piece-changes';
import { mapOf } from '../../src/web/edit/spaces';
import { validateFiles } from '../../src/web/edit/validation';
import { WorkingCopy } from '../../src/web/edit/working-copy';

async function opened(id, texts) {
  const system = await registry.get(id).load();
  return { system, editing: await system.editing(), working: new WorkingCopy(system.files.formats, texts) };
}

function shipped(name) {
  const read = (path) =>
    readFileSync(join(__dirname, '../..', name === 'blank' ? 'blanks/coin2' : `campaigns/${name}`, path), 'utf8');
  return { campaign: read('campaign.yaml'), state: read('turn-01/state.yaml') };
}

/** As a person might type it: names for ids, lists of every form, and comments within them. */
const TYPED = {
  campaign: `system: coin2 # the game
spaces:
  # first
  101:
    Name: Old Town
    kind: province
    adjacent:
      - far hills   # by the pass
      # and by the river
      - "010"
  "010": {kind: province, adjacent: old town}  # second
  far-hills:
    name: Far Hills
    kind: province
    terrain: mountain # high
    adjacent: Camp, 010
  camp: {kind: sanctuary}
units:
  1A:
  1B: {name: Guards}
`,
  state: `turn: 1
red:
  units:
    1a: {at: Old Town} # home
    Guards:
      at: FAR HILLS
spaces:
  Far Hills: {oppose: true, underground: {L1: 1, L1R: 1}} # theirs
`,
};

const commentsOf = ({ texts }) =>
  Object.values(texts)
    .flatMap((text) => [...new Source('', text).comments().values()])
    .sort();
const linksOf = ({ spaces }) =>
  spaces.map(({ links }) => spaces.flatMap(({ id }, index) => (links.has(id) ? index : [])));

test.each([
  ['typed by hand', TYPED],
  ['blank', shipped('blank')],
])('any changes to a campaign %s do what they say, and keep it valid and commented', async (_, texts) => {
  const { system, editing, working: first } = await opened('coin2', texts);
  const [mus] = editing.pieces.rosters;
  const names = ['no', '007', 'a: b # c', 'Ḥamā', '"Q", [x]', '__proto__', '—', '*star'];
  const step = fc.tuple(
    fc.constantFrom('name', 'link', 'unlink', 'add', 'remove', 'mu', 'id', 'disband'),
    fc.nat(20),
    fc.nat(20),
  );
  const apply = (working, [what, a, b]) => {
    const map = mapOf(editing, working);
    const [one, other] = [a, b].map((number) => map.spaces[number % map.spaces.length]);
    const pieces = piecesOf(working, mus);
    const name = names[b % names.length];
    const provinces = map.spaces.filter(({ kind }) => kind.id === 'province');
    if (what === 'name' && !map.find(name)) {
      const next = withName(editing, working, one, name);
      expect(mapOf(editing, next).spaces[map.spaces.indexOf(one)].name).toBe(name);
      expect(linksOf(mapOf(editing, next))).toEqual(linksOf(map));
      return next;
    }
    if (what.endsWith('link') && one !== other) {
      const next = withLink(editing, working, one.id, other.id, what === 'link' ? 'adjacent' : undefined);
      const { board } = validateFiles(system, editing, next);
      expect(board.links.some(({ from, to }) => [from, to].every((id) => id === one.id || id === other.id))).toBe(
        what === 'link',
      );
      return next;
    }
    if (what === 'add') return withNewSpace(editing, working, editing.kinds[a % 3], { position: [a, b] });
    if (what === 'remove' && provinces.some((each) => each !== one)) return withoutSpace(editing, working, one);
    if (what === 'mu') return withNewPiece(working, mus, provinces[0].id);
    if (pieces.length === 0) return working;
    const piece = pieces[a % pieces.length];
    if (what === 'id' && !pieces.some(({ id }) => id === name)) return withPieceId(working, mus, piece, name);
    return what === 'disband' ? withoutPiece(working, mus, piece) : working;
  };
  const holds = (steps) => {
    const last = steps.reduce(apply, first);
    const unplaced = piecesOf(last, mus).filter(({ placedAs }) => !placedAs);
    const { board, problems } = validateFiles(system, editing, last);
    expect(board).toBeDefined();
    for (const { message } of problems)
      expect(unplaced.some(({ id }) => message.startsWith(`${id} is in campaign`))).toBe(true);
    expect(commentsOf(last)).toEqual(commentsOf(first));
  };
  fc.assert(fc.property(fc.array(step, { minLength: 6, maxLength: 12 }), holds), { seed: 17, numRuns: 12 });
});

test('a province that becomes a sanctuary loses what a sanctuary may not have', async () => {
  const { editing, working } = await opened('coin2', TYPED);
  const next = withKind(editing, working, mapOf(editing, working).find('Far Hills'), editing.kinds[1]);
  expect(next.get('campaign', ['spaces', 'far-hills'])).toEqual({
    name: 'Far Hills',
    kind: 'sanctuary',
    adjacent: ['Camp', '010'],
  });
  expect(next.get('state', ['spaces', 'Far Hills'])).toEqual({ underground: { L1: 1 } });
});

test('an id that a later change uses outlasts a new name', async () => {
  const changes = 'changes: {from-turn: 3, reason: Flood, set: {spaces.far-hills.population: 1}}\n';
  const { system, editing, working } = await opened('coin2', { ...TYPED, campaign: TYPED.campaign + changes });
  const next = withName(editing, working, mapOf(editing, working).find('Far Hills'), 'Peaks');
  expect(mapOf(editing, next).find('Peaks').id).toBe('far-hills');
  expect(validateFiles(system, editing, next).problems).toEqual([]);
});

test("a Konrad sector's new owner is not overruled by the first state", async () => {
  const { system, editing, working } = await opened('konrad', shipped('konrad-relief'));
  const next = withSpaceKey(editing, working, 'A3', ['owner'], 'soviet');
  const ownerIn = (each) => validateFiles(system, editing, each).board.spaces.find(({ id }) => id === 'A3').owner;
  expect([ownerIn(working), ownerIn(next)]).toEqual([0, 1]);
});

test('what is valid but seldom meant is pointed out', async () => {
  const { system, editing, working } = await opened('coin2', shipped('blank'));
  expect(validateFiles(system, editing, working).advice).toEqual([]);
  const next = withoutSpace(
    editing,
    withLink(editing, working, 'border', 'hills'),
    mapOf(editing, working).find('capital'),
  );
  expect(validateFiles(system, editing, next).advice).toEqual([
    'No link joins Border to the rest of the map.',
    expect.stringContaining('Convoy entry'),
  ]);
  expect(validateFiles(system, editing, next).problems.map(({ message }) => message.slice(0, 2))).toEqual(['1A', '1B']);
});

describe('the drawing', () => {
  const points = (text) => text.split(' ').map((point) => point.split(',').map(Number));
  const west = points('0,0 100,0 110,30 90,60 100,100 0,100');
  const campaign = `system: coin2
spaces:
  west: {kind: province, outline: ${JSON.stringify(west)}}
  east: {kind: province, outline: "100,0 200,0 200,100 100,100 90,60 110,30"}
  corner: {kind: province, outline: "200,100 300,100 300,200 200,200"}
  road: {kind: loc, path: "150,50 180,50"}
  far: {kind: province, position: [50, 120]}
`;

  test('a click near a corner means it, and else one near a border', () => {
    expect(
      [
        [3, 2],
        [50, 3],
        [50, 20],
      ].map((at) => snapped(at, [west], 5)),
    ).toEqual([
      [0, 0],
      [50, 0],
      [50, 20],
    ]);
  });

  test.each([
    ['100,0 100,100', '110,30 90,60'],
    ['100,100 100,0', '90,60 110,30'],
    ['105,15 50,100', '110,30 90,60 100,100'],
    ['0,50 50,0', '0,0'],
    ['50,0 0,50', '0,0'],
  ])('two clicks on a border, %s, take the corners between them', (clicks, corners) => {
    expect(sharedCorners([west], ...points(clicks), 1)).toEqual(points(corners));
  });

  test('an outline that wraps a small province follows their border, and not the shorter coast', () => {
    const small = points('40,0 60,0 60,50 40,50');
    expect(outlineThrough(points('0,0 40,0 60,0 100,0 100,100 0,100'), [small], 1)).toEqual(
      points('0,0 40,0 40,50 60,50 60,0 100,0 100,100 0,100'),
    );
  });

  test("a corner in the middle of a neighbour's edge takes that edge with it", () => {
    const { outline } = movingCorner([50, 0], [50, -9], 1)({ outline: west });
    expect(outline.slice(0, 3)).toEqual(points('0,0 50,-9 100,0'));
  });

  test('shapes touch along a border or a road, and not at a corner', async () => {
    const { editing, working } = await opened('coin2', { campaign, state: 'turn: 1\n' });
    const { touches } = layoutOf(mapOf(editing, working).spaces);
    expect(Object.fromEntries(touches)).toEqual({
      west: ['east'],
      east: ['west', 'road'],
      corner: [],
      road: ['east'],
      far: [],
    });
  });

  test('a shared corner is moved, added and removed in both outlines', async () => {
    const { editing, working } = await opened('coin2', { campaign, state: 'turn: 1\n' });
    const reshapes = [
      movingCorner([110, 30], [120, 30]),
      addingCorner([90, 60], [100, 100], [80, 80]),
      removingCorner([90, 60]),
    ];
    const next = reshapes.reduce((each, reshape) => withReshaped(editing, each, reshape), working);
    expect(['west', 'east'].map((id) => next.get('campaign', ['spaces', id, 'outline']))).toEqual([
      '0,0 100,0 120,30 80,80 100,100 0,100',
      '100,0 200,0 200,100 100,100 80,80 120,30',
    ]);
  });
});
