import type { Hindrance, Rearguard } from '../events';
import { isUnderAttack } from '../rules/battles/pending';
import { strengthOf } from '../rules/irregulars';
import { garrisonSp, isProvince } from '../rules/position';
import type { Turn } from '../rules/turn';
import { enemyOf, type Side } from '../rules/values';

/** The enemy SP that a side moves away from: by default only ACTIVE pieces hinder, and only in a province (G1, G6, I17). */
function enemySp(turn: Turn, side: Side, from: number): number {
  if (!isProvince(turn.setup, from)) return 0;
  const { rules, state } = turn;
  if (side === 'orange') return garrisonSp(state, from, rules['inactive-mus-pin']);
  return strengthOf(state.spaces[from].active, rules.strengths);
}

/** Each adds 1 to the multiplier (G2-G4). */
function hindrances(turn: Turn, side: Side, from: number, to: number): Hindrance[] {
  const { spaces } = turn.state;
  const found: Hindrance[] = [];
  if (spaces[from].control === enemyOf(side)) found.push('origin');
  if (spaces[to].control === enemyOf(side)) found.push('destination');
  if (side === 'red' && turn.setup.spaces[from].terrain === 'mountain') found.push('mountain');
  if (isUnderAttack(turn, from, enemyOf(side))) found.push('battle');
  return found;
}

/** The SP that a side must leave behind when it moves between these spaces. */
export function rearguardSp(turn: Turn, side: Side, from: number, to: number): number {
  const enemy = enemySp(turn, side, from);
  return enemy === 0 ? 0 : enemy * hindrances(turn, side, from, to).length;
}

/** How `rearguardSp` came about, for the log. */
export function rearguard(turn: Turn, side: Side, from: number, to: number): Rearguard {
  return { enemySp: enemySp(turn, side, from), hindrances: hindrances(turn, side, from, to) };
}
