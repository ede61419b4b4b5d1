import { type Block, heading, paragraph, table } from '../../../core/document';
import type { Names } from '../../../core/names';
import type { Path } from '../../../core/problems';
import type { Measure } from '../../../core/system';
import { counted } from '../../../core/words';
import { worthOf } from '../casualties';
import { campaignUnits } from '../files/units';
import { arrivalOf } from '../reinforcements';
import { isSite } from '../requests';
import { SIDES, SITES, TARGETS } from '../rules';
import { isDestroyed, picker, rosterOf, sizeOf, standing, tonsOf } from '../state';
import type { Position, Setup, Side, Site, Unit } from '../types';
import { modelLine, reward } from './sheets';
import { credits, ending, sideDoes, sideName, targetName, unitLabel, unitName } from './words';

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
    ...SIDES.flatMap((side) => force(position, side)),
  ];
}

function force(position: Position, side: Side): Block[] {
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

const FIELDS: Readonly<Record<string, string>> = {
  turn: 'week',
  dropship: 'drop ship',
  routed: 'lost Search and Destroy',
  'crews-killed': 'crews killed',
  cargo: 'tons of cargo',
  raised: 'units raised',
  repair: 'weeks of repair',
  transit: 'weeks in transit',
  rebuilding: 'weeks of rebuilding',
  destroyed: 'destruction',
};

export function fieldName(setup: Setup, path: Path): string {
  const [top, second, third, fourth] = path.map(String);
  const word = (key: string): string => (Object.hasOwn(FIELDS, key) ? FIELDS[key] : key);
  const of = (field: string | undefined, owner: string): string => (field ? `${word(field)} of ${owner}` : owner);
  if (top === 'targets' && isSite(second)) {
    const lost = second === 'mines' ? 'buildings lost' : 'CF lost';
    return of(third === 'damage' ? lost : third, targetName(second));
  }
  if (top !== 'rebels' && top !== 'garrison') return of(second, word(top));
  if (second !== 'units' || third === undefined) return of(second, `the ${sideName(top)}`);
  const unit = `${top === 'rebels' ? 'Rebel' : 'Garrison'} unit ${unitName(setup, third)}`;
  // These two come and go with the unit itself.
  return fourth === 'crew' || fourth === 'model' ? `${unit} (${fourth})` : of(fourth, unit);
}

export function measures({ state }: Position): Measure[] {
  return [
    { plot: 'Initiative', label: 'Initiative', value: state.initiative, side: 'rebels' },
    ...SIDES.map((side) => ({ plot: 'Tons', label: sideName(side), value: tonsOf(rosterOf(state, side)), side })),
    ...SIDES.map((side) => ({ plot: 'Credits', label: sideName(side), value: state[side].credits, side })),
  ];
}
