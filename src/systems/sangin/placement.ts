import { refuseEntry } from '../../core/problems';
import { moveRequest } from './requests';
import { pinMeasure, type Round, Wait } from './round';
import { draw, lift, pieceOf } from './sight';
import type { Line, Placement, State } from './types';

/** What the umpire says of a move; the round waits for it. `deed` follows the name of the piece. */
export function placementOf(round: Round, name: string, piece: string, deed: string): Placement {
  const placement = round.umpire.move(name);
  if (!placement) throw new Wait(moveRequest(round, name, piece, `${round.setup.names.pieces.nameOf(piece)} ${deed}`));
  pinMeasure(round, 'moves', name, `${piece} ${deed}`);
  return placement;
}

/** Why a line cannot stand, if it cannot. */
export function faultIn(state: State, line: Line): string | undefined {
  if (line.from === line.to) return `This line runs from ${line.from} to itself. Remove it.`;
  const end = line.near.find((id) => id === line.from || id === line.to);
  if (end !== undefined) return `${end} is an end of this line. Take it out of "near".`;
  const stranger = line.exposed.find((id) => id !== line.from && id !== line.to);
  if (stranger !== undefined) return `${stranger} is not an end of this line. Take it out of "exposed".`;
  const aboard = [line.from, line.to, ...line.near].find((id) => pieceOf(state, id) !== id);
  if (aboard === undefined) return undefined;
  return `${aboard} is in ${pieceOf(state, aboard)}, and crew use their vehicle's lines. Take ${aboard} out of this one.`;
}

export function place(round: Round, piece: string, placement: Placement): void {
  if (placement.kind !== 'placed') return;
  const { state } = round;
  const figure = state.figures.get(piece);
  if (figure) figure.ground = placement.ground;
  lift(state, piece);
  const lines = placement.lines.map(({ path, ...written }) => {
    // What a driver sees after driving is what the vehicle sees.
    const line = pieceOf(state, written.from) === piece ? { ...written, from: piece } : written;
    const message = faultIn(state, line);
    if (message) refuseEntry(path, message);
    draw(state, line);
    return line;
  });
  round.events.push({ type: 'placed', piece, ...(figure && { ground: figure.ground }), lines });
}
