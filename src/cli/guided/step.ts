import { sanitize } from '../../report/plain';
import { commandLine } from '../arguments';
import { runCommand } from '../program';
import { colour, EXIT, print } from '../terminal';
import { Questions } from './questions';

/** A line of a menu, and what picking it does. */
export type MenuStep = readonly [label: string, run: () => Promise<unknown>];

/** Where things stand, and what can be done. The first step is the default. */
export interface Menu {
  title: string;
  lines: string[];
  steps: MenuStep[];
}

export function offerIf(condition: unknown, ...steps: MenuStep[]): MenuStep[] {
  return condition ? steps : [];
}

/** A step that asks a series of questions, in which answers can be taken back. */
export function questionStep(label: string, series: (questions: Questions) => Promise<unknown>): MenuStep {
  return [label, () => Questions.ask(series)];
}

/** Esc at a step's first question leads back to the submenu. */
export function submenu(title: string, steps: () => MenuStep[]): MenuStep {
  return questionStep(`${title}...`, async (questions) =>
    (await questions.pick<MenuStep[1] | null>(title, [...steps(), ['Back', null]]))?.(),
  );
}

export function showCommand(program: string, args: readonly string[]): void {
  print(`\n${colour.dim('>')} ${colour.cyan(sanitize(commandLine(program, args)))}\n\n`);
}

/** Prints a command and runs it. Returns false if it was refused, in which case it has said why. */
export async function coin(...args: string[]): Promise<boolean> {
  showCommand('coin', args);
  const exit = await runCommand(args);
  process.exitCode = undefined;
  return exit === EXIT.done || exit === EXIT.waiting;
}
