import { omitEmpty, record } from '../../../core/collections';
import { idsOf } from '../../../core/names';
import type { CarriedOver } from '../../../core/system';
import type { StateFile } from '../../../generated/konrad';
import { ARMS, STACKING } from '../rules/values';
import type { Dsu, Setup } from '../types';
import type { RegimentFile, UnitFile } from './state';

export function carryOver(from: Setup, to: Setup, file: StateFile): CarriedOver<StateFile> {
  const notes: string[] = [];
  const owners = record(to.sectors.map(({ id, firstOwner }) => [id, file.owners?.[id] ?? firstOwner]));
  const rsus = fitRsus(from, to, file, notes);
  const dsus = record<UnitFile>();
  const place = (dsu: Dsu, unit: UnitFile): boolean => {
    const room = Object.values(dsus).filter((other) => other.at === unit.at).length < STACKING;
    if (owners[unit.at] !== dsu.side || !room || !dsu.rsus.some(({ id }) => id in rsus)) return false;
    dsus[dsu.id] = unit;
    return true;
  };
  for (const [id, { active, replaced, ...unit }] of Object.entries(file.dsus ?? {})) {
    const dsu = to.dsus.find((each) => each.id === id);
    const slot = to.dsus.some((each) => each.id === replaced);
    const mech = dsu?.mech && omitEmpty({ active, replaced: slot ? replaced : undefined });
    if (!dsu) notes.push(`${id} leaves play: it is no longer in the campaign.`);
    else if (!place(dsu, { ...unit, ...mech })) notes.push(`${id} leaves play: it has lost its sector or its RSUs.`);
    else if (replaced !== undefined && !slot) notes.push(`${id} loses its place in a Corps: ${replaced} is gone.`);
  }
  for (const dsu of to.dsus.filter(({ id }) => !idsOf(from.dsus).includes(id))) {
    if (dsu.enters && place(dsu, { at: dsu.enters.id })) notes.push(`${dsu.id} enters play in ${dsu.enters.name}.`);
    else notes.push(`${dsu.id} stays off the map: "enters" names no friendly sector with room for it.`);
  }
  return { file: { ...file, owners, dsus, rsus }, notes };
}

/** A new RSU starts at full strength; an old one keeps what it has, up to its new full strength. */
function fitRsus(from: Setup, to: Setup, file: StateFile, notes: string[]): Record<string, RegimentFile> {
  const known = idsOf(from.dsus.flatMap((dsu) => dsu.rsus));
  const rsus = record<RegimentFile>();
  for (const { id, full } of to.dsus.flatMap((dsu) => dsu.rsus)) {
    const rsu = known.includes(id) ? { ...file.rsus?.[id] } : { ...full };
    for (const arm of ARMS.filter((each) => (rsu[each] ?? 0) > full[each])) {
      notes.push(`${id} falls from ${rsu[arm]} to ${full[arm]} SP of ${arm}, its new full strength.`);
      rsu[arm] = full[arm];
    }
    if (rsu.infantry || rsu.armour) rsus[id] = rsu;
  }
  return rsus;
}
