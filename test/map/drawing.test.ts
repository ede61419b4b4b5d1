import { Resvg } from '@resvg/resvg-js';
import fc from 'fast-check';
import type { Board, Space } from '../../src/core/board';
import { drawMap } from '../../src/report/map';
import { chartOf } from '../../src/report/map/chart';
import { cornersOf, inside } from '../../src/report/map/geometry';
import { widthOf, wrapText } from '../../src/report/map/lettering';
import { pictureOf } from '../../src/report/map/picture';
import { placePieces } from '../../src/report/map/placement';
import { toPng } from '../../src/report/map/png';
import { PALETTES } from '../../src/report/svg';
import { board, crowd, space, square } from './boards';

function texts(svg: string): string[] {
  return [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map((match) => match[1]);
}

/** A row of nine outlines, of which the first has these keys. */
function rowWith(keys: Partial<Space>): Board {
  return board(
    Array.from({ length: 9 }, (_, at) => space(`s${at}`, { outline: square(at * 100, 0), ...(at === 0 && keys) })),
  );
}

describe('pieces', () => {
  test.each([1, 6, 14, 23])('%i counters are each drawn once, and nothing leaves its outline', (count) => {
    const counters = crowd().slice(0, count);
    const map = rowWith({ counters, value: 3, markers: [{ text: 'OPPOSE', side: 1 }] });
    const chart = chartOf(map);
    expect(cornersOf(placePieces(map, chart)[0].box).every((corner) => inside(chart.sites[0].line, corner))).toBe(true);
    const labels = counters.map((counter) => counter.label);
    expect(texts(drawMap(map)).filter((text) => labels.includes(text))).toEqual(labels);
  });

  test('go to a holding box only when they do not fit', () => {
    expect(texts(drawMap(rowWith({ counters: crowd(), outline: square(0, 0, 70) })))).toEqual(
      expect.arrayContaining(['Pieces: box 1', 'Box 1: s0']),
    );
    expect(drawMap(rowWith({ counters: crowd().slice(0, 6) }))).not.toContain('Box 1');
  });

  test('keep out of the notch of a bent outline', () => {
    const outline = [
      [0, 0],
      [40, 0],
      [40, 70],
      [100, 70],
      [100, 0],
      [140, 0],
      [140, 100],
      [0, 100],
    ] as const;
    const map = board([space('u', { outline, counters: crowd().slice(0, 4) })]);
    const chart = chartOf(map);
    expect(cornersOf(placePieces(map, chart)[0].box).every((corner) => inside(chart.sites[0].line, corner))).toBe(true);
  });

  test('moves and attacks are labelled', () => {
    const moves = [
      { side: 0, through: ['s0', 's1', 's2'], label: '1A 1B' },
      { side: 1, through: ['s3', 'gone'], label: 'lost' },
    ] as const;
    const all = texts(drawMap({ ...rowWith({}), moves, battles: [{ at: 's2', attacker: 0, label: 'ASSAULT' }] }));
    expect(all).toEqual(expect.arrayContaining(['1A 1B', 'ASSAULT', 'Move']));
    expect(all).not.toContain('lost');
  });
});

describe('lettering', () => {
  test.each(['Верхнеднепровский укреплённый район', 'Saint-Remy-en-Bouzemont-Saint-Genest', 'W'.repeat(20)])(
    '%s is wrapped whole',
    (name) => {
      const lines = wrapText(name, 14, 190, 3);
      expect(lines.join('').replaceAll(' ', '')).toBe(name.replaceAll(' ', ''));
      expect(Math.max(...lines.map((line) => widthOf(line, 14)))).toBeLessThanOrEqual(190);
    },
  );

  test.each(['Baghlan Municiple', 'WOMM', 'Шахджой Южный', 'Székesfehérvár'])(
    'the width of %s is near that of the font',
    (text) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2000 200"><text y="100" font-size="100">${text}</text></svg>`;
      const font = {
        loadSystemFonts: false,
        fontFiles: [require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf')],
        defaultFontFamily: 'DejaVu Sans',
      };
      const ratio = widthOf(text, 100) / Number(new Resvg(svg, { font }).getBBox()?.width);
      expect(ratio).toBeGreaterThan(0.97);
      expect(ratio).toBeLessThan(1.15);
    },
  );

  test('markup and control characters in any name stay text', () => {
    const text = '<b>&"\u0000\ud800]]>';
    const counter = { side: 0, symbol: 'infantry', label: text, value: text } as const;
    const svg = drawMap(
      board(
        [space(text, { markers: [{ text }], counters: [counter] }), space('b')],
        [{ from: text, to: 'b', kind: 'trail' }],
        {
          title: text,
          subtitle: text,
          tracks: [{ label: text, value: text }],
          legend: [{ text, counter }],
          moves: [{ side: 0, through: [text, 'b'], label: text }],
          battles: [{ at: text, attacker: 1, label: text }],
        },
      ),
    );
    expect(svg).not.toContain('<b>');
    expect(svg).toContain('&lt;b&gt;&amp;&quot;');
    expect(() => new Resvg(svg, { font: { loadSystemFonts: false } })).not.toThrow();
  });
});

describe('pictures', () => {
  test('a PNG has its lettering without any system font', () => {
    const [one, other] = ['Кабул', 'Герат'].map((name) => toPng(drawMap(board([space('a', { name })]))));
    expect(one.toString('latin1', 1, 4)).toBe('PNG');
    expect(one.equals(other)).toBe(false);
  });

  test("positions on a background are in the picture's pixels", () => {
    const png = new Resvg('<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"/>').render().asPng();
    const uri = `data:image/png;base64,${png.toString('base64')}`;
    const map = board([space('a', { position: [100, 50] }), space('b', { position: [300, 150] })], 'a-b', {
      background: 'map.png',
    });
    const { sites, picture } = chartOf(map, pictureOf(uri, 'map.png'));
    expect(sites[1].centre[0] / Number(picture?.box.right)).toBeCloseTo(0.75);
    expect(sites[0].centre[1] / Number(picture?.box.bottom)).toBeCloseTo(0.25);
    expect(drawMap(map, { picture: () => uri })).toContain(`href="${uri}"`);
  });
});

test('RED and ORANGE counters differ in lightness by the 3:1 that WCAG asks of graphics', () => {
  const luminance = (colour: string): number =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, at) => {
      const level = Number.parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16) / 255;
      return sum + weight * ((level + 0.055) / 1.055) ** 2.4;
    }, 0.05);
  expect(luminance(PALETTES.orange.strong) / luminance(PALETTES.red.strong)).toBeGreaterThan(3);
});

