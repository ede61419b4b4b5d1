import { withValueAt } from '../core/collections';
import type { Document } from '../core/document';
import { botOptions } from '../core/lab';
import type { Order } from '../core/orders/form';
import { BadInput, IGNORE_PROBLEMS } from '../core/problems';
import { writeMessage } from '../input/messages/write';
import { Source } from '../input/source';
import { toYaml } from '../input/yaml/write';
import type { Edition, Game } from './editions';
import { envelopeOf, type MessageText, ordersOfMessage } from './message';
import { readStoredState, type Snapshot } from './position';
import { adjudicate, type Opening, openTurn, readTurn, type TurnRecord } from './turn';

const UMPIRE = 'umpire.yaml';

/** A turn that anyone may play on trial: it is made of what is public. */
export interface TrialTurn extends Opening {
  stored: Snapshot;
}

/** The game with every battle simulated, since nobody fights a trial's by hand. */
export async function trialGame({ system, editions }: Game): Promise<Game> {
  const keys = (await system.lab?.())?.umpiredKeys ?? [];
  const simulated = (edition: Edition): Edition => {
    if (!keys.some((key) => key in edition.file)) return edition;
    const file = keys.reduce(
      (data, key) => withValueAt(data, [key], undefined),
      edition.file as object,
    ) as Edition['file'];
    return { ...edition, file, setup: system.files.readSetup(file, IGNORE_PROBLEMS) };
  };
  return { system, editions: editions.map(simulated) };
}

/** All that a trial takes from a turn's umpire.yaml: how the position that orders are given in was adjusted. */
export function publicUmpire({ umpire }: Opening): string {
  const early = umpire.file.adjustments?.filter(({ when }) => when === 'before') ?? [];
  return early.length > 0 ? toYaml({ adjustments: early.map((edit) => ({ ...edit, reason: 'as announced' })) }) : '';
}

function umpireSource(text: string): Source {
  return new Source(UMPIRE, text || {});
}

export function trialTurn(game: Game, campaign: Source, state: Source, umpire: string): TrialTurn {
  const stored = readStoredState(game, state);
  const files: Record<string, Source> = { campaign, umpire: umpireSource(umpire) };
  return { ...openTurn(game, stored, (name) => files[name]), stored };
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
  const { system } = turn.game;
  const bot = (await system.lab?.())?.bots.get(name);
  const orders = bot?.orders(turn.position, side, botOptions(`${seed}/${turn.number}`, side));
  return writeMessage(envelopeOf(turn, side), (orders && system.orders.list?.(orders)) ?? []);
}

/** Plays the turn as `resolve` would, from both sides' messages and the text of an umpire's file. */
export function playTrial(
  turn: TrialTurn,
  sent: Readonly<Record<string, MessageText>>,
  umpire: string,
  seed: string,
): TurnRecord {
  const files = (name: string): Source | undefined => {
    if (name in sent) return new Source(sent[name].name, ordersOfMessage(turn, name, sent[name]).fileText);
    return name === 'umpire' ? umpireSource(umpire) : turn.files(name);
  };
  try {
    const read = readTurn(turn.game, turn.number, () => turn.stored, files);
    return { played: adjudicate(read, seed), dice: { seed } };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    // Nobody sees a trial's umpire file, so a place in it would seem to be in the campaign's own.
    throw new BadInput(
      error.problems.map((problem) => (problem.file === UMPIRE ? { message: problem.message } : problem)),
    );
  }
}

/** A trial's report must never pass for a real one. */
export function markedAsTrial({ title, blocks }: Document): Document {
  return { title: `A trial, not the real turn. ${title}`, blocks };
}
