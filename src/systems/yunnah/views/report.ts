import { type Block, heading, list, paragraph, table } from '../../../core/document';
import { ofType } from '../../../core/events';
import type { TurnReport } from '../../../core/system';
import type { Outcome } from '../../../core/turn';
import { capitalised } from '../../../core/words';
import type { Event } from '../events';
import { missionName } from '../rules/missions';
import { picker, rosterOf } from '../rules/position';
import { SIDES } from '../rules/values';
import type { Input, Setup, State, Yunnah } from '../types';
import { sentences } from './chronicle';
import { FATE_WORDS, paymentCause } from './ledger';
import { forceSheet, supportRolls, terms } from './sheets';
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

export function report(input: Input, outcome: Outcome<Yunnah>): TurnReport {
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
  const row = (label: string, value: (state: State) => number): string[] => [
    label,
    grouped(value(before)),
    grouped(value(after)),
  ];
  return table(
    ['Track', 'Before', 'After'],
    [
      row('Initiative', (state) => state.initiative),
      ...SIDES.flatMap((side) => [
        row(`${sideName(side)}: units`, (state) => rosterOf(state, side).length),
        row(`${sideName(side)}: credits`, (state) => state[side].credits),
      ]),
    ],
  );
}

function chapterOf(event: Event): string | undefined {
  if (event.type === 'strike') return `${capitalised(missionName(event.target))} (${event.strike})`;
  if (event.type === 'launched') return capitalised(missionName(event.mission));
  return LULL.has('order' in event ? event.order : event.type) ? 'The rest of the week' : undefined;
}

function story(setup: Setup, events: readonly Event[]): Block[] {
  let chapter = 'The week opens';
  const blocks = [heading(chapter)];
  let run: Event[] = [];
  const flush = (): void => {
    blocks.push(list(sentences(setup, run)));
    run = [];
  };
  for (const event of events) {
    const opened = chapterOf(event);
    if (opened && opened !== chapter) {
      flush();
      chapter = opened;
      blocks.push(heading(chapter));
    }
    run.push(event);
    if (event.type !== 'briefed') continue;
    const { briefing } = event;
    flush();
    blocks.push(
      paragraph([...terms(briefing), ...supportRolls(briefing.support)].join(' ')),
      ...SIDES.flatMap((side) => forceSheet(setup, briefing, side)),
      heading('Result', 3),
    );
  }
  flush();
  return blocks;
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
