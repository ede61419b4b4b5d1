import { type Block, heading, list, paragraph, section, strong } from '../../../core/document';
import { firstOf, ofType } from '../../../core/events';
import type { Order } from '../../../core/orders/form';
import { sentenceOf } from '../../../core/orders/print';
import type { TurnReport } from '../../../core/system';
import type { Outcome, TurnInput } from '../../../core/turn';
import type { Event } from '../events';
import { book } from '../orders/book';
import { type Orders, orderName, PASS } from '../orders/types';
import { SIDES, type Side, sideName } from '../rules/values';
import type { Coin2, Setup } from '../types';
import { battleBlocks } from './battle';
import { ledgers } from './ledgers';
import { Narrator } from './narrator';
import { position } from './position';
import { type Chapter, chaptersOf, type Episode, PARTS, rpText, statusOf, stepTitle } from './story';
import { summarise } from './summary';
import { battleTitle } from './words';

const STATUS_TEXT = {
  ran: '',
  passed: '',
  partial: ' It runs in part.',
  failed: ' It cannot run, and becomes a PASS.',
};

/** An order as understood, in plain words: "MARCH 1A and 1B to Doshi". Naming things takes no state. */
export function orderText(setup: Setup, side: Side, order: Order): string {
  return sentenceOf(book.forms[side], { setup, state: undefined }, order);
}

/** An order, what it did and what it cost. */
export function orderBlocks(narrator: Narrator, orders: Orders, episode: Episode): Block[] {
  const { head } = episode;
  const sentences = narrator.episode(episode);
  if (head?.type !== 'order') return sentences.length > 0 ? [paragraph(sentences.join(' '))] : [];
  const order = orders[head.side].operations[head.phase - 1] ?? PASS;
  const title = `${sideName(head.side)} (${head.order}): ${orderText(narrator.setup, head.side, order)}.`;
  const rp = rpText(episode);
  return [paragraph(strong(title), `${STATUS_TEXT[statusOf(episode)]} ${rp}.`), list(sentences)];
}

function chapterBlocks(narrator: Narrator, orders: Orders, { step, episodes }: Chapter): Block[] {
  if (!step) return [list(episodes.flatMap((episode) => narrator.episode(episode)))];
  const title = stepTitle(step);
  if (step.step === 'phase')
    return [heading(title), ...episodes.flatMap((episode) => orderBlocks(narrator, orders, episode))];
  if (step.step === 'battles') {
    const isPrelude = (episode: Episode | undefined): boolean => episode?.events[0]?.type === 'late';
    const blocks = episodes.flatMap((episode, index) => {
      if (isPrelude(episode)) return [];
      const prelude = isPrelude(episodes[index - 1]) ? narrator.episode(episodes[index - 1]) : [];
      const isAftermath = index > 0 && !episode.head && index === episodes.length - 1;
      return [...(isAftermath ? [heading('After the battles', 3)] : []), ...battleBlocks(narrator, episode, prelude)];
    });
    return [heading(title), ...blocks];
  }
  const part = PARTS[step.step];
  const sentences = episodes.flatMap((episode) => narrator.episode(episode));
  return [...(part ? [heading(part)] : []), ...section(title, sentences, step.step === 'status' ? 2 : 3)];
}

/** The orders and battles that the end of the campaign cut off (K7, K8, K11). */
export function cutOff(setup: Setup, orders: Orders, events: readonly Event[]): Block[] {
  if (!firstOf(events, 'ended')) return [];
  const played = ofType(events, 'order').map(({ order }) => order);
  const settled = ofType(events, 'battle', 'lapsed').map(({ battle }) => battle);
  const items = [
    ...SIDES.flatMap((side) =>
      orders[side].operations.flatMap((order, slot) => {
        const name = orderName(side, slot + 1);
        return played.includes(name) ? [] : `${sideName(side)} (${name}): ${orderText(setup, side, order)}.`;
      }),
    ),
    ...ofType(events, 'declared')
      .filter(({ battle }) => !settled.includes(battle))
      .map((battle) => `Battle ${battle.battle}: ${battleTitle(setup, battle)}.`),
  ];
  return items.length > 0 ? [paragraph('The campaign ends before these are played:'), list(items)] : [];
}

function closingPosition(setup: Setup, outcome: Outcome<Coin2>): Block[] {
  if (outcome.status === 'resolved') return [heading('The position now'), ...position({ setup, state: outcome.state })];
  return outcome.interim ? [heading('The position so far'), ...position({ setup, state: outcome.interim })] : [];
}

export function report(input: TurnInput<Coin2>, outcome: Outcome<Coin2>): TurnReport {
  const { setup, state, orders } = input;
  const { events } = outcome;
  const narrator = new Narrator(setup, events);
  const detail = [
    ...chaptersOf(events).flatMap((chapter) => chapterBlocks(narrator, orders, chapter)),
    ...cutOff(setup, orders, events),
    ...ledgers(setup, state, events),
    ...closingPosition(setup, outcome),
  ];
  return { ...summarise(narrator, input, outcome), detail };
}
