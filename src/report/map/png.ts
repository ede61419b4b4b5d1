import { Resvg } from '@resvg/resvg-js';

const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];
/** Forums and phones refuse much larger pictures. */
const MOST_PIXELS = 16_000_000;

/** A map as a PNG. It uses only the bundled font, so it is the same on a machine that has none. */
export function toPng(svg: string): Buffer {
  const [width, height] = (/viewBox="0 0 (\d+) (\d+)"/.exec(svg) ?? []).slice(1).map(Number);
  const zoom = Math.min(width < 1600 ? 1.5 : 1, Math.sqrt(MOST_PIXELS / (width * height)));
  const fontFiles = FONTS.map((file) => require.resolve(`dejavu-fonts-ttf/ttf/${file}`));
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: 'DejaVu Sans' };
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value: zoom }, logLevel: 'off' }).render().asPng();
}
