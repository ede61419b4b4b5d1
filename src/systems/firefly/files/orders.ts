import type { Problems } from '../../../core/problems';
import type { Position } from '../../../core/turn';
import type { CoalitionFile, InsurgentsFile } from '../../../generated/firefly';
import type { Side } from '../events';
import type { CoalitionOrders, Firefly, InsurgentOrders, MoveOrder, Setup } from '../model';
import { holds } from '../movement';
import { cellIds, type Finder, namedEntries, namedItems } from './entries';

export function readOrders(
  now: Position<Firefly>,
  side: Side,
  file: CoalitionFile | InsurgentsFile,
  problems: Problems,
): CoalitionOrders | InsurgentOrders {
  return side === 'coalition' ? readCoalition(now, file, problems) : readInsurgents(now.setup, file, problems);
}

function readCoalition({ setup, state }: Position<Firefly>, file: CoalitionFile, problems: Problems): CoalitionOrders {
  const { names } = setup;
  // The template tells every squad to hold, which must not stand in the way of a raid.
  const moves = readMoves(setup, file.move, names.squads, 'move', problems).filter(
    (move) => !holds(state.squads, move),
  );
  const raids = readMoves(setup, file.raid, names.squads, 'raid', problems);
  for (const { piece } of raids.filter((raid) => moves.some((move) => move.piece === raid.piece))) {
    const key = Object.keys(file.raid ?? {}).find((text) => names.squads.find(text)?.id === piece) ?? piece;
    problems.add(['raid', key], `${piece} has both a move and a raid. Keep one.`);
  }
  return {
    moves: [...moves, ...raids],
    protection: file.protection ?? 0,
    assets: namedEntries(file.assets, names.areas, ['assets'], problems).flatMap(([area, written, path]) =>
      namedItems(written, names.assets, path, problems).map(({ value }) => ({ area, asset: value })),
    ),
    surrender: file.surrender ?? false,
  };
}

function readInsurgents(setup: Setup, file: InsurgentsFile, problems: Problems): InsurgentOrders {
  return {
    found: namedItems(file.found, setup.names.areas, ['found'], problems).map(({ value }) => value),
    grow: namedEntries(file.grow, cellIds, ['grow'], problems)
      .map(([{ id }, by]) => ({ cell: id, by }))
      .filter(({ by }) => by > 0),
    moves: readMoves(setup, file.move, cellIds, 'move', problems),
    surrender: file.surrender ?? false,
  };
}

function readMoves(
  { names }: Setup,
  written: CoalitionFile['move'],
  pieces: Finder<{ id: string }>,
  key: 'move' | 'raid',
  problems: Problems,
): MoveOrder[] {
  return namedEntries(written, pieces, [key], problems).flatMap(([{ id }, way, path]) => {
    const areas = namedItems(way, names.areas, path, problems).map(({ value }) => value);
    const to = areas.pop();
    return to ? [{ piece: id, via: areas.at(0), to, raid: key === 'raid' }] : [];
  });
}
