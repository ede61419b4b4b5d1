import { posix } from 'node:path';
import { refuse, refuseIfAny } from '../../core/problems';
import type { Request } from '../../core/requests';
import { unusedRolls } from '../../engine/dice-report';
import {
  adjudicate,
  type ReadTurn,
  refuseTruncatedText,
  refuseUnknownSecrets,
  type TurnRecord,
} from '../../engine/turn';
import type { FrozenFile } from '../../generated/common';
import { toYaml } from '../../input/yaml/write';
import { playedUnderStep, readSeal, Sealer, sealText } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { outdateSetUpSteps } from '../folder/exports';
import { withUpgradeHint } from '../folder/former-format';
import { campaignRuleSteps } from '../folder/ignore';
import { IGNORE, LATEST, MAP, REPORT, recordPath } from '../folder/names';
import type { FileStep } from '../folder/transaction';
import { interimSteps, resolvedSteps, revealSteps, sealNextSteps } from '../folder/turn-results';
import { FIXED_PLEDGES, refuseChangedPledges } from './fixed-pledges';
import { freeze, frozenText, hasBeenRun, readFrozen, refuseChangedFacts, refuseChangedOrders } from './frozen';
import { type ResolvedTurn, resolvedTurn, stopAtBrokenSeal } from './replay';
import { ordersOwed } from './untaken';

/** How far the open turn's files take it. */
export type Attempt =
  | { status: 'lacks-orders'; requests: readonly Request[] }
  | { status: 'waiting'; requests: readonly Request[]; turn: TurnRecord; sealer: Sealer; frozen: FrozenFile }
  | { status: 'resolved'; turn: ResolvedTurn; sealer: Sealer };

export function refuseIfOver(campaign: Campaign, { position, number }: Pick<ReadTurn, 'position' | 'number'>): void {
  if (!position.file.result) return;
  refuse(`The campaign is over: it ended in turn ${number - 1}.`, campaign.display(campaign.path(number, 'state')));
}

function playOpenTurn(campaign: Campaign, read: ReadTurn, frozen: FrozenFile): Attempt {
  refuseIfOver(campaign, read);
  refuseTruncatedText(read);
  // A turn whose next state was deleted by hand is open again, and its orders are free unless its seed is out.
  if (!frozen.next || readSeal(campaign, read.number)?.seed) refuseChangedOrders(campaign, read, frozen);
  refuseChangedPledges(campaign, read);
  const requests = ordersOwed(campaign, read);
  if (requests.length > 0) return { status: 'lacks-orders', requests };
  refuseIfAny(campaign.inputs.flatMap((stem) => campaign.misnamedFiles(read.number, stem)));
  refuseUnknownSecrets(
    read,
    'Restore it with `coin handover --from FILE`. If it is lost, ask for orders that give every post anew.',
  );

  const sealer = new Sealer(campaign.dir);
  const dice = sealer.diceFor(campaign, read);
  stopAtBrokenSeal(campaign, read, dice);
  const played = adjudicate(read, dice.seed);
  refuseChangedFacts(played, frozen);
  const { outcome, next } = played;
  if (next)
    return { status: 'resolved', turn: { played: { ...played, next }, dice, corrections: frozen.corrections }, sealer };
  return {
    status: 'waiting',
    requests: outcome.status === 'waiting' ? outcome.requests : [],
    turn: { played, dice, corrections: frozen.corrections },
    sealer,
    frozen,
  };
}

/** Plays the open turn in memory. It must agree with `frozen`, which is what the turn has published. */
export function attemptTurn(campaign: Campaign, read: ReadTurn, frozen = readFrozen(campaign, read.number)): Attempt {
  const play = (): Attempt => playOpenTurn(campaign, read, frozen);
  return hasBeenRun(campaign, read.number) ? withUpgradeHint(campaign, play) : play();
}

/**
 * The steps that save an attempt. They are ordered so that git never sees a turn's orders without its next state, or
 * the reverse.
 */
export async function stepsOf(campaign: Campaign, attempt: Attempt): Promise<FileStep[]> {
  if (attempt.status === 'lacks-orders') return [];
  const { sealer } = attempt;
  if (attempt.status === 'waiting') {
    const { played, dice } = attempt.turn;
    const { number } = played;
    const frozen = freeze(played, attempt.frozen);
    const lateSeal = dice.seal && !campaign.has(number, 'dice') ? [sealText({ ...dice.seal, seed: undefined })] : [];
    return [
      ...campaignRuleSteps(campaign),
      { put: campaign.path(number, 'frozen'), text: frozenText(frozen) },
      ...sealer.steps,
      ...(dice.seal ? [playedUnderStep(dice.seal)] : []),
      ...lateSeal.map((text) => ({ put: campaign.path(number, 'dice'), text })),
      ...interimSteps(campaign, attempt.turn),
      ...outdateSetUpSteps(campaign),
    ];
  }
  const { turn } = attempt;
  const sealNext = sealNextSteps(campaign, turn, sealer);
  const next = turn.played.number + 1;
  const cover = `${campaign.folder(next)}/${IGNORE}`;
  return [
    { put: cover, text: '*\n' },
    ...(await resolvedSteps(campaign, turn)),
    ...sealer.steps,
    ...sealNext,
    ...campaignRuleSteps(campaign, next),
    ...revealSteps(campaign, turn),
    { remove: cover },
    { remove: recordPath(next - 1, FIXED_PLEDGES) },
    ...(turn.dice.seal ? [playedUnderStep(turn.dice.seal)] : []),
    ...outdateSetUpSteps(campaign),
    { put: LATEST, text: toYaml(turn.played.next.file) },
  ];
}

/** Writes again what has been deleted of a resolved turn's outputs. */
export async function restoreSteps(campaign: Campaign, turn: ResolvedTurn): Promise<FileStep[]> {
  const { number } = turn.played;
  const present = campaign.listing(number);
  const isLost = (name: string): boolean => !present.includes(name);
  const isWhole = !isLost(REPORT) && campaign.has(number, 'frozen') && !(campaign.system.views.board && isLost(MAP));
  const [, ...outputs] = isWhole ? [] : await resolvedSteps(campaign, turn);
  const steps = outputs.filter((step) => 'put' in step && isLost(posix.basename(step.put)));
  if (number + 1 !== campaign.newest || campaign.has(number + 1, 'dice')) return steps;
  const sealer = new Sealer(campaign.dir);
  const seal = sealNextSteps(campaign, turn, sealer);
  // A new secret would give another seal than the one that was published.
  return sealer.steps.length > 0 ? steps : [...steps, ...seal];
}

/**
 * Some problems, such as a result that its battle cannot have, show only as the turn runs. So it is run, where its
 * dice are at hand. Returns the remarks on rolls that it did not use, and tells nothing else of the run.
 */
export function validateTurn(campaign: Campaign, read: ReadTurn): string[] {
  if (read.number < campaign.newest) return unusedRolls(resolvedTurn(campaign, read.number).played);
  const seal = readSeal(campaign, read.number);
  if (seal && !new Sealer(campaign.dir).opens(seal)) {
    refuseChangedOrders(campaign, read, readFrozen(campaign, read.number));
    return [];
  }
  const attempt = attemptTurn(campaign, read);
  return attempt.status === 'resolved' ? unusedRolls(attempt.turn.played) : [];
}
