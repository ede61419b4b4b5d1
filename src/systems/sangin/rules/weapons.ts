import type { CampaignFile } from '../../../generated/sangin';

type WeaponRow = NonNullable<CampaignFile['weapons']>[string];
export type Weapon = WeaponRow & Required<Pick<WeaponRow, 'name' | 'skill' | 'ap' | 'firepower'>> & { id: string };
export type Zone = 'kill-zone' | 'damage-zone';

/** The ending of the id of a weapon's second row. */
export const SUPPRESSIVE = '-suppressive';

const rifle = { skill: 'rifle', ap: 1, firepower: 2 } as const;
const sustained = { ...rifle, ap: 2, 'reload-ap': 1 } as const;
const infantry = { skill: 'infantry-weapons' } as const;
const launcher = { ...infantry, 'min-range': 5, blast: true } as const;
const rocket = { ...launcher, ap: 3, 'single-shot': true } as const;

function burst(radius: number): WeaponRow {
  return { burst: true, 'kill-zone': { radius } };
}

function zones(kill: number, firepower: number, damage: number): WeaponRow {
  return { firepower, 'kill-zone': { radius: kill, firepower }, 'damage-zone': { radius: damage, firepower: 1 } };
}

/** The Custom Weapon Table. The cells that its author left as ?? are absent. */
export const WEAPON_TABLE: Record<string, WeaponRow> = {
  pistol: { name: 'Pistol', ...infantry, 'max-range': 25, ap: 1, firepower: 1, 'cqb-bonus': true },
  shotgun: {
    name: 'Shotgun',
    ...rifle,
    'max-range': 40,
    'long-range': { beyond: 20, firepower: 1 },
    'cqb-bonus': true,
  },
  smg: { name: 'SMG', ...rifle, 'max-range': 75, 'cqb-bonus': true, 'low-armour-pen': 2 },
  'cqb-carbine': { name: 'CQB Carbine', ...rifle, 'cqb-bonus': true },
  'assault-rifle': { name: 'Assault Rifle', ...rifle },
  lsw: { name: 'LSW', ...rifle },
  'lsw-suppressive': { name: 'LSW (suppressive)', ...sustained, ...burst(2), suppressive: 3 },
  lmg: { name: 'LMG', ...infantry, ap: 1, 'reload-ap': 2, firepower: 3, ...burst(2) },
  mmg: { name: 'MMG', ...infantry, ap: 2, firepower: 4, ...burst(3) },
  hmg: { name: 'HMG', skill: 'crew-served-weapons', ap: 2, firepower: 5, ...burst(3) },
  dmr: { name: 'DMR', ...rifle },
  'dmr-suppressive': { name: 'DMR (suppressive)', ...sustained, suppressive: 4 },
  'marksman-rifle': { name: 'Marksman Rifle', ...rifle, ap: 2, suppressive: 4 },
  'hand-grenade': {
    name: 'Hand Grenade',
    ...infantry,
    'max-range': 15,
    ap: 3,
    ...zones(3, 3, 8),
    blast: true,
    'single-shot': true,
  },
  'grenade-launcher': { name: 'Grenade Launcher', ...launcher, ap: 2, ...zones(3, 4, 8), reload: true },
  'rpg-heat': { name: 'RPG (HEAT)', ...rocket, ...zones(1, 3, 2), 'cover-defeating': 10 },
  'rpg-airburst': { name: 'RPG (Airburst)', ...rocket, ...zones(4, 2, 10), inaccurate: 20, airburst: true },
  law: { name: 'LAW', ...rocket, firepower: 3 },
  'carl-gustav': { name: 'Carl Gustav', ...launcher, reload: true },
};

/** The keys that a row needs before it can be fired. */
export function missingCells(row: WeaponRow): string[] {
  const missing: string[] = (['skill', 'ap', 'firepower'] as const).filter((key) => row[key] === undefined);
  if (row.blast) missing.push(...(['kill-zone', 'damage-zone'] as const).filter((key) => !row[key]));
  else if (row.burst && !row['kill-zone']) missing.push('kill-zone');
  return missing;
}

export function firepowerAt(weapon: Weapon, range = 0): number {
  const band = weapon['long-range'];
  return band && range > band.beyond ? band.firepower : weapon.firepower;
}

/** A range is left unmeasured only for a weapon that has no limits. */
export function inRange(weapon: Weapon, range = 0): boolean {
  return range >= (weapon['min-range'] ?? 0) && range <= (weapon['max-range'] ?? Number.POSITIVE_INFINITY);
}

/** Where a figure stands that is `distance` inches from a Blast. */
export function zoneAt(weapon: Weapon, distance: number): { zone: Zone; firepower: number } | undefined {
  for (const zone of ['kill-zone', 'damage-zone'] as const) {
    const cell = weapon[zone];
    if (cell?.firepower && distance <= cell.radius) return { zone, firepower: cell.firepower };
  }
  return undefined;
}

export function blastRadius(weapon: Weapon): number {
  return Math.max(weapon['kill-zone']?.radius ?? 0, weapon['damage-zone']?.radius ?? 0);
}
