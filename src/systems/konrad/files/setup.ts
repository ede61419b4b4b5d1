import { type Named, namedOptional, readDefinitions } from '../../../core/entries';
import { readLinks } from '../../../core/graph';
import { fold, Names, suggestion } from '../../../core/names';
import { readPlace } from '../../../core/place';
import type { Path, Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { CampaignFile } from '../../../generated/konrad';
import { DEFAULT_RULES } from '../rules/values';
import type { Dsu, Sector, Setup } from '../types';

type Written<Key extends 'dsus' | 'attachments'> = NonNullable<CampaignFile[Key]>[string];

export function readSetup(file: CampaignFile, problems: Problems): Setup {
  const rules = { ...DEFAULT_RULES, ...file.rules };
  if (rules.supply.length === 0) rules.supply = DEFAULT_RULES.supply;
  const names: Setup['names'] = {
    sectors: new Names('sector', ['sector']),
    dsus: new Names('DSU', ['division']),
    rsus: new Names('RSU', ['regiment']),
    attachments: new Names('attachment'),
  };
  const sectors = readSectors(file, names.sectors, problems);
  const dsus = readDefinitions(names.dsus, file.dsus, ['dsus'], problems, (...entry) =>
    readDsu({ names, rules }, ...entry, problems),
  );
  const attachments = readDefinitions(
    names.attachments,
    file.attachments,
    ['attachments'],
    problems,
    (named, keys, path) => {
      checkCorps(dsus, keys, path, problems);
      return { ...keys, ...named };
    },
  );
  const { name = 'Operation Konrad', background, 'draw-links': drawLinks, 'last-turn': lastTurn } = file;
  return { name, background, drawLinks, lastTurn, sectors, dsus, attachments, rules, names };
}

function readSectors(file: CampaignFile, names: Names<Sector>, problems: Problems): Sector[] {
  const sectors = readDefinitions(names, file.sectors, ['sectors'], problems, (named, keys, path): Sector => {
    const { owner, depot, value = 1, terrain = 'open' } = keys;
    return { ...named, firstOwner: owner, adjacent: [], depot, value, terrain, place: readPlace(keys, path, problems) };
  });
  if (sectors.length === 0) problems.add(['sectors'], 'The map is empty. Add its sectors.');
  const links = readLinks(
    sectors,
    ({ id }) => ({ names: file.sectors[id].adjacent, at: ['sectors', id, 'adjacent'] }),
    names,
    problems,
  );
  for (const [sector, adjacent] of links) sector.adjacent = adjacent;
  return sectors;
}

function readDsu(
  { names, rules }: Pick<Setup, 'names' | 'rules'>,
  named: Named,
  written: Written<'dsus'>,
  path: Path,
  problems: Problems,
): Dsu {
  const { side, corps, speed = rules.speed, mech } = written;
  const enters = namedOptional(names.sectors, written.enters, [...path, 'enters'], problems);
  const dsu: Dsu = { ...named, side, corps, speed, enters, mech, rsus: [] };
  if (mech && side !== 'soviet') {
    problems.add([...path, 'mech'], 'Only the Soviet side has Mech Corps. Take "mech" out, or change the side.');
  }
  if (mech && mech.release < mech.active) {
    problems.add([...path, 'mech', 'release'], `This is before the Active Date. Write ${mech.active} or more.`);
  }
  dsu.rsus = readDefinitions(names.rsus, written.rsus, [...path, 'rsus'], problems, (rsu, keys, at) => {
    const { infantry = 0, armour = 0, tank = armour > infantry } = keys;
    if (infantry + armour === 0) problems.add(at, `${quoted(rsu.id)} has no strength. Give it infantry or armour.`);
    return { ...rsu, dsu, full: { infantry, armour }, tank };
  });
  if (dsu.rsus.length === 0) problems.add([...path, 'rsus'], `${quoted(dsu.id)} has no RSUs. Give it at least one.`);
  return dsu;
}

function checkCorps(
  dsus: readonly Dsu[],
  { side, level, corps }: Written<'attachments'>,
  path: Path,
  problems: Problems,
): void {
  if (corps === undefined) {
    if (level === 'corps') problems.add(path, 'These are Corps troops. Add "corps" to say whose.');
  } else if (level !== 'corps') {
    problems.add([...path, 'corps'], 'Only Corps troops belong to a Corps. Take "corps" out, or change the level.');
  } else {
    const known = [...new Set(dsus.flatMap((dsu) => (dsu.side === side && dsu.corps) || []))];
    if (known.some((each) => fold(each) === fold(corps))) return;
    problems.add([...path, 'corps'], `No DSU of this side is in ${quoted(corps)}. ${suggestion(corps, known)}`);
  }
}
