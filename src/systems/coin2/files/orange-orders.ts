import type { Path } from '../../../core/problems';
import type { OrangeFile } from '../../../generated/coin2';
import { ALL, type MarchEntry, type OrangeOrder, type OrangeOrders, PASS, type RallyEntry } from '../orders/types';
import { countsOf } from '../rules/irregulars';
import { NONE } from '../rules/setup';
import type { Lookup } from './lookup';

type Written = Exclude<NonNullable<OrangeFile['operations']>[number], string>;

export function readOrangeOrders(lookup: Lookup, file: OrangeFile): OrangeOrders {
  return {
    operations: (file.operations ?? []).map((written, slot) =>
      typeof written === 'string' ? PASS : readOperation(lookup, written, ['operations', slot]),
    ),
    commit: lookup.keyed(lookup.setup.spaceNames, file.commit, ['commit'], (amount) =>
      amount === 'later' ? amount : readAmount(amount),
    ),
    redeploy: file.redeploy === 'later' ? 'later' : readIfDestinations(lookup, file.redeploy, ['redeploy']),
    surrender: file.surrender ?? false,
  };
}

export function readAmount(amount: 'all' | 'none' | number): number {
  if (amount === 'all') return ALL;
  return amount === 'none' ? 0 : amount;
}

export function readIfDestinations(
  lookup: Lookup,
  written: Readonly<Record<string, string>> | undefined,
  at: Path,
): Map<number, number> {
  return lookup.keyed(lookup.setup.spaceNames, written, at, (to, path) => lookup.space(to, path));
}

function readOperation(lookup: Lookup, written: Written, slot: Path): OrangeOrder {
  const at = [...slot, ...Object.keys(written)];
  const { rally, reinforce, liberate, march, offensive, ambush, tax } = written;
  if (rally) return { kind: 'rally', entries: rally.map((entry, index) => readRally(lookup, entry, [...at, index])) };
  if (reinforce !== undefined) return { kind: 'reinforce', space: lookup.space(reinforce, at) };
  if (offensive !== undefined) return { kind: 'offensive', space: lookup.space(offensive, at) };
  if (liberate) return { kind: 'liberate', spaces: lookup.spaces(liberate, at) };
  if (march) return readMarch(lookup, march, at);
  if (ambush) {
    const space = lookup.space(ambush.in, [...at, 'in']);
    return { kind: 'ambush', space, target: ambush.target, with: ambush.with ?? ALL };
  }
  return { kind: 'tax', spaces: lookup.spaces(tax, at) };
}

function readRally(lookup: Lookup, entry: NonNullable<Written['rally']>[number], at: Path): RallyEntry {
  if (typeof entry === 'string') return { space: lookup.space(entry, at), base: false, recruits: ALL };
  if (entry.base === undefined && entry.in !== undefined) {
    return { space: lookup.space(entry.in, [...at, 'in']), base: false, recruits: entry.recruits ?? ALL };
  }
  if (entry.base !== undefined && entry.in === undefined && entry.recruits === undefined) {
    return { space: lookup.space(entry.base, [...at, 'base']), base: true, recruits: ALL };
  }
  lookup.problems.add(
    at,
    'A RALLY either builds or recruits in a space. Write {base: SPACE}, {in: SPACE, recruits: 2} or just the space.',
  );
  return { space: NONE, base: false, recruits: ALL };
}

function readMarch(lookup: Lookup, march: NonNullable<Written['march']>, at: Path): OrangeOrder {
  const from = Object.entries(march.from).map(
    ([name, group]): MarchEntry => ({
      space: lookup.space(name, [...at, 'from', name]),
      group:
        typeof group === 'object'
          ? { underground: countsOf(group.underground), active: countsOf(group.active) }
          : readAmount(group),
    }),
  );
  return { kind: 'march', to: lookup.space(march.to, [...at, 'to']), from };
}
