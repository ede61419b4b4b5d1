import { openSeed, SeededDice } from '../core/dice';
import type { Result } from '../core/files';
import { botOptions, type Usage } from '../core/lab';
import type { Position, SideOrders } from '../core/turn';
import { editionAt } from '../engine/editions';
import { carryOver, snapshotOf } from '../engine/position';
import type { Arena, Experiment } from './arena';

export interface PlayedGame {
  result: Result;
  /** The gauge after each turn. */
  course: number[];
}

/** A game's `seed`, as campaign.yaml would give it. Games count from 1. */
export function gameSeed({ seed }: Experiment, game: number): string {
  return `${seed}-${game}`;
}

/** Plays one game to its end. `watch` sees each turn's position and orders. */
export function playGame(
  arena: Arena,
  seed: string,
  budget: number | undefined,
  usage: Usage,
  watch?: (position: Position, orders: Record<string, SideOrders>) => void,
): PlayedGame {
  const { lab, start, bots, plans } = arena;
  const { sides } = arena.system;
  const options = sides.map((side) => ({ ...botOptions(seed, side, budget), predictable: true }));
  const position: Position = { setup: start.setup, state: lab.copy(start.state) };
  const course: number[] = [];
  for (;;) {
    const { turn, result } = lab.standing(position.state);
    if (result) return { result, course };
    if (arena.editions.length > 1 && editionAt(arena, turn).setup !== position.setup) {
      const { snapshot } = carryOver(arena, snapshotOf(arena, position.setup, position.state), arena.source);
      position.setup = snapshot.setup;
      position.state = snapshot.state;
    }
    const orders: Record<string, SideOrders> = {};
    for (let index = 0; index < sides.length; index++) {
      const plan = course.length === 0 ? plans[index] : undefined;
      orders[sides[index]] = plan ?? bots[index].orders(position, sides[index], options[index]);
    }
    watch?.(position, orders);
    lab.advance(position, orders, new SeededDice(openSeed(seed, turn)), usage);
    course.push(lab.gauge.read(position.state));
  }
}
