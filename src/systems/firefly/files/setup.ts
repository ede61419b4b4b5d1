import { readLinks } from '../../../core/graph';
import { fold, Names } from '../../../core/names';
import { readPlace } from '../../../core/place';
import type { Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { CampaignFile } from '../../../generated/firefly';
import { isRoute } from '../rules/forces';
import { DEFAULT_RULES, type Rules } from '../rules/values';
import type { Area, Asset, Profile, Setup } from '../types';
import { asCellId } from './cells';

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
  const { name = 'Operation Firefly', background, 'draw-links': drawLinks } = file;
  return { name, background, drawLinks, rules: readRules(file, problems), areas, profiles, assets, names };
}

function linkAreas(file: CampaignFile, areas: readonly Area[], names: Names<Area>, problems: Problems): void {
  const [roads, trails] = (['roads', 'trails'] as const).map((key) =>
    readLinks(areas, ({ id }) => ({ names: file.areas[id][key], at: ['areas', id, key] }), names, problems),
  );
  for (const area of areas) {
    for (const other of areas) {
      const [isRoad, isTrail] = [roads, trails].map((links) => links.get(area)?.includes(other));
      if (isRoad || isTrail) area.links.set(other, isRoad ? 'road' : 'trail');
      if (!isRoad || !isTrail || !file.areas[area.id].trails?.some((text) => names.find(text) === other)) continue;
      const cause = `${area.name} and ${other.name} are joined by both a road and a trail.`;
      problems.add(['areas', area.id, 'trails'], `${cause} Keep one.`);
    }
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
