import { join } from 'node:path';
import { BadInput } from '../../core/problems';
import { toYaml } from '../../input/yaml/write';
import { readSeal, Sealer, sealText } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { repositoryOf } from '../folder/git';
import { leftSecrets, withheldTurns } from '../folder/hidden';
import { installHook } from '../folder/hook';
import { campaignRuleSteps, reignoreSteps, unignoreSteps } from '../folder/ignore';
import { privateCopySteps } from '../folder/inputs';
import { withLock } from '../folder/lock';
import { IGNORE, INTERIM, LATEST, PENDING } from '../folder/names';
import { exists, isReadOnly, namesIn, yamlNames } from '../folder/read';
import { commit, type FileStep } from '../folder/transaction';
import { checkResolvedTurns, recoveredSecrets } from './check';
import { outdatedByGit } from './git-changes';
import { DiscrepancyError, isLeftOver } from './replay';
import { Retirement } from './retire';

/** Restores what a git revert or an accident removed from a resolved turn: its revealed seed and its ignore rules. */
function publicSteps(campaign: Campaign, turn: number): FileStep[] {
  const dice = campaign.file(turn, 'dice');
  const seal = dice && !/^seed:/m.test(dice.text) ? readSeal(campaign, turn) : undefined;
  const revealed = seal && new Sealer(campaign.dir).reveal(seal);
  return [
    ...(revealed ? [{ put: campaign.path(turn, 'dice'), text: sealText(revealed) }] : []),
    ...(campaign.listing(turn).includes(INTERIM) ? [{ remove: `${campaign.folder(turn)}/${INTERIM}` }] : []),
    ...unignoreSteps(campaign, turn, leftSecrets(campaign, turn) && !campaign.storedFile(campaign.newest).result),
  ];
}

/** Rewrites latest.yaml if it is missing, of an earlier turn, or left over from the shipped scenario. */
function latestSteps(campaign: Campaign): FileStep[] {
  const { latest, newest, first } = campaign;
  if (latest ? latest.text === campaign.file(newest, 'state')?.text : newest === first) return [];
  const isStale = !latest || latest.isEmpty || latest.peek('turn') !== String(newest) || isLeftOver(campaign, latest);
  const text = isStale && toYaml(campaign.stored(newest).file);
  return text && text !== latest?.text ? [{ put: LATEST, text }] : [];
}

/** Repairs resolved turns, but only if they replay: anyone could commit a forged state to get orders published. */
function restoringSteps(campaign: Campaign): FileStep[] {
  try {
    return [
      ...checkResolvedTurns(campaign),
      ...(withheldTurns(campaign).length > 0
        ? recoveredSecrets(campaign)
        : campaign.resolvedTurns.flatMap((turn) => publicSteps(campaign, turn))),
      ...latestSteps(campaign),
    ];
  } catch (error) {
    if (error instanceof BadInput || error instanceof DiscrepancyError) return [];
    throw error;
  }
}

/** No turn has been resolved or undone since the campaign was opened. */
function isCurrent(campaign: Campaign): boolean {
  const hasState = (turn: number): boolean =>
    yamlNames(namesIn(join(campaign.dir, campaign.folder(turn))), 'state').length > 0;
  return hasState(campaign.newest) && !hasState(campaign.newest + 1) && !exists(join(campaign.dir, PENDING));
}

/**
 * Takes away the pages, posts and receipts that git has made untrue. Call it before writing new ones, which would go
 * with them. Returns what the coordinator should be told.
 */
export function followGit(campaign: Campaign): string[] {
  if (!outdatedByGit(campaign)?.steps.length) return [];
  try {
    return withLock(campaign.dir, () => {
      // It may have been another coin that changed the files.
      const retired = isCurrent(campaign) ? outdatedByGit(campaign) : undefined;
      commit(campaign.dir, { command: 'safeguard', turn: campaign.newest }, retired?.steps ?? []);
      return retired?.notices ?? [];
    });
  } catch (error) {
    if (isReadOnly(error)) return [];
    throw error;
  }
}

/**
 * Puts back what protects a campaign: the ignore rules, the pre-commit hook, and private copies of the inputs that
 * have been read. Returns what the coordinator should be told. A folder that cannot be written is left as it is.
 */
export function restoreSafeguards(campaign: Campaign, copies = privateCopySteps(campaign)): string[] {
  const { dir, newest } = campaign;
  const uncovered = campaign.turnFolders.filter((turn) => turn >= newest && campaign.listing(turn).includes(IGNORE));
  const rules = [...campaignRuleSteps(campaign), ...uncovered.flatMap((turn) => reignoreSteps(campaign, turn))];
  const followed = followGit(campaign);
  const retired = new Retirement(campaign, 'revert').exportsSince(newest + 1);
  const steps = [...rules, ...restoringSteps(campaign), ...retired.steps, ...copies];
  try {
    if (steps.length > 0)
      withLock(dir, () => isCurrent(campaign) && commit(dir, { command: 'safeguard', turn: newest }, steps));
    const isNews = rules.length > 0 && repositoryOf(dir);
    return [
      ...(isNews ? [`Brought the rules in ${campaign.display(IGNORE)} up to date. They keep secrets out of git.`] : []),
      ...followed,
      ...retired.notices,
      ...installHook(dir),
    ];
  } catch (error) {
    if (isReadOnly(error)) return [];
    throw error;
  }
}
