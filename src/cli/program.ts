import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { refuse } from '../core/problems';
import { EXIT, printJson } from './terminal';

type Load = () => Promise<{ define(command: Command): void }>;

/** By the headings of the help, in its order. Only the command that was asked for is loaded. */
const COMMANDS: Readonly<Record<string, Readonly<Record<string, Load>>>> = {
  "The coordinator's week:": {
    take: () => import('./commands/take'),
    resolve: () => import('./commands/resolve'),
    answer: () => import('./commands/answer'),
    post: () => import('./commands/post'),
  },
  'Running a campaign:': {
    status: () => import('./commands/status'),
    new: () => import('./commands/new'),
    edit: () => import('./commands/edit'),
    publish: () => import('./commands/publish'),
    handover: () => import('./commands/handover'),
    seal: () => import('./commands/seal'),
    guard: () => import('./commands/guard'),
    upgrade: () => import('./commands/upgrade'),
  },
  'Corrections:': {
    amend: () => import('./commands/amend'),
    adopt: () => import('./commands/adopt'),
    undo: () => import('./commands/undo'),
  },
  'For commanders:': {
    learn: () => import('./commands/learn'),
    orders: () => import('./commands/orders'),
    check: () => import('./commands/check'),
    try: () => import('./commands/try'),
    odds: () => import('./commands/odds'),
    pledge: () => import('./commands/pledge'),
  },
  'For anyone who follows the game:': {
    report: () => import('./commands/report'),
    show: () => import('./commands/show'),
    map: () => import('./commands/map'),
    explain: () => import('./commands/explain'),
    log: () => import('./commands/log'),
    diff: () => import('./commands/diff'),
    replay: () => import('./commands/replay'),
  },
  'For scenario builders:': {
    simulate: () => import('./commands/simulate'),
  },
};

const HELP = `
TURN is turn-05, 5, or the path to that folder; without it, the open turn.

\`coin\` alone, on a terminal, leads you through the week and runs these commands for you.
Without it, \`coin status\` always names the next step.

Exit codes: 0 done; 1 a stored result differs from what its inputs give; 2 bad input; 3 waiting for people.`;

/** Anywhere else, a webhook's address would be quoted in an error, or stored where the players read it. */
function refuseStrayWebhook(args: readonly string[]): void {
  const isInPlace = (index: number): boolean =>
    args[0] === 'post' && (args[index - 1] === '--webhook' || args[index].startsWith('--webhook='));
  if (args.some((arg, index) => /\/webhooks\/\d+\//i.test(arg) && !isInPlace(index))) {
    refuse(
      'This holds the address of a webhook, which is secret. Give it only to `coin post --webhook READER=ADDRESS`.',
    );
  }
}

/** Runs one command line, and returns its exit code. A failure has been reported by then. */
export async function runCommand(args: readonly string[]): Promise<number> {
  const program = new Command('coin')
    .description('Turn adjudicator for play-by-mail wargame campaigns.')
    .version(version)
    .addHelpText('after', HELP)
    .commandsGroup('Help:')
    .helpCommand(true)
    .enablePositionalOptions()
    .exitOverride();
  try {
    refuseStrayWebhook(args);
    const all = Object.entries(COMMANDS).flatMap(([group, commands]) =>
      Object.entries(commands).map(([name, load]) => ({ group, name, load })),
    );
    const asked = all.filter(({ name }) => name === args[0]);
    for (const { group, name, load } of asked.length > 0 ? asked : all) {
      (await load()).define(program.command(name).helpGroup(group));
    }
    await program.parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? EXIT.done);
  } catch (error) {
    if (error instanceof CommanderError) {
      if (error.exitCode === 0) return EXIT.done;
      if (args.includes('--json')) printJson({ status: 'bad-input', problems: [{ message: error.message }] });
      return EXIT.badInput;
    }
    const { exit, text, data } = (await import('./error-exit')).exitFor(error);
    process.stderr.write(text);
    if (args.includes('--json')) printJson(data);
    return exit;
  }
}
