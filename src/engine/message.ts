import { type Document, list, paragraph } from '../core/document';
import { sentenceOf } from '../core/orders/print';
import { BadInput, type Problem, refuse } from '../core/problems';
import { opponentIn } from '../core/sides';
import { listed } from '../core/words';
import { isHeading } from '../input/messages/marks';
import { readMessage } from '../input/messages/read';
import type { Edit, Envelope, Excerpt, Message } from '../input/messages/types';
import { orderFileText, orderTemplate } from './order-sheet';
import { ordersBeyondCommand } from './players';
import { campaignName } from './report';
import type { Opening } from './turn';

/** A side's message or order file, and what a problem in it calls it. */
export interface MessageText {
  name: string;
  text: string;
  /** What the coordinator changed in it. */
  edits?: readonly Edit[];
  /** A person has said that its orders stand without its unread text. */
  passOver?: boolean;
  /** The coordinator sends it back. Any words are the reason, for the commander. */
  sentBack?: string;
  /** Which of the side's players sent it. It then holds only that player's orders. */
  player?: string;
  /** A person has said that it replaces the orders of all the side's players. */
  isForWholeSide?: boolean;
}

/** A message with text that nobody has passed over, or that gives no whole orders. */
export class MessageNotTaken extends BadInput {
  /** What else the coordinator must know. It is set where the reply is to be sent. */
  notices?: readonly string[];

  constructor(
    problems: readonly Problem[],
    /** What was understood, as sentences, and what was not. `mayPassOver`: nothing else is wrong. */
    readonly reading: { orders: string[]; troubles: Excerpt[]; unread: Excerpt[]; mayPassOver: boolean },
    /** For the commander. It quotes the message, so it must not go to the enemy. */
    readonly reply: Document,
    /** The side or the player that the reply is for. */
    readonly sender: string,
  ) {
    super(problems);
  }
}

/** A message that was given as one side's, but reads as that of the other `side`. */
export class EnemyMessage extends BadInput {
  constructor(
    readonly side: string,
    problem: Problem,
  ) {
    super([problem]);
  }
}

export function envelopeOf({ game: { system }, position, number, edition }: Opening, side: string): Envelope {
  const campaign = campaignName(system, edition);
  return {
    system,
    position,
    side,
    turn: number,
    campaign,
    template: () => orderTemplate(system, position, side, campaign),
  };
}

/** More would bury the reason, and `--json` lists them all. */
const MOST_LISTED = 20;
const LONGEST_QUOTE = 200;

/** A commander's words within a sentence of ours. */
export function quote(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return `"${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}...` : line}"`;
}

/** The unread text and the problems, in the order of the message. */
export function troublesOf({ unread, problems }: Message): Excerpt[] {
  return [...unread, ...problems].sort((a, b) => a.line - b.line || a.column - b.column);
}

export function problemOf({ line, column, text, why }: Excerpt): Problem {
  return { line, column, message: `${quote(text)}${why ? `: ${why}` : ' is not read as an order.'}` };
}

/** Reads a message as it stands after the coordinator's edits. One that is empty, or is the other side's, is refused. */
function readSent(opening: Opening, side: string, { name, text, edits, player }: MessageText): Message {
  if (text.trim() === '') refuse('This is empty. Save or paste the message first.', name);
  const { system } = opening.game;
  const ours = readMessage({ ...envelopeOf(opening, side), player }, text, edits);
  if (edits?.length || (ours.unread.length === 0 && !ours.lacking)) return ours;
  const enemy = opponentIn(system.sides)(side);
  const theirs = readMessage(envelopeOf(opening, enemy), text);
  const lengthOf = (message: Message): number => troublesOf(message).reduce((sum, each) => sum + each.text.length, 0);
  const gain = theirs.orders.length - ours.orders.length;
  const hasTheirHeading = ours.unread.some((piece) => isHeading(envelopeOf(opening, enemy), piece.text));
  const fitsBetter = gain > 0 && theirs.problems.length === 0 && lengthOf(theirs) < lengthOf(ours);
  if (!fitsBetter && !(hasTheirHeading && gain >= 0)) return ours;
  const [sender, take] = [system.sideName(enemy), `coin take --side ${enemy}`];
  const why = `This reads as a message from ${sender}, so nothing was taken. If it is theirs, run \`${take}\` on it.`;
  throw new EnemyMessage(enemy, { file: name, message: why });
}

/** Whether a person could still decide something about a message that is not taken as it stands. */
export function needsReview(opening: Opening, side: string, sent: MessageText): boolean {
  const { problems, lacking, unread } = readSent(opening, side, sent);
  return problems.length > 0 || Boolean(lacking) || (unread.length > 0 && !sent.passOver);
}

function replyTo(
  opening: Opening,
  { side, player }: { side: string; player?: string },
  troubles: readonly Excerpt[],
  reasons: readonly string[],
): Document {
  const { system, campaign, turn } = envelopeOf(opening, side);
  const others = troubles.filter(({ why }) => !why).map(({ text }) => quote(text));
  const causes = [
    ...troubles.flatMap(({ text, why }) => (why ? `${quote(text)}: ${why}` : [])),
    ...(others.length > 0 ? [`${listed(others)} could not be read as orders, and might change them.`] : []),
    ...reasons,
  ];
  return {
    title: `${campaign}: ${player ?? system.sideName(side)}, orders for turn ${turn}`,
    blocks: [
      paragraph(`Your orders for turn ${turn} were not taken.`),
      list(causes),
      paragraph('Please send all of your orders again.'),
    ],
  };
}

/** The whole orders that a message gives, and the text of their file. Any other message is refused. */
export function ordersOfMessage(opening: Opening, side: string, sent: MessageText): Message & { fileText: string } {
  const { game, position, number: turn } = opening;
  const book = game.system.orders;
  const message = readSent(opening, side, sent);
  const { orders, unread, problems } = message;
  const troubles = (sent.passOver ? problems : troublesOf(message)).slice(0, MOST_LISTED);
  // An order that is not understood already says why something is lacking.
  const lacking = troubles.some(({ why }) => why) ? undefined : message.lacking;
  const beyond = sent.player ? ordersBeyondCommand({ system: game.system, position, side }, sent.player, orders) : [];
  if (troubles.length + beyond.length === 0 && !lacking && sent.sentBack === undefined) {
    return { ...message, fileText: orderFileText(book, position, side, { ...message, turn }) };
  }
  const reasons = [lacking, ...beyond, sent.sentBack].flatMap((reason) => reason || []);
  const located = [...troubles.map(problemOf), ...reasons.map((reason) => ({ line: 1, column: 1, message: reason }))];
  const sentences = orders.map((order) => sentenceOf(book.forms[side], position, order));
  throw new MessageNotTaken(
    located.map((problem) => ({ file: sent.name, ...problem })),
    {
      orders: sentences,
      troubles,
      unread: sent.passOver ? [] : unread,
      mayPassOver: problems.length + beyond.length === 0 && !message.lacking,
    },
    replyTo(opening, { side, player: sent.player }, troubles, reasons),
    sent.player ?? game.system.sideName(side),
  );
}
