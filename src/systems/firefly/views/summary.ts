import { groupBy, sum } from '../../../core/collections';
import { type Block, paragraph, section, strong, type Text } from '../../../core/document';
import { firstOf, ofType } from '../../../core/events';
import type { TurnSummary } from '../../../core/system';
import { changesIn, withReport } from '../../../core/views';
import { listed } from '../../../core/words';
import type { Engagement, Event, QualityRolls } from '../events';
import { totalValue } from '../rules/forces';
import type { Side } from '../rules/values';
import type { Input, Outcome, Setup, State } from '../types';
import { tellOrders, tellUncited } from './tell';
import { areaName, endingText } from './words';

/** Whose order an event tells of, if anyone's. */
function actorOf(event: Event): Side | undefined {
  if (event.type === 'moved' || (event.type === 'skipped' && 'side' in event)) return event.side;
  if (event.type === 'skipped') return event.order === 'found' || event.order === 'grow' ? 'insurgents' : 'coalition';
  if (event.type === 'cell-founded' || event.type === 'cell-grew') return 'insurgents';
  return event.type === 'protection-bought' || event.type === 'asset-bought' ? 'coalition' : undefined;
}

function casualtyLine({ squad, kia, pow, serious, failures, wasDepleted }: QualityRolls): string {
  const losses = [kia && `${kia} killed`, pow && `${pow} taken prisoner`, serious && `${serious} seriously wounded`];
  return `${squad} has ${listed(losses.flatMap((text) => text || []))}${failures > 0 && !wasDepleted ? ', and is depleted' : ''}.`;
}

function engagementLine(setup: Setup, { area }: Engagement, events: readonly Event[]): Text {
  const own = events.filter((event) => 'area' in event && event.area === area);
  const retreats = [...groupBy(ofType(own, 'fell-back'), ({ to }) => to)].map(
    ([to, all]) =>
      `${listed(all.map(({ piece }) => piece))} ${all.length > 1 ? 'fall' : 'falls'} back to ${areaName(setup, to)}.`,
  );
  const sentences = [
    ...ofType(own, 'engagement', 'result').map((event) => tellUncited(setup, event)),
    ...ofType(own, 'cell-loss').map(({ cell, from, to }) =>
      to === 0 ? `${cell} is destroyed.` : `${cell} shrinks from ${from} to ${to}.`,
    ),
    ...ofType(own, 'quality-rolls').map(casualtyLine),
    ...retreats,
  ];
  return withReport(sentences.join(' '), firstOf(own, 'result')?.report);
}

function supplyLines(setup: Setup, events: readonly Event[]): string[] {
  const cut = ofType(events, 'blockade').flatMap(({ area, hits }) => (hits > 0 ? areaName(setup, area) : []));
  const cause = cut.length > 0 ? `Cells hit the convoys at ${listed(cut)}. ` : '';
  return ofType(events, 'supply').map((event) => cause + tellUncited(setup, event));
}

function standing(setup: Setup, before: State, after: State): Block {
  return changesIn(
    [before, after],
    [
      ['Settlements controlled', (state) => state.controlled.size],
      ['Supply', (state) => setup.rules['supply-levels'][state.supply]],
      ['COIN', (state) => state.coin],
      ['Total cell value', (state) => totalValue(state.cells)],
      ['Growth points', (state) => state.growth],
    ],
  );
}

export function summarise({ setup, state }: Input, outcome: Outcome): TurnSummary {
  const { events } = outcome;
  const lines = (some: readonly Event[]): string[] => some.map((event) => tellUncited(setup, event));
  const battles = ofType(events, 'engagement').map((engagement) => engagementLine(setup, engagement, events));
  const casualties = ofType(events, 'quality-rolls');
  const aftermath = [
    ...supplyLines(setup, events),
    ...lines(ofType(events, 'route-closed', 'control', 'control-pending')),
    ...ofType(events, 'rested').flatMap(({ squad, recovered }) => (recovered ? `${squad} recovers.` : [])),
  ];
  const summary = [
    ...ofType(events, 'ended').map((ending) => paragraph(strong(endingText(ending)))),
    ...(outcome.status === 'resolved' ? [standing(setup, state, outcome.state)] : []),
    ...(['coalition', 'insurgents'] as const).flatMap((side) =>
      section(
        `The ${side}`,
        tellOrders(
          setup,
          events.filter((event) => actorOf(event) === side),
        ),
        3,
      ),
    ),
    ...section('Engagements', battles, 3),
    ...section('Supply and control', aftermath, 3),
  ];
  const losses = {
    'Coalition soldiers killed': sum(casualties.map(({ kia }) => kia)),
    'Coalition soldiers taken prisoner': sum(casualties.map(({ pow }) => pow)),
    'Coalition soldiers seriously wounded': sum(casualties.map(({ serious }) => serious)),
    'Insurgent cell value': sum(ofType(events, 'cell-loss').map(({ from, to }) => from - to)),
  };
  return { summary, battles, losses };
}
