import { fold, Names } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import { listed } from '../../../core/words';
import type { CampaignFile } from '../../../generated/sangin';
import { ARMOUR, type Armour } from '../rules/values';
import { missingCells, SUPPRESSIVE, WEAPON_TABLE, type Weapon } from '../rules/weapons';
import type { RangeBand, Setup } from '../types';

/** A table of the rulebook with a campaign's rows laid over it, each with the key that the campaign wrote. */
function overlay<Row extends object>(
  table: Record<string, Row>,
  written: Record<string, Row> = {},
): Map<string, { row: Row; key?: string }> {
  const rows = new Map<string, { row: Row; key?: string }>(Object.entries(table).map(([id, row]) => [id, { row }]));
  for (const [key, row] of Object.entries(written)) {
    const id = Object.keys(table).find((standard) => fold(standard) === fold(key)) ?? key;
    rows.set(id, { row: { ...rows.get(id)?.row, ...row }, key });
  }
  return rows;
}

export function checkBands(bands: readonly RangeBand[], at: Path, problems: Problems): void {
  const index = bands.findIndex(({ from }, place) => place > 0 && from <= bands[place - 1].from);
  if (index > 0)
    problems.add([...at, index], 'Each band must begin beyond the one before it. List them from near to far.');
}

function checkWeapon(weapon: Weapon, path: Path, problems: Problems): void {
  checkBands(weapon['range-bands'] ?? [], [...path, 'range-bands'], problems);
  if ((weapon['min-range'] ?? 0) > (weapon['max-range'] ?? Number.POSITIVE_INFINITY)) {
    problems.add(path, 'The min-range is beyond the max-range. Change one of them.');
  }
  if (weapon.blast && weapon.burst) problems.add(path, 'A weapon cannot be both Blast and Burst. Remove one.');
  for (const zone of ['kill-zone', 'damage-zone'] as const) {
    if (weapon.blast && weapon[zone]?.firepower === undefined) {
      problems.add([...path, zone], `The ${zone} of a Blast needs a firepower. Write it as {radius: 3, firepower: 2}.`);
    }
  }
}

export type Arsenal = Pick<Setup, 'weapons' | 'unfinished'> & { names: Names<string> };

export function readArsenal(file: CampaignFile, problems: Problems): Arsenal {
  const weapons = new Map<string, Weapon>();
  const unfinished = new Map<string, string[]>();
  const names = new Names<string>('weapon');
  for (const [id, { row, key = id }] of overlay(WEAPON_TABLE, file.weapons)) {
    const path = ['weapons', key];
    const missing = missingCells(row);
    if (!id.endsWith(SUPPRESSIVE)) names.addUnique(id, row.name, id, path, problems);
    if (missing.length === 0) {
      const weapon = { ...row, id, name: row.name ?? id } as Weapon;
      checkWeapon(weapon, path, problems);
      weapons.set(id, weapon);
      continue;
    }
    unfinished.set(id, missing);
    if (!Object.hasOwn(WEAPON_TABLE, id) || id.endsWith(SUPPRESSIVE)) {
      problems.add(path, `This weapon is not complete. Give its ${listed(missing)}.`);
    }
  }
  return { weapons, unfinished, names };
}

export function unfinishedMessage(id: string, missing: readonly string[]): string {
  const cause = Object.hasOwn(WEAPON_TABLE, id)
    ? `The rulebook leaves part of the ${WEAPON_TABLE[id].name} as ??.`
    : `${id} is not complete.`;
  return `${cause} Give its ${listed(missing)} under weapons.${id} in campaign.yaml.`;
}

export function readArmoury(file: CampaignFile, problems: Problems): Names<Armour> {
  const names = new Names<Armour>('armour');
  for (const [id, { row, key = id }] of overlay<Partial<Armour>>(ARMOUR, file.armour)) {
    const { name = id, value = 0, initiative = 0 } = row;
    if (value === 0) problems.add(['armour', key], 'This armour has no value. Give one from 1 to 10.');
    names.addUnique(id, name, { name, value, initiative }, ['armour', key], problems);
  }
  return names;
}
