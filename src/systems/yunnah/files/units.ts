import { fold, Names } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { Position, Setup } from '../types';

export function campaignUnits(setup: Setup, kind = 'unit'): Names<string> {
  const names = new Names<string>(kind);
  for (const [id, { name }] of setup.units) names.add(id, name, id);
  return names;
}

/** Turns the units that one file names into ids. Destroyed units of the campaign are still known. */
export class UnitReader {
  private readonly names: Names<string>;

  constructor(
    { setup, state }: Position,
    readonly problems: Problems,
  ) {
    this.names = campaignUnits(setup);
    for (const { id } of state.units) if (!setup.units.has(id)) this.names.add(id, id, id);
  }

  /** `seen` holds the units that may not be named again. */
  one(typed: string, path: Path, seen = new Set<string>()): string[] {
    const id = this.names.get(typed, path, this.problems);
    if (id === undefined) return [];
    if (seen.has(id)) this.problems.add(path, `${quoted(id)} is named twice. Keep one.`);
    seen.add(id);
    return [id];
  }

  list(typed: readonly string[] | undefined, path: Path, seen = new Set<string>()): string[] {
    return (typed ?? []).flatMap((name, index) => this.one(name, [...path, index], seen));
  }

  /** Nothing stands for every unit. */
  listOrAll(typed: readonly string[] | undefined, path: Path): string[] | undefined {
    if (!typed?.length || (typed.length === 1 && fold(typed[0]) === 'all')) return undefined;
    return this.list(typed, path);
  }
}
