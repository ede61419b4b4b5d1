// Git can change the position that the open turn starts from, or take a turn back, but it leaves the private files that
// were made before. Coin notices this by the checksums of the files that it last wrote or saw here.

import { memoize } from '../../core/collections';
import { newPositionNotice } from '../../engine/notices';
import { PUBLIC } from '../../engine/post';
import { ProblemList } from '../../input/problem-list';
import { isSealed, undoneElsewhere } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { REPORT } from '../folder/names';
import { WrittenFiles } from '../folder/private-copies';
import { commit } from '../folder/transaction';
import { isCorrection, noticeStep, noticesOf, noticesStep } from '../notices';
import { hasBeenRun } from './frozen';
import { wasEdited } from './replay';
import { positionText, Retirement } from './retire';

export const MOVED =
  'Git has changed the position that this turn starts from. Run `coin seal` to set aside the answers and pledges that were given for the former one.';

/** The usual case, which every command must find quickly. */
const isAsLeft = memoize((campaign: Campaign): boolean => {
  const { dir, first, newest } = campaign;
  const written = new WrittenFiles(dir);
  const wasResolved = written.paths.includes(`${campaign.folder(newest)}/${REPORT}`);
  return !wasResolved && (newest === first || written.has(campaign.path(newest, 'state')));
});

/** Whether git has brought or taken back an amendment that changes the open turn's position. */
function hasMoved(campaign: Campaign, written: WrittenFiles): boolean {
  const { first, newest } = campaign;
  const path = campaign.path(newest, 'state');
  if (newest === first || !written.paths.includes(path) || written.has(path)) return false;
  // Neither an edit by hand counts, nor an undo, which sets more aside.
  const isOther = (): boolean =>
    !written.has(path, Buffer.from(positionText(campaign, newest))) &&
    !wasEdited(campaign, newest) &&
    !undoneElsewhere(campaign);
  return new ProblemList().attempt(isOther) ?? false;
}

function hasAnswersOrPledges(campaign: Campaign): boolean {
  const { newest, system } = campaign;
  const read = (): unknown =>
    hasBeenRun(campaign, newest) || campaign.file(newest, 'umpire')?.read(system.files.formats.umpire).pledges;
  return Boolean(new ProblemList().attempt(read));
}

/** What people have entered is set aside only on request, since a look at an old commit must not cost it. */
export function hasStaleAnswers(campaign: Campaign): boolean {
  return !isAsLeft(campaign) && hasMoved(campaign, new WrittenFiles(campaign.dir)) && hasAnswersOrPledges(campaign);
}

/** Puts a notice of the new position in place of the receipts and corrections, which tell of the former one. */
function withMovedPosition(campaign: Campaign, retired: Retirement): Retirement {
  const { newest } = campaign;
  const notice = newPositionNotice(campaign, newest, retired.withdrawn);
  const lasting = noticesOf(campaign, newest).filter(
    (each) => each.answers?.kind !== 'receipt' && !isCorrection(each) && each.name !== notice.name,
  );
  retired.steps.push(noticeStep(notice, lasting));
  retired.notices.push(`Git has changed the position that turn ${newest} starts from.`);
  return retired.exportsSince(newest).position(newest);
}

/** Does for the open turn what the amendment would have done here. Call it within `Campaign.change`. */
export function retireStaleAnswers(campaign: Campaign): string[] {
  const { steps, notices } = withMovedPosition(campaign, new Retirement(campaign, 'revert').formerPosition());
  commit(campaign.dir, { command: 'seal', turn: campaign.newest }, steps);
  return notices;
}

/** Takes away the pages, posts and receipts that git has made untrue, if there are any. */
export function outdatedByGit(campaign: Campaign): Retirement | undefined {
  if (isAsLeft(campaign)) return undefined;
  const { dir, first, newest } = campaign;
  const written = new WrittenFiles(dir);
  const retirement = (): Retirement => new Retirement(campaign, 'revert');
  const report = `${campaign.folder(newest)}/${REPORT}`;
  // A sealed turn that is taken back needs `coin seal`, which retires it.
  const isTakenBack =
    written.paths.includes(report) && !campaign.listing(newest).includes(REPORT) && !isSealed(campaign, newest);
  if (hasMoved(campaign, written)) {
    if (hasAnswersOrPledges(campaign)) return retirement().exportsSince(newest);
    const retired = withMovedPosition(campaign, retirement());
    if (isTakenBack) retired.steps.push({ remove: report });
    return retired;
  }
  if (isTakenBack) {
    const retired = retirement().exportsSince(newest);
    const lasting = noticesOf(campaign, newest).filter(({ reader }) => reader === PUBLIC);
    retired.steps.push({ remove: report }, noticesStep(newest, lasting));
    return retired;
  }
  // A position that came by git is noted, so that a later change shows. A clone that is only read gets no notes.
  const isUnnoted =
    newest > first && written.paths.length > 0 && !written.paths.includes(campaign.path(newest, 'state'));
  return isUnnoted ? retirement().position(newest) : undefined;
}
