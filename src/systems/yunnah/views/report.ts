import { type Block, heading, list, paragraph, table } from '../../../core/document';
import { chaptersOf, firstOf, ofType } from '../../../core/events';
import type { TurnReport } from '../../../core/system';
import { beforeAndAfter } from '../../../core/views';
import { capitalised } from '../../../core/words';
import type { Event } from '../events';
import { missionName } from '../rules/missions';
import { picker, rosterOf } from '../rules/position';
import { SIDES } from '../rules/values';
import type { Input, Outcome, Setup, State } from '../types';
import { FATE_WORDS, paymentCause } from './ledger';
import { forceSheet, supportRolls, terms } from './sheets';
import { sentences } from './tell';
import { grouped, sideDoes, sideName, unitName } from './words';

const HEADLINES: ReadonlySet<Event['type']> = new Set([
  'no-strike',
  'undefended',
  'unopposed',
  'fought',
  'damaged',
  'destroyed',
  'cargo',
  'left-behind',
  'palace',
  'sabotage',
  'rebuilt',
  'trained',
  'bought',
  'skipped',
  'ended',
] as const);

/** The first of these opens the part of the week that follows the fighting. */
const LULL: ReadonlySet<string> = new Set([
  ...['rebuilding', 'trained', 'joined', 'bought', 'ready', 'blockaded', 'rebuilt'],
  ...['rebuild', 'sabotage', 'train', 'recruit', 'arm', 'buy'],
]);

export function report(input: Input, outcome: Outcome): TurnReport {
  const { setup } = input;
  const { events } = outcome;
  if (outcome.status === 'waiting') return { summary: [list(sentences(setup, events))], detail: [] };
  const headlines = events.flatMap((event, index) => [
    ...(HEADLINES.has(event.type) ? sentences(setup, [event]) : []),
    ...(event.type === 'fought' ? losses(setup, events.slice(index + 1)) : []),
  ]);
  const next = outcome.state.result
    ? []
    : [paragraph(`${sideDoes(picker(outcome.state), 'pick')} the mission next week.`)];
  return {
    summary: [
      list(headlines.length > 0 ? headlines : ['The week passes quietly.']),
      balance(input.state, outcome.state),
      ...next,
    ],
    detail: [...story(setup, events), ...accounts(setup, events)],
  };
}

/** The casualties that come before the next battle in `events`. */
function losses(setup: Setup, events: readonly Event[]): string[] {
  const next = events.findIndex(({ type }) => type === 'fought');
  const casualties = ofType(next < 0 ? events : events.slice(0, next), 'casualty');
  return SIDES.flatMap((side) => {
    const own = casualties.filter((casualty) => casualty.side === side);
    const names = own.map(({ unit, fate }) => `${unitName(setup, unit)} ${FATE_WORDS[fate]}`);
    return names.length > 0 ? [`Casualties of the ${sideName(side)}: ${names.join(', ')}.`] : [];
  });
}

function balance(before: State, after: State): Block {
  return beforeAndAfter(
    'Track',
    [before, after],
    [
      ['Initiative', (state) => grouped(state.initiative)],
      ...SIDES.flatMap((side) => [
        [`${sideName(side)}: units`, (state: State) => grouped(rosterOf(state, side).length)] as const,
        [`${sideName(side)}: credits`, (state: State) => grouped(state[side].credits)] as const,
      ]),
    ],
  );
}

function chapterOf(event: Event): string | undefined {
  if (event.type === 'strike') return `${capitalised(missionName(event.target))} (${event.strike})`;
  if (event.type === 'launched') return capitalised(missionName(event.mission));
  return LULL.has('order' in event ? event.order : event.type) ? 'The rest of the week' : undefined;
}

/** A chapter has one battle at most, whose set-up parts what led to it from its result. */
function story(setup: Setup, events: readonly Event[]): Block[] {
  return chaptersOf(events, 'The week opens', chapterOf).flatMap(([title, own]) => {
    const briefed = firstOf(own, 'briefed');
    if (!briefed) return [heading(title), list(sentences(setup, own))];
    const { briefing } = briefed;
    return [
      heading(title),
      list(sentences(setup, own.slice(0, own.indexOf(briefed)))),
      paragraph([...terms(briefing), ...supportRolls(briefing.support)].join(' ')),
      ...SIDES.flatMap((side) => forceSheet(setup, briefing, side)),
      heading('Result', 3),
      list(sentences(setup, own.slice(own.indexOf(briefed)))),
    ];
  });
}

export function accounts(setup: Setup, events: readonly Event[]): Block[] {
  const rows = ofType(events, 'credits').map((event) => [
    sideName(event.side),
    capitalised(paymentCause(setup, event)),
    `${event.amount > 0 ? '+' : ''}${grouped(event.amount)}`,
    grouped(event.now),
  ]);
  return rows.length > 0 ? [heading('Credits'), table(['Side', 'For', 'Amount', 'Left'], rows)] : [];
}
