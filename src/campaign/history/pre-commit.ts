import { dirname, join, normalize, posix } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Problem, refuse, refuseIfAny } from '../../core/problems';
import { ProblemList } from '../../input/problem-list';
import { webhooksOf } from '../discord/webhooks';
import { Campaign } from '../folder/campaign';
import { pathFrom } from '../folder/exports';
import { campaignAround, campaignsIn } from '../folder/find';
import { git, gitPaths, stagedContents, trackedAgainstRules } from '../folder/git';
import { leftSecrets, secretStems } from '../folder/hidden';
import { HANDOVER_HEADER, IGNORE, PRIVATE, SECRET, turnOfFolder } from '../folder/names';
import { copiesOf, PRIVATE_COPIES, WrittenFiles } from '../folder/private-copies';
import { bytesOf, exists, filesBelow, namesIn, readBytes } from '../folder/read';
import { checkResolvedTurns } from './check';
import { changedOrders, isAsResolved, readFrozen } from './frozen';
import { restoreSafeguards } from './restore';

/** The files that a clone needs for a replay, which must be committed together. */
const RECORD = /^(campaign|latest|turn-\d+\/[^/]+)\.ya?ml$/i;

/** A message of this many characters does not stand inside another text by chance. */
const DISTINCTIVE = 40;

function stagedPaths(dir: string, ...options: string[]): string[] {
  return gitPaths(dir, 'diff', '--cached', '--name-only', '--no-renames', '--relative', ...options);
}

function howToUnstage(path: string): string {
  return `To leave it out of the commit and keep the file: git rm --cached -f "${path}"`;
}

/** Finds staged files anywhere in the repository that contain the dice secret. */
function copiesOfSecret(repository: string, dir: string): Problem[] {
  const secret = String(bytesOf(join(dir, SECRET)) ?? '').trim();
  // An empty pattern would match every file.
  const paths = secret ? gitPaths(repository, 'grep', '--cached', '-l', '-F', '-f', join(dir, SECRET)) : [];
  return paths.map((file) => ({ file, message: `This holds the dice secret. ${howToUnstage(file)}` }));
}

/** Text as it compares, whatever its encoding, line ends and spacing. */
function plainText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replace(/\s+/g, ' ').trim();
}

/** The text of each message and order file that coin has read, and that is still secret. */
function secretOrders(campaign: Campaign): string[] {
  const { dir, system, newest } = campaign;
  // Those of turns that were undone may be sent again.
  return namesIn(join(dir, PRIVATE_COPIES)).flatMap((folder) => {
    const turn = turnOfFolder(folder);
    if (turn === undefined) return [];
    const sides =
      turn >= newest ? [...system.sides, 'hidden'] : leftSecrets(campaign, newest - 1) ? secretStems(campaign) : [];
    return filesBelow(dir, `${PRIVATE_COPIES}/${folder}`)
      .filter((path) => sides.some((side) => posix.basename(path).toLowerCase().startsWith(side)))
      .flatMap((path) => plainText(readBytes(join(dir, path))) || []);
  });
}

/** Finds staged files anywhere in the repository that hold secret orders, a webhook or a handover, under any name. */
function secretFiles(repository: string, campaign: Campaign): Problem[] {
  const orders = secretOrders(campaign);
  const webhooks = [...webhooksOf(campaign).values()].map(({ address }) => new URL(address).pathname);
  // Coin's own public files may tell of the same orders in an earlier turn.
  const writtenFiles = new WrittenFiles(campaign.dir);
  const isCoins = (path: string, bytes: Buffer): boolean => {
    const inner = pathFrom(campaign, join(repository, path));
    return RECORD.test(inner) || writtenFiles.has(inner, bytes);
  };
  return [...stagedContents(repository, stagedPaths(repository, '--diff-filter=d'))].flatMap(([file, bytes]) => {
    const text = plainText(bytes);
    const holds = (what: string): Problem => ({ file, message: `This holds ${what}. ${howToUnstage(file)}` });
    const isHeld = (secret: string): boolean => (secret.length < DISTINCTIVE ? text === secret : text.includes(secret));
    if (text.startsWith(HANDOVER_HEADER)) return holds('a handover, which is secret');
    if (webhooks.some((path) => text.includes(path))) return holds("a webhook's address, which is secret");
    return orders.some(isHeld) && !isCoins(file, bytes) ? holds('orders that are still secret') : [];
  });
}

