import { memoize } from '../../core/collections';
import { refuse } from '../../core/problems';
import type { Request } from '../../core/requests';
import type { Outcome, Setup } from '../../core/turn';
import { canonicalJson, type Difference } from '../../engine/differences';
import { readStoredState, type Snapshot, stateDifferences } from '../../engine/position';
import { whoOwes } from '../../engine/report';
import {
  adjudicate,
  type PlayedTurn,
  type ReadTurn,
  requestsForOrders,
  type TurnDice,
  type TurnRecord,
} from '../../engine/turn';
import type { Source } from '../../input/source';
import { toYaml } from '../../input/yaml/write';
import { brokenSeal, mixSeed, publicDice, readSeal, Sealer } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { commitmentHash, isWithheld, readCommitment, readHidden } from '../folder/hidden';
import { LATEST } from '../folder/names';
import { WrittenFiles } from '../folder/private-copies';
import { isShippedStart } from '../folder/scenarios';
import { changedOrders, correctionsOf, hasBeenRun, readFrozen, stateFingerprint } from './frozen';

/** A stored result that is not what its inputs give. */
export interface Discrepancy {
  turn: number;
  /**
   * `edited`: someone changed the file that coin wrote. `inputs`: the file is as written, so an input or a rule changed.
   * `unknown`: one of those two. `waits`: the inputs no longer finish the turn. `dice`: the seal is broken.
   * `hidden`: the secret files are not those that the public hash was made from.
   */
  cause: 'edited' | 'inputs' | 'unknown' | 'waits' | 'dice' | 'hidden';
  /** The file that differs, within the campaign. */
  file: string;
  detail?: string;
  /** `was` is what the inputs give, `now` what is stored. */
  differences: Difference[];
  setup: Setup;
}

/** Thrown when a stored result is not what its inputs give. No command builds on such a result or overwrites it. */
export class DiscrepancyError extends Error {
  constructor(
    readonly campaign: Campaign,
    readonly discrepancy: Discrepancy,
  ) {
    super(`Turn ${discrepancy.turn} does not replay.`);
  }
}

export interface ResolvedTurn extends TurnRecord {
  played: PlayedTurn & { next: Snapshot };
}

/** The dice of a resolved turn. If git has dropped its revealed seed, the secret gives that again. */
export function revealedDice(campaign: Campaign, turn: ReadTurn): TurnDice {
  const known = publicDice(campaign, turn);
  if (known) return known;
  const seal = readSeal(campaign, turn.number);
  const revealed = seal && hasBeenRun(campaign, turn.number) && new Sealer(campaign.dir).reveal(seal);
  if (revealed) return mixSeed(revealed, turn);
  const howToFix = 'Restore this file, or the `seed` of campaign.yaml.';
  const file = campaign.display(campaign.path(turn.number, 'dice'));
  return refuse(`Turn ${turn.number} is resolved, but has no revealed seed. ${howToFix}`, file);
}

function sealDiscrepancy(
  campaign: Campaign,
  { number, position }: ReadTurn,
  { seal }: TurnDice,
): Discrepancy | undefined {
  const detail = seal && brokenSeal(campaign, number, seal);
  if (!detail) return undefined;
  return {
    turn: number,
    cause: 'dice',
    file: campaign.path(number, 'dice'),
    detail,
    differences: [],
    setup: position.setup,
  };
}

export function stopAtBrokenSeal(campaign: Campaign, turn: ReadTurn, dice: TurnDice): void {
  const broken = sealDiscrepancy(campaign, turn, dice);
  if (broken) throw new DiscrepancyError(campaign, broken);
}

/** Whether a stored state was changed after coin wrote it, where a record of that is kept. */
export function wasEdited(campaign: Campaign, turn: number): boolean | undefined {
  const written = (readCommitment(campaign, turn - 1) ?? readFrozen(campaign, turn - 1)).next;
  if (written === undefined) return undefined;
  // A corrected campaign.yaml may no longer admit the state, so it is first taken as it stands.
  if (written === stateFingerprint(campaign.storedFile(turn))) return false;
  return written !== stateFingerprint(campaign.stored(turn).file);
}

/** What can be checked of a turn without its secret files: its seal, and that its result is as coin wrote it. */
function withheldDiscrepancy(campaign: Campaign, turn: number): Discrepancy | undefined {
  const read = campaign.readTurn(turn, []);
  const broken = sealDiscrepancy(campaign, read, revealedDice(campaign, read));
  if (broken || !wasEdited(campaign, turn + 1)) return broken;
  return { turn, cause: 'edited', file: campaign.path(turn + 1, 'state'), differences: [], setup: read.position.setup };
}

function matchesCommitment(campaign: Campaign, played: PlayedTurn): boolean {
  const { salt = '', values = {} } = readHidden(campaign, played.number + 1) ?? {};
  const { hash } = readCommitment(campaign, played.number) ?? {};
  return canonicalJson(values) === canonicalJson(played.hidden) && hash === commitmentHash(played, salt);
}

/**
 * Plays a resolved turn again from its stored state, and compares the next one by meaning. A turn whose secret files
 * are not here is not played.
 */
