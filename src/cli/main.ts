import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { EXIT, endQuietlyOnClosedPipe, printJson } from './terminal';

/** In the order of the help. Only the command that was asked for is loaded. */
const COMMANDS: Readonly<Record<string, () => Promise<{ define(command: Command): void }>>> = {
  take: () => import('./commands/take'),
  answer: () => import('./commands/answer'),
  post: () => import('./commands/post'),
  try: () => import('./commands/try'),
  explain: () => import('./commands/explain'),
  handover: () => import('./commands/handover'),
  edit: () => import('./commands/edit'),
  upgrade: () => import('./commands/upgrade'),
  pledge: () => import('./commands/pledge'),
  new: () => import('./commands/new'),
  status: () => import('./commands/status'),
  orders: () => import('./commands/orders'),
  check: () => import('./commands/check'),
  resolve: () => import('./commands/resolve'),
  replay: () => import('./commands/replay'),

  report: () => import('./commands/report'),
  show: () => import('./commands/show'),
  diff: () => import('./commands/diff'),
  log: () => import('./commands/log'),
  map: () => import('./commands/map'),
  publish: () => import('./commands/publish'),

  amend: () => import('./commands/amend'),
  adopt: () => import('./commands/adopt'),
  undo: () => import('./commands/undo'),
  seal: () => import('./commands/seal'),

  odds: () => import('./commands/odds'),
  simulate: () => import('./commands/simulate'),
};

const HELP = `
TURN is turn-05, 5, or the path to that folder; without it, the open turn.

A week:
  coin new altar && cd altar
  coin orders --side red > turn-01/red.yaml
  coin check --side red
  coin resolve turn-01

Exit codes: 0 done; 1 a stored result differs from what its inputs give; 2 bad input; 3 waiting for people.`;

export async function main(args: readonly string[]): Promise<void> {
  endQuietlyOnClosedPipe();
  const program = new Command('coin')
    .description('Turn adjudicator for play-by-mail wargame campaigns.')
    .version(version)
    .addHelpText('after', HELP)
    .enablePositionalOptions()
    .exitOverride();
  try {
    for (const name of Object.hasOwn(COMMANDS, args[0]) ? [args[0]] : Object.keys(COMMANDS)) {
      (await COMMANDS[name]()).define(program.command(name));
    }
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
      const problems = [{ message: error.message }];
      if (error.exitCode !== 0 && args.includes('--json')) printJson({ status: 'bad-input', problems });
      return;
    }
    const { exit, text, data } = (await import('./failure')).failureOf(error);
    process.stderr.write(text);
    if (args.includes('--json')) printJson(data);
    process.exitCode = exit;
  }
}
