import type { Event, EventOf, Step } from '../events';

/** An event that opens an order or a battle, with what follows from it. */
export interface Scene {
  /** Absent for events that belong to the step itself, such as a control check. */
  head?: EventOf<'order' | 'battle' | 'lapsed' | 'awaited'>;
  events: Event[];
}

export interface Chapter {
  /** Absent for what comes before phase 1. */
  step?: EventOf<'step'>;
  scenes: Scene[];
}

/** The first event of a control check, which belongs to no order or battle; and the like. */
function standsAlone(event: Event): boolean {
  if (event.type === 'bases-lost') return event.by === 'overrun';
  if (event.type === 'convoy') return event.fate === 'captured';
  return ['control', 'ended', 'strike-released'].includes(event.type);
}

function opensScene(event: Event, current: Scene | undefined): event is NonNullable<Scene['head']> {
  if (event.type === 'awaited') return current?.head?.type !== 'battle' || current.head.battle !== event.battle;
  return event.type === 'order' || event.type === 'battle' || event.type === 'lapsed';
}

/** Groups a turn's events by step, and within a step by order or battle. */
export function chaptersOf(events: readonly Event[]): Chapter[] {
  const chapters: Chapter[] = [];
  for (const event of events) {
    if (event.type === 'step') {
      chapters.push({ step: event, scenes: [] });
      continue;
    }
    if (chapters.length === 0) chapters.push({ scenes: [] });
    const { scenes } = chapters[chapters.length - 1];
    const current = scenes.at(-1);
    if (opensScene(event, current)) scenes.push({ head: event, events: [] });
    else if (!current || event.type === 'late' || (current.head && standsAlone(event)))
      scenes.push({ events: [event] });
    else current.events.push(event);
  }
  return chapters;
}

export function scenesOf(events: readonly Event[]): Scene[] {
  return chaptersOf(events).flatMap(({ scenes }) => scenes);
}

const STEP_TITLES: Record<Step, string> = {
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
export const PARTS: Partial<Record<Step, string>> = { drain: 'End of the turn', sabotage: 'Propaganda Turn' };
