import type { Keys, Roster } from '../../core/editing';
import { fold } from '../../core/names';
import { firstFree } from './map-changes';
import type { WorkingCopy } from './working-copy';

export interface Piece {
  id: string;
  /** Its key in state.yaml, which may be its name, or its id in other letters. Absent while it is off the map. */
  placedAs?: string;
  /** Its space, as that file names it. */
  at?: unknown;
}

export function piecesOf(working: WorkingCopy, { listed, placed }: Roster): Piece[] {
  const onMap = working.keysIn('state', placed);
  return (listed ? working.keysIn('campaign', [listed]) : onMap).map((id) => {
    const names = [id, String((listed && working.get('campaign', [listed, id, 'name'])) ?? id)].map(fold);
    const placedAs = onMap.find((key) => names.includes(fold(key)));
    return { id, placedAs, at: placedAs && working.get('state', [...placed, placedAs, 'at']) };
  });
}

/** Without a space, the piece leaves the map. */
export function withPieceAt(
  working: WorkingCopy,
  { placed }: Roster,
  { id, placedAs }: Piece,
  at?: string,
): WorkingCopy {
  if (at === undefined) return working.with('state', [...placed, placedAs ?? id], undefined, placed.length);
  return placedAs
    ? working.with('state', [...placed, placedAs, 'at'], at)
    : working.with('state', [...placed, id], { at });
}

export function withNewPiece(working: WorkingCopy, roster: Roster, at?: string): WorkingCopy {
  const taken = piecesOf(working, roster).map(({ id }) => id);
  const id = firstFree(roster.prefix, taken);
  return withPieceAt(roster.listed ? working.with('campaign', [roster.listed, id], {}) : working, roster, { id }, at);
}

export function withoutPiece(working: WorkingCopy, roster: Roster, piece: Piece): WorkingCopy {
  const lifted = withPieceAt(working, roster, piece);
  return roster.listed ? lifted.with('campaign', [roster.listed, piece.id], undefined, 1) : lifted;
}

/** Sets one of a piece's keys in campaign.yaml. A piece that starts at full strength goes on doing so. */
export function withPieceKey(
  working: WorkingCopy,
  roster: Roster,
  piece: Piece,
  keys: Keys,
  value: unknown,
): WorkingCopy {
  const { listed = '', placed, strength } = roster;
  const own = [listed, piece.id];
  const changed = working.with('campaign', [...own, ...keys], value, own.length);
  if (!strength || keys[0] !== strength.full || !piece.placedAs) return changed;
  const present = [...placed, piece.placedAs, strength.present];
  const wasFull =
    working.get('state', present) === (working.get('campaign', [...own, strength.full]) ?? strength.usual);
  return wasFull ? changed.with('state', present, undefined) : changed;
}

/** `id` must not be another piece's. */
export function withPieceId(working: WorkingCopy, { listed, placed }: Roster, piece: Piece, id: string): WorkingCopy {
  const changed = piece.placedAs ? working.withKey('state', [...placed, piece.placedAs], id) : working;
  return listed ? changed.withKey('campaign', [listed, piece.id], id) : changed;
}
