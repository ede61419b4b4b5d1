import { botOptions, type Lab } from '../core/lab';
import { fold } from '../core/names';
import { refuse } from '../core/problems';
import type { System } from '../core/system';
import type { Position, SideOrders } from '../core/turn';
import { botsOf, findBot } from '../engine/bots';
import { orderFileText } from '../engine/order-sheet';
import type { Snapshot } from '../engine/position';

export function labOf(system: System): Promise<Lab> {
  return system.lab?.() ?? refuse(`${system.title} has no bots that can play whole games.`);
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
  const orders = findBot(await botsOf(system), bot)(position, side, options);
  return credit(bot) + orderFileText(system.orders, position, side, { turn, orders }, true);
}
