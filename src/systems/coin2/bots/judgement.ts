import type { MatrixResult } from '../events';
import type { BattleKind } from '../rules/battles/kinds';
import { matrixResult } from '../rules/battles/result';
import { type Counts, strengthOf, total } from '../rules/irregulars';
import type { Turn } from '../rules/turn';
import type { Sector } from './sectors';

/** What these IFs are worth to ORANGE: each can also tax, build or be reinforced. */
export function worthOfIfs(turn: Turn, ifs: Counts): number {
  return 0.6 * strengthOf(ifs, turn.rules.strengths) + 1.5 * total(ifs);
}

/** What a battle between these forces would give. `realSp` differs from `redSp` where INACTIVE MUs fight. */
export function forecast(
  { rules }: Turn,
  kind: BattleKind,
  { there, info }: Sector,
  ifs: Counts,
  redSp: number,
  realSp = redSp,
): MatrixResult {
  return matrixResult(rules, {
    kind,
    control: there.control,
    mountain: info.terrain === 'mountain',
    redSp,
    orangeSp: strengthOf(ifs, rules.strengths),
    strengths: [realSp],
    ifs: total(ifs),
  });
}

export function battlesIn(turn: Turn, { space }: Sector): number {
  let count = 0;
  for (const battle of turn.battles) if (battle.space === space) count++;
  return count;
}

/** Whether the meter's fall each turn changes if this province changes its support. */
export function tipsDrain({ rules }: Turn, { there, info }: Sector, opposed: number): boolean {
  const step = rules.meter['population-per-point'];
  return there.oppose ? info.population > opposed % step : info.population + (opposed % step) >= step;
}

/** Puts a sector into a list that has the highest stakes first. */
export function insertByStake(list: Sector[], sector: Sector): void {
  let place = list.length;
  for (; place > 0 && list[place - 1].stake < sector.stake; place--) list[place] = list[place - 1];
  list[place] = sector;
}
