import { type Battle, currentOrder, spaceId, type Turn } from '../turn';
import { NONE, type Side } from '../values';
import { type BattleKind, PITCHED } from './kinds';

/** The order being carried out starts a battle, which takes its name. */
export function declare(turn: Turn, kind: BattleKind, space: number, cost: number, unit = NONE, ambushers = 0): void {
  const name = currentOrder(turn);
  turn.battles = [...turn.battles, { name, kind, space, unit, ambushers, cost }];
  turn.log?.push({
    type: 'declared',
    battle: name,
    kind,
    space: spaceId(turn, space),
    unit: unit === NONE ? undefined : turn.setup.units[unit].id,
  });
}

/** Whether a side has a pitched battle pending in a space. RED's counts only while an MU that would fight it is there (G4, I6). */
export function isUnderAttack(turn: Turn, space: number, by: Side): boolean {
  for (const battle of turn.battles) {
    if (battle.space === space && battle.kind === PITCHED[by] && (by === 'orange' || hasAttacker(turn, battle)))
      return true;
  }
  return false;
}

function hasAttacker({ state }: Turn, { space, unit }: Battle): boolean {
  return unit === NONE ? state.spaces[space].activeSp > 0 : state.units[unit].at === space;
}
