import type { Dice } from '../../../core/dice';
import type { BattleAhead } from '../../../core/system';
import type { TurnInput } from '../../../core/turn';
import { counted, listed } from '../../../core/words';
import { muster } from '../rules/battles/muster';
import { groupSize } from '../rules/irregulars';
import { type Battle, spaceId, type Turn } from '../rules/turn';
import { isByHand, planBattles, playPhasesOnCopy } from '../rules/umpiring/plan';
import { withLateChoices } from '../rules/umpiring/umpire';
import { SIDES } from '../rules/values';
import type { Coin2 } from '../types';
import { battleTitle } from './words';

function forcesText(turn: Turn, battle: Battle): string {
  const forces = muster(turn, battle);
  if (typeof forces === 'string') return 'forces not known yet';
  const red = [...(forces.convoy ? ['a Convoy'] : []), ...forces.units.map((unit) => turn.setup.units[unit].id)];
  return `${listed(red)} against ${counted(groupSize(forces.ifs), 'IF')}`;
}

/** Every AIRSTRIKE is held back, as it would be for a battle fought by hand (H9), so the list tells of no roll. */
export function battlesAhead(input: TurnInput<Coin2>, dice: Dice): BattleAhead[] {
  const { setup } = input;
  const { orders, umpire } = withLateChoices(input.orders, input.umpire);
  if (SIDES.some((side) => orders[side].surrender)) return [];
  const { turn, playsOn } = playPhasesOnCopy(input, orders, dice, new Set(setup.spaces.keys()));
  return (playsOn ? [...planBattles(turn, umpire)] : []).flatMap(([battle, mode]) => {
    const { name, kind, space } = battle;
    const mark = umpire.battles.get(name);
    if (mark?.seen) return [];
    return {
      name,
      what: `${battleTitle(setup, { kind, space: spaceId(turn, space) })}: ${forcesText(turn, battle)}`,
      wishedBy: SIDES.filter((side) => umpire.picks[side] === name),
      isByHand: isByHand(mode),
      isMarked: mark !== undefined,
    };
  });
}
