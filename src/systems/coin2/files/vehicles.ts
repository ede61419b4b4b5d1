import { namedEntries } from '../../../core/entries';
import { Names } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import type { NamedVehicles } from '../events';
import type { Vehicles } from '../rules/vehicles';
import type { UnitInfo } from '../types';

export function readToe(written: NamedVehicles | undefined, at: Path, problems: Problems): UnitInfo['toe'] {
  const names = new Names<number>('vehicle');
  return Object.entries(written ?? {}).map(([vehicle, count], kind) => {
    names.addUnique(vehicle, undefined, kind, [...at, vehicle], problems);
    return { vehicle, count };
  });
}

/** A number for each kind in an MU's TOE, 0 where none is written. */
export function readVehicles({ id, toe }: UnitInfo, written: NamedVehicles, at: Path, problems: Problems): Vehicles {
  const vehicles = toe.map(() => 0);
  if (toe.length === 0) {
    problems.add(
      at,
      `${id} has no toe in campaign.yaml, so its vehicles cannot be counted. Give its strength instead.`,
    );
    return vehicles;
  }
  if (Object.keys(written).length === 0) {
    problems.add(at, `No vehicle of ${id} is counted. Give at least one number, such as "${toe[0].vehicle}: 0".`);
  }
  const names = new Names<number>(`vehicle of ${id}`);
  for (const [kind, { vehicle }] of toe.entries()) names.add(vehicle, undefined, kind);
  for (const [kind, count, path] of namedEntries(names, written, at, problems)) {
    const { vehicle, count: most } = toe[kind];
    if (count > most) problems.add(path, `${id} has ${most} ${vehicle} at full strength. Give no more than that.`);
    vehicles[kind] = count;
  }
  return vehicles;
}
