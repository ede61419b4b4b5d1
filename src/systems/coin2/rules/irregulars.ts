/** Weakest first, which is also the order of losses (A6, E15). */
export const IF_TYPES = ['L1', 'L2', 'L1R', 'L2R'] as const;
export const L1 = 0;
export const L2 = 1;
export const L1R = 2;
export const L2R = 3;

export type IfType = (typeof IF_TYPES)[number];

/** A number for each type of IF, in the order of IF_TYPES. */
export type Counts = [number, number, number, number];

/** Counts as files and events hold them. */
export type NamedCounts = Partial<Record<IfType, number>>;

export interface Group {
  underground: Counts;
  active: Counts;
}

export function noIfs(): Counts {
  return [0, 0, 0, 0];
}

export function ifsOfType(type: number, count: number): Counts {
  const counts = noIfs();
  counts[type] = count;
  return counts;
}

export function copyCounts(counts: Counts): Counts {
  return [counts[L1], counts[L2], counts[L1R], counts[L2R]];
}

export function copyGroup({ underground, active }: Group): Group {
  return { underground: copyCounts(underground), active: copyCounts(active) };
}

export function total(counts: Counts): number {
  return counts[L1] + counts[L2] + counts[L1R] + counts[L2R];
}

export function strengthOf(counts: Counts, strengths: Counts): number {
  return (
    counts[L1] * strengths[L1] +
    counts[L2] * strengths[L2] +
    counts[L1R] * strengths[L1R] +
    counts[L2R] * strengths[L2R]
  );
}

export function groupSize(group: Group): number {
  return total(group.underground) + total(group.active);
}

export function groupStrength({ underground, active }: Group, strengths: Counts): number {
  return strengthOf(underground, strengths) + strengthOf(active, strengths);
}

/** A group's IFs by type, whatever their state. */
export function merged(group: Group): Counts {
  const counts = copyCounts(group.underground);
  addCounts(counts, group.active);
  return counts;
}

export function addCounts(to: Counts, counts: Counts): void {
  for (let type = L1; type <= L2R; type++) to[type] += counts[type];
}

export function subtractCounts(from: Counts, counts: Counts): void {
  for (let type = L1; type <= L2R; type++) from[type] -= counts[type];
}

export function addGroup(to: Group, group: Group): void {
  addCounts(to.underground, group.underground);
  addCounts(to.active, group.active);
}

export function subtractGroup(from: Group, group: Group): void {
  subtractCounts(from.underground, group.underground);
  subtractCounts(from.active, group.active);
}

export function weakest(counts: Counts, most: number): Counts {
  const taken = noIfs();
  for (let type = L1; type <= L2R; type++) taken[type] = Math.min(counts[type], most - total(taken));
  return taken;
}

export function strongest(counts: Counts, most: number): Counts {
  const taken = noIfs();
  for (let type = L2R; type >= L1; type--) taken[type] = Math.min(counts[type], most - total(taken));
  return taken;
}

/** The IFs of a group that go when it loses these types: within a type, ACTIVE before UNDERGROUND (E15). */
export function casualties(group: Group, lost: Counts): Group {
  const active = atMost(lost, group.active);
  const underground = copyCounts(lost);
  subtractCounts(underground, active);
  return { underground, active };
}

export function atMost(counts: Counts, limits: Counts): Counts {
  const capped = noIfs();
  for (let type = L1; type <= L2R; type++) capped[type] = Math.min(counts[type], limits[type]);
  return capped;
}

/** Makes these UNDERGROUND IFs of a group ACTIVE. */
export function expose(group: Group, counts: Counts): void {
  addCounts(group.active, counts);
  subtractCounts(group.underground, counts);
}

export function goUnderground(group: Group): void {
  addCounts(group.underground, group.active);
  subtractCounts(group.active, group.active);
}

/** Whether a group has IFs that a sanctuary would change. */
export function isArmed(group: Group): boolean {
  return total(group.active) + group.underground[L1R] + group.underground[L2R] > 0;
}

/** What a sanctuary does to arriving IFs: they keep only their level (I16). */
export function disarm(group: Group): void {
  const all = merged(group);
  group.underground = [all[L1] + all[L1R], all[L2] + all[L2R], 0, 0];
  group.active = noIfs();
}

export function namedCounts(counts: Counts): NamedCounts {
  const result: NamedCounts = {};
  for (let type = L1; type <= L2R; type++) if (counts[type] > 0) result[IF_TYPES[type]] = counts[type];
  return result;
}

export function countsOf(counts: NamedCounts = {}): Counts {
  return [counts.L1 ?? 0, counts.L2 ?? 0, counts.L1R ?? 0, counts.L2R ?? 0];
}
