import { BadInput } from '../core/problems';
import { quoted } from '../core/words';
import { readMessage } from '../input/messages/read';
import type { Envelope, Message } from '../input/messages/types';
import { orderTemplate } from './order-sheet';
import { campaignName } from './report';
import type { Opening } from './turn';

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

/** The whole orders that a message gives. Any other message is refused, with a reply to send back. */
export function ordersOfMessage(envelope: Envelope, file: string, text: string): Message {
  const message = readMessage(envelope, text);
  const { problems, lacking } = message;
  if (problems.length === 0 && !lacking) return message;
  const found = problems.length > 0 ? problems : [{ line: 1, column: 1, excerpt: undefined, message: lacking ?? '' }];
  const causes = found.map(({ excerpt, message: why }) =>
    excerpt?.trim() ? `About ${quoted(excerpt.trim())}: ${why}` : why,
  );
  const reply = `Your orders for turn ${envelope.turn} were not taken. ${causes.join(' ')} Please send all of them again, and nothing else that could be taken for an order.`;
  throw new BadInput([...found.map((problem) => ({ ...problem, file })), { message: `To send back: ${reply}` }]);
}
