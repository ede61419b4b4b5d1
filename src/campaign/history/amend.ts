import { valueAt } from '../../core/collections';
import { BadInput, type Path, refuse, refuseIfAny } from '../../core/problems';
import { type Difference, differences } from '../../engine/differences';
import { correctionNotice } from '../../engine/notices';
import { stateDifferences } from '../../engine/position';
import { PUBLIC } from '../../engine/post';
import { adjudicate, type PlayedTurn, readTurn, type TurnRecord, withOverrides } from '../../engine/turn';
import { ProblemList } from '../../input/problem-list';
import { Source } from '../../input/source';
import { toYaml } from '../../input/yaml/write';
import { Sealer } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { isWithheld, lacksHidden, readHidden } from '../folder/hidden';
import { campaignRuleSteps, reignoreSteps, secrecySteps, unignoreSteps } from '../folder/ignore';
import { draftSteps } from '../folder/inputs';
import { LATEST } from '../folder/names';
import { commit, type FileStep, type ReplacedFile } from '../folder/transaction';
import { interimSteps, resolvedSteps, sealNextSteps } from '../folder/turn-results';
import { correctionName, noticeStep, noticesOf } from '../notices';
import { refuseEditedPledges } from './fixed-pledges';
import {
  changedFactInWords,
  changedFacts,
  changedOrders,
  correctionsOf,
  freeze,
  frozenText,
  hasBeenRun,
  isAsResolved,
  readFrozen,
} from './frozen';
import {
  DiscrepancyError,
  type ResolvedTurn,
  replayTurn,
  resolvedTurn,
  revealedDice,
  stopAtBrokenSeal,
  stopAtEditedLatest,
  wasEdited,
} from './replay';
import { Retirement } from './retire';

const NO_REASON = 'an input was changed; the umpire gave no reason';

/** One resolved turn, played again from the corrected past. */
export interface Revision extends TurnRecord {
  /** From the stored next state to the new one. */
  differences: Difference[];
  /** Sides whose order files were corrected. */
  corrected: string[];
  /** Orders that fail, less those known to have failed before. */
  failing: string[];
  /** Entries of umpire.yaml that were given for other battles or orders, and stand only if the umpire says so. */
  misfits: { path: Path; text: string }[];
}

export interface Amendment {
  revisions: Revision[];
  /** Turns that no longer follow, because an earlier one now waits or ends the campaign. */
  fallingAway: number[];
  /** Why the turn after the last revision can no longer be played, such as a result that its battle cannot have. */
  obstacle?: BadInput;
}

function failedOrders(played: PlayedTurn | undefined): string[] {
  const entries = played?.game.system.views.chronicle(played.position.setup, played.outcome.events) ?? [];
  return entries.filter((entry) => entry.failed).map((entry) => entry.text);
}

/**
 * Strips amounts from a failure's text, so that one which differs only in the size of the forces is not reported as
 * new.
 */
function withoutAmounts(text: string): string {
  return text.replace(/(?<= )\d+\b/g, '');
}

function stopAtHandEdits(campaign: Campaign, from: number): void {
  for (const turn of campaign.resolvedTurns) {
    if (turn < from) resolvedTurn(campaign, turn);
    else if (wasEdited(campaign, turn + 1)) {
      const { discrepancy } = replayTurn(campaign, turn);
      if (discrepancy) throw new DiscrepancyError(campaign, discrepancy);
    }
  }
  stopAtEditedLatest(campaign);
}

/** A side's later answer would silently undo the correction of its orders. */
function overridingAnswers({ game: { system }, umpire }: PlayedTurn, side: string): Revision['misfits'] {
  const given = (system.files.overridingAnswers?.[side] ?? []).filter((path) => valueAt(umpire.file, path));
  return given.map((path) => ({
    path,
    text: `The answer ${path.join('.')} counts in place of what the corrected orders of ${system.sideName(side)} say, unless --set ${path.join('.')}= takes it back.`,
  }));
}

