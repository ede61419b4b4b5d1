import { Resvg } from '@resvg/resvg-js';

// An invented map of 1200 by 900 pixels: nine provinces in three rows, two sanctuaries to the east and three roads.

export const [WIDTH, HEIGHT] = [1200, 900];

/** The corners of the grid, by row and column. */
const CORNERS = [
  [
    [60, 70],
    [370, 40],
    [660, 75],
    [950, 45],
    [1150, 110],
  ],
  [
    [35, 320],
    [340, 300],
    [690, 335],
    [930, 290],
    [1165, 330],
  ],
  [
    [70, 580],
    [380, 610],
    [650, 570],
    [965, 600],
    [1160, 590],
  ],
  [
    [45, 830],
    [350, 860],
    [680, 835],
    [940, 865],
    [1140, 800],
  ],
];

/** A border bends once between two corners. */
const bend = (a, b) => [Math.round((a[0] + b[0]) / 2) + 22, Math.round((a[1] + b[1]) / 2) - 18];
const withBends = (corners) =>
  corners.flatMap((corner, at) => [corner, bend(corner, corners[(at + 1) % corners.length])]);
const corners = (...cells) => cells.map(([row, column]) => CORNERS[row][column]);

const NAMES = ['Darya', 'Gulshan', 'Kotal', 'Shahr', 'Miyan', 'Safed Koh', 'Dasht', 'Bagh', 'Sang'];

export const PROVINCES = NAMES.map((name, index) => {
  const [row, column] = [Math.floor(index / 3), index % 3];
  const own = corners([row, column], [row, column + 1], [row + 1, column + 1], [row + 1, column]);
  const outline = withBends(own);
  // Its borders to the north and west are traced before it, so their bends need no click.
  const clicks = outline.filter((_, at) => !(at === 1 && row > 0) && !(at === 7 && column > 0));
  return { name, outline, clicks };
});

export const SANCTUARIES = [
  { name: 'North Camps', outline: withBends(corners([0, 3], [0, 4], [1, 4], [1, 3])) },
  { name: 'South Camps', outline: withBends(corners([2, 3], [2, 4], [3, 4], [3, 3])) },
];

export const ROADS = [
  {
    name: 'West Road',
    path: [
      [150, 530],
      [330, 520],
      [500, 530],
    ],
  },
  {
    name: 'East Road',
    path: [
      [500, 530],
      [660, 500],
      [850, 520],
    ],
  },
  {
    name: 'South Road',
    path: [
      [150, 790],
      [360, 800],
      [560, 780],
    ],
  },
];

export function picture(): Buffer {
  const tints = ['#d9cf9f', '#c5d3a0', '#d8bf9a', '#e2d7b0'];
  const lands = [...PROVINCES, ...SANCTUARIES].map(
    ({ outline }, index) =>
      `<polygon points="${outline.join(' ')}" fill="${tints[index % 4]}" stroke="#7b5e3b" stroke-width="4"/>`,
  );
  const roads = ROADS.map(
    ({ path }) => `<polyline points="${path.join(' ')}" fill="none" stroke="#a33" stroke-width="6"/>`,
  );
  const river = '<path d="M0 200Q300 120 520 260T900 420T1200 470" fill="none" stroke="#7aa7c7" stroke-width="9"/>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><rect width="100%" height="100%" fill="#efe9d6"/>${lands.join('')}${river}${roads.join('')}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng();
}
