import { fold } from '../../../core/names';
import type { Token } from '../../../core/orders/tokens';
import type { Position } from '../types';

// A place is free text, so it could swallow a negation, a condition or another action. Without quotes, a message's place
// is therefore read only if it is built of words that can do nothing but point at the table.

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

const LINK =
  anyOf(`behind beside near of inside outside into onto under opposite towards? along across through past over
  a?round up down next_to close_to out_of in_front_of on_top_of`);
/** These may also start a condition, as in "on a hit", so only terrain may follow them. */
const LOOSE_LINK = anyOf('in on at by');
const TERRAIN = anyOf(`alley(?:way)? area bank barn berm bridge building bunker bush canal car compound corner courtyard
  cover crater crop crossroad culvert ditch door(?:way)? edge entrance fence field floor garden gate(?:way)? grass
  ground grove hedge(?:row)? hill house hut junction lane line market mosque orchard path pen position ridge river
  road rock roof(?:top)? room rubble ruin sandbag school shed shop side square stair stall stream street tower track
  tree(?:line)? trench truck vehicle village wadi wall well window wood wreck yard mud stone low`);
const BEARING = anyOf('(?:north|south)?(?:east|west) north south left right forwards?');
const MARK = `(?:(?:building|house|compound) [a-z]|${TERRAIN}(?:e?s)?|${BEARING}|\\d+(?: inch(?:es)?)?)`;
/** The word after an article is a noun or describes one, whatever it is. */
const THING = `(?:(?:the|an?|his|her) [^ ]+|${MARK})(?: (?:${MARK}|end|point))*`;
const LINKED = `(?:${LINK} ${THING}|${LOOSE_LINK} (?:(?:the|an?) (?:[^ ]+ )?)?${TERRAIN}(?:e?s)?(?: ${MARK})*)`;
const PLACE = new RegExp(`^(?:(?:${THING}|${LINKED})(?: ${LINKED}){0,2}|(?:(?:${THING} )?${LINK} )?(.+))$`);
const LONGEST = 80;
/** "Withdraw the shot" and "move the truck" name no place. */
const IS_LED = /(?:to|\bat|\bfor|[:>→–—-]) ?$/;
const LEADS_ITSELF = new RegExp(`^(?:${LINK} |${LOOSE_LINK} |${BEARING}\\b|\\d)`);

/** Returns an error message unless the order's place was in quotes, or stands in `text` and can only be a place. */
export function doubtPlace(
  { setup: { names } }: Position,
  { to, place = to }: { kind: string; to?: string; place?: string },
  text: string,
  tokens: readonly Token[],
): string | undefined {
  if (place === undefined || tokens.some((token) => token.word === '' && token.text === place)) return undefined;
  const said = fold(place);
  const [whole, name] = (said.length <= LONGEST && PLACE.exec(said)) || [];
  const [before, after = ''] = tokens
    .map(({ word }) => word)
    .join(' ')
    .split(` ${said}`);
  // In "move to the well cover B", the grammar would give the move to B.
  const isCutShort = names.figures.find(after.trim()) !== undefined;
  const isPlain = whole && (!name || names.pieces.find(name)) && (LEADS_ITSELF.test(said) || IS_LED.test(before));
  return isPlain && !isCutShort && fold(text).includes(said)
    ? undefined
    : 'This may be more than a place. Give just the place, or put it in quotes.';
}
