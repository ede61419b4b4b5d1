import { type Document, paragraph, section } from '../core/document';
import { listed } from '../core/words';
import { UNEDITED } from '../input/orders';
import { campaignName } from './report';
import { positionKnownTo, type ReadTurn } from './turn';

/** What was decided about a message, beyond its orders. */
export interface Decisions {
  passedOver: string[];
  reworded: string[];
  /** The operations whose battles are fought by hand, as sentences. */
  byHand: string[];
  /** The player who sent it, where a side has several. */
  player?: string;
}

/** What goes back to a commander: the orders as understood, what they would do, and warnings. */
export function receiptOf(
  read: ReadTurn,
  side: string,
  { passedOver = [], reworded = [], byHand = [], player }: Partial<Decisions> = {},
): { document: Document; warnings: string[] } {
  const {
    game: { system },
    input,
    edition,
    number,
    orderFiles,
    unedited,
    umpire,
  } = read;
  const receipt = system.views.receipt(positionKnownTo(read, side), side, input.orders[side]);
  const warnings = [...(unedited.includes(side) ? [UNEDITED] : []), ...receipt.warnings];
  const awaited = read.awaited[side];
  const word = orderFiles[side]?.word;
  const blocks = [
    ...(player
      ? [paragraph(`Your orders are taken. These are all the orders of ${system.sideName(side)} so far.`)]
      : []),
    ...receipt.blocks,
    ...(awaited ? [paragraph(`Orders have yet to come from ${listed(awaited)}.`)] : []),
    ...(word === undefined ? [] : [paragraph(`The word for the dice is "${word}".`)]),
    ...(umpire.file.pledges?.[side] && orderFiles[side] ? [paragraph('These orders match the pledge.')] : []),
    ...byHand.map((sentence) => paragraph(`If ${sentence} leads to a battle, that is fought by hand.`)),
    ...section('Passed over by the coordinator', passedOver),
    ...section('Reworded by the coordinator', reworded),
    ...(passedOver.length + reworded.length > 0
      ? [paragraph('If the orders above are not what you meant, say so now.')]
      : []),
    ...(warnings.length > 0 ? section('Warnings', warnings) : [paragraph('No warnings.')]),
  ];
  const title = `${campaignName(system, edition)}: ${player ?? system.sideName(side)}, orders for turn ${number}`;
  return { document: { title, blocks }, warnings };
}
