import { join } from 'node:path';
import { BadInput, refuse } from '../../core/problems';
import { envelopeOf, ordersOfMessage } from '../../engine/message';
import { NO_PLEDGE, pledgeOf, readPledge, SHORTEST_WORD } from '../../engine/pledges';
import type { Opening } from '../../engine/turn';
import { randomWord, writeMessage } from '../../input/messages/write';
import { ProblemList } from '../../input/problem-list';
import { withoutEntry, withValue } from '../../input/yaml/edit';
import type { Campaign } from '../folder/campaign';
import { hasOrders, saveInputs } from '../folder/inputs';
import { messagePath } from '../folder/names';
import { copiesOf } from '../folder/private-copies';
import { bytesOf } from '../folder/read';
import type { FileStep } from '../folder/transaction';
import { pledgesOf, refuseChangedPledges } from './fixed-pledges';
import { hideMessageFile, type ReceivedMessage } from './received';
import { openForOrders } from './take';
import { markBattles } from './wishes';

export interface Pledged {
  pledge: string;
  /** For the coordinator: what the pledge has taken the place of. */
  notices: string[];
}

function savePledge(campaign: Campaign, opening: Opening, side: string, pledge: string, steps: FileStep[]): Pledged {
  const { number: turn, umpire } = opening;
  const former = pledgesOf(opening)[side];
  // They can only be those of an undone attempt. The marks of their battles go with them.
  const withdrawn = former !== pledge && hasOrders(campaign, turn, side) ? [{ remove: campaign.path(turn, side) }] : [];
  const entries =
    withdrawn.length > 0 ? markBattles(campaign, opening, side, { orders: [], byHand: [] }) : umpire.source;
  const text = withoutEntry(withValue(entries.text, ['pledges', side], pledge), ['defaulted', side]);
  try {
    refuseChangedPledges(campaign, campaign.readWithOverrides(turn, { umpire: text }, []), opening);
  } catch (error) {
    // The line that it points to was never written.
    throw error instanceof BadInput ? new BadInput(error.problems.map(({ message }) => ({ message }))) : error;
  }
  saveInputs(campaign, turn, { umpire: text }, [...steps, ...withdrawn]);
  const name = campaign.system.sideName(side);
  return {
    pledge,
    notices: [
      ...(former && former !== pledge
        ? [`This replaces the pledge ${former}, which no longer counts. If that was posted, say so.`]
        : []),
      ...(withdrawn.length > 0 ? [`The orders that ${name} gave before the turn was reopened no longer count.`] : []),
    ],
  };
}

export function recordPledge(campaign: Campaign, turn: number, side: string, typed: string): Pledged {
  return savePledge(campaign, openForOrders(campaign, turn), side, readPledge(typed) ?? refuse(NO_PLEDGE), []);
}

/**
 * Pledges a side's own orders. They get a long random word unless they have one, and are kept for `take`. Orders that
 * are pledged already keep their word, and so their pledge.
 */
export function makePledge(
  campaign: Campaign,
  turn: number,
  side: string,
  received: ReceivedMessage,
): Pledged & { message: string; kept: string } {
  const opening = openForOrders(campaign, turn);
  const hidden = hideMessageFile(campaign, received);
  const envelope = envelopeOf(opening, side);
  const { orders, word: own = '' } = ordersOfMessage(opening, side, received);
  const path = messagePath(campaign.folder(turn), side);
  const textOf = (copy: string): string => String(bytesOf(join(campaign.dir, copy)));
  const wordOf = (name: string): string =>
    new ProblemList().attempt(() => ordersOfMessage(opening, side, { name, text: textOf(name) }).word) ?? '';
  const isPledged = (word: string): boolean =>
    word.startsWith(own) && pledgeOf(envelope, orders, word) === pledgesOf(opening)[side];
  const isStrong = own.length >= SHORTEST_WORD && /\d/.test(own);
  const word =
    copiesOf(campaign.dir, path).map(wordOf).find(isPledged) ??
    (isStrong ? own : [own, randomWord()].filter(Boolean).join('-'));
  const message = writeMessage(envelope, orders, word);
  const steps = [
    { keep: `${campaign.folder(turn)}/${side}-pledged.txt`, text: received.bytes },
    { keep: path, text: message },
  ];
  const { pledge, notices } = savePledge(campaign, opening, side, pledgeOf(envelope, orders, word), steps);
  return { pledge, notices: [...hidden, ...notices], message, kept: campaign.display(copiesOf(campaign.dir, path)[0]) };
}