/** `before` is the revision of the turn before, unless this is the first that is played again. */
function revise(campaign: Campaign, turn: number, before?: PlayedTurn): Revision {
  const start = before?.next ?? campaign.stored(turn);
  const hidden = before?.hidden && new Source('hidden.yaml', { values: before.hidden });
  const files = withOverrides(campaign.files(turn), { hidden });
  const read = readTurn(campaign, turn, () => start, files);
  const isElsewhere = isWithheld(campaign, turn);
  for (const side of [...read.missing, ...(!before && lacksHidden(campaign, turn) ? ['hidden'] : [])]) {
    const howToFix =
      isElsewhere || side === 'hidden'
        ? 'It is secret, so git does not carry it. Restore it with `coin handover --from FILE`.'
        : 'Restore it, or record in umpire.yaml that the side defaulted.';
    refuse(`This file of a resolved turn is missing. ${howToFix}`, campaign.display(campaign.path(turn, side)));
  }
  refuseEditedPledges(campaign, read);
  const dice = revealedDice(campaign, read);
  stopAtBrokenSeal(campaign, read, dice);
  const played = adjudicate(read, dice.seed);
  const frozen = readFrozen(campaign, turn);
  // The turn as it was first played may be invalid under the corrected campaign.yaml.
  const attempt = <Value>(step: () => Value): Value | undefined => new ProblemList().attempt(step);
  const failedBefore = before ? failedOrders(attempt(() => adjudicate(campaign.readTurn(turn), dice.seed))) : [];
  const known = failedBefore.map(withoutAmounts);
  const stored = attempt(() => campaign.stored(turn + 1).file) ?? campaign.storedFile(turn + 1);
  const corrected = changedOrders(read, frozen);
  return {
    played,
    dice,
    differences: played.next ? stateDifferences(campaign, played.next.setup, stored, played.next.file) : [],
    corrected,
    failing: failedOrders(played).filter((text) => !known.includes(withoutAmounts(text))),
    misfits: [
      ...changedFacts(played, frozen).map((changed) => ({
        path: changed.fact.path,
        text: changedFactInWords(changed),
      })),
      ...corrected.flatMap((side) => overridingAnswers(played, side)),
    ],
  };
}

/** Plays every resolved turn from `from` again, each from the new result of the one before. */
export function planAmendment(campaign: Campaign, from: number): Amendment {
  campaign.stored(from);
  if (from === campaign.newest) {
    refuse(
      `Turn ${from} is not resolved, so there is nothing to amend. Run \`coin resolve\`.`,
      campaign.display(campaign.folder(from)),
    );
  }
  stopAtHandEdits(campaign, from);
  const revisions: Revision[] = [];
  for (let turn = from; turn < campaign.newest; turn++) {
    let revision: Revision;
    try {
      revision = revise(campaign, turn, revisions.at(-1)?.played);
    } catch (error) {
      if (error instanceof BadInput && turn > from) return { revisions, fallingAway: [], obstacle: error };
      throw error;
    }
    revisions.push(revision);
    const { next } = revision.played;
    const endsNow = next?.file.result && !(turn + 1 === campaign.newest && campaign.storedFile(turn + 1).result);
    if (!next || endsNow) return { revisions, fallingAway: campaign.turnFolders.filter((later) => later > turn) };
  }
  return { revisions, fallingAway: [] };
}

export function hasChangedResults({ revisions }: Amendment): boolean {
  return revisions.some(({ misfits }) => misfits.length > 0);
}

function isResolved(turn: Revision): turn is Revision & ResolvedTurn {
  return turn.played.next !== undefined;
}

/** The turn is open again. Its orders stay frozen, so it keeps its seed and its rolls. */
function reopenSteps(campaign: Campaign, turn: TurnRecord, corrections?: string[]): FileStep[] {
  const { number } = turn.played;
  return [
    ...reignoreSteps(campaign, number),
    {
      put: campaign.path(number, 'frozen'),
      text: frozenText(freeze(turn.played, { fought: readFrozen(campaign, number).fought, corrections })),
    },
    ...interimSteps(campaign, { ...turn, corrections }),
  ];
}

/** Fits the open turn to its new position. It needs a seal if the campaign was over before. */
function openTurnSteps(campaign: Campaign, last: ResolvedTurn, retired: Retirement): FileStep[] {
  retired.formerPosition();
  if (campaign.has(campaign.newest, 'dice') || hasBeenRun(campaign, campaign.newest)) return [];
  const sealer = new Sealer(campaign.dir);
  const seal = sealNextSteps(campaign, last, sealer);
  return [...sealer.steps, ...seal];
}

