import { namedEntries } from '../../../core/entries';
import type { Names } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import { NONE } from '../rules/values';
import type { Setup } from '../types';

/** Turns the names in one file into indices. An unknown name is reported and gives NONE. */
export class Lookup {
  constructor(
    readonly setup: Setup,
    readonly problems: Problems,
  ) {}

  space(name: string, at: Path): number {
    return this.setup.spaceNames.get(name, at, this.problems) ?? NONE;
  }

  /** A Convoy's number. Whether it is on the map is for the game to say. */
  convoy(name: string, at: Path): number {
    const number = /^c([1-9]\d{0,5})$/i.exec(name.trim())?.[1];
    if (number === undefined) this.problems.add(at, notAConvoy(name));
    return number === undefined ? NONE : Number(number);
  }

  /** Reads a mapping whose keys are names, none of which may come twice. */
  keyed<Written, Value>(
    names: Names<number>,
    mapping: Readonly<Record<string, Written>> | undefined,
    at: Path,
    read: (written: Written, at: Path, index: number) => Value,
  ): Map<number, Value> {
    const entries = namedEntries(names, mapping, at, this.problems);
    return new Map(entries.map(([index, written, path]) => [index, read(written, path, index)]));
  }
}

export function notAConvoy(text: string): string {
  return `${quoted(text)} is not a Convoy's id. They are C1, C2 and so on.`;
}
