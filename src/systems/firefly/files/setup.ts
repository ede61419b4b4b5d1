import { fold, Names } from '../../../core/names';
import { readPlace } from '../../../core/place';
import type { Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { CampaignFile } from '../../../generated/firefly';
import { isRoute } from '../forces';
import type { Area, Asset, Profile, Setup } from '../model';
import { DEFAULT_RULES, type Rules } from '../rules';
import { asCellId } from './entries';

export function readSetup(file: CampaignFile, problems: Problems): Setup {
  const names = {
    areas: new Names<Area>('area'),
    squads: new Names<Profile>('squad'),
    assets: new Names<Asset>('asset'),
  };
  const areas = Object.entries(file.areas).map(([id, keys]) => {
    const { name = id, kind = 'country', base = false, terrain = kind === 'settlement' ? 'town' : 'open' } = keys;
    const place = readPlace(keys, ['areas', id], problems);
    const area: Area = { id, name, kind, base, terrain, links: new Map(), place };
    names.areas.addUnique(id, name, area, ['areas', id], problems);
    return area;
  });
  linkAreas(file, areas, names.areas, problems);
  checkMap(areas, problems);
  const profiles = Object.entries(file.squads).map(([id, keys]) => {
    const { name = id, quality = 'd8', morale = 'd8', experience, 'special-forces': specialForces = false } = keys;
    const profile: Profile = { id, name, quality, morale, experience, specialForces };
    names.squads.addUnique(id, name, profile, ['squads', id], problems);
    if (asCellId(id)) problems.add(['squads', id], `${quoted(id)} is a cell's id. Give the squad another.`);
    return profile;
  });
  const assets = Object.entries(file.assets ?? {}).map(([id, { name = id, cost }]) => {
    const asset: Asset = { id, name, cost };
    names.assets.addUnique(id, name, asset, ['assets', id], problems);
    return asset;
  });
  const { name = 'Operation Firefly', background } = file;
  return { name, background, rules: readRules(file, problems), areas, profiles, assets, names };
}

function linkAreas(file: CampaignFile, areas: readonly Area[], names: Names<Area>, problems: Problems): void {
  for (const area of areas) {
    for (const kind of ['road', 'trail'] as const) {
      for (const [index, text] of (file.areas[area.id][`${kind}s`] ?? []).entries()) {
        const path = ['areas', area.id, `${kind}s`, index];
        const other = names.get(text, path, problems);
        if (!other) continue;
        if (other === area) problems.add(path, `${area.name} cannot link to itself. Take it out of the list.`);
        else if ((area.links.get(other) ?? kind) !== kind) {
          problems.add(path, `${area.name} and ${other.name} are joined by both a road and a trail. Keep one.`);
        } else {
          area.links.set(other, kind);
          other.links.set(area, kind);
        }
      }
    }
  }
  for (const area of areas) {
    area.links = new Map([...area.links].sort(([a], [b]) => areas.indexOf(a) - areas.indexOf(b)));
  }
}

function checkMap(areas: readonly Area[], problems: Problems): void {
  if (!areas.some((area) => area.kind === 'settlement')) {
    problems.add(['areas'], 'The coalition has no settlement to take. Give an area "kind: settlement".');
  }
  if (!areas.some((area) => area.base))
    problems.add(['areas'], 'The coalition has no base. Give an area "base: true".');
  for (const area of areas.filter((one) => one.base && isRoute(one))) {
    problems.add(['areas', area.id, 'base'], 'Squads cannot stay on an infiltration route. Put the base elsewhere.');
  }
}

function readRules(file: CampaignFile, problems: Problems): Rules {
  const rules = { ...DEFAULT_RULES, ...file.rules };
  const levels = rules['supply-levels'];
  if (levels.length >= 2 && new Set(levels.map(fold)).size === levels.length) return rules;
  problems.add(['rules', 'supply-levels'], 'The supply ladder needs two or more levels, each with its own name.');
  return { ...rules, 'supply-levels': DEFAULT_RULES['supply-levels'] };
}
