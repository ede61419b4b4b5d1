import { type Document, paragraph, section } from '../core/document';
import { UNEDITED } from '../input/orders';
import { campaignName } from './report';
import { positionKnownTo, type ReadTurn } from './turn';

/** What goes back to a commander: the orders as understood, what they would do, and warnings. */
export function receiptOf(
  read: ReadTurn,
  side: string,
  passedOver: readonly string[] = [],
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
    ...section('Passed over, as no part of the orders', passedOver),
    ...(warnings.length > 0 ? section('Warnings', warnings) : [paragraph('No warnings.')]),
  ];
  const title = `${campaignName(system, edition)}: ${system.sideName(side)}, orders for turn ${number}`;
  return { document: { title, blocks }, warnings };
}
