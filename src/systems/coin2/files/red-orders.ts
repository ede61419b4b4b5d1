import { fold } from '../../../core/names';
import type { Path } from '../../../core/problems';
import type { RedFile } from '../../../generated/coin2';
import type { RedOrder, RedOrders } from '../orders/types';
import { NONE } from '../rules/setup';
import type { Lookup } from './lookup';
import { ACTIVATE_WORDS } from './setup';

type Written = Exclude<NonNullable<RedFile['operations']>[number], string>;

export function readRedOrders(lookup: Lookup, file: RedFile): RedOrders {
  return {
    operations: (file.operations ?? []).map((written, slot) =>
      typeof written === 'string' ? { kind: written } : readOperation(lookup, written, ['operations', slot]),
    ),
    activate: readActivate(lookup, file.activate, ['activate']),
    redeploy: file.redeploy === 'later' ? 'later' : readMuDestinations(lookup, file.redeploy, ['redeploy']),
    surrender: file.surrender ?? false,
  };
}

export function readActivate(lookup: Lookup, names: readonly string[], at: Path): RedOrders['activate'] {
  const word = ACTIVATE_WORDS.find((choice) => names.some((name) => fold(name) === choice));
  if (word === undefined) return lookup.units(names, at);
  if (names.length > 1) lookup.problems.add(at, `"${word}" stands alone. Write either that or a list of MUs.`);
  return word === 'none' ? [] : word;
}

export function readMuDestinations(
  lookup: Lookup,
  written: Readonly<Record<string, string>> | undefined,
  at: Path,
): Map<number, number> {
  return lookup.keyed(lookup.setup.unitNames, written, at, (to, path) => lookup.space(to, path));
}

function readOperation(lookup: Lookup, written: Written, slot: Path): RedOrder {
  const at = [...slot, ...Object.keys(written)];
  const { suppress, sweep, airstrike, assault, march, sortie, replenish } = written;
  const { 'air-lift': lift, 'route-clearance': clearances = [] } = written;
  if (suppress) return { kind: 'suppress', spaces: lookup.spaces(suppress, at) };
  if (sweep) return { kind: 'sweep', spaces: lookup.spaces(sweep, at) };
  if (airstrike !== undefined) return { kind: 'airstrike', space: lookup.space(airstrike, at) };
  if (assault !== undefined) return { kind: 'assault', space: lookup.space(assault, at) };
  if (march) return readMarch(lookup, march, at);
  if (replenish !== undefined) return readReplenish(lookup, replenish, at);
  if (lift) {
    const units = lookup.units(lift.units, [...at, 'units']);
    return { kind: 'air-lift', units, to: lookup.space(lift.to, [...at, 'to']) };
  }
  if (sortie) {
    const unit = lookup.unit(sortie.unit, [...at, 'unit']);
    return { kind: 'sortie', unit, to: sortie.to === undefined ? NONE : lookup.space(sortie.to, [...at, 'to']) };
  }
  const entries = clearances.map((entry, index) => ({
    loc: lookup.space(entry.loc, [...at, index, 'loc']),
    unit: lookup.unit(entry.unit, [...at, index, 'unit']),
    assault: entry.assault ?? false,
  }));
  return { kind: 'route-clearance', entries };
}

function readMarch(lookup: Lookup, { units, convoy, to, via }: NonNullable<Written['march']>, at: Path): RedOrder {
  if (units?.length && convoy !== undefined) {
    lookup.problems.add([...at, 'convoy'], 'A MARCH moves MUs or one Convoy, never both. Order two MARCHes.');
  } else if (!units && convoy === undefined) {
    lookup.problems.add(at, 'This MARCH does not say who moves. Add "units: [...]" or "convoy: C1".');
  }
  return {
    kind: 'march',
    units: lookup.units(units, [...at, 'units']),
    convoy: convoy === undefined ? NONE : lookup.convoy(convoy, [...at, 'convoy']),
    to: lookup.space(to, [...at, 'to']),
    via: lookup.spaces(via, [...at, 'via']),
  };
}

function readReplenish(lookup: Lookup, written: NonNullable<Written['replenish']>, at: Path): RedOrder {
  if (typeof written === 'string')
    return { kind: 'replenish', space: lookup.space(written, at), units: [], convoy: NONE };
  return {
    kind: 'replenish',
    space: lookup.space(written.in, [...at, 'in']),
    units: lookup.units(written.units, [...at, 'units']),
    convoy: written.convoy === undefined ? NONE : lookup.convoy(written.convoy, [...at, 'convoy']),
  };
}
