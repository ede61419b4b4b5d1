import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';

const LETTERS = [...Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)), ...'×…’'];
const FACES = { bold: 'DejaVuSans-Bold', plain: 'DejaVuSans' };
/** Units to the type size. */
const EM = 500;

/** A letter as relative path data, from its origin to that of the next. */
function outlineOf(glyph: opentype.Glyph, advance: number): string {
  let [x, y] = [0, 0];
  const to = (across: number, down: number): string => `${Math.round(across) - x} ${Math.round(down) - y}`;
  let data = '';
  for (const command of glyph.getPath(0, 0, EM).commands) {
    // Each contour of this font ends where it began, so closing it does not move the pen.
    if (command.type === 'Z') data += 'z';
    else {
      const control = command.type === 'Q' ? `${to(command.x1, command.y1)} ` : '';
      const step = `${command.type.toLowerCase()}${control}${to(command.x, command.y)}`;
      if (step !== 'l0 0') data += step;
      [x, y] = [Math.round(command.x), Math.round(command.y)];
    }
  }
  return `${data}m${to(advance, 0)}`.replaceAll(' -', '-');
}

/** The commonest letters of a map as outlines, since setting type is what takes a PNG longest. */
export function generateGlyphs(): void {
  const faces = Object.entries(FACES).map(([weight, file]) => {
    const font = opentype.loadSync(createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`));
    const glyphs = LETTERS.map((letter) => {
      const glyph = font.charToGlyph(letter);
      const advance = Math.round((Number(glyph.advanceWidth) * EM) / font.unitsPerEm);
      return [letter, [advance, outlineOf(glyph, advance)]];
    });
    return [weight, Object.fromEntries(glyphs)];
  });
  const lines = [
    '// Generated from DejaVu Sans.',
    'export type Face = Record<string, [advance: number, outline: string]>;',
    `export const EM = ${EM};`,
    `export const faces = (): Record<'bold' | 'plain', Face> => JSON.parse(${JSON.stringify(JSON.stringify(Object.fromEntries(faces)))});`,
  ];
  writeFileSync('src/generated/glyphs.ts', `${lines.join('\n')}\n`);
}
