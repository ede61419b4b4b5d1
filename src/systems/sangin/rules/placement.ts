import { refuseEntry } from '../../../core/problems';
import type { Line } from '../events';
import type { Placement, State } from '../types';
import { known, OPEN_GROUND } from './figures';
import { revealByMove } from './meter';
import { afterMoves, pinPremise } from './requests';
import type { Activation, Round } from './round';
import { draw, glimpse, inSight, lift, pairKey, pieceOf, piecesOf } from './sight';

/** A move of a piece, by its name in `moves`. `deed` follows the id of the piece, and is stored. */
export interface Move {
  name: string;
  piece: string;
  deed: string;
}

/** What the umpire has said of a move, if anything. Nobody is asked. */
export function placementOf(round: Round, { name, piece, deed }: Move): Placement | undefined {
  const entry = round.umpire.moves.get(name);
  if (!entry) return undefined;
  pinPremise(round, `moves.${name}`, entry.path, `${piece} ${deed}`);
  pinPremise(round, `before.moves.${name}`, entry.path, afterMoves(round));
  return entry.value;
}

/** Why a line cannot stand, if it cannot. */
export function whyNotLine(state: State, line: Line): string | undefined {
  if (line.from === line.to) return `This line runs from ${line.from} to itself. Remove it.`;
  const end = line.near.find((id) => id === line.from || id === line.to);
  if (end !== undefined) return `${end} is an end of this line. Take it out of "near".`;
  const stranger = line.exposed.find((id) => id !== line.from && id !== line.to);
  if (stranger !== undefined) return `${stranger} is not an end of this line. Take it out of "exposed".`;
  const aboard = [line.from, line.to, ...line.near].find((id) => pieceOf(state, id) !== id);
  if (aboard === undefined) return undefined;
  return `${aboard} is in ${pieceOf(state, aboard)}, and crew use their vehicle's lines. Take ${aboard} out of this one.`;
}

/** Enough to tell two moves apart, and little enough for a state of 200 figures. */
const LONGEST_DEED = 80;

/** Any piece that moves may now stand near any line. `isListed`: its own lines are known. */
export function noteMove({ setup, state, moves }: Round, piece: string, deed: string, isListed = true): void {
  moves.push({ piece, deed });
  state.checked.clear();
  if (isListed && setup.rules.bystanders === 'as-listed') return;
  state.unmeasured.bystanders = true;
  state.lastMoves.set(piece, [...deed].slice(0, LONGEST_DEED).join('').trimEnd());
}

export function place(round: Round, { piece, deed }: Move, placement: Placement | undefined): void {
  if (placement && placement.kind !== 'placed') return;
  const { state } = round;
  const figure = state.figures.get(piece);
  if (figure) figure.ground = placement?.ground ?? OPEN_GROUND;
  lift(state, piece);
  noteMove(round, piece, deed, placement !== undefined);
  if (!placement) {
    state.unmeasured.sight.add(piece);
    if (figure) state.unmeasured.cover.add(piece);
    return;
  }
  const lines = placement.lines.map(({ path, checked, ...written }) => {
    // What a driver sees after driving is what the vehicle sees.
    const line = pieceOf(state, written.from) === piece ? { ...written, from: piece } : written;
    const message = whyNotLine(state, line);
    if (message) refuseEntry(path, message);
    draw(state, line);
    if (checked || line.near.length > 0) state.checked.add(pairKey(line));
    return line;
  });
  for (const other of piecesOf(state))
    if (inSight(state, piece, other) === undefined) glimpse(state, piece, other, false);
  round.events.push({ type: 'placed', piece, ...(figure && { ground: figure.ground }), lines });
}

export function markMoved(activation: Activation): void {
  activation.moved = true;
  activation.aimed = false;
  activation.figure.stance = undefined;
  revealByMove(activation.round, activation.card.id);
}

/** A halted vehicle stays where it is. */
export function placementAt(round: Round, move: Move, speed: number): Placement | undefined {
  return speed > 0 ? placementOf(round, move) : { kind: 'unchanged' };
}

/** A vehicle that nobody drove this round cannot stop on a dime either. One that the umpire stops has hit something. */
export function rollOn(round: Round): void {
  for (const [id, meter] of round.state.vehicles) {
    const from = meter.speed;
    if (from === 0 || round.driven.has(id)) continue;
    const speed = Math.max(0, from - known(round.setup.vehicles, id).braking);
    const move = { name: id, piece: id, deed: `rolls on at speed ${speed}` };
    const placement = placementAt(round, move, speed);
    const stopped = placement?.kind === 'refused' ? placement.reason : undefined;
    meter.speed = stopped === undefined ? speed : 0;
    round.events.push({ type: 'roll-on', vehicle: id, from, speed: meter.speed, ...(stopped && { stopped }) });
    place(round, move, placement);
  }
}
