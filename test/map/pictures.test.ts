import { Resvg } from '@resvg/resvg-js';
import { drawMap } from '../../src/report/map';
import { chartOf } from '../../src/report/map/chart';
import { shortLabels } from '../../src/report/map/lettering';
import { withOutlines } from '../../src/report/map/outlines';
import { drawPicture, pictureOf } from '../../src/report/map/picture';
import { toPng } from '../../src/report/map/png';
import { board, space } from './boards';

const svg = (width: number, height: number, content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${content}</svg>`;
const uri = (type: string, bytes: Buffer) => `data:image/${type};base64,${bytes.toString('base64')}`;
const pixelsOf = (text: string, font = {}) =>
  new Resvg(text, { font: { loadSystemFonts: false, ...font } }).render().pixels;

/** 40 by 20, white but for a black square in its first corner. */
const PNG = new Resvg(svg(40, 20, '<path d="M0 0h40v20H0z" fill="#fff"/><path d="M0 0h10v10H0z"/>')).render().asPng();

/** The segments of a 640 by 480 photo, with the camera's data and a scan that holds both kinds of FF. */
function photo(orientation: number, little: boolean): Buffer {
  const tiff = little
    ? `49492a00 08000000 0100 1201 0300 01000000 0${orientation}000000`
    : `4d4d002a 00000008 0001 0112 0003 00000001 000${orientation}0000`;
  const exif = `ffe1 0021 457869660000 ${tiff} ${Buffer.from('GPS').toString('hex')}`;
  return Buffer.from(
    `ffd8 ${exif} ffc0 000b 08 01e0 0280 01011100 ffda 0004 0000 12ff0034ffd056 ffd9`.replaceAll(' ', ''),
    'hex',
  );
}

describe('a background', () => {
  test.each([
    [1, true, 640],
    [3, false, 640],
    [6, true, 480],
    [8, false, 480],
  ])(
    'taken at orientation %i is measured the right way up, and loses its camera data',
    (orientation, little, width) => {
      const picture = pictureOf(uri('jpeg', photo(orientation, little)), 'map.jpg');
      expect(picture).toMatchObject({ orientation, width, height: 1120 - width });
      const kept = Buffer.from(picture.uri.split(',')[1], 'base64');
      expect(kept.toString('hex')).toMatch(/^ffd8ffc0.*12ff0034ffd056ffd9$/);
    },
  );

  test('loses a place that an editor wrote beside the camera data', () => {
    const place = Buffer.from('Elm Street').toString('hex');
    const kept = (type: string, hex: string) => pictureOf(uri(type, Buffer.from(hex, 'hex')), 'map').uri;
    const [jpeg, png] = [photo(1, true), PNG].map((bytes) => bytes.toString('hex'));
    // Photoshop's IPTC record, a content credential and a comment.
    for (const marker of ['ed', 'eb', 'fe']) {
      expect(kept('jpeg', `ffd8ff${marker}000c${place}${jpeg.slice(4)}`)).toBe(kept('jpeg', jpeg));
    }
    // XMP is in iTXt, and ImageMagick keeps the camera's data in the next two. The header takes 33 bytes.
    for (const type of ['iTXt', 'zTXt', 'tEXt', 'eXIf']) {
      const chunk = `0000000a${Buffer.from(type).toString('hex')}${place}00000000`;
      expect(kept('png', png.slice(0, 66) + chunk + png.slice(66))).toBe(uri('png', PNG));
    }
  });

  // EXIF names each orientation by where the stored picture's first row and first column belong.
  test.each([
    [1, 'top left'],
    [2, 'top right'],
    [3, 'bottom right'],
    [4, 'bottom left'],
    [5, 'top left'],
    [6, 'top right'],
    [7, 'bottom right'],
    [8, 'bottom left'],
  ])('at orientation %i is drawn with its first corner at the %s', (orientation, corner) => {
    const [width, height] = orientation < 5 ? [40, 20] : [20, 40];
    const pixels = pixelsOf(
      svg(width, height, drawPicture({ uri: uri('png', PNG), orientation, width, height }, width, height)),
    );
    const corners = {
      'top left': [2, 2],
      'top right': [width - 3, 2],
      'bottom left': [2, height - 3],
      'bottom right': [width - 3, height - 3],
    };
    const dark = Object.entries(corners).filter(([, [x, y]]) => pixels[4 * (y * width + x)] < 128);
    expect(dark.map(([name]) => name)).toEqual([corner]);
  });

  test.each([
    ['png', PNG],
    ['jpeg', photo(6, true)],
  ])('as a %s that is cut short anywhere is refused by name', (type, bytes) => {
    for (let length = 3; length < bytes.length; length++) {
      expect(() => pictureOf(uri(type, bytes.subarray(0, length)), 'land')).toThrow(/^land: This picture is cut short/);
    }
  });

  test('can go without drawn links', () => {
    const map = board([space('a', { position: [5, 5] }), space('b', { position: [35, 15] })], 'a-b');
    const picture = pictureOf(uri('png', PNG), 'map.png');
    expect(chartOf(map, picture).routes).toHaveLength(1);
    expect(chartOf({ ...map, drawLinks: false }, picture).routes).toEqual([]);
  });
});

test.each([
  [['2nd-Company-A', '2nd-Company-B'], /^2nd-\w+-[AB]$/],
  [['Grenadiers1', 'Grenadiers2', 'Grenadiers12'], /^…\d+$/],
  [['1st Alpha Company', '1st Able Company', '1st Able Cohort'], /./],
  [['1st', '2nd'].flatMap((nth) => ['A', 'B'].map((letter) => `${nth}-Guards-Company-${letter}`)), /^(1st|2nd)…[AB]$/],
  [['1', '2'].flatMap((a) => ['3', '4'].flatMap((b) => ['5', '6'].map((c) => `${a}Grenadiers${b}Battalion${c}`))), /./],
])('the counters %j are told apart', (labels, form) => {
  const short = [...shortLabels(labels, 8, 42).values()];
  expect(new Set(short).size).toBe(labels.length);
  for (const label of short) expect(label).toMatch(form);
});

describe('a PNG', () => {
  const map = drawMap(board([space('Quay & Ж'), space('Big Ridge (84)')]));

  test('has the same lettering from outlines as from the font, but for kerning', () => {
    const fontFiles = ['', '-Bold'].map((weight) => require.resolve(`dejavu-fonts-ttf/ttf/DejaVuSans${weight}.ttf`));
    const outlined = withOutlines(map);
    expect(outlined.match(/<text/g)).toHaveLength(1);
    const [set, drawn, bare] = [
      map.replace('<svg ', '<svg kerning="0" '),
      outlined,
      map.replace(/<text.*?<\/text>/g, ''),
    ].map((each) => pixelsOf(each, { fontFiles }));
    const unlike = (other: Buffer) => set.filter((level, at) => Math.abs(level - other[at]) > 128).length;
    expect(unlike(drawn)).toBeLessThan(unlike(bare) / 10);
  });

  test('reads back as what was drawn', () => {
    const drawn = svg(1500, 2, '<path d="M0 0h1500v2H0z" fill="#123456"/><path d="M0 1h700v1H0z" fill="#fff"/>');
    expect(pixelsOf(svg(1500, 2, `<image width="1500" height="2" href="${uri('png', toPng(drawn))}"/>`))).toEqual(
      pixelsOf(drawn),
    );
  });
});

describe('what is accepted is drawn', () => {
  const spaces = ['a', 'b', 'c'].map((id) => space(id));
  const drawnOn = (type: string, bytes: Buffer) =>
    drawMap({ ...board(spaces), background: 'map' }, { picture: () => uri(type, bytes) });

  /** Eight by eight of no cyan or black, and all magenta and yellow. Adobe stores each ink inverted. */
  const RED_IN_CMYK = Buffer.from(
    [
      'ffd8 ffee000e41646f626500640000000000',
      `ffdb0043 00 ${'08'.repeat(64)}`,
      'ffc0 0014 08 0008 0008 04 011100 021100 031100 041100',
      // One code of one bit each: a difference of seven bits, and the end of a block.
      `ffc4 0014 00 01${'00'.repeat(15)} 07 ffc4 0014 10 01${'00'.repeat(15)} 00`,
      // 0 1111111 0 is +127, and 0 0000000 0 is -127.
      'ffda 000e 04 0100 0200 0300 0400 003f00 7f00000fef ffd9',
    ]
      .join('')
      .replaceAll(' ', ''),
    'hex',
  );

  test('a CMYK picture shows in the PNG, in its own colour', () => {
    const png = toPng(svg(80, 80, drawPicture(pictureOf(uri('jpeg', RED_IN_CMYK), 'map'), 80, 80)));
    const [red, green, blue] = pixelsOf(svg(1, 1, `<image width="1" height="1" href="${uri('png', png)}"/>`));
    expect([red > 250, green < 5, blue < 5]).toEqual([true, true, true]);
  });

  test('a picture whose pixels are damaged is refused, and not left out', () => {
    const damaged = Buffer.from(PNG).fill(0, PNG.indexOf('IDAT') + 4, PNG.indexOf('IDAT') + 24);
    expect(() => toPng(drawnOn('png', damaged))).toThrow('cannot be drawn');
  });

  test.each([
    [3000, 2000],
    [40, 20],
  ])('spaces without positions lie within a picture of %i by %i', (width, height) => {
    const { sites, picture } = chartOf(board(spaces), { name: 'map', uri: '', orientation: 1, width, height });
    const { right, bottom } = picture.box;
    expect(right).toBeLessThan(3000);
    expect(sites.filter(({ centre: [x, y] }) => x < 0 || y < 0 || x > right || y > bottom)).toEqual([]);
  });
});
