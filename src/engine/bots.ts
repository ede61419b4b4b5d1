import type { BotOptions } from '../core/lab';
import { fold, suggestion } from '../core/names';
import type { Order } from '../core/orders/form';
import { randomOrders } from '../core/orders/random';
import { refuse } from '../core/problems';
import type { System } from '../core/system';
import type { Position } from '../core/turn';
import { quoted } from '../core/words';

/** Gives a side's orders as a list, ready to be written as a message or a file. */
type Adviser = (position: Position, side: string, options: BotOptions) => Order[];

/** A bot by its name, however it was typed. */
export function findBot<Bot>(bots: ReadonlyMap<string, Bot>, typed: string): Bot {
  const bot = bots.get(fold(typed));
  return bot ?? refuse(`There is no bot ${quoted(typed)}. ${suggestion(typed, [...bots.keys()])}`);
}

/** Every game has `pass` and `random`, which follow from its orders. Its lab may add stronger bots. */
export async function botsOf({ orders: book, lab }: System): Promise<ReadonlyMap<string, Adviser>> {
  const bots = new Map<string, Adviser>([['pass', (position, side) => book.start?.(position, side) ?? []]]);
  for (const [name, bot] of (await lab?.())?.bots ?? []) {
    bots.set(name, (position, side, options) => book.list?.(bot.orders(position, side, options)) ?? []);
  }
  // The lab's own `random` is built for speed, and may give an order that fails.
  return bots.set('random', (position, side, { random }) => randomOrders(book, position, side, random));
}
