import { EM, faces } from '../../generated/glyphs';
import { LEFT, PLAIN, RIGHT } from './lettering';

/** What `label` writes. */
const LABEL = /<text x="([^"]+)" y="([^"]+)" font-size="([^"]+)"([^>]*)>([^<&]*)<\/text>/g;

/** A map with its lettering as paths, which saves a quarter of the time of a PNG. Text with a rarer letter stays as it is. */
export function withOutlines(svg: string): string {
  const { bold, plain } = faces();
  return svg.replace(LABEL, (element, x: string, y: string, size: string, attributes: string, text: string) => {
    const face = attributes.includes(PLAIN) ? plain : bold;
    const glyphs = [...text].map((letter) => face[letter]);
    if (!glyphs.every(Boolean)) return element;
    const width = glyphs.reduce((sum, [advance]) => sum + advance, 0);
    const start = attributes.includes(LEFT) ? 0 : attributes.includes(RIGHT) ? -width : -width / 2;
    const scale = Number(size) / EM;
    const paint = attributes.replace(/(?<=stroke-width=")[^"]+/, (halo) => String(Number(halo) / scale));
    const data = glyphs.map(([, outline]) => outline).join('');
    return `<path transform="matrix(${scale} 0 0 ${scale} ${x} ${y})" d="M${start} 0${data}"${paint}/>`;
  });
}
