import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { Campaign } from '../../campaign/folder/campaign';
import { campaignAround, findCampaign } from '../../campaign/folder/find';
import { LARGEST_STATE_KB, loadSource } from '../../campaign/folder/read';
import { list, paragraph } from '../../core/document';
import type { StateBase } from '../../core/files';
import { refuse } from '../../core/problems';
import { editionAt } from '../../engine/editions';
import { readStoredState, stateDifferences } from '../../engine/position';
import { differencesInWords } from '../../engine/report';
import { ProblemList } from '../../input/problem-list';
import { campaignAndTurn, examples } from '../arguments';
import { printBlocks, printDocument, printJson } from '../terminal';

interface Compared {
  campaign: Campaign;
  file: StateBase;
}

/** An old version of a state may not fit today's campaign.yaml; it is then compared as it stands. */
function readFile(campaign: Campaign, path: string): Compared {
  const source = loadSource(path, LARGEST_STATE_KB);
  const file = new ProblemList().attempt(() => readStoredState(campaign, source).file);
  return { campaign, file: file ?? source.read(campaign.system.files.formats.state) };
}

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

async function named(argument: string, all: readonly string[]): Promise<Compared> {
  if (!isFile(argument)) {
    const { campaign, turn } = await campaignAndTurn(argument);
    return { campaign, file: campaign.stored(turn).file };
  }
  const dir = [argument, ...all].map((path) => campaignAround(dirname(path))).find(Boolean);
  return readFile(await Campaign.open(dir ?? findCampaign()), argument);
}

async function pairOf(args: readonly string[]): Promise<Compared[]> {
  if (args.length === 2) return [await named(args[0], args), await named(args[1], args)];
  if (args.length > 2) refuse('Give one turn, two turns or two state files.');
  const { campaign, turn } = await campaignAndTurn(args[0]);
  const from = Math.max(campaign.first, turn === campaign.newest ? turn - 1 : turn);
  return [from, from + 1].map((each) => ({ campaign, file: campaign.stored(each).file }));
}

function compare(from: Compared, to: Compared, lead: string, json?: boolean): void {
  const { campaign } = to;
  if (from.campaign.system.id !== campaign.system.id) refuse('These states are of different games.');
  const { setup } = editionAt(campaign, to.file.turn - 1);
  const found = stateDifferences(campaign, setup, from.file, to.file).filter(({ path }) => path[0] !== 'turn');
  const words = differencesInWords(campaign.system, setup, found);
  if (json) {
    const changes = found.map(({ path, was, now }, index) => ({
      path,
      from: was ?? null,
      to: now ?? null,
      text: words[index],
    }));
    printJson({ from: from.file.turn, to: to.file.turn, changes });
    return;
  }
  const title = `${lead} turn ${from.file.turn} to turn ${to.file.turn}`;
  printDocument({ title, blocks: [words.length > 0 ? list(words) : paragraph('Nothing changed.')] });
}

/**
 * Git calls a diff driver with the path, then the file, hash and mode of each version, or with the path alone if it is
 * unmerged. Any exit but 0 would abort the whole diff, so what cannot be compared is only remarked on.
 */
async function gitDiffDriver([path, oldFile, , , newFile]: readonly string[]): Promise<void> {
  const remark = (text: string): void => printBlocks(paragraph(`${path}: ${text}`));
  if (oldFile === undefined) return remark('unmerged.');
  if (oldFile === '/dev/null' || newFile === '/dev/null')
    return remark(oldFile === '/dev/null' ? 'added.' : 'removed.');
  try {
    const campaign = await Campaign.open(findCampaign(dirname(path)));
    return compare(readFile(campaign, oldFile), readFile(campaign, newFile), `${path}: from`);
  } catch {
    return remark('changed, but a version cannot be read as a state. `git diff --no-ext-diff` shows the lines.');
  }
}

async function run(args: string[], { json }: { json?: boolean }): Promise<void> {
  const isUnmerged = args.length === 1 && (process.env.GIT_DIFF_PATH_TOTAL !== undefined || /\.ya?ml$/i.test(args[0]));
  if (isUnmerged || args.length >= 7) return gitDiffDriver(args);
  const [from, to] = await pairOf(args);
  return compare(from, to, 'From', json);
}

export function define(command: Command): void {
  command
    .description("say in the game's words what changed between two turns or two state files")
    .argument('[states...]', 'two turns or state files; one turn for what it changed (default: the last resolved)')
    .option('--json', 'print one JSON document')
    .addHelpText(
      'after',
      `${examples('diff', 'diff 2 5', 'diff old.yaml latest.yaml')}\n\nAs git's diff driver:\n  git config diff.coin.command "coin diff"`,
    )
    .action(run);
}
