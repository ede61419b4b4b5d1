import { type Block, heading, list, paragraph, section, strong } from '../../../core/document';
import { ofType } from '../../../core/events';
import type { TurnReport } from '../../../core/system';
import { beforeAndAfter } from '../../../core/views';
import { counted } from '../../../core/words';
import type { Event } from '../events';
import { totalValue } from '../rules/forces';
import type { Input, Outcome, Setup, State } from '../types';
import { forcesBlocks, settlementCount } from './position';
import { briefly, tell } from './tell';
import { areaName, endingText } from './words';

const SECTIONS = ['Spending', 'Movement', 'Supply', 'Engagements', 'End of the turn'] as const;

export function report(input: Input, outcome: Outcome): TurnReport {
  const { setup } = input;
  const { events } = outcome;
  const detail = sections(setup, events);
  if (outcome.status === 'waiting') {
    return { summary: [list(ofType(events, 'supply', 'engagement').map((event) => briefly(setup, event)))], detail };
  }
  const { state } = outcome;
  const ending = state.result ? [paragraph(strong(endingText(state.result)))] : [];
  return {
    summary: [...ending, list(headlines(setup, events)), changes(setup, input.state, state)],
    detail: [...detail, heading('Forces after the turn'), ...forcesBlocks({ setup, state })],
  };
}

function headlines(setup: Setup, events: readonly Event[]): string[] {
  const lines = events.flatMap((event) => {
    if (event.type === 'quality-rolls') {
      return event.failures > 0 && !event.wasDepleted ? [`${event.squad} is depleted.`] : [];
    }
    if (event.type === 'rested') return event.recovered ? [`${event.squad} recovers.`] : [];
    if (event.type === 'cell-loss') return event.to === 0 ? [`${event.cell} is destroyed.`] : [];
    return ['supply', 'result', 'route-closed', 'control', 'control-pending'].includes(event.type)
      ? [briefly(setup, event)]
      : [];
  });
  const failed = ofType(events, 'skipped').length;
  return failed > 0 ? [...lines, `${counted(failed, 'order')} did not run in full.`] : lines;
}

function changes(setup: Setup, before: State, after: State): Block {
  return beforeAndAfter(
    'Standing',
    [before, after],
    [
      ['Settlements controlled', (state) => settlementCount({ setup, state })],
      ['Supply', (state) => setup.rules['supply-levels'][state.supply]],
      ['COIN', (state) => state.coin],
      ['Depleted squads', (state) => state.squads.filter((squad) => squad.depleted).length],
      ['Cells', (state) => state.cells.length],
      ['Total cell value', (state) => totalValue(state.cells)],
      ['Growth points', (state) => state.growth],
    ],
  );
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
