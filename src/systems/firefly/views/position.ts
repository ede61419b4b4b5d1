import { type Block, paragraph, strong, table } from '../../../core/document';
import { idsOf } from '../../../core/names';
import type { Measure } from '../../../core/system';
import { settlements, totalValue, within } from '../rules/forces';
import { isBlocked } from '../rules/supply';
import type { Area, Position } from '../types';
import { cellsText, endingText, points, squadStatus, squadTitle } from './words';

export function position(now: Position): Block[] {
  const { result, soFar } = now.state;
  return [
    ...(result ? [paragraph(strong(endingText(result)))] : []),
    paragraph(standing(now)),
    ...(soFar ? [paragraph('Pieces that met no enemy and blocked no road are not shown until the turn is over.')] : []),
    ...forcesBlocks(now),
  ];
}

function settlementCount({ setup, state }: Position): string {
  return `${state.controlled.size} of ${settlements(setup).length}`;
}

export function standing(now: Position): string {
  const { rules } = now.setup;
  const { coin, growth, supply, result } = now.state;
  return [
    `Settlements controlled: ${settlementCount(now)}.`,
    `Supply is ${rules['supply-levels'][supply]}.`,
    `The coalition has ${coin} COIN and the insurgents have ${points(growth)}.`,
    ...(rules['last-turn'] > 0 && !result ? [`The last turn is ${rules['last-turn']}.`] : []),
  ].join(' ');
}

export function areaNotes(now: Position, area: Area): string[] {
  const settlement = now.state.controlled.has(area) ? 'settlement, controlled' : 'settlement, not controlled';
  const challenged = now.state.challenged.get(area);
  return [
    { country: 'country', settlement, 'infiltration-route': 'infiltration route' }[area.kind],
    ...(challenged ? [`${challenged} of ${now.setup.rules['control-turns']} turns towards changing hands`] : []),
    ...(area.base ? ['base'] : []),
    ...(isBlocked(now, area) ? ['road blocked'] : []),
  ];
}

export function forcesBlocks(now: Position): Block[] {
  const { setup, state } = now;
  const areas = setup.areas.map((area) => [
    area.name,
    areaNotes(now, area).join(', '),
    idsOf(within(area, state.squads)).join(', '),
    cellsText(within(area, state.cells)),
  ]);
  const squads = state.squads.map((squad) => {
    const { quality, morale } = squad.profile;
    return [squadTitle(squad.profile), quality, morale, squad.at.name, squadStatus(setup, squad)];
  });
  return [
    table(['Area', 'Status', 'Squads', 'Cells'], areas),
    table(['Squad', 'Quality', 'Morale', 'Area', 'Status'], squads),
  ];
}

export function measures({ setup, state }: Position): Measure[] {
  const ready = state.squads.filter((squad) => !squad.depleted).length;
  const words = setup.rules['supply-levels'].toReversed();
  return [
    { plot: 'Settlements', label: 'Controlled', value: state.controlled.size, side: 'coalition' },
    { plot: 'Forces', label: 'Squads not depleted', value: ready, side: 'coalition' },
    { plot: 'Forces', label: 'Total cell value', value: totalValue(state.cells), side: 'insurgents' },
    { plot: 'Resources', label: 'COIN', value: state.coin, side: 'coalition' },
    { plot: 'Resources', label: 'Growth points', value: state.growth, side: 'insurgents' },
    { plot: 'Supply', label: 'Supply level', value: words.length - 1 - state.supply, words, side: 'coalition' },
  ];
}
