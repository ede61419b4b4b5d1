import { type Document, paragraph, section } from '../core/document';
import { UNEDITED } from '../input/orders';
import { campaignName } from './report';
import { positionKnownTo, type ReadTurn } from './turn';

/** What was decided about a message, beyond its orders. */
export interface Decisions {
  passedOver: string[];
  reworded: string[];
  /** The operations whose battles are fought by hand, as sentences. */
  byHand: string[];
}

/** What goes back to a commander: the orders as understood, what they would do, and warnings. */
export function receiptOf(
  read: ReadTurn,
  side: string,
  { passedOver = [], reworded = [], byHand = [] }: Partial<Decisions> = {},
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
  const word = orderFiles[side]?.word;
  const blocks = [
    ...receipt.blocks,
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
  const title = `${campaignName(system, edition)}: ${system.sideName(side)}, orders for turn ${number}`;
  return { document: { title, blocks }, warnings };
}
