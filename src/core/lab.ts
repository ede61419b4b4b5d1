import alea from 'seedrandom/lib/alea';
import type { Dice } from './dice';
import type { StateBase } from './files';
import type { Opaque, Position, Types } from './turn';

/** Numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** A whole number from 0 to `count - 1`. */
export function randomInt(random: Random, count: number): number {
  return (random() * count) | 0;
}

export function randomItem<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomInt(random, items.length)];
}

/** The options that a bot is run with. */
export interface BotOptions {
  /** The bot's own random numbers, which are independent of the dice. */
  random: Random;
  /** How many turns it may try out for one set of orders; without it, the bot's default. */
  budget?: number;
  /** Takes the plan that it thinks best, although an opponent could work that out. Otherwise it draws one of several. */
  predictable?: boolean;
}

export function botOptions(seed: string, side: string, budget?: number): BotOptions {
  return { random: alea(`${seed}/bot/${side}`), budget };
}

export interface Bot<T extends Types = Opaque> {
  /** It sees only the public position, and changes nothing in it. */
  orders(position: Position<T>, side: T['side'], options: BotOptions): T['orders'][T['side']];
}

/** Running totals in whole numbers. Each list runs parallel to the Lab's `losses` or `operations`. */
export interface Usage {
  losses: number[];
  ordered: number[];
  /** Ran in whole or in part. */
  ran: number[];
}

/** What `coin simulate` and `coin orders --bot` need of a system. */
export interface Lab<T extends Types = Opaque> {
  /** The weakest first. */
  bots: ReadonlyMap<string, Bot<T>>;
  /** The bot of a side for which none is named. */
  defaultBot: string;
  /** Top-level keys of campaign.yaml that make a turn wait for people. A game among bots goes without them. */
  umpiredKeys: readonly string[];
  /** A commander's orders without the choices that were left for mid-turn, since nobody is there to make them. */
  withoutDeferredChoices(orders: T['orders'][T['side']]): T['orders'][T['side']];
  copy(state: T['state']): T['state'];
  standing(state: T['state']): StateBase;
  /** One turn of the engine that `resolve` runs, in place and with no log. It adds to `usage`. */
  advance(position: Position<T>, orders: T['orders'], dice: Dice, usage: Usage): void;
  /** The whole number, 0 or more, that says best how a game stands. More is better for the first side. */
  gauge: { name: string; read(state: T['state']): number };
  losses: readonly { side: T['side']; name: string }[];
  operations: readonly { side: T['side']; name: string }[];
}