/** Refuses to apply a result or an answer that no longer fits, unless the umpire confirms it. */
function refuseChangedResults({ revisions }: Amendment): void {
  const howToFix = 'Enter what should stand, or leave it; then add --keep-results.';
  refuseIfAny(
    revisions.flatMap(({ played, misfits }) =>
      misfits.map(({ path, text }) => played.umpire.source.locate(path, `This no longer fits: ${text} ${howToFix}`)),
    ),
  );
}

/** A correction can end the campaign or take its end back, which decides whether its secrets are public. */
function amendedSecrecySteps(campaign: Campaign, revisions: readonly Revision[]): FileStep[] {
  if (!campaign.system.secrecy) return [];
  const isOver = revisions.some(({ played }) => played.next?.file.result);
  return [
    ...secrecySteps(campaign, revisions[0].played.number, isOver),
    ...revisions
      .filter(isResolved)
      .flatMap(({ played }) => unignoreSteps(campaign, played.number, played.hidden !== undefined && !isOver)),
  ];
}

/** Each turn that comes out differently is marked as corrected. With a `reason`, so is each whose files have changed. */
async function amendmentSteps(
  campaign: Campaign,
  { revisions, fallingAway }: Amendment,
  retired: Retirement,
  reason?: string,
): Promise<FileStep[]> {
  const last = revisions[revisions.length - 1];
  const open = last.played.number + (last.played.next ? 1 : 0);
  const steps: FileStep[] = [];
  if (fallingAway.length > 0) retired.laterTurns(last.played.number);
  if (!last.played.next) retired.reports(open);
  let isAnyCorrected = false;
  let before: Revision | undefined;
  for (const revision of revisions) {
    const { number, next } = revision.played;
    const changes = [revision.differences, revision.corrected, before?.differences ?? []].flat();
    const isCorrected = !next || changes.length > 0 || (reason !== undefined && !isAsResolved(campaign, number));
    isAnyCorrected ||= isCorrected;
    const corrections = [...(correctionsOf(campaign, number) ?? []), ...(isCorrected ? [reason ?? NO_REASON] : [])];
    const start = before?.played.next && toYaml(before.played.next.file);
    if (isResolved(revision)) steps.push(...(await resolvedSteps(campaign, { ...revision, corrections }, start)));
    else steps.push(...reopenSteps(campaign, revision, corrections));
    before = revision;
  }
  steps.push(...amendedSecrecySteps(campaign, revisions));
  const hidden = last.played.hidden && differences(readHidden(campaign, open)?.values ?? {}, last.played.hidden);
  const isMoved = fallingAway.length > 0 || [...last.differences, ...(hidden ?? [])].length > 0;
  if (isMoved && fallingAway.length === 0 && isResolved(last)) steps.push(...openTurnSteps(campaign, last, retired));
  if (isAnyCorrected) {
    retired.outputs(open);
    // A receipt tells what orders would do in the former position.
    const earlier = noticesOf(campaign, open).filter(({ answers }) => !isMoved || answers?.kind !== 'receipt');
    const name = correctionName(earlier.filter(({ reader }) => reader === PUBLIC).length);
    const voided = fallingAway.filter((turn) => turn <= campaign.newest);
    steps.push(noticeStep(correctionNotice(revisions, voided, reason ?? NO_REASON, name, retired.withdrawn), earlier));
  }
  const newest = last.played.next ?? revisions.at(-2)?.played.next ?? campaign.stored(last.played.number);
  return [...campaignRuleSteps(campaign, open), ...retired.steps, ...steps, { put: LATEST, text: toYaml(newest.file) }];
}

/** Rewrites the states and reports. Call it within `Campaign.change`. */
export async function writeAmendment(
  campaign: Campaign,
  amendment: Amendment,
  { reason, keepResults }: { reason?: string; keepResults?: boolean },
): Promise<{ setAside: ReplacedFile[]; notices: string[] }> {
  if (amendment.obstacle) throw amendment.obstacle;
  if (!keepResults) refuseChangedResults(amendment);
  const turn = amendment.revisions[0].played.number;
  const retired = new Retirement(campaign, 'amend');
  const steps = [...draftSteps(campaign), ...(await amendmentSteps(campaign, amendment, retired, reason))];
  return { setAside: commit(campaign.dir, { command: 'amend', turn }, steps), notices: retired.notices };
}
