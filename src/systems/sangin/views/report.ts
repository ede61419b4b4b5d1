import { type Block, heading, list, paragraph, section, table } from '../../../core/document';
import { chaptersOf, ofType } from '../../../core/events';
import type { TurnReport } from '../../../core/system';
import { listed, titled } from '../../../core/words';
import type { Event, EventOf } from '../events';
import { known, nameOf } from '../rules/figures';
import type { Input, Outcome, Setup } from '../types';
import { meters } from './position';
import { summarise } from './summary';
import { tell } from './tell';
import { cite, sideName } from './words';

const END = 'End of the round';

function initiativeBlocks(setup: Setup, { order }: EventOf<'initiative'>): Block[] {
  const rows = order.map(({ figure, initiative, armour, total }) => [nameOf(setup, figure), initiative, armour, total]);
  const rolls = order.flatMap(({ figure, roll }) => (roll === undefined ? [] : `${nameOf(setup, figure)} ${roll}`));
  const tied = new Set(order.map((entry) => entry.total)).size < order.length;
  const tieBreak = rolls.length > 0 ? `to the higher d100 (${rolls.join(', ')})` : 'in campaign order';
  return [
    heading('Initiative'),
    table(['Figure', 'Card', 'Armour', 'Total'], rows),
    ...(tied ? [paragraph(`Ties go ${tieBreak}${cite('initiative-ties')}.`)] : []),
    heading('Activations'),
    paragraph('A check passes on a d100 at or under its total.'),
  ];
}

function story(setup: Setup, events: readonly Event[]): Block[] {
  const titleOf = (event: Event): string | undefined => {
    if (event.type !== 'activation' && event.type !== 'out-of-action')
      return event.type === 'end-of-round' ? END : undefined;
    const card = known(setup.cards, event.figure);
    return `${titled(card)}, ${sideName(card.side)}`;
  };
  return chaptersOf(events, '', titleOf).flatMap(([title, own]) => {
    const items = own.flatMap((event) => tell(setup, event) ?? []);
    if (title) return section(title, items, title === END ? 2 : 3);
    return [...ofType(own, 'initiative').flatMap((event) => initiativeBlocks(setup, event)), list(items)];
  });
}

function unusedModifiers({ umpire }: Input, events: readonly Event[]): Block[] {
  const rolled = events.flatMap((event) => ('check' in event && 'action' in event ? event.action : []));
  const unused = [...umpire.modifiers.keys()].filter((action) => !rolled.includes(action));
  return unused.length > 0 ? [paragraph(`No check took the umpire's modifier for ${listed(unused)}.`)] : [];
}

export function report(input: Input, outcome: Outcome): TurnReport {
  const { setup } = input;
  const { events } = outcome;
  const detail = story(setup, events);
  if (outcome.status === 'resolved') {
    detail.push(...unusedModifiers(input, events), heading('After the round'), meters({ setup, state: outcome.state }));
  }
  return { ...summarise(input, outcome), detail };
}
