import { namedEntries, namedList } from '../../../core/entries';
import { fold } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import type { UmpireFile } from '../../../generated/konrad';
import { VICTORY_HEXES } from '../rules/values';
import type { BattleEntry, Konrad, Position, Setup } from '../types';

type EntryFile = NonNullable<UmpireFile['battles']>[string];

export function readUmpire({ setup }: Position, file: UmpireFile, problems: Problems): Konrad['umpire'] {
  const entries = namedEntries(setup.names.sectors, file.battles, ['battles'], problems);
  const battles = new Map(
    entries.map(([sector, written, path]) => [sector, readEntry(setup, written, path, problems)]),
  );
  return { battles, notes: file.notes ?? [] };
}

function readEntry({ names }: Setup, written: EntryFile, path: Path, problems: Problems): BattleEntry {
  const hexes = (written.hexes ?? []).filter((hex) => hex.trim() !== '');
  const distinct = new Set(hexes.map(fold)).size;
  if (hexes.length > 0 && (hexes.length !== VICTORY_HEXES || distinct !== VICTORY_HEXES)) {
    const cause = `A battle has ${VICTORY_HEXES} different victory hexes, and this lists ${hexes.length}`;
    const howToFix = distinct < hexes.length ? ' with a repeat' : '';
    problems.add([...path, 'hexes'], `${cause}${howToFix}. Put each in quotes, as in "12,7 crossroads".`);
  }
  if (written['set-up'] && hexes.length === 0) {
    problems.add([...path, 'set-up'], 'The victory hexes are chosen before the defender sets up. Add "hexes".');
  }
  if (written.held !== undefined && !written['set-up']) {
    problems.add([...path, 'held'], 'A result comes after the defender has set up. Add "set-up: true".');
  }
  const tanks = namedEntries(names.rsus, written.tank, [...path, 'tank'], problems);
  const losses = namedEntries(names.rsus, written.losses, [...path, 'losses'], problems);
  return {
    path,
    weather: written.weather,
    notes: written.notes ?? [],
    hexes,
    defenderSetUp: written['set-up'] ?? false,
    tank: new Map(tanks.map(([rsu, tank]) => [rsu, tank])),
    held: written.held,
    report: written.report,
    otherPoints: written['other-points'] ?? 0,
    losses: new Map(losses.map(([rsu, { infantry = 0, armour = 0 }]) => [rsu, { infantry, armour }])),
    disordered: namedList(names.rsus, written.disordered, [...path, 'disordered'], problems),
    armourRecovery: written['armour-recovery'],
  };
}
