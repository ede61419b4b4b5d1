import { namedList, namedOptional } from '../../../core/entries';
import { Names } from '../../../core/names';
import type { Path, Problems } from '../../../core/problems';
import type { CampaignFile } from '../../../generated/sangin';
import { splitActionName } from '../rules/round';
import { type Armour, rulesInForce, SIDES, STANDING } from '../rules/values';
import type { Card, Condition, Gear, NightGear, Setup, Vehicle } from '../types';
import { type Arsenal, checkBands, readArmoury, readArsenal, unfinishedMessage } from './catalogue';

type CardKeys = CampaignFile['figures'][string];
type GearKeys = NonNullable<CardKeys['weapons']>[number];

export const DAY = 'day';

interface Catalogue {
  arsenal: Arsenal;
  armour: Names<Armour>;
  nightGear: Names<NightGear>;
}

function readGear(arsenal: Arsenal, written: GearKeys, path: Path, problems: Problems): Gear | undefined {
  const keys = typeof written === 'string' ? { type: written } : written;
  const id = arsenal.names.get(keys.type, path, problems);
  if (id === undefined) return undefined;
  const weapon = arsenal.weapons.get(id);
  if (!weapon) {
    problems.add(path, unfinishedMessage(id, arsenal.unfinished.get(id) ?? []));
    return undefined;
  }
  const { count = 1, attachments = [] } = keys;
  if (count > 1 && !weapon['single-shot']) {
    problems.add(
      [...path, 'count'],
      `Only Single Shot weapons are counted, and the ${weapon.name} is not one. Remove this.`,
    );
  }
  return { weapon, count, attachments };
}

function readCard(catalogue: Catalogue, id: string, keys: CardKeys, problems: Problems): Card {
  const path = ['figures', id];
  const gear: Gear[] = [];
  for (const [index, written] of (keys.weapons ?? []).entries()) {
    const at = [...path, 'weapons', index];
    const item = readGear(catalogue.arsenal, written, at, problems);
    if (!item) continue;
    const { name, skill } = item.weapon;
    if (gear.some((other) => other.weapon === item.weapon)) {
      problems.add(at, `The ${name} is listed twice. List it once, with a count if it is Single Shot.`);
    }
    if (keys.skills[skill] === undefined)
      problems.add(at, `The ${name} is fired with ${skill}. Give ${id} that skill.`);
    gear.push(item);
  }
  return {
    id,
    name: keys.name ?? id,
    side: keys.side,
    class: keys.class,
    experience: keys.experience ?? 'average',
    initiative: keys.initiative,
    armour: namedOptional(catalogue.armour, keys.armour, [...path, 'armour'], problems),
    skills: keys.skills,
    gear,
    radio: keys.radio ?? false,
    nightGear: namedList(catalogue.nightGear, keys['night-gear'], [...path, 'night-gear'], problems),
  };
}

export function readSetup(file: CampaignFile, problems: Problems): Setup {
  const arsenal = readArsenal(file, problems);
  const nightGear = new Names<NightGear>('entry of night.gear named');
  for (const [id, keys] of Object.entries(file.night?.gear ?? {})) nightGear.add(id, id, { ...keys, id });
  const names: Setup['names'] = {
    figures: new Names('figure'),
    vehicles: new Names('vehicle'),
    pieces: new Names('figure or vehicle'),
    weapons: arsenal.names,
    armour: readArmoury(file, problems),
    lights: new Names('light condition'),
    stances: new Names('stance'),
  };

  const conditions = new Map<string, Condition>();
  names.lights.add(DAY, DAY, DAY);
  for (const [id, keys] of Object.entries(file.night?.conditions ?? {})) {
    names.lights.addUnique(id, id, id, ['night', 'conditions', id], problems);
    conditions.set(id, { ...keys, id });
  }

  const stances = new Map(Object.entries(file.stances ?? {}));
  for (const id of [STANDING, ...stances.keys()]) names.stances.addUnique(id, id, id, ['stances', id], problems);
  const rangeBands = file['range-bands'] ?? [];
  checkBands(rangeBands, ['range-bands'], problems);

  const cards = new Map<string, Card>();
  for (const [id, keys] of Object.entries(file.figures)) {
    names.pieces.addUnique(id, keys.name, id, ['figures', id], problems);
    names.figures.add(id, keys.name, id);
    cards.set(id, readCard({ arsenal, armour: names.armour, nightGear }, id, keys, problems));
  }
  for (const side of SIDES) {
    if ([...cards.values()].some((card) => card.side === side)) continue;
    problems.add(['figures'], `No figure has "side: ${side}". Give each force at least one.`);
  }

  const vehicles = new Map<string, Vehicle>();
  for (const [id, { weapon, ...keys }] of Object.entries(file.vehicles ?? {})) {
    const path = ['vehicles', id];
    names.pieces.addUnique(id, keys.name, id, path, problems);
    names.vehicles.add(id, keys.name, id);
    if (names.figures.find(splitActionName(id)?.figure ?? '') !== undefined) {
      problems.add(path, `${id} is also the name of a figure's action. Give the vehicle another id.`);
    }
    const gun = weapon === undefined ? undefined : readGear(arsenal, weapon, [...path, 'weapon'], problems);
    vehicles.set(id, { ...keys, id, name: keys.name ?? id, gun });
  }
  const { weapons, unfinished } = arsenal;
  const rules = rulesInForce(file.rules);
  const joinsUnseen = file['first-state'] === 'exact';
  return { cards, vehicles, weapons, unfinished, conditions, stances, rangeBands, rules, joinsUnseen, names };
}
