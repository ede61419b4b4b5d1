import { withValueAt } from '../core/collections';
import type { Document } from '../core/document';
import { botOptions } from '../core/lab';
import type { Order } from '../core/orders/form';
import { BadInput, IGNORE_PROBLEMS } from '../core/problems';
import { writeMessage } from '../input/messages/write';
import { ProblemList } from '../input/problem-list';
import { Source } from '../input/source';
import { toYaml } from '../input/yaml/write';
import { botsOf, findBot } from './bots';
import type { Edition, Game } from './editions';
import { envelopeOf, type MessageText, ordersOfMessage } from './message';
import { readStoredState, type Snapshot } from './position';
import { adjudicate, type Opening, openTurn, readTurn, type TurnRecord, withOverrides } from './turn';

const UMPIRE = 'umpire.yaml';

/** A turn that anyone may play on trial: it is made of what is public. */
export interface TrialTurn extends Opening {
  stored: Snapshot;
}

/** The game with every battle simulated and nothing hidden: nobody fights a trial's by hand, and it has no secrets. */
export async function trialGame({ system, editions }: Game): Promise<Game> {
  const keys = (await system.lab?.())?.umpiredKeys ?? [];
  const simulated = (edition: Edition): Edition => {
    if (!system.secrecy && !keys.some((key) => key in edition.file)) return edition;
    const open = system.secrecy ? withValueAt(edition.file, system.secrecy.rule, false) : edition.file;
    const file = keys.reduce((data, key) => withValueAt(data, [key], undefined), open as object) as Edition['file'];
    return { ...edition, file, setup: system.files.readSetup(file, IGNORE_PROBLEMS) };
  };
  return { system, editions: editions.map(simulated) };
}

/** The public part of a turn's umpire.yaml: the adjustments made before orders are given. */
export function publicUmpire({ umpire }: Opening): string {
  const early = umpire.file.adjustments?.filter(({ when }) => when === 'before') ?? [];
  return early.length > 0 ? toYaml({ adjustments: early.map((edit) => ({ ...edit, reason: 'as announced' })) }) : '';
}

function umpireSource(text: string): Source {
  return new Source(UMPIRE, text || {});
}

export function trialTurn(game: Game, campaign: Source, state: Source, umpire: string): TrialTurn {
  const stored = readStoredState(game, state);
  const files = withOverrides(() => undefined, { campaign, umpire: umpireSource(umpire) });
  return { ...openTurn(game, stored, files), stored };
}

/** The orders of a side that does nothing. */
export function idleOrders({ game, position }: TrialTurn, side: string): Order[] {
  return game.system.orders.start?.(position, side) ?? [];
}

export function idleMessage(turn: TrialTurn, side: string, word?: string): string {
  return writeMessage(envelopeOf(turn, side), idleOrders(turn, side), word);
}

/** The message of one of the system's bots. The same seed gives the same orders. */
export async function botMessage(turn: TrialTurn, side: string, name: string, seed: string): Promise<string> {
  const bot = findBot(await botsOf(turn.game.system), name);
  return writeMessage(envelopeOf(turn, side), bot(turn.position, side, botOptions(`${seed}/${turn.number}`, side)));
}

/** Plays the turn as `resolve` would, from both sides' messages and the text of an umpire's file. */
export function playTrial(
  turn: TrialTurn,
  sent: Readonly<Record<string, MessageText>>,
  umpire: string,
  seed: string,
): TurnRecord {
  const problems = new ProblemList();
  const orders = Object.entries(sent).map(([side, message]) => [
    side,
    problems.attempt(() => new Source(message.name, ordersOfMessage(turn, side, message).fileText)),
  ]);
  problems.refuseIfAny();
  const files = withOverrides(turn.files, { ...Object.fromEntries(orders), umpire: umpireSource(umpire) });
  try {
    const read = readTurn(turn.game, turn.number, () => turn.stored, files);
    return { played: adjudicate(read, seed), dice: { seed } };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    // A trial's umpire file exists only in memory, so a line number would point at the campaign's real one.
    throw new BadInput(
      error.problems.map((problem) => (problem.file === UMPIRE ? { message: problem.message } : problem)),
    );
  }
}

/** A trial's report must never pass for a real one. */
export function markedAsTrial({ title, blocks }: Document): Document {
  return { title: `A trial, not the real turn. ${title}`, blocks };
}
