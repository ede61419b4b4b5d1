import type { Dice } from '../../../../core/dice';
import type { TurnInput } from '../../../../core/turn';
import type { Orders } from '../../orders/types';
import type { BattleMark, Coin2, Umpire } from '../../types';
import { traitsOf } from '../battles/kinds';
import { awaitsCommit, muster } from '../battles/muster';
import { playPhases } from '../play';
import { copyState } from '../position';
import { strikesOrdered } from '../strikes';
import { type Battle, startTurn, type Turn } from '../turn';
import { PHASES, SIDES } from '../values';

/** `undecided` waits for the umpire, `unpicked` for the sides' picks. */
export type Mode = BattleMark['mode'] | 'undecided' | 'unpicked';

export function isByHand(mode: Mode | undefined): boolean {
  return mode === 'manual' || mode === 'late';
}

/** Simulated battles come first, then those marked to be fought by hand; each kind in the order declared (D3). */
export function inOrderFought(battles: readonly Battle[], plan: ReadonlyMap<Battle, Mode>): Battle[] {
  return battles.toSorted((a, b) => Number(isByHand(plan.get(a))) - Number(isByHand(plan.get(b))));
}

/** Whether the umpire or a side wanted this battle fought by hand. */
export function isWanted({ battles, picks }: Umpire, name: string): boolean {
  return (battles.get(name)?.mode ?? 'simulated') !== 'simulated' || SIDES.some((side) => picks[side] === name);
}

/**
 * After phase 4: the battles that have both their sides, or may get them from an earlier battle. A wanted one that
 * ORANGE declines in mid-turn stays among them, since picks and held AIRSTRIKEs were published on the strength of it.
 */
function possibleBattles(turn: Turn, umpire: Umpire): Battle[] {
  const found: Battle[] = [];
  for (const battle of turn.battles) {
    const mustered = muster(turn, battle);
    const wanted = isWanted(umpire, battle.name);
    const mayGoFirst = wanted ? turn.battles.filter((other) => typeof muster(turn, other) !== 'string') : [];
    const mayBeExposed = [...found, ...mayGoFirst].some(({ space }) => space === battle.space);
    const declined = wanted && umpire.withdrawn?.has(battle.space);
    const stands = typeof mustered !== 'string' || (mustered === 'active-ifs' && (mayBeExposed || declined));
    if (stands || awaitsCommit(turn, battle)) found.push(battle);
  }
  return found;
}

/** How each battle in prospect is to be settled (M7, M9). The umpire's mark overrules the picks. */
export function planBattles(turn: Turn, umpire: Umpire): Map<Battle, Mode> {
  const battles = possibleBattles(turn, umpire);
  const picks = SIDES.flatMap((side) => umpire.picks[side] ?? []);
  const contenders = battles.filter(({ name }) => umpire.battles.get(name)?.mode !== 'simulated');
  let unmarked: Mode = 'undecided';
  if (!turn.setup.asksAboutBattles || picks.length === SIDES.length) unmarked = 'simulated';
  else if (picks.length > 0 || contenders.length > turn.rules['by-hand'].battles) unmarked = 'unpicked';
  const modeOf = ({ name }: Battle): Mode =>
    umpire.battles.get(name)?.mode ?? (picks.includes(name) ? 'manual' : unmarked);
  return new Map(battles.map((battle) => [battle, modeOf(battle)]));
}

/** Plays only the phases, on a copy, holding AIRSTRIKEs in the given spaces. `playsOn` is false after an ending. */
export function playPhasesOnCopy(
  { setup, state }: TurnInput<Coin2>,
  orders: Orders,
  dice: Dice,
  held: ReadonlySet<number>,
): { turn: Turn; playsOn: boolean } {
  const turn = startTurn(setup, copyState(state), orders, dice);
  turn.log = [];
  turn.referee = {
    holdsStrike: (_, space) => held.has(space),
    settleBattles: () => undefined,
    beforeRedeployment: () => undefined,
  };
  return { turn, playsOn: playPhases(turn) };
}

/**
 * The spaces whose AIRSTRIKEs wait for a battle that is, or may yet be, fought by hand (H9). Which battles
 * there are can depend on the strikes, so the phases are rehearsed until the two agree.
 */
export function spacesHeld(input: TurnInput<Coin2>, dice: Dice): Set<number> {
  const { setup, orders, umpire } = input;
  const allSimulated =
    !setup.asksAboutBattles && umpire.battles.size === 0 && !umpire.picks.red && !umpire.picks.orange;
  if (allSimulated || SIDES.some((side) => orders[side].surrender)) return new Set();
  const spaces = [...new Set(strikesOrdered(orders).map(({ space }) => space))];
  let held = new Set(spaces);
  for (let round = 0; round <= PHASES && spaces.length > 0; round++) {
    const { turn, playsOn } = playPhasesOnCopy(input, orders, dice, held);
    const plan = playsOn ? [...planBattles(turn, umpire)] : [];
    const next = spaces.filter((space) =>
      plan.some(([battle, mode]) => battle.space === space && traitsOf(battle).pitched && mode !== 'simulated'),
    );
    if (next.length === held.size && next.every((space) => held.has(space))) break;
    held = new Set(next);
  }
  return held;
}
