import type { Command } from 'commander';
import { campaignsIn } from '../../campaign/folder/find';
import { counted } from '../../core/words';
import { sanitize } from '../../report/plain';
import { examples } from '../arguments';
import { type ReplayResult, replayAll } from '../replay-pool';
import { colour, EXIT, print, printJson, progressBar } from '../terminal';

async function run(dirs: string[], { json }: { json?: boolean }): Promise<void> {
  const found = (dirs.length > 0 ? dirs : ['.']).flatMap((dir) => {
    const within = campaignsIn(dir);
    return within.length > 0 ? within : [dir];
  });
  const distinct = [...new Set(found)];
  const bar = await progressBar(distinct.length, 'campaigns');
  const results = await replayAll(distinct, bar).finally(bar.stop);

  const errors = results.flatMap(({ error }) => error ?? []);
  const turns = results.reduce((sum, result) => sum + result.turns, 0);
  process.exitCode = errors.reduce<number>((worst, { exit }) => Math.max(worst, exit), EXIT.done);
  if (errors.length > 0) process.stderr.write(errors.map(({ text }) => text).join(''));
  if (json) {
    const campaigns = results.map(({ dir, turns, unchecked, error }) => ({
      dir,
      ...(error?.data ?? { status: unchecked ? 'unchecked' : 'same', turns, unchecked: unchecked?.turns }),
    }));
    return printJson({ ok: errors.length === 0, turns, campaigns });
  }
  const line = ({ dir, turns, unchecked, error }: ReplayResult): string => {
    if (unchecked)
      return `${colour.yellow('partly')}   ${sanitize(dir)} (${counted(turns, 'turn')} checked). ${unchecked.notice}\n`;
    if (!error) return `${colour.green('same')}     ${sanitize(dir)} (${counted(turns, 'turn')})\n`;
    return `${colour.red(error.exit === EXIT.differs ? 'differs' : 'faulty ')}  ${sanitize(dir)}\n`;
  };
  const total = `${results.length - errors.length} of ${results.length} campaigns replay, with ${counted(turns, 'turn')}.\n`;
  return print(results.map(line).join('') + (results.length > 1 ? total : ''));
}

export function define(command: Command): void {
  command
    .description('resolve every resolved turn again in memory, and check states, hashes and rolls')
    .argument('[dirs...]', 'campaigns, or folders of campaigns (default: the one you are in)')
    .option('--json', 'print one JSON document')
    .addHelpText('after', examples('replay', 'replay campaigns --json'))
    .action(run);
}
