import type { BattleKind, MatrixResult } from '../events';
import { ALL } from '../orders/types';
import { matchupOf, muster } from '../rules/battles/muster';
import { matrixResult } from '../rules/battles/result';
import { type Counts, groupStrength, merged, strengthOf, total, weakest } from '../rules/irregulars';
import { NONE, type Setup } from '../rules/setup';
import type { Turn } from '../rules/turn';

export function orangeSp(turn: Turn, space: number): number {
  return groupStrength(turn.state.spaces[space], turn.rules.strengths);
}

/** What these IFs are worth to ORANGE: each can also tax, build or be reinforced. */
export function worthOfIfs(turn: Turn, ifs: Counts): number {
  return 0.6 * strengthOf(ifs, turn.rules.strengths) + 1.5 * total(ifs);
}

/** What a battle would give if it were fought now, unless it would lapse. */
export function forecast(
  turn: Turn,
  kind: BattleKind,
  space: number,
  unit = NONE,
): { result: MatrixResult; killed: Counts } | undefined {
  const battle = { name: '', kind, space, unit, ambushers: ALL, cost: 0 };
  const forces = muster(turn, battle);
  if (typeof forces === 'string') return undefined;
  const result = matrixResult(turn.rules, matchupOf(turn, battle, forces));
  return { result, killed: weakest(merged(forces.ifs), result.ifs) };
}

export function battlesIn(turn: Turn, space: number): number {
  let count = 0;
  for (const battle of turn.battles) if (battle.space === space) count++;
  return count;
}

/** What is left of a goal's pull one step further away. */
const FADE = 0.6;

/** Spreads each space's attraction over the map, so that pieces far from any goal know which way to go. */
export function pullOf(setup: Setup, attractions: readonly number[], throughSanctuaries: boolean): number[] {
  const pull = attractions.slice();
  const queue = setup.provinces.filter((province) => pull[province] > 0);
  for (const space of queue) {
    const faded = pull[space] * FADE;
    for (const next of setup.spaces[space].adjacent) {
      if (pull[next] >= faded || (!throughSanctuaries && setup.spaces[next].kind === 'sanctuary')) continue;
      pull[next] = faded;
      queue.push(next);
    }
  }
  return pull;
}
