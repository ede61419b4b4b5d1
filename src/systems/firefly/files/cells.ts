import type { Finder } from '../../../core/entries';
import { fold } from '../../../core/names';
import { quoted } from '../../../core/words';
import { cellId } from '../rules/forces';

/** Any well-formed id will do: whether that cell is on the map is part of the game. */
export function asCellId(text: string): string | undefined {
  const digits = /^(?:cell )?g ?([1-9]\d?)$/.exec(fold(text))?.[1];
  return digits && cellId(Number(digits));
}

export function notACell(text: string): string {
  return `There is no cell ${quoted(text)}. Cells are G1, G2 and so on, up to G99.`;
}

export const cellIds: Finder<string> = {
  get(text, path, problems) {
    const id = asCellId(text);
    if (!id) problems.add(path, notACell(text));
    return id;
  },
};
