import type { Command } from 'commander';
import { isSealed } from '../../campaign/dice/sealing';
import { Campaign } from '../../campaign/folder/campaign';
import { findTurn } from '../../campaign/folder/find';
import { git, INSTALL_GIT, repositoryOf } from '../../campaign/folder/git';
import { installHook } from '../../campaign/folder/hook';
import type { Retirement } from '../../campaign/history/retire';
import { turnToUndo, undoTurn } from '../../campaign/history/undo';
import { type Block, code, list, paragraph, type Span } from '../../core/document';
import { examples, reasonOf } from '../arguments';
import { notify } from '../notices';
import { advice, printBlocks } from '../terminal';

/** Git stages what it already tracks, and only git can take the old orders out of its index. */
function gitWarning({ dir }: Campaign): string[] {
  if (!repositoryOf(dir) || git(dir, 'rev-parse').status === 0) return [];
  return [
    `Git could not be run, so it still tracks the orders. Do not commit them until the turn is resolved. ${INSTALL_GIT}`,
  ];
}

function reopen(campaign: Campaign, turn: number, reason: string): void {
  const retired = undoTurn(campaign, turn, reason);
  notify(installHook(campaign.dir));
  printBlocks(
    paragraph(`Turn ${turn} is open for new orders.`),
    ...(retired ? [adviceBlock(campaign, turn, retired)] : []),
  );
}

function adviceBlock(campaign: Campaign, turn: number, { aside, notices }: Retirement): Block {
  return list([
    'The old orders are still in its folder: replace those that change.',
    ...notices,
    ['What was undone is kept in ', code(campaign.display(aside)), '.'],
    ...(isSealed(campaign, turn)
      ? [
          [
            'The dice are sealed anew, so send the new opening before orders are due.',
            ...advice<Span>(' ', code('coin post'), ' writes it.'),
          ],
        ]
      : []),
    ...gitWarning(campaign),
  ]);
}

export function define(command: Command): void {
  command
    .description('reopen the last turn for new orders')
    .argument('[turn]', 'the turn to reopen (default: the last that was run)')
    .option('--reason <text>', 'why; the report prints it', 'the turn was reopened for new orders')
    .addHelpText('after', examples('undo', 'undo turn-05 --reason "RED was sent the wrong map"'))
    .action(async (argument: string | undefined, options: { reason: string }) => {
      const { dir, turn: asked } = findTurn(argument);
      await Campaign.change(dir, async (campaign, finished) =>
        reopen(campaign, asked ?? turnToUndo(campaign, finished), reasonOf(options.reason)),
      );
    });
}
