import type { Request } from '../../../core/requests';
import type { EventOf } from '../events';
import { enemyWatching } from './bystanders';
import { known } from './figures';
import type { Round } from './round';
import { LEVELS, type Level } from './values';

const UNDETECTED = LEVELS.indexOf('undetected');

function rankOf(round: Round, id: string): number {
  return LEVELS.indexOf(known(round.state.figures, id).level);
}

function setLevel(round: Round, id: string, to: Level, cause: EventOf<'level'>['cause']): void {
  const figure = known(round.state.figures, id);
  if (figure.level !== to) round.events.push({ type: 'level', figure: id, from: figure.level, to, cause });
  figure.level = to;
}

export function raiseMeter(round: Round, id: string): void {
  const rank = rankOf(round, id);
  const from = round.setup.rules.revealed === 'contact' ? Math.max(rank, UNDETECTED) : rank;
  setLevel(round, id, LEVELS[Math.min(from + 1, LEVELS.length - 1)], 'spot');
}

/** Nobody drifts back into Hidden or Covert. `prompt` says how a terminal asks whether an enemy is watching. */
export function decayMeter(round: Round, id: string, prompt: () => Pick<Request, 'line' | 'context'>): void {
  const rank = rankOf(round, id);
  if (rank > UNDETECTED && enemyWatching(round, id, id, prompt) === undefined)
    setLevel(round, id, LEVELS[rank - 1], 'decay');
}

export function revealByAttack(round: Round, id: string): void {
  if (round.setup.rules['attack-reveals'] && rankOf(round, id) < UNDETECTED)
    setLevel(round, id, 'undetected', 'attack');
}

export function revealByMove(round: Round, id: string): void {
  const hidden = known(round.state.figures, id).level === 'hidden';
  if (round.setup.rules['move-reveals'] && hidden) setLevel(round, id, 'undetected', 'move');
}
