import type { Roster } from '../../core/editing';
import { fold } from '../../core/names';
import type { Draft } from './draft';
import { firstFree } from './map-changes';

export interface Piece {
  id: string;
  /** Its key in state.yaml, which may be its name, or its id in other letters. Absent while it is off the map. */
  placedAs?: string;
  /** Its space, as that file names it. */
  at?: unknown;
}

export function piecesOf(draft: Draft, { listed, placed }: Roster): Piece[] {
  const onMap = draft.keysIn('state', placed);
  return (listed ? draft.keysIn('campaign', [listed]) : onMap).map((id) => {
    const names = [id, String((listed && draft.get('campaign', [listed, id, 'name'])) ?? id)].map(fold);
    const placedAs = onMap.find((key) => names.includes(fold(key)));
    return { id, placedAs, at: placedAs && draft.get('state', [...placed, placedAs, 'at']) };
  });
}

/** Without a space, the piece leaves the map. */
export function withPieceAt(draft: Draft, { placed }: Roster, { id, placedAs }: Piece, at?: string): Draft {
  if (at === undefined) return draft.with('state', [...placed, placedAs ?? id], undefined, placed.length);
  return placedAs ? draft.with('state', [...placed, placedAs, 'at'], at) : draft.with('state', [...placed, id], { at });
}

export function withNewPiece(draft: Draft, roster: Roster, at?: string): Draft {
  const taken = piecesOf(draft, roster).map(({ id }) => id);
  const id = firstFree(roster.prefix, taken);
  return withPieceAt(roster.listed ? draft.with('campaign', [roster.listed, id], {}) : draft, roster, { id }, at);
}

export function withoutPiece(draft: Draft, roster: Roster, piece: Piece): Draft {
  const lifted = withPieceAt(draft, roster, piece);
  return roster.listed ? lifted.with('campaign', [roster.listed, piece.id], undefined, 1) : lifted;
}

/** `id` must not be another piece's. */
export function withPieceId(draft: Draft, { listed, placed }: Roster, piece: Piece, id: string): Draft {
  const changed = piece.placedAs ? draft.withKey('state', [...placed, piece.placedAs], id) : draft;
  return listed ? changed.withKey('campaign', [listed, piece.id], id) : changed;
}
