import { type Block, heading, section } from '../../../core/document';
import { ofType } from '../../../core/events';
import type { TurnReport } from '../../../core/system';
import type { Event } from '../events';
import type { Input, Outcome, Setup } from '../types';
import { forcesBlocks } from './position';
import { summarise } from './summary';
import { tell } from './tell';
import { areaName } from './words';

const SECTIONS = ['Spending', 'Movement', 'Supply', 'Engagements', 'End of the turn'] as const;

export function report(input: Input, outcome: Outcome): TurnReport {
  const { setup } = input;
  const { events } = outcome;
  const detail = sections(setup, events);
  if (outcome.status === 'resolved') {
    detail.push(heading('Forces after the turn'), ...forcesBlocks({ setup, state: outcome.state }));
  }
  return { ...summarise(input, outcome), detail };
}

function sections(setup: Setup, events: readonly Event[]): Block[] {
  const lines = (some: readonly Event[]): string[] => some.map((event) => tell(setup, event));
  return SECTIONS.flatMap((title) => {
    const own = events.filter((event) => sectionOf(event) === title);
    if (title !== 'Engagements') return section(title, lines(own));
    return ofType(own, 'engagement').flatMap(({ area }) =>
      section(
        `Engagement in ${areaName(setup, area)}`,
        lines(own.filter((event) => 'area' in event && event.area === area)),
      ),
    );
  });
}

function sectionOf(event: Event): (typeof SECTIONS)[number] {
  const is = (...types: Event['type'][]): boolean => types.includes(event.type);
  if (event.type === 'moved' || (event.type === 'skipped' && 'side' in event)) return 'Movement';
  if (event.type === 'asset-bought') return event.use === 'at-table' ? 'Engagements' : 'Spending';
  if (is('skipped', 'cell-founded', 'cell-grew', 'protection-bought', 'asset-unneeded')) return 'Spending';
  if (is('road-guarded', 'blockade', 'supply')) return 'Supply';
  if (is('engagement', 'result', 'cell-loss', 'quality-rolls', 'fell-back', 'cornered')) return 'Engagements';
  return 'End of the turn';
}
