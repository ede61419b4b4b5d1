import { readLinks } from '../../../core/graph';
import { fold, Names, suggestion } from '../../../core/names';
import { readPlace } from '../../../core/place';
import type { Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { CampaignFile } from '../../../generated/konrad';
import { DEFAULT_RULES } from '../rules/values';
import type { Attachment, Dsu, Rsu, Sector, Setup } from '../types';

export function readSetup(file: CampaignFile, problems: Problems): Setup {
  const rules = { ...DEFAULT_RULES, ...file.rules };
  if (rules.supply.length === 0) rules.supply = DEFAULT_RULES.supply;
  const setup: Setup = {
    name: file.name ?? 'Operation Konrad',
    background: file.background,
    drawLinks: file['draw-links'],
    lastTurn: file['last-turn'],
    sectors: [],
    dsus: [],
    attachments: [],
    rules,
    names: {
      sectors: new Names('sector', ['sector']),
      dsus: new Names('DSU', ['division']),
      rsus: new Names('RSU', ['regiment']),
      attachments: new Names('attachment'),
    },
  };
  readSectors(setup, file, problems);
  for (const [id, written] of Object.entries(file.dsus)) readDsu(setup, id, written, problems);
  readAttachments(setup, file, problems);
  return setup;
}

function readSectors({ sectors, names }: Setup, file: CampaignFile, problems: Problems): void {
  for (const [id, written] of Object.entries(file.sectors)) {
    const { name = id, owner, depot, value = 1, terrain = 'open' } = written;
    const place = readPlace(written, ['sectors', id], problems);
    const sector: Sector = { id, name, firstOwner: owner, adjacent: [], depot, value, terrain, place };
    names.sectors.addUnique(id, name, sector, ['sectors', id], problems);
    sectors.push(sector);
  }
  if (sectors.length === 0) problems.add(['sectors'], 'The map is empty. Add its sectors.');
  const links = readLinks(
    sectors,
    ({ id }) => ({ names: file.sectors[id].adjacent, at: ['sectors', id, 'adjacent'] }),
    names.sectors,
    problems,
  );
  for (const [sector, adjacent] of links) sector.adjacent = adjacent;
}

function readDsu(setup: Setup, id: string, written: CampaignFile['dsus'][string], problems: Problems): void {
  const path = ['dsus', id];
  const { name = id, side, corps, speed = setup.rules.speed, mech } = written;
  const dsu: Dsu = { id, name, side, corps, speed, mech, rsus: [] };
  if (written.enters !== undefined) dsu.enters = setup.names.sectors.get(written.enters, [...path, 'enters'], problems);
  if (mech && side !== 'soviet') {
    problems.add([...path, 'mech'], 'Only the Soviet side has Mech Corps. Take "mech" out, or change the side.');
  }
  if (mech && mech.release < mech.active) {
    problems.add([...path, 'mech', 'release'], `This is before the Active Date. Write ${mech.active} or more.`);
  }
  for (const [rsuId, { name = rsuId, infantry = 0, armour = 0, tank }] of Object.entries(written.rsus)) {
    const rsu: Rsu = { id: rsuId, name, dsu, full: { infantry, armour }, tank: tank ?? armour > infantry };
    const at = [...path, 'rsus', rsuId];
    if (infantry + armour === 0) problems.add(at, `${quoted(rsuId)} has no strength. Give it infantry or armour.`);
    setup.names.rsus.addUnique(rsuId, name, rsu, at, problems);
    dsu.rsus.push(rsu);
  }
  if (dsu.rsus.length === 0) problems.add([...path, 'rsus'], `${quoted(id)} has no RSUs. Give it at least one.`);
  setup.names.dsus.addUnique(id, name, dsu, path, problems);
  setup.dsus.push(dsu);
}

function readAttachments(setup: Setup, file: CampaignFile, problems: Problems): void {
  for (const [id, { name = id, side, level, corps }] of Object.entries(file.attachments ?? {})) {
    const path = ['attachments', id];
    const known = [...new Set(setup.dsus.flatMap((dsu) => (dsu.side === side && dsu.corps) || []))];
    if (corps === undefined) {
      if (level === 'corps') problems.add(path, 'These are Corps troops. Add "corps" to say whose.');
    } else if (level !== 'corps') {
      problems.add([...path, 'corps'], 'Only Corps troops belong to a Corps. Take "corps" out, or change the level.');
    } else if (!known.some((each) => fold(each) === fold(corps))) {
      problems.add([...path, 'corps'], `No DSU of this side is in ${quoted(corps)}. ${suggestion(corps, known)}`);
    }
    const attachment: Attachment = { id, name, side, level, corps };
    setup.names.attachments.addUnique(id, name, attachment, path, problems);
    setup.attachments.push(attachment);
  }
}
