import { refuse } from '../../core/problems';
import type { Request } from '../../core/requests';
import type { Replayed } from '../../engine/dice';
import { adjudicate, type ReadTurn, requestsForOrders } from '../../engine/turn';
import { toYaml } from '../../input/yaml/write';
import { readSeal, Sealer, sealText } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { interimSteps, REPORT, resolvedSteps, sealNextSteps, uncoverSteps } from '../folder/outputs';
import type { Step } from '../folder/transaction';
import { freeze, frozenText, readFrozen, refuseChangedFacts, refuseChangedOrders } from './frozen';
import { type ResolvedTurn, resolvedTurn, stopAtBrokenSeal, stopAtEditedLatest, wasEdited } from './replay';

/** How far the open turn's files take it. */
export type Attempt =
  | { status: 'lacks-orders'; requests: readonly Request[] }
  | { status: 'waiting'; requests: readonly Request[]; turn: Replayed; sealer: Sealer }
  | { status: 'resolved'; turn: ResolvedTurn; sealer: Sealer };

export function refuseIfOver(campaign: Campaign, { position, number }: Pick<ReadTurn, 'position' | 'number'>): void {
  if (!position.file.result) return;
  refuse(`The campaign is over: it ended in turn ${number - 1}.`, campaign.shown(campaign.path(number, 'state')));
}

/** Stops at a hand edit of the open turn's state. Without a record of what coin wrote, the turn before is replayed. */
export function checkFoundation(campaign: Campaign): void {
  const { first, newest } = campaign;
  if (newest > first && wasEdited(campaign, newest) !== false) resolvedTurn(campaign, newest - 1);
  stopAtEditedLatest(campaign);
}

/** Plays the open turn in memory. */
export function attemptTurn(campaign: Campaign, read: ReadTurn): Attempt {
  refuseIfOver(campaign, read);
  const frozen = readFrozen(campaign, read.number);
  // A turn whose next state was deleted by hand is open again, and its orders are free unless its seed is out.
  if (!frozen.next || readSeal(campaign, read.number)?.seed) refuseChangedOrders(campaign, read, frozen);
  if (read.missing.length > 0) return { status: 'lacks-orders', requests: requestsForOrders(read) };

  const sealer = new Sealer(campaign.dir);
  const dice = sealer.diceFor(campaign, read);
  stopAtBrokenSeal(campaign, read, dice);
  const played = adjudicate(read, dice.seed);
  refuseChangedFacts(played, frozen);
  const { outcome, next } = played;
  if (next) return { status: 'resolved', turn: { played: { ...played, next }, dice }, sealer };
  return {
    status: 'waiting',
    requests: outcome.status === 'waiting' ? outcome.requests : [],
    turn: { played, dice },
    sealer,
  };
}

/** What an attempt writes. For a resolved turn the next state comes first, and nothing is uncovered before it. */
export async function stepsOf(campaign: Campaign, attempt: Attempt): Promise<Step[]> {
  if (attempt.status === 'lacks-orders') return [];
  const { sealer } = attempt;
  if (attempt.status === 'waiting') {
    const { played, dice } = attempt.turn;
    const { number } = played;
    const frozen = freeze(played, readFrozen(campaign, number));
    const lateSeal = dice.seal && !campaign.has(number, 'dice') ? [sealText({ ...dice.seal, seed: undefined })] : [];
    return [
      { put: campaign.path(number, 'frozen'), text: frozenText(frozen) },
      ...sealer.steps,
      ...lateSeal.map((text) => ({ put: campaign.path(number, 'dice'), text })),
      ...interimSteps(campaign, attempt.turn),
    ];
  }
  const { turn } = attempt;
  const sealNext = sealNextSteps(campaign, turn, sealer);
  return [
    ...(await resolvedSteps(campaign, turn)),
    { put: 'latest.yaml', text: toYaml(turn.played.next.file) },
    ...sealer.steps,
    ...sealNext,
    ...uncoverSteps(campaign, turn),
  ];
}

/** Writes again what has been deleted of a resolved turn's outputs, and a latest.yaml that is merely out of date. */
export async function restoreSteps(campaign: Campaign, turn: ResolvedTurn): Promise<Step[]> {
  const { number, next } = turn.played;
  const present = campaign.listing(number).map((name) => `${campaign.folder(number)}/${name}`);
  const [, ...outputs] = campaign.listing(number).includes(REPORT) ? [] : await resolvedSteps(campaign, turn);
  const steps = outputs.filter((step) => 'put' in step && !present.includes(step.put));
  if (number + 1 !== campaign.newest) return steps;
  const isCurrent =
    campaign.latest && !campaign.latest.isEmpty && campaign.latest.peek('turn') === String(campaign.newest);
  return isCurrent ? steps : [...steps, { put: 'latest.yaml', text: toYaml(next.file) }];
}
