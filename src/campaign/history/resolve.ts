import { posix } from 'node:path';
import { refuse, refuseIfAny } from '../../core/problems';
import type { Request } from '../../core/requests';
import type { Replayed } from '../../engine/dice';
import { adjudicate, type ReadTurn, refuseCutText, requestsForOrders } from '../../engine/turn';
import { toYaml } from '../../input/yaml/write';
import { readSeal, Sealer, sealText } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { namingUpgrade } from '../folder/former-format';
import { campaignRuleSteps } from '../folder/ignore';
import { IGNORE, LATEST, MAP, REPORT } from '../folder/names';
import { interimSteps, resolvedSteps, revealSteps, sealNextSteps } from '../folder/outputs';
import type { Step } from '../folder/transaction';
import { freeze, frozenText, hasBeenRun, readFrozen, refuseChangedFacts, refuseChangedOrders } from './frozen';
import { type ResolvedTurn, stopAtBrokenSeal } from './replay';

/** How far the open turn's files take it. */
export type Attempt =
  | { status: 'lacks-orders'; requests: readonly Request[] }
  | { status: 'waiting'; requests: readonly Request[]; turn: Replayed; sealer: Sealer }
  | { status: 'resolved'; turn: ResolvedTurn; sealer: Sealer };

export function refuseIfOver(campaign: Campaign, { position, number }: Pick<ReadTurn, 'position' | 'number'>): void {
  if (!position.file.result) return;
  refuse(`The campaign is over: it ended in turn ${number - 1}.`, campaign.shown(campaign.path(number, 'state')));
}

function playOpenTurn(campaign: Campaign, read: ReadTurn): Attempt {
  refuseIfOver(campaign, read);
  refuseCutText(read);
  const frozen = readFrozen(campaign, read.number);
  // A turn whose next state was deleted by hand is open again, and its orders are free unless its seed is out.
  if (!frozen.next || readSeal(campaign, read.number)?.seed) refuseChangedOrders(campaign, read, frozen);
  if (read.missing.length > 0) return { status: 'lacks-orders', requests: requestsForOrders(read) };
  refuseIfAny(campaign.inputs.flatMap((stem) => campaign.strays(read.number, stem)));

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
  };
}

/** Plays the open turn in memory. */
export function attemptTurn(campaign: Campaign, read: ReadTurn): Attempt {
  const play = (): Attempt => playOpenTurn(campaign, read);
  return hasBeenRun(campaign, read.number) ? namingUpgrade(campaign, play) : play();
}

/** What an attempt writes. Git sees a resolved turn's orders only after the next state is there, and that state only after them. */
export async function stepsOf(campaign: Campaign, attempt: Attempt): Promise<Step[]> {
  if (attempt.status === 'lacks-orders') return [];
  const { sealer } = attempt;
  if (attempt.status === 'waiting') {
    const { played, dice } = attempt.turn;
    const { number } = played;
    const frozen = freeze(played, readFrozen(campaign, number));
    const lateSeal = dice.seal && !campaign.has(number, 'dice') ? [sealText({ ...dice.seal, seed: undefined })] : [];
    return [
      ...campaignRuleSteps(campaign),
      { put: campaign.path(number, 'frozen'), text: frozenText(frozen) },
      ...sealer.steps,
      ...lateSeal.map((text) => ({ put: campaign.path(number, 'dice'), text })),
      ...interimSteps(campaign, attempt.turn),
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
    { put: LATEST, text: toYaml(turn.played.next.file) },
  ];
}

/** Writes again what has been deleted of a resolved turn's outputs. */
export async function restoreSteps(campaign: Campaign, turn: ResolvedTurn): Promise<Step[]> {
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
