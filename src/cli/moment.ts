import type { Campaign } from '../campaign/folder/campaign';
import { hasBegun, publishedTurn } from '../campaign/history/published';
import type { Position } from '../core/turn';
import { positionReached } from '../engine/post';
import type { PlayedTurn } from '../engine/turn';

export const NOW = 'the position that the turn has come to, such as while it waits for a battle';

/** The position that `map` and `show` give, its name, and with `now` the turn that has led to it. */
export function momentOf(
  campaign: Campaign,
  turn: number,
  now = false,
): { position: Position; name: string; played?: PlayedTurn } {
  const start = campaign.position(turn);
  if (start.file.result) return { position: start, name: 'the final position' };
  if (!now || !hasBegun(campaign, turn)) return { position: start, name: `the start of turn ${turn}` };
  const { played } = publishedTurn(campaign, turn);
  const position = positionReached(played);
  const name = played.next ? `the end of turn ${turn}` : `turn ${turn}, so far`;
  return position ? { position, name, played } : { position: played.position, name };
}
