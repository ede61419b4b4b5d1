import { type Block, heading, list, paragraph, strong, table } from '../../../core/document';
import { ofType } from '../../../core/events';
import type { TurnReport } from '../../../core/system';
import type { Outcome, TurnInput } from '../../../core/turn';
import { counted, listed, titled } from '../../../core/words';
import type { Event, EventOf } from '../events';
import { known, nameOf, sideOf } from '../rules/figures';
import { SIDES } from '../rules/values';
import type { Sangin, Setup } from '../types';
import { headline } from './chronicle';
import { meters } from './position';
import { tell } from './tell';
import { cite, sideName } from './words';

const HEADLINES: readonly Event['type'][] = [
  'hit',
  'injury',
  'suppressed',
  'witness',
  'wound-suppression',
  'surrender',
];

function tally(input: TurnInput<Sangin>, events: readonly Event[]): string[] {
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
  const blocks: Block[] = [];
  let title: Block | undefined;
  let items: string[] = [];
  const close = (next?: Block): void => {
    if (items.length > 0) blocks.push(...(title ? [title] : []), list(items));
    [title, items] = [next, []];
  };
  let active: string | undefined;
  for (const event of events) {
    if (event.type === 'initiative') blocks.push(...initiativeBlocks(setup, event));
    if ((event.type === 'activation' || event.type === 'out-of-action') && event.figure !== active) {
      const card = known(setup.cards, event.figure);
      active = card.id;
      close(heading(`${titled(card)}, ${sideName(card.side)}`, 3));
    }
    if (event.type === 'end-of-round') close(heading('End of the round'));
    const text = tell(setup, event);
    if (text !== undefined) items.push(text);
  }
  close();
  return blocks;
}

function unusedModifiers({ umpire }: TurnInput<Sangin>, events: readonly Event[]): Block[] {
  const rolled = events.flatMap((event) => ('check' in event && 'action' in event ? event.action : []));
  const unused = [...umpire.modifiers.keys()].filter((action) => !rolled.includes(action));
  return unused.length > 0 ? [paragraph(`No check took the umpire's modifier for ${listed(unused)}.`)] : [];
}

export function report(input: TurnInput<Sangin>, outcome: Outcome<Sangin>): TurnReport {
  const { setup } = input;
  const { events } = outcome;
  const news = events.flatMap((event) => (HEADLINES.includes(event.type) && headline(setup, event)) || []);
  const highlights = list([...(events[0].type === 'initiative' ? tally(input, events) : []), ...news]);
  const detail = story(setup, events);
  if (outcome.status === 'waiting') return { summary: [paragraph('The round so far:'), highlights], detail };
  const result = ofType(events, 'result').flatMap((event) => tell(setup, event) ?? []);
  return {
    summary: [...result.map((text) => paragraph(strong(text))), highlights, meters({ setup, state: outcome.state })],
    detail: [...detail, ...unusedModifiers(input, events)],
  };
}
