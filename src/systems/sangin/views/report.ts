import { type Block, heading, list, paragraph, section, strong, table } from '../../../core/document';
import { chaptersOf, ofType } from '../../../core/events';
import type { TurnReport } from '../../../core/system';
import { counted, listed, titled } from '../../../core/words';
import type { Event, EventOf } from '../events';
import { known, nameOf, sideOf } from '../rules/figures';
import { SIDES } from '../rules/values';
import type { Input, Outcome, Setup } from '../types';
import { headline } from './chronicle';
import { meters } from './position';
import { tell } from './tell';
import { cite, sideName } from './words';

const END = 'End of the round';

function tally(input: Input, events: readonly Event[]): string[] {
  return SIDES.map((side) => {
    const own = events.filter((event) => 'figure' in event && sideOf(input, event.figure) === side);
    const score = (noun: string, ...types: Event['type'][]): string[] => {
      const checks = own.flatMap((event) => (types.includes(event.type) && 'check' in event ? event.check : []));
      const passed = checks.filter((check) => check.passed).length;
      return checks.length > 0 ? [`${passed} of ${counted(checks.length, noun)}`] : [];
    };
    const scores = listed([
      ...score('spot check', 'spot'),
      ...score('attack roll', 'shot', 'area-fire', 'burst', 'cqb'),
    ]);
    const skipped = ofType(own, 'skipped').length;
    const lapsed = skipped > 0 ? `; ${counted(skipped, 'action')} could not be taken` : '';
    return `${sideName(side)} ${scores ? `passed ${scores}` : 'made no spot checks or attacks'}${lapsed}.`;
  });
}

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
  const notable = ofType(events, 'hit', 'injury', 'suppressed', 'witness', 'wound-suppression', 'surrender');
  const news = notable.flatMap((event) => headline(setup, event) ?? []);
  const highlights = list([...(events[0].type === 'initiative' ? tally(input, events) : []), ...news]);
  const detail = story(setup, events);
  if (outcome.status === 'waiting') return { summary: [paragraph('The round so far:'), highlights], detail };
  const result = ofType(events, 'result').flatMap((event) => tell(setup, event) ?? []);
  return {
    summary: [...result.map((text) => paragraph(strong(text))), highlights, meters({ setup, state: outcome.state })],
    detail: [...detail, ...unusedModifiers(input, events)],
  };
}
