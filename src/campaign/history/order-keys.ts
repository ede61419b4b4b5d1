import { listOrders } from '../../core/orders/read';
import { readOrderFile } from '../../core/orders/read-file';
import { IGNORE_PROBLEMS } from '../../core/problems';
import { orderFileText } from '../../engine/order-sheet';
import type { ReadTurn } from '../../engine/turn';
import type { Campaign } from '../folder/campaign';

/**
 * The campaign with a draft in keys of each order file that has sentences. A turn is stored so, in order that its replay
 * never depends on the grammar.
 */
export function withOrdersInKeys(campaign: Campaign, { number: turn, position, orderFiles }: ReadTurn): Campaign {
  const { orders: book, sides } = campaign.system;
  return sides.reduce((drafted, side) => {
    const file = orderFiles[side];
    if (!file) return drafted;
    const hasSentences =
      ('sentences' in file && Array.isArray(file.sentences) && file.sentences.length > 0) ||
      readOrderFile(book.forms[side], position, file, IGNORE_PROBLEMS).some((item) => 'sentence' in item);
    if (!hasSentences) return drafted;
    const orders = [...listOrders(book, position, side, file, IGNORE_PROBLEMS).keys()];
    const word = file.word === undefined ? undefined : String(file.word);
    return drafted.withDraft(campaign.path(turn, side), orderFileText(book, position, side, { turn, word, orders }));
  }, campaign);
}
