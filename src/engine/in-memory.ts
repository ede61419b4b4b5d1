import { openSeed } from '../core/dice';
import type { StateBase } from '../core/files';
import { refuse } from '../core/problems';
import type { Request } from '../core/requests';
import type { Paper, System } from '../core/system';
import type { Fact, Outcome, TurnInput } from '../core/turn';
import type { HiddenFile } from '../generated/common';
import { Source } from '../input/source';
import { toMarkdown } from '../report/markdown';
import { readEditions, systemOf } from './editions';
import { readStoredState } from './position';
import { turnReport, whoOwes } from './report';
import { withLines } from './request-text';
import { adjudicate, readTurn, refuseTruncatedText, refuseUnknownSecrets, requestsForOrders } from './turn';

/** A file's YAML, or its data. */
export type Content = string | object;

/** `campaign`, `state`, each side's orders under its name and, if there are such, `umpire` and `hidden`. */
export interface Contents {
  campaign: Content;
  state: Content;
  [sideOrUmpire: string]: Content | undefined;
}

export interface TurnResult {
  status: Outcome['status'];
  /** The next state, as its file has it. A turn that waits has none. */
  state?: StateBase;
  /** What `state` leaves out as secret. The next turn takes it under the same name. */
  hidden?: HiddenFile;
  events: Outcome['events'];
  requests: readonly Request[];
  facts: Fact[];
  /** Markdown. */
  readonly report: string;
  readonly papers: Paper[];
  /** The engine's own forms. */
  input: TurnInput;
  outcome: Outcome;
}

export function playWith(system: System, contents: Contents, seed?: string): TurnResult {
  const source = (name: string): Source => new Source(`${name}.yaml`, contents[name] ?? {});
  const game = { system, editions: readEditions(system, source('campaign')) };
  const stored = readStoredState(game, source('state'));
  const read = readTurn(
    game,
    stored.file.turn,
    () => stored,
    (name) => (contents[name] === undefined ? undefined : source(name)),
  );
  if (read.position.file.result) refuse('The campaign is over.', 'state.yaml');
  refuseTruncatedText(read);
  if (read.missing.length > 0)
    refuse(
      requestsForOrders(read)
        .map((request) => whoOwes(system, request))
        .join(' '),
    );
  refuseUnknownSecrets(read, 'Pass the `hidden` that the turn before gave.');
  const dice = { seed: seed ?? openSeed(String(read.edition.file.seed ?? ''), read.number) };
  const played = adjudicate(read, dice.seed);
  const { input, outcome } = played;
  const drawn = played.rolls.find((roll) => !roll.given);
  if (drawn && (seed ?? read.edition.file.seed) === undefined) {
    refuse(`The roll ${drawn.name} needs a seed. Give the campaign a "seed", or pass the turn's.`, 'campaign.yaml');
  }
  return {
    status: outcome.status,
    state: played.next?.file,
    hidden: played.hidden && { values: played.hidden },
    events: outcome.events,
    requests: outcome.status === 'waiting' ? outcome.requests.map(withLines) : [],
    facts: outcome.facts ?? [],
    get report(): string {
      return toMarkdown(turnReport({ played, dice }));
    },
    get papers(): Paper[] {
      return system.views.papers(input, outcome);
    },
    input,
    outcome,
  };
}

/**
 * Adjudicates one turn without touching a disk. `seed` is the turn's seed; by default it comes from the campaign's
 * open dice. Rejects with a BadInput that lists every problem.
 */
export async function playTurn(contents: Contents, seed?: string): Promise<TurnResult> {
  return playWith(await systemOf(new Source('campaign.yaml', contents.campaign)), contents, seed);
}
