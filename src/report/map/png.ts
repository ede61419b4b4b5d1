import { crc32, deflateSync } from 'node:zlib';
import { type RenderedImage, Resvg } from '@resvg/resvg-js';
import { decode } from 'jpeg-js';
import { refuse } from '../../core/problems';
import { withOutlines } from './outlines';

const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];
/** A smaller map is enlarged to this width. */
const LEAST_WIDTH = 1500;
/** Forums and phones refuse much larger pictures. */
const MOST_PIXELS = 10_000_000;
const PICTURE = /href="data:image\/\w+;base64,([^"]*)"/;

/**
 * The renderer silently leaves out a picture that it cannot decode, such as a JPEG in CMYK. So the picture is tried
 * alone first, and converted if it leaves no mark.
 */
function drawable(href: string, base64: string): string {
  const size = 'width="256" height="256"';
  const alone = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} ${href}/></svg>`;
  if (new Resvg(alone, { font: { loadSystemFonts: false }, logLevel: 'off' }).render().pixels.some(Boolean))
    return href;
  try {
    const { width, height, data } = decode(Buffer.from(base64, 'base64'), { tolerantDecoding: false });
    return `href="data:image/png;base64,${encoded({ width, height, pixels: data }).toString('base64')}"`;
  } catch {
    return refuse('The background picture is blank or cannot be drawn. Save it anew as an RGB PNG or JPEG, not CMYK.');
  }
}

/** A map as a PNG. It uses only the bundled font, so it is the same on a machine that has none. */
export function toPng(svg: string): Buffer {
  const [width, height] = (/viewBox="0 0 (\d+) (\d+)"/.exec(svg) ?? []).slice(1).map(Number);
  const zoom = Math.min(Math.max(1, LEAST_WIDTH / width), Math.sqrt(MOST_PIXELS / (width * height)));
  const fontFiles = FONTS.map((file) => require.resolve(`dejavu-fonts-ttf/ttf/${file}`));
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: 'DejaVu Sans' };
  const drawing = new Resvg(withOutlines(svg.replace(PICTURE, drawable)), {
    font,
    fitTo: { mode: 'zoom', value: zoom },
    logLevel: 'off',
  });
  return encoded(drawing.render());
}

/** A map's flat colours need no row filter. So this gives a smaller file than `asPng`, in under half the time. */
function encoded({ width, height, pixels }: Pick<RenderedImage, 'width' | 'height' | 'pixels'>): Buffer {
  const rows = Buffer.alloc((width * 4 + 1) * height);
  for (let row = 0; row < height; row++)
    pixels.copy(rows, row * (width * 4 + 1) + 1, row * width * 4, (row + 1) * width * 4);
  // Eight bits for each of red, green, blue and alpha.
  const header = Buffer.concat([fourBytes(width), fourBytes(height), Buffer.from([8, 6, 0, 0, 0])]);
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows, { level: 2 })),
    chunk('IEND', Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([fourBytes(data.length), body, fourBytes(crc32(body))]);
}

function fourBytes(number: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(number);
  return bytes;
}
