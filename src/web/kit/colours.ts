import type { Colour } from '../../core/board';
import { PALETTES } from '../../report/svg';

/** The style that gives an element, and all within it, a side's colours as the map has them. */
export function inColour(colour: Colour): Record<string, string> {
  const { strong, ground, on } = PALETTES[colour];
  return { '--side': strong, '--side-ground': ground, '--on-side': on };
}
