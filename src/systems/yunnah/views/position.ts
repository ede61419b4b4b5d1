import { type Block, heading, paragraph, table } from '../../../core/document';
import type { Measure } from '../../../core/system';
import { counted } from '../../../core/words';
import type { Side, Site } from '../events';
import { worthOf } from '../rules/casualties';
import { isDestroyed, picker, rosterOf, sizeOf, skillsOf, standing, tonsOf } from '../rules/position';
import { arrivalOf } from '../rules/reinforcements';
import { SIDES, SITES, TARGETS } from '../rules/values';
import type { Position, Unit } from '../types';
import { modelLine, reward, SKILLS_HEADING, skillsText } from './sheets';
import { credits, endingText, sideDoes, sideName, unitLabel } from './words';

export function condition(now: Position, site: Site): string {
  const { rebuilding } = now.state.sites[site];
  const left = `${standing(now, site)} of ${sizeOf(now.setup.rules, site)} ${site === 'mines' ? 'buildings' : 'CF'}`;
  return `${isDestroyed(now, site) ? 'destroyed' : left}${rebuilding > 0 ? `, rebuilt in ${counted(rebuilding, 'week')}` : ''}`;
}

export function readiness({ repair, transit }: Unit): string {
  if (transit > 0) return `in transit for ${counted(transit, 'week')}`;
  return repair > 0 ? `in repair for ${counted(repair, 'week')}` : 'ready';
}

export function standings({ state }: Position): string {
  if (state.result) return endingText(state.result);
  const routed = state.routed ? ' The last fight was a Search and Destroy that the Rebels lost.' : '';
  return `Initiative is ${state.initiative}. ${sideDoes(picker(state), 'pick')} the mission.${routed}`;
}

export function position(now: Position): Block[] {
  const targets = SITES.map((site) => [TARGETS[site].name, condition(now, site), reward(site)]);
  return [
    paragraph(standings(now)),
    table(['Target', 'Standing', 'Destroying it gives'], targets),
    ...SIDES.flatMap((side) => roster(now, side)),
  ];
}

function roster(now: Position, side: Side): Block[] {
  const { setup, state } = now;
  const stores = [credits(state[side].credits), `${counted(state[side].cargo, 'ton')} of cargo`];
  if (side === 'rebels' && state.dropship) stores.push('a drop ship');
  if (side === 'rebels' && state.crewsKilled > 0)
    stores.push(`${counted(state.crewsKilled, 'crew')} killed in captivity`);
  const rows = rosterOf(state, side).map((unit) => [
    unitLabel(setup, unit.id),
    modelLine(unit.model),
    skillsText(unit.model, skillsOf(setup, unit)),
    worthOf(setup.rules, unit.model),
    arrivalOf(now, unit).turn,
    readiness(unit),
  ]);
  return [
    heading(sideName(side)),
    paragraph(`${stores.join(', ')}.`),
    table(['Unit', 'Model', SKILLS_HEADING, 'Initiative', 'Elastic turn', 'State'], rows),
  ];
}

export function measures({ state }: Position): Measure[] {
  return [
    { plot: 'Initiative', label: 'Initiative', value: state.initiative, side: 'rebels' },
    ...SIDES.map((side) => ({ plot: 'Tons', label: sideName(side), value: tonsOf(rosterOf(state, side)), side })),
    ...SIDES.map((side) => ({ plot: 'Credits', label: sideName(side), value: state[side].credits, side })),
  ];
}
