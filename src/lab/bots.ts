import { type Bot, botOptions, type Lab } from '../core/lab';
import { fold, suggestion } from '../core/names';
import type { Order } from '../core/orders/form';
import { randomOrders } from '../core/orders/random';
import { refuse } from '../core/problems';
import type { System } from '../core/system';
import type { Position, SideOrders } from '../core/turn';
import { quoted } from '../core/words';
import { orderFileText } from '../engine/order-sheet';
import type { Snapshot } from '../engine/position';

export function labOf(system: System): Promise<Lab> {
  return system.lab?.() ?? refuse(`${system.title} has no bots.`);
}

/** A bot by its name, however it was typed. */
export function botOf(lab: Lab, typed: string): Bot {
  const bot = lab.bots.get(fold(typed));
  return bot ?? refuse(`There is no bot ${quoted(typed)}. ${suggestion(typed, [...lab.bots.keys()])}`);
}

function credit(bot?: string): string {
  return bot ? `# Drafted by the bot "${fold(bot)}".\n` : '';
}

/** Orders of a saved game as the text of their file. It has keys, which replay faster than sentences. */
export function ordersText(
  system: System,
  position: Position,
  turn: number,
  side: string,
  orders: SideOrders,
  bot?: string,
): string {
  return (
    credit(bot) + orderFileText(system.orders, position, side, { turn, orders: system.orders.list?.(orders) ?? [] })
  );
}

/** A bot's order file for a position. The same position and seed always give the same one. */
export async function draftOrders(
  system: System,
  position: Snapshot,
  side: string,
  { bot, seed = '', budget }: { bot: string; seed?: string; budget?: number },
): Promise<string> {
  const { turn } = position.file;
  const options = botOptions(`${seed}/${turn}`, side, budget);
  const draft = (orders: readonly Order[]): string =>
    credit(bot) + orderFileText(system.orders, position, side, { turn, orders }, true);
  if (fold(bot) === 'random') return draft(randomOrders(system.orders, position, side, options.random));
  const lab = await (system.lab?.() ?? refuse(`${system.title} has only the bot "random".`));
  return draft(system.orders.list?.(botOf(lab, bot).orders(position, side, options)) ?? []);
}
