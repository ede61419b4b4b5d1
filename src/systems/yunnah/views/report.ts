import { type Block, heading, list, paragraph, table } from '../../../core/document';
import { chaptersOf, firstOf, ofType } from '../../../core/events';
import type { TurnReport } from '../../../core/system';
import { capitalised } from '../../../core/words';
import type { Event } from '../events';
import { missionName } from '../rules/missions';
import { SIDES } from '../rules/values';
import type { Input, Outcome, Setup } from '../types';
import { paymentCause } from './ledger';
import { forceSheet, supportRolls, terms } from './sheets';
import { summarise } from './summary';
import { sentences } from './tell';
import { grouped, sideName } from './words';

/** The first of these opens the part of the week that follows the fighting. */
const LULL: ReadonlySet<string> = new Set([
  ...['rebuilding', 'trained', 'joined', 'bought', 'ready', 'blockaded', 'rebuilt'],
  ...['rebuild', 'sabotage', 'train', 'recruit', 'arm', 'buy'],
]);

export function report(input: Input, outcome: Outcome): TurnReport {
  const { setup } = input;
  const { events } = outcome;
  const detail = outcome.status === 'waiting' ? [] : [...story(setup, events), ...accounts(setup, events)];
  return { ...summarise(input, outcome), detail };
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
      ...SIDES.flatMap((side) => [heading(`The ${sideName(side)}`, 3), ...forceSheet(setup, briefing, side)]),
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
  if (rows.length === 1) {
    const [side, cause, amount, left] = rows[0];
    return [paragraph(`${cause}: ${amount} credits for the ${side}, which makes ${left}.`)];
  }
  return rows.length > 0 ? [heading('Credits'), table(['Side', 'For', 'Amount', 'Left'], rows)] : [];
}
