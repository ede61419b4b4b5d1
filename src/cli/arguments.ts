import { Campaign } from '../campaign/folder/campaign';
import { findTurn } from '../campaign/folder/find';
import { shellWord } from '../campaign/folder/read';
import { fold, suggestion } from '../core/names';
import { refuse } from '../core/problems';
import type { System } from '../core/system';
import { quoted } from '../core/words';

export const TURN = 'turn-05, 5, or the path to that folder (default: the open turn)';
export const NOW = 'the position that the turn has come to, such as while it waits for a battle';

/** For an option that can be given many times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  coin ${line}`).join('\n')}`;
}

/** For a command that only reads. */
export async function campaignAndTurn(argument?: string): Promise<{ campaign: Campaign; turn: number }> {
  const { dir, turn } = findTurn(argument);
  const campaign = await Campaign.open(dir);
  return { campaign, turn: turn ?? campaign.newest };
}

export function sideOf(system: System, typed: string): string {
  const side = system.sides.find((each) => fold(each) === fold(typed));
  return side ?? refuse(`There is no side ${quoted(typed)}. ${suggestion(typed, system.sides)}`);
}

export function integerOf(option: string, typed: string, least: number, most: number): number {
  const value = /^[+-]?\d+$/.test(typed) ? Number(typed) : Number.NaN;
  if (value >= least && value <= most) return value;
  return refuse(`--${option} cannot be ${quoted(typed)}. Give a whole number from ${least} to ${most}.`);
}

export const BUDGET = 'how many turns the search bot may try out for each set of orders';

export function budgetOf(typed: string | undefined): number | undefined {
  return typed === undefined ? undefined : integerOf('budget', typed, 1, 1_000_000);
}

export function reasonOf(typed: string): string {
  return typed.trim() || refuse('--reason is empty. Say why; the report prints it.');
}

/** How to name a turn in a command that is typed here. */
export function turnArgument(campaign: Campaign, turn: number): string {
  return shellWord(campaign.display(campaign.folder(turn)));
}

export function commandLine(program: string, args: readonly string[]): string {
  return [program, ...args.map(shellWord)].join(' ');
}
