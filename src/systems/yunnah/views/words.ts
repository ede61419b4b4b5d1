import type { FieldNames } from '../../../core/field-names';
import { citation } from '../../../core/rulings';
import { listed } from '../../../core/words';
import type { RulingId } from '../../../generated/yunnah-rulings';
import type { Ending, Side, Site, Target } from '../events';
import { TARGETS } from '../rules/values';
import type { Setup } from '../types';

export const cite = citation<RulingId>;

/** "1,250,000". */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function sideName(side: Side): string {
  return side === 'rebels' ? 'Rebels' : 'Garrison';
}

/** "The Rebels buy", "The Garrison buys". */
export function sideDoes(side: Side, verb: string): string {
  return `The ${sideName(side)} ${verb}${side === 'rebels' ? '' : 's'}`;
}

export function targetName(target: Target): string {
  return `the ${target === 'garrison' ? 'Garrison' : TARGETS[target].name}`;
}

export function siteIs(site: Site): string {
  return `The ${TARGETS[site].name} ${site === 'mines' ? 'are' : 'is'}`;
}

export function unitName(setup: Setup, id: string): string {
  return setup.units.get(id)?.name ?? id;
}

export function unitNames(setup: Setup, ids: readonly string[]): string {
  return listed(ids.map((id) => unitName(setup, id))) || 'none';
}

/** The name with the id that orders and results use. */
export function unitLabel(setup: Setup, id: string): string {
  const name = unitName(setup, id);
  return name.toLowerCase() === id.toLowerCase() ? name : `${name} (${id})`;
}

export function modelName(setup: Setup, id: string): string {
  return setup.models.nameOf(id) ?? id;
}

export function credits(amount: number): string {
  return `${grouped(amount)} credits`;
}

const ENDINGS: Readonly<Record<Ending['reason'], string>> = {
  insurrection: 'Rebel infantry has taken the Palace',
  inoperable: `the other side has no force left${cite('inoperable')}`,
  evacuation: 'the Rebels have been driven off Yunnah',
  departure: 'the Rebels have left Yunnah',
  'palace-ruined': `the Palace has been destroyed${cite('ruined-palace')}`,
  surrender: 'the other side has surrendered',
};

export function endingText({ winner, reason }: Ending): string {
  if (winner !== 'draw') return `${sideDoes(winner, 'win')} the campaign: ${ENDINGS[reason]}.`;
  return `The campaign is a draw: ${reason === 'surrender' ? 'both sides have surrendered' : 'neither side has a force left'}.`;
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
