import { readLinks } from '../../../core/graph';
import { fold, Names } from '../../../core/names';
import { readPlace } from '../../../core/place';
import type { Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { CampaignFile } from '../../../generated/coin2';
import { DEFAULT_MU_STRENGTH, NONE } from '../rules/values';
import type { Setup, SpaceInfo, UnitInfo } from '../types';
import { readRules } from './rules';
import { readToe } from './vehicles';

type SpaceFile = CampaignFile['spaces'][string];

export const KIND_NAMES = { province: 'province', loc: 'LoC', sanctuary: 'sanctuary' } as const;

/** What `activate` takes in place of a list, so no MU may answer to one. */
const ACTIVATE_WORDS = ['all', 'active', 'none'] as const;

export const FOREIGN_KEYS: Record<SpaceInfo['kind'], readonly (keyof SpaceFile)[]> = {
  province: ['economy'],
  loc: ['population', 'terrain', 'convoy-entry', 'stronghold'],
  sanctuary: ['economy', 'terrain', 'convoy-entry', 'stronghold'],
};

export function readSetup(file: CampaignFile, problems: Problems): Setup {
  const written = Object.entries(file.spaces);
  const spaceNames = new Names<number>('space', ['province', 'loc', 'sanctuary']);
  for (const [index, [id, { name }]] of written.entries()) {
    spaceNames.addUnique(id, name, index, ['spaces', id], problems);
  }
  const links = readLinks(
    [...written.keys()],
    (index) => ({ names: written[index][1].adjacent, at: ['spaces', written[index][0], 'adjacent'] }),
    spaceNames,
    problems,
  );
  const spaces = written.map(([id, space], index) => readSpace(id, space, links.get(index) ?? [], problems));
  const ofKind = (kind: SpaceInfo['kind']): number[] =>
    [...spaces.keys()].filter((index) => spaces[index].kind === kind);
  const provinces = ofKind('province');
  if (provinces.length === 0) problems.add(['spaces'], 'The map has no province to fight over. Add at least one.');
  const unitNames = new Names<number>('MU');
  return {
    name: file.name ?? 'Operation Coin 2',
    background: file.background,
    drawLinks: file['draw-links'],
    asksAboutBattles: file.battles === 'ask',
    rules: readRules(file.rules, problems),
    spaces,
    units: readUnits(file, unitNames, problems),
    provinces,
    locs: ofKind('loc'),
    sanctuaries: ofKind('sanctuary'),
    convoyEntry: readConvoyEntry(written, problems),
    spaceNames,
    unitNames,
  };
}

function readSpace(id: string, space: SpaceFile, adjacent: number[], problems: Problems): SpaceInfo {
  const { kind } = space;
  for (const key of FOREIGN_KEYS[kind]) {
    if (space[key] && space[key] !== 'normal') {
      problems.add(['spaces', id, key], `A ${KIND_NAMES[kind]} has no ${key}. Remove it, or change the kind of space.`);
    }
  }
  return {
    id,
    name: space.name ?? id,
    kind,
    terrain: space.terrain ?? 'normal',
    population: space.population ?? 0,
    economy: space.economy ?? 0,
    stronghold: space.stronghold ?? false,
    adjacent,
    place: readPlace(space, ['spaces', id], problems),
  };
}

function readConvoyEntry(written: readonly [string, SpaceFile][], problems: Problems): number {
  const [first, ...others] = written.filter(([, space]) => space['convoy-entry']);
  for (const [id] of others) {
    problems.add(
      ['spaces', id, 'convoy-entry'],
      `CONVOY builds in one province, and ${quoted(first[0])} is marked already. Keep one convoy-entry.`,
    );
  }
  return first ? written.indexOf(first) : NONE;
}

function readUnits(file: CampaignFile, names: Names<number>, problems: Problems): UnitInfo[] {
  return Object.entries(file.units ?? {}).map(([id, unit], index) => {
    const name = unit.name ?? id;
    names.addUnique(id, name, index, ['units', id], problems);
    const word = ACTIVATE_WORDS.find((reserved) => reserved === fold(id) || reserved === fold(name));
    if (word) problems.add(['units', id], `"activate: ${word}" has a meaning of its own. Call this MU something else.`);
    const airAssault = unit['air-assault'] ?? false;
    const type = unit.type ?? (airAssault ? 'airborne' : 'mechanised');
    const toe = readToe(unit.toe, ['units', id, 'toe'], problems);
    return { id, name, strength: unit.strength ?? DEFAULT_MU_STRENGTH, airAssault, type, toe };
  });
}