/** Finds pages and posts that were staged, and have since been taken away with the turn that they tell of. */
function retiredOutputs(repository: string, campaign: Campaign): Problem[] {
  return stagedPaths(repository, '--diff-filter=d')
    .filter((path) => !exists(join(repository, path)))
    .filter((path) => copiesOf(campaign.dir, pathFrom(campaign, join(repository, path))).length > 0)
    .map((file) => ({ file, message: 'This tells of a turn that was taken back. Run `git add -A` first.' }));
}

/** Git stages a file that it tracks whatever the rules say, as it does again after a reset or a stash. */
function privateFiles(campaign: Campaign, changed: readonly string[], hidden: readonly string[]): Problem[] {
  const isOpenTurnsRule = (path: string): boolean =>
    posix.basename(path) === IGNORE && (turnOfFolder(posix.dirname(path)) ?? -1) >= campaign.newest;
  return changed
    .filter((path) => hidden.includes(path) || isOpenTurnsRule(path))
    .map((path) => campaign.display(path))
    .map((file) => ({ file, message: `This file is private for now. ${howToUnstage(file)}` }));
}

/**
 * Finds staged changes to a resolved turn's orders. They may be new secret orders, saved before the turn was reopened.
 */
function replacedOrders(campaign: Campaign, changed: readonly string[]): Problem[] {
  return campaign.resolvedTurns
    .filter((turn) => !isAsResolved(campaign, turn))
    .flatMap((turn) => {
      const read = new ProblemList().attempt(() => campaign.readTurn(turn));
      const sides = read ? changedOrders(read, readFrozen(campaign, turn)) : campaign.system.sides;
      return sides.map((side) => campaign.path(turn, side)).filter((path) => changed.includes(path));
    })
    .map((path) => ({
      file: campaign.display(path),
      message:
        'These are not the orders that the turn was resolved with. If they are new, run `coin undo` first; if they are a correction, `coin amend`.',
    }));
}

function leftBehind(campaign: Campaign, staged: readonly string[], hidden: readonly string[]): Problem[] {
  if (!staged.some((path) => RECORD.test(path) && !/^campaign/i.test(path))) return [];
  const unstaged = new Set(gitPaths(campaign.dir, 'ls-files', '--modified', '--others', '--exclude-standard'));
  return [...unstaged]
    .filter((path) => RECORD.test(path) && !hidden.includes(path))
    .map((path) => ({
      file: campaign.display(path),
      message: 'The commit lacks this file as it now stands, so clones would get half a turn. Run `git add -A` first.',
    }));
}

async function checkCampaign(repository: string, dir: string): Promise<void> {
  refuseIfAny(copiesOfSecret(repository, dir));
  const staged = stagedPaths(dir);
  // A campaign that cannot be read stops only the commits that touch it.
  const campaign = await Campaign.open(dir).catch((error) => (staged.length > 0 ? Promise.reject(error) : undefined));
  if (!campaign) return;
  restoreSafeguards(campaign);
  refuseIfAny([...secretFiles(repository, campaign), ...retiredOutputs(repository, campaign)]);
  if (staged.length === 0) return;
  const changed = stagedPaths(dir, '--diff-filter=d');
  const hidden = trackedAgainstRules(dir);
  refuseIfAny([...privateFiles(campaign, changed, hidden), ...replacedOrders(campaign, changed)]);
  if (staged.some((path) => RECORD.test(path))) checkResolvedTurns(campaign);
  refuseIfAny(leftBehind(campaign, staged, hidden));
}

/** The pre-commit check. It rejects a commit that holds a campaign's secrets, or a history that does not replay. */
export async function checkCommit(): Promise<void> {
  const { status, stdout } = git('.', 'rev-parse', '--show-toplevel', '--absolute-git-dir');
  if (status !== 0) refuse('This is not in a git repository.');
  const [repository, own] = stdout.split('\n').map((line) => normalize(line));
  // A hook may be given GIT_DIR alone, and git would then take each campaign's folder for the top.
  Object.assign(process.env, { GIT_WORK_TREE: repository, GIT_DIR: own });
  const folders = new Set(stagedPaths(repository).map((path) => dirname(join(repository, path))));
  const dirs = new Set([...campaignsIn(repository), ...[...folders].flatMap((each) => campaignAround(each) ?? [])]);
  for (const dir of dirs) if (exists(join(dir, PRIVATE))) await checkCampaign(repository, dir);
}
