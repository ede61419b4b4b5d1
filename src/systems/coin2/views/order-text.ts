import { counted, listed } from '../../../core/words';
import {
  ALL,
  type MarchEntry,
  type OrangeOrder,
  operationTitle,
  type RallyEntry,
  type RedOrder,
} from '../orders/types';
import { namedGroup } from '../rules/movement';
import { NONE, type Setup, unitIds } from '../rules/setup';
import { convoyId } from '../rules/state';
import { groupText, spaceNames } from './words';

/** An order as understood, in plain words: "MARCH 1A and 1B to Doshi". */
export function orderText(setup: Setup, order: RedOrder | OrangeOrder): string {
  return `${operationTitle(order.kind)} ${particulars(setup, order)}`.trimEnd();
}

function particulars(setup: Setup, order: RedOrder | OrangeOrder): string {
  const name = (space: number): string => setup.spaces[space].name;
  const mus = (units: readonly number[]): string => listed(unitIds(setup, units));
  switch (order.kind) {
    case 'suppress':
    case 'sweep':
    case 'liberate':
    case 'tax':
      return spaceNames(setup, order.spaces);
    case 'airstrike':
      return `on ${name(order.space)}`;
    case 'assault':
    case 'offensive':
    case 'reinforce':
      return `in ${name(order.space)}`;
    case 'march': {
      if ('from' in order)
        return `to ${name(order.to)} with ${listed(order.from.map((entry) => column(setup, entry)))}`;
      const who = order.convoy === NONE ? mus(order.units) : `Convoy ${convoyId(order.convoy)}`;
      return `${who} to ${name(order.to)}${order.via.length > 0 ? ` via ${spaceNames(setup, order.via)}` : ''}`;
    }
    case 'air-lift':
      return `${mus(order.units)} to ${name(order.to)}`;
    case 'route-clearance':
      return listed(
        order.entries.map(
          ({ loc, unit, assault }) => `of ${name(loc)} by ${mus([unit])}${assault ? ' (to assault)' : ''}`,
        ),
      );
    case 'sortie':
      return `by ${mus([order.unit])} ${order.to === NONE ? 'where it stands' : `to ${name(order.to)}`}`;
    case 'replenish': {
      const source = order.convoy === NONE ? '' : ` from Convoy ${convoyId(order.convoy)}`;
      return `${mus(order.units)} in ${name(order.space)}${source}`.trimStart();
    }
    case 'rally':
      return `in ${listed(order.entries.map((entry) => rallyEntry(setup, entry))) || 'no space'}`;
    case 'ambush': {
      const force = order.with === ALL ? 'every UNDERGROUND IF' : counted(order.with, 'UNDERGROUND IF');
      return `${order.target === 'mu' ? 'an MU' : 'a Convoy'} in ${name(order.space)} with ${force}`;
    }
    default:
      return '';
  }
}

function column(setup: Setup, { space, group }: MarchEntry): string {
  const from = `from ${setup.spaces[space].name}`;
  if (typeof group !== 'number') return `${groupText(namedGroup(group))} ${from}`;
  return `${group === ALL ? 'all IFs' : counted(group, 'IF')} ${from}`;
}

function rallyEntry(setup: Setup, { space, base, recruits }: RallyEntry): string {
  const { name } = setup.spaces[space];
  if (base) return `${name} (for a Base)`;
  return recruits === ALL ? name : `${name} (for at most ${counted(recruits, 'IF')})`;
}
