import type { Campaign } from '../campaign/folder/campaign';
import { turnStatus } from '../campaign/history/status';
import { refuse } from '../core/problems';
import { listed } from '../core/words';
import type { MessageText } from '../engine/message';
import { commandsOf, playersOf } from '../engine/players';
import { Cancelled, pick } from './answer/prompts';

export type Sender = Pick<MessageText, 'player' | 'isForWholeSide'>;

/** Asks which of a side's players sent a message, with those who owe orders first. A side of one player is not asked. */
export async function askSender(campaign: Campaign, side: string): Promise<Sender> {
  const { system, newest } = campaign;
  const { position, umpire } = campaign.opening(newest);
  const team = { system, position, side };
  const players = playersOf(team);
  // A pledge is of all the side's orders, so they come in one message.
  if (players.length < 2 || umpire.file.pledges?.[side]) return {};
  const owing = turnStatus(campaign).playersOwing[side] ?? [];
  const options = [...commandsOf(team)]
    .toSorted(([a], [b]) => Number(owing.includes(b)) - Number(owing.includes(a)))
    .map(([player, pieces]) => {
      const again = players.includes(player) && !owing.includes(player) ? ', in place of any earlier orders' : '';
      return [`${player}, for ${listed(pieces)}${again}`, { player }] as const;
    });
  const whole = ["The whole side's, in place of all its earlier orders", { isForWholeSide: true }] as const;
  try {
    return await pick<Sender>('Whose message is it?', [...options, whole]);
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    return refuse('Nothing was taken.');
  }
}
