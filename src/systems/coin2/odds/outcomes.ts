import { firstOf } from '../../../core/events';
import type { Control, Event, EventOf } from '../events';
import { carryOut } from '../orders';
import type { Orders } from '../orders/types';
import { simulateBattles } from '../rules/battles/fight';
import { ratioOf } from '../rules/battles/result';
import { checkControl } from '../rules/control';
import { copyState } from '../rules/position';
import { isStrike, strikeDice } from '../rules/strikes';
import { startTurn } from '../rules/turn';
import { DIE, PHASES, type Rules, SIDES } from '../rules/values';
import { ifCount } from '../views/words';
import type { Battlefield } from './battlefield';

/** One way in which an attack can end. */
export interface BattleEnd {
  /** IFs killed by AIRSTRIKEs. */
  struck: number;
  /** The row used; null if there is no battle. */
  ratio: string | null;
  /** In all, with those struck. */
  ifsLost: number;
  spLost: number;
  basesLost: number;
  /** Only in an AMBUSH of a Convoy. */
  convoy?: string;
  /** After the battle. */
  control: Control;
}

/** The orders on the engine, with RP to spare and these rolls for the AIRSTRIKEs in turn. */
export function playOut(
  field: Battlefield,
  orders: Orders,
  rolls: readonly number[],
): { outcome: BattleEnd; events: Event[] } {
  const { setup, space } = field;
  const state = copyState(field.state);
  const dice = strikeDice(orders, rolls);
  const turn = startTurn(setup, state, orders, dice);
  const events: Event[] = [];
  turn.log = events;
  for (let phase = 1; phase <= PHASES && !state.result; phase++) {
    for (const side of SIDES.toReversed()) {
      state.rp[side] = setup.rules['rp-cap'];
      if (orders[side].operations[phase - 1]) carryOut(turn, side, phase);
    }
    // A lone LoC has no province to check.
    if (setup.provinces.length > 0) checkControl(turn);
  }
  state.rp.orange = 0;
  if (!state.result) simulateBattles(turn);
  if (setup.provinces.length > 0) checkControl(turn);
  const outcome = {
    struck: events.filter(isStrike).reduce((count, { killed }) => count + ifCount(killed), 0),
    ratio: firstOf(events, 'battle')?.result.ratio ?? null,
    ifsLost: turn.ifsLost,
    spLost: state.spLost - field.state.spLost,
    basesLost: field.state.spaces[space].bases - state.spaces[space].bases,
    convoy: firstOf(events, 'convoy')?.fate,
    control: state.spaces[space].control,
  };
  return { outcome, events };
}

/** Plays every sequence of rolls. Each outcome comes about in `ways` of the `DIE ** strikes`. */
export function distribution(field: Battlefield, orders: Orders, strikes: number): (BattleEnd & { ways: number })[] {
  const found = new Map<string, BattleEnd & { ways: number }>();
  for (let sequence = 0; sequence < DIE ** strikes; sequence++) {
    const rolls = Array.from({ length: strikes }, (_, place) => 1 + (Math.floor(sequence / DIE ** place) % DIE));
    const { outcome } = playOut(field, orders, rolls);
    const key = JSON.stringify(outcome);
    found.set(key, { ...outcome, ways: 1 + (found.get(key)?.ways ?? 0) });
  }
  return [...found.values()].sort((a, b) => a.struck - b.struck);
}

interface NextRow {
  sp: number;
  ratio: string;
}

/** How many more SP of each side would change the row; null where it is the last row that way. */
export function nextRows(rules: Rules, battle: EventOf<'battle'>): Record<'attacker' | 'defender', NextRow | null> {
  const { redSp, orangeSp } = battle.sides;
  const [attack, defence] = battle.attacker === 'red' ? [redSp, orangeSp] : [orangeSp, redSp];
  const firstChange = (rowWith: (more: number) => string): NextRow | null => {
    // No row lies further out than 4:1.
    for (let sp = 1; sp <= 4 * (attack + defence); sp++) {
      if (rowWith(sp) !== battle.result.ratio) return { sp, ratio: rowWith(sp) };
    }
    return null;
  };
  return {
    attacker: firstChange((more) => ratioOf(rules, attack + more, defence)),
    defender: firstChange((more) => ratioOf(rules, attack, defence + more)),
  };
}
