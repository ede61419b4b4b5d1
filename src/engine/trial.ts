import { withValueAt } from '../core/collections';
import type { Document } from '../core/document';
import { botOptions } from '../core/lab';
import { isPhased, type Order } from '../core/orders/form';
import { BadInput, IGNORE_PROBLEMS } from '../core/problems';
import { ProblemList } from '../input/problem-list';
import { Source } from '../input/source';
import { toYaml } from '../input/yaml/write';
import { botsOf, findBot } from './bots';
import type { Edition, Game } from './editions';
import { type MessageText, ordersOfMessage } from './message';
import { orderFileText } from './order-sheet';
import { readStoredState, type Snapshot } from './position';
import { adjudicate, type Opening, openTurn, readTurn, type TurnRecord, withOverrides } from './turn';
import { withEntries } from './umpire-entries';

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

/** The umpire's reason for an early adjustment is private until the turn's report. */
const AS_ANNOUNCED = { reason: 'as announced' };

/** An open turn without the reasons for its adjustments. */
export function announced(opening: Opening): Opening {
  return { ...opening, adjustments: opening.adjustments.map((adjustment) => ({ ...adjustment, ...AS_ANNOUNCED })) };
}

/** The public part of a turn's umpire.yaml: the adjustments made before orders are given. */
export function publicUmpire({ umpire }: Opening): string {
  const early = umpire.file.adjustments?.filter(({ when }) => when === 'before') ?? [];
  return early.length > 0 ? toYaml({ adjustments: early.map((edit) => ({ ...edit, ...AS_ANNOUNCED })) }) : '';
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

/** The orders of one of the system's bots. The same seed gives the same orders. */
export async function botOrders(turn: TrialTurn, side: string, name: string, seed: string): Promise<Order[]> {
  const bot = findBot(await botsOf(turn.game.system), name);
  return bot(turn.position, side, botOptions(`${seed}/${turn.number}`, side));
}

/** A side's message, or its orders with the name that a problem in them goes by. */
export type TrialOrders = MessageText | { name: string; orders: readonly Order[] };

function fileTextOf(turn: TrialTurn, side: string, given: TrialOrders): string {
  if ('text' in given) return ordersOfMessage(turn, side, given).fileText;
  const book = turn.game.system.orders;
  const { orders } = given;
  // A file lists at least one operation.
  const lacksOne = book.phases && !orders.some((order) => isPhased(book.forms[side], order));
  const idle = book.phases && lacksOne ? [book.phases.idle] : [];
  return orderFileText(book, turn.position, side, { turn: turn.number, orders: [...idle, ...orders] });
}

/** Plays the turn as `resolve` would, from both sides' orders and the text of an umpire's file. */
export function playTrial(
  turn: TrialTurn,
  sent: Readonly<Record<string, TrialOrders>>,
  umpire: string,
  seed: string,
): TurnRecord {
  const problems = new ProblemList();
  const orders = Object.entries(sent).map(([side, given]) => [
    side,
    problems.attempt(() => new Source(given.name, fileTextOf(turn, side, given))),
  ]);
  problems.refuseIfAny();
  const files = withOverrides(turn.files, { ...Object.fromEntries(orders), umpire: umpireSource(umpire) });
  try {
    const read = readTurn(turn.game, turn.number, () => turn.stored, files);
    const played = adjudicate(read, seed);
    const requests = played.outcome.status === 'waiting' ? played.outcome.requests : [];
    const formalities = requests.flatMap(({ under, inTrial = {} }) =>
      Object.entries(inTrial).map(([key, value]) => ({ keys: [...under, key], value })),
    );
    const answered = withEntries(umpire, formalities);
    return answered === umpire ? { played, dice: { seed } } : playTrial(turn, sent, answered, seed);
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
