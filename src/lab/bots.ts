import { type Bot, botMeans, type Lab } from '../core/lab';
import { fold, suggestion } from '../core/names';
import { refuse } from '../core/problems';
import { isRecord } from '../core/record';
import type { System } from '../core/system';
import type { Position, SideOrders } from '../core/turn';
import { quoted } from '../core/words';
import { oneLine, toYaml } from '../input/yaml/write';

export function labOf(system: System): Promise<Lab> {
  return system.lab?.() ?? refuse(`${system.title} has no bots.`);
}

/** A bot by its name, however it was typed. */
export function botOf(lab: Lab, typed: string): Bot {
  const bot = lab.bots.get(fold(typed));
  return bot ?? refuse(`There is no bot ${quoted(typed)}. ${suggestion(typed, [...lab.bots.keys()])}`);
}

/** As people write one: a single key needs no braces. */
function listItem(item: unknown): string {
  return isRecord(item) && Object.keys(item).length === 1 ? oneLine(item).slice(1, -1) : oneLine(item);
}

/** Orders as the text of their file. */
export function ordersText(lab: Lab, position: Position, side: string, orders: SideOrders, bot?: string): string {
  const entries = Object.entries(lab.writeOrders(position, side, orders)).map(([key, value]) => {
    if (!Array.isArray(value) || !value.some(isRecord)) return toYaml({ [key]: value });
    return `${key}:\n${value.map((item) => `  - ${listItem(item)}\n`).join('')}`;
  });
  return (bot ? `# Drafted by the bot "${fold(bot)}".\n` : '') + entries.join('');
}

/** A bot's order file for a position. The same position and seed always give the same one. */
export async function draftOrders(
  system: System,
  { setup, state }: Position,
  side: string,
  { bot, seed = '', budget }: { bot: string; seed?: string; budget?: number },
): Promise<string> {
  const lab = await labOf(system);
  const means = botMeans(`${seed}/${lab.standing(state).turn}`, side, budget);
  return ordersText(lab, { setup, state }, side, botOf(lab, bot).orders({ setup, state }, side, means), bot);
}
