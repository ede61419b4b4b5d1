import type { FieldNames } from '../../../core/field-names';
import { citation } from '../../../core/rulings';
import { counted, listed } from '../../../core/words';
import type { RulingId } from '../../../generated/firefly-rulings';
import type { Ending } from '../events';
import { restNeeded } from '../rules/depletion';
import type { Side } from '../rules/values';
import type { Profile, Setup, Squad } from '../types';

export const cite = citation<RulingId>;

/** What events are told with. Where the rulings are left out, `cite` gives no text. */
export interface Narrator extends Setup {
  cite: typeof cite;
}

export function areaName(setup: Setup, id: string): string {
  return setup.names.areas.nameOf(id) ?? id;
}

export function assetName(setup: Setup, id: string): string {
  return setup.names.assets.nameOf(id) ?? id;
}

export function squadTitle({ id, name, specialForces }: Profile): string {
  return `${name === id ? id : `${id} (${name})`}${specialForces ? ', special forces' : ''}`;
}

export function squadStatus(setup: Setup, squad: Squad): string {
  if (!squad.depleted) return 'ready';
  return `depleted, rested ${squad.rested} of ${counted(restNeeded(setup.rules, squad.profile), 'turn')}`;
}

export function cellsText(cells: readonly { id: string; value: number }[]): string {
  return listed(cells.map(({ id, value }) => `${id} (value ${value})`));
}

export function points(count: number): string {
  return counted(count, 'growth point');
}

export function diceCount(count: number, kind = ''): string {
  return counted(count, `${kind}die`, `${kind}dice`);
}

export function wins(side: Side): string {
  return side === 'coalition' ? 'coalition wins' : 'insurgents win';
}

export function endingText({ winner, reason }: Ending, cited = ''): string {
  if (winner === 'draw')
    return `The campaign ends in a draw${reason === 'surrender' ? ': both sides give up' : ''}${cited}.`;
  const why = {
    control: 'every settlement is under coalition control',
    time: 'the last turn is over and the coalition does not control every settlement',
    surrender: 'the other side gives up',
  }[reason];
  return `The ${wins(winner)} the campaign: ${why}${cited}.`;
}

export const fieldNames: FieldNames = {
  'coalition.coin': 'COIN',
  'coalition.supply': 'supply level',
  'coalition.squads': 'squads',
  'coalition.squads.*': 'squad $1',
  'coalition.squads.*.at': 'area of squad $1',
  'coalition.squads.*.depleted': 'depletion of squad $1',
  'coalition.squads.*.rested': 'turns of rest of squad $1',
  'insurgents.growth': 'growth points',
  'insurgents.cells': 'cells',
  'insurgents.cells.*': 'cell $1',
  'insurgents.cells.*.at': 'area of cell $1',
  areas: 'control of settlements',
  'areas.*': 'control of $1',
  'areas.*.controlled': 'control of $1',
  'areas.*.challenged': 'turns towards a change of hands in $1',
};
