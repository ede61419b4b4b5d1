// What the two fitting scripts share: games on random maps, and the files that hold the fitted numbers.
import { readFileSync, writeFileSync } from 'node:fs';
import { randomInt } from '../../src/core/lab';
import type { Problems } from '../../src/core/problems';
import type { Position } from '../../src/core/turn';
import { PLAYERS } from '../../src/systems/coin2/bots/players';
import { diceFrom, streamFrom } from '../../src/systems/coin2/bots/search';
import { readSetup } from '../../src/systems/coin2/files/setup';
import { readState } from '../../src/systems/coin2/files/state';
import { ALL_PASS, type Orders } from '../../src/systems/coin2/orders/types';
import { advance } from '../../src/systems/coin2/rules/play';
import { copyState } from '../../src/systems/coin2/rules/position';
import { enemyOf, SIDES, type Side } from '../../src/systems/coin2/rules/values';
import type { Coin2, State } from '../../src/systems/coin2/types';
import { randomMap } from './random-map';

const THROW: Problems = {
  add(path) {
    throw new Error(`A random map is wrong at ${path.join('.')}.`);
  },
};

/** The openings of the maps that the bots are fitted on. A quarter are plain. */
export function trainingMaps(count: number): Position<Coin2>[] {
  return Array.from({ length: count }, (_, index) => {
    const { campaign, state } = randomMap(`training-${index}`, index % 4 === 0);
    const setup = readSetup(campaign, THROW);
    return { setup, state: readState(setup, state, THROW) };
  });
}

/**
 * Plays a game between the doctrines, and returns its last state. `watch` sees the state after each other turn.
 * In two games of three one side foresees the other's likely orders, as `search` and people do.
 */
export function selfPlay(opening: Position<Coin2>, seed: number, noise: number, watch?: (state: State) => void): State {
  const { setup } = opening;
  const state = copyState(opening.state);
  const style = { random: streamFrom(seed), noise };
  const luck = streamFrom(~seed);
  const dice = diceFrom(luck);
  const seer: Side | undefined = SIDES[randomInt(luck, 3)];
  const ordersOf = <Own extends Side>(side: Own): Orders[Own] => {
    if (side !== seer) return PLAYERS[side].byDoctrine(setup, state, style);
    const enemy = enemyOf(side);
    const expected = { ...ALL_PASS, [enemy]: PLAYERS[enemy].byDoctrine(setup, state, style) };
    return PLAYERS[side].byDoctrine(setup, state, { ...style, expected });
  };
  for (;;) {
    advance(setup, state, { red: ordersOf('red'), orange: ordersOf('orange') }, dice);
    if (state.result) return state;
    watch?.(state);
  }
}

/** Rewrites each `name: VALUE,` line of a file in Coin 2's bots/, and keeps the comments. */
export function storeWeights(file: string, values: Readonly<Record<string, number | readonly number[]>>): void {
  if (!Object.values(values).flat().every(Number.isFinite))
    throw new Error(`The fit failed, so ${file} is left as it is.`);
  const path = `src/systems/coin2/bots/${file}`;
  const short = (value: number): number => Number(value.toPrecision(3));
  const text = readFileSync(path, 'utf8').replace(/^ {2}(\w+): [-\d[].*,$/gm, (line, name: string) => {
    const value = values[name];
    if (value === undefined) return line;
    return `  ${name}: ${typeof value === 'number' ? short(value) : `[${value.map(short).join(', ')}]`},`;
  });
  writeFileSync(path, text);
}
