import { Names } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import { record } from '../../../core/record';
import type { UmpireFile } from '../../../generated/yunnah';
import { SITES } from '../rules';
import type { BattleResult, Entries, Position, Umpire } from '../types';
import { readSabotage, readScouting, readStrike } from './orders';
import { UnitReader } from './units';

/** Each site and the Garrison can be struck once a week. */
const STRIKES = Array.from({ length: SITES.length + 1 }, (_, index) => `strike-${index + 1}`);
const UNIT_LISTS = ['damaged', 'withdrawn', 'destroyed', 'captured', 'salvage', 'left-behind'] as const;

export function readUmpire(position: Position, file: UmpireFile, problems: Problems): Umpire {
  const units = new UnitReader(position, problems);
  const section = <Typed, Value>(
    name: string,
    kind: string,
    known: readonly string[],
    entries: Record<string, Typed> | undefined,
    read: (typed: Typed, at: Path, name: string) => Value,
  ): Entries<Value> => {
    const names = new Names<string>(kind);
    for (const id of known) names.add(id, id, id);
    const found = new Map<string, { key: string; value: Value }>();
    for (const [key, typed] of Object.entries(entries ?? {})) {
      const id = names.get(key, [name, key], problems);
      if (id === undefined) continue;
      if (found.has(id)) problems.add([name, key], `"${id}" is given twice. Keep one.`);
      found.set(id, { key, value: read(typed, [name, key], id) });
    }
    return found;
  };
  return {
    scouting: section('scouting', 'later strike', STRIKES.slice(1), file.scouting, (typed, at) =>
      readScouting(typed, at, units),
    ),
    strikes: section('strikes', 'strike', STRIKES, file.strikes, (typed, at, name) => {
      if (typed === 'as-ordered' && name !== STRIKES[0]) {
        problems.add(at, 'rebels.yaml holds only the first strike. Give a target, or write "none".');
      }
      return typeof typed === 'string' ? typed : readStrike(typed, at, units);
    }),
    battles: section('battles', 'battle', [...STRIKES, 'operation'], file.battles, (typed, at) =>
      readResult(typed, at, units),
    ),
    ifAttacked: file.decisions?.['if-attacked'],
    ifHunted: file.decisions?.['if-hunted'],
    sabotage: readSabotage(file.decisions?.sabotage),
  };
}

function readResult(typed: BattleResult, at: Path, units: UnitReader): BattleResult {
  const result = { ...typed };
  for (const list of UNIT_LISTS) result[list] = units.list(typed[list], [...at, list]);
  const seen = new Set<string>();
  result.repairs = record(
    Object.entries(typed.repairs ?? {}).flatMap(([name, weeks]) =>
      units.one(name, [...at, 'repairs', name], seen).map((id) => [id, weeks] as const),
    ),
  );
  return result;
}
