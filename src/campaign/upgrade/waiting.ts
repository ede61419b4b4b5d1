import { record, valueAt } from '../../core/collections';
import { SeededDice } from '../../core/dice';
import { AT_KEY, BadInput, messageText, type Problem } from '../../core/problems';
import { adjudicate, type ReadTurn } from '../../engine/turn';
import { Source } from '../../input/source';
import { withoutEntry, withValue } from '../../input/yaml/edit';
import { Sealer } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { formatOf } from '../folder/former-format';
import { inputSteps } from '../folder/inputs';
import type { FileStep } from '../folder/transaction';
import { interimSteps } from '../folder/turn-results';
import { changedFacts, freeze, frozenText, readFrozen, refuseChangedOrders, releaseOf } from '../history/frozen';
import { attemptTurn } from '../history/resolve';
import { fixesAffecting, readOldTurn } from './fixes';

/** A waiting turn that goes on under a rules fix. */
export interface Resumed {
  reasons: string[];
  /** The entries of umpire.yaml that are asked for again, each with the cause. */
  withdrawn: string[];
  steps: FileStep[];
}

/** The first entry of umpire.yaml that today's rules refuse, or that is a result for other forces than they give. */
function firstUnfit(campaign: Campaign, read: ReadTurn, seed: string): Problem | undefined {
  const { system } = campaign;
  const found: Problem[] = [];
  const { file } = read.umpire;
  const answers = system.files.readUmpire(read.position, file, {
    add: (path, message) => found.push({ path, message: messageText(message) }),
  });
  if (found.length > 0) return found[0];
  try {
    const outcome = system.resolve({ ...read.input, umpire: answers }, new SeededDice(seed, file.rolls));
    const changed = changedFacts({ ...read, outcome, rolls: [] }, readFrozen(campaign, read.number));
    const stale = changed.find(
      ({ fact }) => fact.fought && fact.path.length > 1 && valueAt(file, fact.path.map(String)) !== undefined,
    );
    return (
      stale && {
        path: stale.fact.path,
        message: `It was fought as "${stale.was}", which is now "${stale.fact.value}".`,
      }
    );
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return error.problems[0];
  }
}

/** Takes out of umpire.yaml what does not fit today's rules, and no more than it must, so that it is asked for again. */
function withdrawUnfit(campaign: Campaign, old: ReadTurn, seed: string): { text: string; withdrawn: string[] } {
  const { system } = campaign;
  const withdrawn = new Map<string, string>();
  let text = old.umpire.source.text;
  for (;;) {
    const source = new Source(campaign.display(campaign.path(old.number, 'umpire')), text);
    const file = source.isEmpty ? {} : source.read(system.files.formats.umpire);
    const problem = firstUnfit(campaign, { ...old, umpire: { file, source } }, seed);
    if (!problem) return { text, withdrawn: [...withdrawn].map(([entry, cause]) => `${entry}: ${cause}`) };
    const keys = (problem.path ?? []).filter((key) => key !== AT_KEY).map(String);
    while (keys.length > 0 && withoutEntry(text, keys) === text) keys.pop();
    const reopened = keys.length === 2 ? system.upgrade.reopened?.[keys[0]] : undefined;
    const mended = reopened === undefined ? withoutEntry(text, keys) : withValue(text, keys, reopened);
    if (keys.length === 0 || mended === text) source.refuse(problem.path ?? [], problem.message);
    const entry = keys.slice(0, 2).join('.');
    withdrawn.set(entry, withdrawn.get(entry) ?? problem.message);
    text = mended;
  }
}

/** How to migrate a waiting turn. Returns undefined if no rules fix affects it. */
export async function resumeTurn(campaign: Campaign): Promise<Resumed | undefined> {
  const turn = campaign.newest;
  const frozen = readFrozen(campaign, turn);
  const old = readOldTurn(campaign, turn);
  refuseChangedOrders(campaign, old, frozen);
  const dice = new Sealer(campaign.dir).diceFor(campaign, old);
  const format = Math.max(formatOf(campaign), releaseOf(campaign, turn - 1));
  const reasons = await fixesAffecting(old, dice.seed, format);
  if (reasons.length === 0) {
    attemptTurn(campaign, campaign.readTurn(turn));
    return undefined;
  }
  const { text, withdrawn } = withdrawUnfit(campaign, old, dice.seed);
  const played = adjudicate(campaign.readWithOverrides(turn, { umpire: text }), dice.seed);
  const corrections = [
    ...(frozen.corrections ?? []),
    `a rules fix came in while the turn waited. ${reasons.join(' ')}`.replace(/\.$/, ''),
  ];
  // What was published under the old rule no longer binds; the rest stays as it was.
  const stale = new Set(changedFacts(played, frozen).map(({ fact }) => fact.name));
  const holding = (facts = {}): Record<string, string> =>
    record(Object.entries<string>(facts).filter(([name]) => !stale.has(name)));
  const earlier = { ...frozen, facts: holding(frozen.facts), fought: holding(frozen.fought), corrections };
  return {
    reasons,
    withdrawn,
    steps: [
      ...(withdrawn.length > 0 ? inputSteps(campaign, turn, 'umpire', text) : []),
      { put: campaign.path(turn, 'frozen'), text: frozenText(played.next ? earlier : freeze(played, earlier)) },
      ...(played.next ? [] : interimSteps(campaign, { played, dice, corrections })),
    ],
  };
}
