import { sum } from '../../../core/collections';
import { firstOf, ofType } from '../../../core/events';
import { signed } from '../../../core/words';
import type { Event, EventOf, TurnStep } from '../events';
import type { Side } from '../rules/values';

/** An event that opens an order or a battle, with what follows from it. */
export interface Episode {
  /** Absent for events that belong to the step itself, such as a control check. */
  head?: EventOf<'order' | 'battle' | 'lapsed' | 'awaited'>;
  events: Event[];
}

export interface Chapter {
  /** Absent for what comes before phase 1. */
  step?: EventOf<'step'>;
  episodes: Episode[];
}

/** The first event of a control check, which belongs to no order or battle; and the like. */
function standsAlone(event: Event): boolean {
  if (event.type === 'bases-lost') return event.by === 'overrun';
  if (event.type === 'convoy') return event.fate === 'captured';
  return ['control', 'ended', 'strike-released'].includes(event.type);
}

function opensEpisode(event: Event, current: Episode | undefined): event is NonNullable<Episode['head']> {
  if (event.type === 'awaited') return current?.head?.type !== 'battle' || current.head.battle !== event.battle;
  return event.type === 'order' || event.type === 'battle' || event.type === 'lapsed';
}

/** Groups a turn's events by step, and within a step by order or battle. */
export function chaptersOf(events: readonly Event[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const event of events) {
    if (event.type === 'step') {
      chapters.push({ step: event, episodes: [] });
      continue;
    }
    if (chapters.length === 0) chapters.push({ episodes: [] });
    const { episodes } = chapters[chapters.length - 1];
    const current = episodes.at(-1);
    if (opensEpisode(event, current)) episodes.push({ head: event, events: [] });
    else if (!current || event.type === 'late' || (current.head && standsAlone(event)))
      episodes.push({ events: [event] });
    else current.events.push(event);
  }
  return chapters;
}

export function episodesOf(events: readonly Event[]): Episode[] {
  return chaptersOf(events).flatMap(({ episodes }) => episodes);
}

const STEP_TITLES: Record<TurnStep, string> = {
  phase: 'Phase',
  battles: 'Battles',
  drain: 'Opposition',
  activate: 'ACTIVATE',
  sabotage: 'Sabotage',
  resources: 'Gain Resources',
  depletion: 'Convoy Depletion',
  'red-redeployment': "RED's Redeployment",
  'orange-redeployment': "ORANGE's Redeployment",
  reset: 'Seasonal Reset',
  status: 'New MU status',
};

export function stepTitle({ step, phase }: EventOf<'step'>): string {
  return phase === undefined ? STEP_TITLES[step] : `${STEP_TITLES[step]} ${phase}`;
}

/** The steps that open a part of the turn, to which the steps after them belong. */
export const PARTS: Partial<Record<TurnStep, string>> = { drain: 'End of the turn', sabotage: 'Propaganda Turn' };

/** What an order did to its side's RP: "-3 RP; now 12". */
export function rpText({ events }: Episode): string {
  const net = netRp(ofType(events, 'rp'));
  if (!net) return 'No cost';
  return `${signed(net.amount)} RP${net.lost > 0 ? `, of which ${net.lost} over the cap` : ''}; now ${net.total}`;
}

export function rpChanges(events: readonly Event[], side: Side): EventOf<'rp'>[] {
  return ofType(events, 'rp').filter((change) => change.side === side);
}

/** Several changes of one side's RP as one. */
export function netRp(changes: readonly EventOf<'rp'>[]): EventOf<'rp'> | undefined {
  const last = changes.at(-1);
  const all = (key: 'amount' | 'lost'): number => sum(changes.map((change) => change[key]));
  return last && { ...last, amount: all('amount'), lost: all('lost') };
}

export function statusOf({ events }: Episode): 'ran' | 'partial' | 'failed' | 'passed' {
  const passed = firstOf(events, 'passed');
  if (passed) return passed.failed ? 'failed' : 'passed';
  return firstOf(events, 'skipped') ? 'partial' : 'ran';
}

export function awaitedIn({ head, events }: Episode): EventOf<'awaited'> | undefined {
  return head?.type === 'awaited' ? head : firstOf(events, 'awaited');
}

export function progressText(awaited: EventOf<'awaited'> | undefined): string {
  return awaited?.after.length ? 'provisional' : 'unfinished';
}
