import { type Block, heading, paragraph, table } from '../../../core/document';
import type { FieldNames } from '../../../core/field-names';
import type { Names } from '../../../core/names';
import type { Measure } from '../../../core/system';
import { counted } from '../../../core/words';
import type { Side, Site } from '../events';
import { campaignUnits } from '../files/units';
import { worthOf } from '../rules/casualties';
import { isDestroyed, picker, rosterOf, sizeOf, standing, tonsOf } from '../rules/position';
import { arrivalOf } from '../rules/reinforcements';
import { SIDES, SITES, TARGETS } from '../rules/values';
import type { Position, Setup, Unit } from '../types';
import { modelLine, reward } from './sheets';
import { credits, ending, sideDoes, sideName, unitLabel } from './words';

export function condition(position: Position, site: Site): string {
  const { rebuilding } = position.state.sites[site];
  const left = `${standing(position, site)} of ${sizeOf(position.setup.rules, site)} ${site === 'mines' ? 'buildings' : 'CF'}`;
  return `${isDestroyed(position, site) ? 'destroyed' : left}${rebuilding > 0 ? `, rebuilt in ${counted(rebuilding, 'week')}` : ''}`;
}

export function readiness({ repair, transit }: Unit): string {
  if (transit > 0) return `in transit for ${counted(transit, 'week')}`;
  return repair > 0 ? `in repair for ${counted(repair, 'week')}` : 'ready';
}

export function standings({ state }: Position): string {
  if (state.result) return ending(state.result);
  const routed = state.routed ? ' The last fight was a Search and Destroy that the Rebels lost.' : '';
  return `Initiative is ${state.initiative}. ${sideDoes(picker(state), 'pick')} the mission.${routed}`;
}

export function showPosition(position: Position): Block[] {
  const targets = SITES.map((site) => [TARGETS[site].name, condition(position, site), reward(site)]);
  return [
    paragraph(standings(position)),
    table(['Target', 'Standing', 'Destroying it gives'], targets),
    ...SIDES.flatMap((side) => roster(position, side)),
  ];
}

function roster(position: Position, side: Side): Block[] {
  const { setup, state } = position;
  const stores = [credits(state[side].credits), `${counted(state[side].cargo, 'ton')} of cargo`];
  if (side === 'rebels' && state.dropship) stores.push('a drop ship');
  if (side === 'rebels' && state.crewsKilled > 0)
    stores.push(`${counted(state.crewsKilled, 'crew')} killed in captivity`);
  const rows = rosterOf(state, side).map((unit) => [
    unitLabel(setup, unit.id),
    modelLine(unit.model),
    unit.crew,
    worthOf(setup.rules, unit.model),
    arrivalOf(position, unit).turn,
    readiness(unit),
  ]);
  return [
    heading(sideName(side)),
    paragraph(`${stores.join(', ')}.`),
    table(['Unit', 'Model', 'Crew', 'Initiative', 'Elastic turn', 'State'], rows),
  ];
}

export function subjects(setup: Setup): Names<string> {
  const names = campaignUnits(setup, 'unit or target');
  for (const site of SITES) names.add(site, TARGETS[site].name, site);
  return names;
}

export const fieldNames: FieldNames = {
  turn: 'the week',
  rebels: 'the Rebels',
  garrison: 'the Garrison',
  'rebels.dropship': "the Rebels' drop ship",
  'rebels.routed': 'a lost Search and Destroy as the last fight',
  'rebels.crews-killed': 'Rebel crews killed',
  '*.cargo': 'tons of cargo of the $1',
  '*.raised': 'units raised by the $1',
  'rebels.units.*': 'Rebel unit $1',
  'garrison.units.*': 'Garrison unit $1',
  '*.units.*.repair': 'weeks of repair of $2',
  '*.units.*.transit': 'weeks in transit of $2',
  'targets.*': 'the $1',
  'targets.mines.damage': 'buildings lost at the Mines',
  'targets.*.damage': 'CF lost by the $1',
  'targets.*.destroyed': 'destruction of the $1',
  'targets.*.rebuilding': 'weeks of rebuilding of the $1',
};

export function measures({ state }: Position): Measure[] {
  return [
    { plot: 'Initiative', label: 'Initiative', value: state.initiative, side: 'rebels' },
    ...SIDES.map((side) => ({ plot: 'Tons', label: sideName(side), value: tonsOf(rosterOf(state, side)), side })),
    ...SIDES.map((side) => ({ plot: 'Credits', label: sideName(side), value: state[side].credits, side })),
  ];
}
