import fc from 'fast-check';
import type { Board } from '../../src/core/board';
import { drawMap } from '../../src/report/map';
import { type Chart, chartOf } from '../../src/report/map/chart';
import { between, contains } from '../../src/report/map/geometry';
import { board, lattice, space, square } from './boards';

const overlaps = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

function pairs(map: Board, found: readonly (readonly { index: number }[])[]): string[] {
  return found
    .map((ends) =>
      ends
        .map(({ index }) => map.spaces[index].id)
        .sort()
        .join('-'),
    )
    .sort();
}

function shown(map: Board): { links: string[]; barred: string[] } {
  const { routes, barred } = chartOf(map);
  return {
    links: pairs(
      map,
      routes.map(({ from, to }) => [from, to]),
    ),
    barred: pairs(
      map,
      barred.map(({ sites }) => sites),
    ),
  };
}

const outlined = (id: string, left: number, top = 0, side = 100) => space(id, { outline: square(left, top, side) });
const road = (id: string, ...path: [number, number][]) => space(id, { kind: 'road', path });

describe('a drawn map', () => {
  const row = [outlined('a', 0), outlined('b', 100), outlined('c', 200)];

  test('needs no marks where its borders agree with the links', () => {
    expect(shown(board(row, 'a-b c-b b-a'))).toEqual({ links: [], barred: [] });
  });

  test('bars a border between spaces that are not adjacent, and links adjacent ones that do not touch', () => {
    const map = board(row, 'a-b a-c');
    expect(shown(map)).toEqual({ links: ['a-c'], barred: ['b-c'] });
    expect(drawMap(map)).toContain('Not adjacent');
  });

  test.each([
    ['corners that do not match', outlined('b', 100, 30)],
    ['a hairline gap', outlined('b', 101, 5)],
    ['an overlap', outlined('b', 90, 5)],
    ['one space within the other', outlined('b', 20, 20, 50)],
    ['corners written the other way round', space('b', { outline: square(100, 10).reverse() })],
  ])('sees the border in spite of %s', (_, b) => {
    expect(shown(board([outlined('a', 0), b]))).toEqual({ links: [], barred: ['a-b'] });
    expect(shown(board([outlined('a', 0), b], 'a-b'))).toEqual({ links: [], barred: [] });
  });

  test('takes a shared corner for no border', () => {
    const spaces = [outlined('a', 0), outlined('b', 100, 100)];
    expect(shown(board(spaces))).toEqual({ links: [], barred: [] });
    expect(shown(board(spaces, 'a-b')).links).toEqual(['a-b']);
  });

  test('bars a road where it runs through a space that it does not serve', () => {
    const map = board([...row, road('r', [50, 80], [250, 80])], 'a-b b-c r-a r-c');
    expect(shown(map)).toEqual({ links: [], barred: ['b-r'] });
  });

  test('joins roads that meet only if they are adjacent', () => {
    const spaces = [outlined('a', 0, 0, 300), road('r', [20, 150], [280, 150]), road('s', [90, 20], [90, 280])];
    expect(chartOf(board(spaces, 'a-r a-s r-s')).junctions).toHaveLength(1);
    expect(shown(board(spaces, 'a-r a-s')).barred).toEqual(['r-s']);
  });

  test('draws a trail even between spaces that touch', () => {
    expect(shown(board(row.slice(0, 2), [{ from: 'a', to: 'b', kind: 'trail' }]))).toEqual({
      links: ['a-b'],
      barred: [],
    });
  });

  test('puts a space that was added without a place clear of the outlines, and links it', () => {
    const map = board([...row, space('d')], 'a-b b-c b-d');
    const { sites } = chartOf(map);
    expect(sites.filter((site) => overlaps(site.box, sites[3].box))).toEqual([sites[3]]);
    expect(shown(map)).toEqual({ links: ['b-d'], barred: [] });
  });
});

/** The spaces that a link's line runs under, other than its ends, found by walking along it. */
function underpasses({ routes, sites }: Chart): number[] {
  return routes.flatMap(({ from, to, line = [] }) => {
    const steps = line
      .slice(1)
      .flatMap((end, at) => Array.from({ length: 40 }, (_, step) => between(line[at], end, step / 40)));
    const others = sites.filter((site) => site !== from && site !== to);
    return others.filter(({ box }) => steps.some((point) => contains(box, point))).map(({ index }) => index);
  });
}

describe('a map with no outlines', () => {
  const point = fc.tuple(fc.integer({ min: -50, max: 50 }), fc.integer({ min: -50, max: 50 }));
  const maps = fc
    .tuple(
      fc.array(fc.record({ isRoad: fc.boolean(), position: fc.option(point, { nil: undefined }) }), {
        minLength: 1,
        maxLength: 40,
        size: 'max',
      }),
      fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 70, size: 'max' }),
      fc.boolean(),
    )
    .map(([spaces, links, placed]) =>
      board(
        spaces.map(({ isRoad, position }, at) =>
          space(`s${at}`, { kind: isRoad ? 'road' : 'area', position: placed ? position : undefined }),
        ),
        links.map(([a, b]) => ({
          from: `s${a % spaces.length}`,
          to: `s${b % spaces.length}`,
          kind: 'border' as const,
        })),
      ),
    );

  test('keeps spaces apart, shows each link once, and runs none under another space', () => {
    const holdsTrue = fc.property(maps, (map) => {
      const chart = chartOf(map);
      const written = map.links
        .filter(({ from, to }) => from !== to)
        .map(({ from, to }) => [from, to].sort().join('-'));
      expect(shown(map).links).toEqual([...new Set(written)].sort());
      expect(chart.sites.filter((a) => chart.sites.some((b) => a !== b && overlaps(a.box, b.box)))).toEqual([]);
      expect(underpasses(chart)).toEqual([]);
      expect(drawMap(map)).not.toMatch(/NaN|Infinity|undefined/);
    });
    fc.assert(holdsTrue, { seed: 5, numRuns: 60 });
  });

  test('draws every link of a map that is not planar', () => {
    const map = board(
      [...'abcxyz'].map((id) => space(id)),
      'a-x a-y a-z b-x b-y b-z c-x c-y c-z',
    );
    expect(chartOf(map).routes.filter((route) => route.line)).toHaveLength(9);
  });

  test('tells in words of a link that is too long to follow', () => {
    const spaces = Array.from({ length: 15 }, (_, at) => space(`s${at}`, { position: [at, 0] }));
    const svg = drawMap(
      board(
        spaces,
        `s0-s14 ${spaces
          .slice(1)
          .map(({ id }, at) => `s${at}-${id}`)
          .join(' ')}`,
      ),
    );
    expect(svg).toContain('s0 is also linked to s14.');
    expect(svg).toContain('s14 is also linked to s0.');
    expect(svg.match(/More links below/g)).toHaveLength(2);
  });

  test('is the same each time, and does not move with the pieces', () => {
    const map = lattice(40, 8);
    const counters = [{ side: 0, symbol: 'armour', label: 'T1' }] as const;
    const later = { ...map, spaces: map.spaces.map((each) => ({ ...each, counters })) };
    expect(drawMap(lattice(40, 8))).toBe(drawMap(map));
    expect(chartOf(later).sites).toEqual(chartOf(map).sites);
  });

  test('lays out a grid of 300 spaces with straight links', () => {
    const { routes } = chartOf(lattice(300, 20));
    expect(routes).toHaveLength(19 * 15 + 20 * 14);
    expect(routes.filter(({ line }) => line?.length !== 2)).toEqual([]);
  });
});
