import { readDefinitions } from '../../../core/entries';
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
  const areas = readDefinitions(names.areas, file.areas, ['areas'], problems, (named, keys, path): Area => {
    const { kind = 'country', base = false, terrain = kind === 'settlement' ? 'town' : 'open' } = keys;
    return { ...named, kind, base, terrain, links: new Map(), place: readPlace(keys, path, problems) };
  });
  linkAreas(file, areas, names.areas, problems);
  checkMap(areas, problems);
  const profiles = readDefinitions(names.squads, file.squads, ['squads'], problems, (named, keys, path): Profile => {
    const { quality = 'd8', morale = 'd8', experience, 'special-forces': specialForces = false } = keys;
    if (asCellId(named.id)) problems.add(path, `${quoted(named.id)} is a cell's id. Give the squad another.`);
    return { ...named, quality, morale, experience, specialForces };
  });
  const assets = readDefinitions(names.assets, file.assets, ['assets'], problems, (named, { cost }) => ({
    ...named,
    cost,
  }));
  const { name = 'Operation Firefly', background, 'draw-links': drawLinks } = file;
  return { name, background, drawLinks, rules: readRules(file, problems), areas, profiles, assets, names };
}

function linkAreas(file: CampaignFile, areas: readonly Area[], names: Names<Area>, problems: Problems): void {
  const [roads, trails] = (['roads', 'trails'] as const).map((key) =>
    readLinks(areas, ({ id }) => ({ names: file.areas[id][key], at: ['areas', id, key] }), names, problems),
  );
  for (const area of areas) {
    const [byRoad, byTrail] = [roads.get(area) ?? [], trails.get(area) ?? []];
    for (const other of [...new Set([...byRoad, ...byTrail])].sort((a, b) => areas.indexOf(a) - areas.indexOf(b))) {
      const [isRoad, isTrail] = [byRoad.includes(other), byTrail.includes(other)];
      area.links.set(other, isRoad ? 'road' : 'trail');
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
