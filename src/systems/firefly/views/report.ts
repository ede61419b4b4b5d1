import { type Block, heading, list, paragraph, strong, table } from '../../../core/document';
import { ofType } from '../../../core/events';
import type { TurnReport } from '../../../core/system';
import type { Outcome, TurnInput } from '../../../core/turn';
import { counted } from '../../../core/words';
import type { Event } from '../events';
import { totalValue } from '../rules/forces';
import type { Firefly, Setup, State } from '../types';
import { forcesBlocks, settlementCount } from './position';
import { tell } from './tell';
import { areaName, cited, endingText } from './words';

type Section = 'Spending' | 'Movement' | 'Supply' | 'Engagements' | 'End of the turn';

export function report(input: TurnInput<Firefly>, outcome: Outcome<Firefly>): TurnReport {
  const { setup } = input;
  const { events } = outcome;
  const detail = sections(setup, events);
  if (outcome.status === 'waiting') {
    return { summary: [list(ofType(events, 'supply', 'engagement').map((event) => tell(setup, event).text))], detail };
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
      ? [tell(setup, event).text]
      : [];
  });
  const failed = ofType(events, 'skipped').length;
  return failed > 0 ? [...lines, `${counted(failed, 'order')} did not run in full.`] : lines;
}

function changes(setup: Setup, before: State, after: State): Block {
  const rows: [string, (state: State) => string | number][] = [
    ['Settlements controlled', (state) => settlementCount({ setup, state })],
    ['Supply', (state) => setup.rules['supply-levels'][state.supply]],
    ['COIN', (state) => state.coin],
    ['Depleted squads', (state) => state.squads.filter((squad) => squad.depleted).length],
    ['Cells', (state) => state.cells.length],
    ['Total cell value', (state) => totalValue(state.cells)],
    ['Growth points', (state) => state.growth],
  ];
  return table(
    ['Standing', 'Before', 'After'],
    rows.map(([label, value]) => [label, value(before), value(after)]),
  );
}

function sections(setup: Setup, events: readonly Event[]): Block[] {
  const lines = (some: readonly Event[]): Block => list(some.map((event) => cited(tell(setup, event))));
  const titles: Section[] = ['Spending', 'Movement', 'Supply', 'Engagements', 'End of the turn'];
  return titles.flatMap((title) => {
    const own = events.filter((event) => sectionOf(event) === title);
    if (own.length === 0) return [];
    if (title !== 'Engagements') return [heading(title), lines(own)];
    return ofType(own, 'engagement').flatMap(({ area }) => [
      heading(`Engagement in ${areaName(setup, area)}`),
      lines(own.filter((event) => 'area' in event && event.area === area)),
    ]);
  });
}

function sectionOf(event: Event): Section {
  switch (event.type) {
    case 'skipped':
      return 'side' in event ? 'Movement' : 'Spending';
    case 'asset-bought':
      return event.use === 'at-table' ? 'Engagements' : 'Spending';
    case 'cell-founded':
    case 'cell-grew':
    case 'protection-bought':
    case 'asset-unneeded':
      return 'Spending';
    case 'moved':
      return 'Movement';
    case 'road-guarded':
    case 'blockade':
    case 'supply':
      return 'Supply';
    case 'engagement':
    case 'result':
    case 'cell-loss':
    case 'quality-rolls':
    case 'fell-back':
    case 'cornered':
      return 'Engagements';
    default:
      return 'End of the turn';
  }
}
