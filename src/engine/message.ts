import { BadInput, type Problem, refuse } from '../core/problems';
import { opponentIn } from '../core/sides';
import { quoted } from '../core/words';
import { readMessage } from '../input/messages/read';
import type { Envelope, LineProblem, Message } from '../input/messages/types';
import { orderFileText, orderTemplate } from './order-sheet';
import { campaignName } from './report';
import type { Opening } from './turn';

/** A side's message or order file, and what a problem in it calls it. */
export interface MessageText {
  name: string;
  text: string;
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

/** Why a message does not give whole orders. */
function problemsOf({ problems, lacking }: Message): LineProblem[] {
  return problems.length === 0 && lacking ? [{ line: 1, column: 1, message: lacking }] : problems;
}

/** What goes back to the sender of a refused message. It quotes the message, so it must not go to the enemy. */
function replyTo(opening: Opening, side: string, sent: MessageText, message: Message): Problem {
  const { system } = opening.game;
  const enemy = opponentIn(system.sides)(side);
  const theirs = readMessage(envelopeOf(opening, enemy), sent.text);
  if (theirs.orders.length > message.orders.length || (message.namesEnemy && !theirs.namesEnemy)) {
    const [name, take] = [system.sideName(enemy), `coin take --side ${enemy}`];
    const why = `This reads as a message from ${name}, so nothing was taken. If it is theirs, run \`${take}\` on it.`;
    throw new EnemyMessage(enemy, { file: sent.name, message: why });
  }
  const causes = problemsOf(message).map(({ excerpt, message: why }) =>
    excerpt?.trim() ? `About ${quoted(excerpt.trim())}: ${why}` : why,
  );
  const reply = `Your orders for turn ${opening.number} were not taken. ${causes.join(' ')} Please send all of them again, and nothing else that could be taken for an order.`;
  return { message: `To send back to ${system.sideName(side)}: ${reply}` };
}

/** The whole orders that a message gives, and the text of their file. Any other message is refused. */
export function ordersOfMessage(
  opening: Opening,
  side: string,
  sent: MessageText,
  { withReply = false } = {},
): Message & { fileText: string } {
  if (sent.text.trim() === '') refuse('This is empty. Save or paste the message first.', sent.name);
  const message = readMessage(envelopeOf(opening, side), sent.text);
  const problems = problemsOf(message).map((problem) => ({ ...problem, file: sent.name }));
  if (problems.length > 0)
    throw new BadInput([...problems, ...(withReply ? [replyTo(opening, side, sent, message)] : [])]);
  const { game, position, number: turn } = opening;
  return { ...message, fileText: orderFileText(game.system.orders, position, side, { ...message, turn }) };
}