export function replayTurn(
  campaign: Campaign,
  turn: number,
  { stateOnly = false } = {},
): Partial<TurnRecord> & { discrepancy?: Discrepancy } {
  if (isWithheld(campaign, turn)) return { discrepancy: withheldDiscrepancy(campaign, turn) };
  const read = campaign.readTurn(turn);
  const discrepancyOf = (cause: Discrepancy['cause'], detail?: string, found: Difference[] = []): Discrepancy => {
    const file = campaign.path(turn + 1, 'state');
    return { turn, cause, file, detail, differences: found, setup: read.position.setup };
  };
  const waits = (owed: readonly Request[]): Discrepancy =>
    discrepancyOf('waits', `It now waits. ${owed.map((request) => whoOwes(campaign.system, request)).join(' ')}`);
  if (read.position.file.result) return { discrepancy: discrepancyOf('waits', 'The campaign was already over.') };
  if (read.missing.length > 0) return { discrepancy: waits(requestsForOrders(read)) };

  const dice = revealedDice(campaign, read);
  const broken = sealDiscrepancy(campaign, read, dice);
  if (broken) return { discrepancy: broken };
  const played = adjudicate(read, dice.seed, { stateOnly });
  const { next, outcome } = played;
  if (!next) return { discrepancy: waits(outcome.status === 'waiting' ? outcome.requests : []) };

  if (campaign.file(turn + 1, 'state')?.text === toYaml(next.file)) campaign.cacheSnapshot(next);
  const stored = campaign.stored(turn + 1);
  const found = stored === next ? [] : stateDifferences(campaign, next.setup, next.file, stored.file);
  if (found.length === 0) {
    if (!played.hidden || matchesCommitment(campaign, played)) return { played, dice };
    return { played, dice, discrepancy: { ...discrepancyOf('hidden'), file: campaign.path(turn, 'commitment') } };
  }
  const edited = wasEdited(campaign, turn + 1);
  const sides = changedOrders(read, readFrozen(campaign, turn)).map((side) => `${side}.yaml`);
  const detail = sides.length > 0 ? `Changed since it was resolved: ${sides.join(', ')}.` : undefined;
  return {
    played,
    dice,
    discrepancy: discrepancyOf(edited === undefined ? 'unknown' : edited ? 'edited' : 'inputs', detail, found),
  };
}

/** A turn that cannot be played here, as its public files tell it. */
function withheldTurn(campaign: Campaign, turn: number): ResolvedTurn {
  const next = campaign.stored(turn + 1);
  const outcome: Outcome = { status: 'resolved', state: next.state, events: [] };
  return { played: { ...campaign.readTurn(turn, []), outcome, rolls: [], next, isWithheld: true }, dice: { seed: '' } };
}

/** Once the campaign is over, a turn tells its secrets too. */
function withSecretsIfOver(campaign: Campaign, played: PlayedTurn): PlayedTurn {
  const { secrets, ...outcome } = played.outcome;
  if (!secrets || !campaign.storedFile(campaign.newest).result) return played;
  return { ...played, outcome: { ...outcome, events: [...secrets, ...outcome.events] } };
}

/** The posts and the page tell of the same turns. */
const replayedIn = memoize((_: Campaign) => new Map<number, ResolvedTurn>());

/** A resolved turn, for whatever tells of it or builds on it. It stops at one that does not replay. */
export function resolvedTurn(campaign: Campaign, turn: number): ResolvedTurn {
  const resolved = replayedIn(campaign).get(turn) ?? replayInFull(campaign, turn);
  replayedIn(campaign).set(turn, resolved);
  return resolved;
}

function replayInFull(campaign: Campaign, turn: number): ResolvedTurn {
  const { played, dice, discrepancy } = replayTurn(campaign, turn);
  if (discrepancy) throw new DiscrepancyError(campaign, discrepancy);
  if (!played) return withheldTurn(campaign, turn);
  const [corrections, commitment] = [correctionsOf(campaign, turn), readCommitment(campaign, turn)?.hash];
  return { played: withSecretsIfOver(campaign, played), dice, corrections, commitment } as ResolvedTurn;
}

/**
 * Whether latest.yaml is left over from the shipped scenario, after the coordinator replaced the first state with their
 * own.
 */
export function isLeftOver(campaign: Campaign, latest: Source): boolean {
  return (
    campaign.newest === campaign.first && (new WrittenFiles(campaign.dir).has(LATEST) || isShippedStart(latest.text))
  );
}

/** The position in latest.yaml, if someone changed it there. A copy that is merely out of date is no edit. */
export function editedLatest(campaign: Campaign): { snapshot: Snapshot; discrepancy: Discrepancy } | undefined {
  const source = campaign.latest;
  if (!source || source.text === campaign.file(campaign.newest, 'state')?.text || source.isEmpty) return undefined;
  if (isLeftOver(campaign, source)) return undefined;
  const snapshot = readStoredState(campaign, source);
  const { turn } = snapshot.file;
  if (turn < campaign.first || turn > campaign.newest) return undefined;
  const found = stateDifferences(campaign, snapshot.setup, campaign.stored(turn).file, snapshot.file);
  if (found.length === 0) return undefined;
  // People write the first state, so there either file may be the one that was edited.
  const cause = turn === campaign.first ? 'unknown' : 'edited';
  return {
    snapshot,
    discrepancy: { turn: turn - 1, cause, file: 'latest.yaml', differences: found, setup: snapshot.setup },
  };
}

export function stopAtEditedLatest(campaign: Campaign): void {
  const edited = editedLatest(campaign);
  if (edited) throw new DiscrepancyError(campaign, edited.discrepancy);
}