test('any points that a campaign may give, however flat, knotted or far apart, give a map with every name', () => {
  const number = fc.constantFrom(0, 0.001, 1, 50, 50.5, 100, 300, -100_000, 100_000);
  const point = fc.tuple(number, number);
  const place = fc.record(
    {
      kind: fc.constantFrom('area' as const, 'road' as const),
      position: point,
      outline: fc.array(point, { minLength: 3, maxLength: 6 }),
      path: fc.array(point, { minLength: 2, maxLength: 4 }),
    },
    { requiredKeys: ['kind'] },
  );
  const holdsTrue = fc.property(fc.array(place, { minLength: 1, maxLength: 6 }), (places) => {
    const spaces = places.map((keys, at) => space(`s${at}`, { ...keys, counters: crowd().slice(0, at * 3) }));
    const moves = [{ side: 0, through: ['s0', 's1', 's0', 's2'], label: 'U0' }] as const;
    const svg = drawMap(board(spaces, 's0-s1 s1-s2 s0-s4', { moves }));
    expect(svg).not.toMatch(/NaN|Infinity|undefined/);
    expect(texts(svg)).toEqual(expect.arrayContaining(spaces.map(({ name }) => name)));
  });
  fc.assert(holdsTrue, { seed: 5, numRuns: 120 });
});
