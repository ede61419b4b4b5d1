import { readDefinitions } from '../../../core/entries';
import { fold, idsByName, Names } from '../../../core/names';
import type { Problems } from '../../../core/problems';
import type { CampaignFile } from '../../../generated/yunnah';
import { ALL, DEFAULT_RULES, PLATOONS } from '../rules/values';
import type { ListedUnit, Model, Position, Setup, State } from '../types';

export function readSetup(file: CampaignFile, problems: Problems): Setup {
  const models = new Names<Model>('model');
  for (const model of Object.values(PLATOONS)) models.add(model.id, model.name, model);
  const equipment = readDefinitions(models, file.equipment, ['equipment'], problems, (named, keys) => ({
    ...keys,
    ...named,
  }));
  const names = new Names<string>('unit');
  const units = new Map<string, ListedUnit>();
  for (const [id, { name = id, model: typed, ...keys }] of Object.entries(file.units)) {
    names.addUnique(id, name, id, ['units', id], problems);
    if ([id, name].some((word) => fold(word) === ALL)) {
      problems.add(['units', id], 'In orders, "all" means every unit. Call this one something else.');
    }
    const model = models.get(typed, ['units', id, 'model'], problems) ?? PLATOONS.rifle;
    units.set(id, { ...keys, name, model });
  }
  return { rules: { ...DEFAULT_RULES, ...file.rules }, equipment, models, units };
}

export function campaignUnits(setup: Setup, kind = 'unit'): Names<string> {
  return idsByName(
    kind,
    [...setup.units].map(([id, { name }]) => ({ id, name })),
  );
}

const known = new WeakMap<State, Names<string>>();

/** The units that a file may name. Destroyed units of the campaign are still known. */
export function unitsKnown({ setup, state }: Position): Names<string> {
  if (!known.has(state)) {
    const names = campaignUnits(setup);
    for (const { id } of state.units) if (!setup.units.has(id)) names.add(id, id, id);
    known.set(state, names);
  }
  return known.get(state) as Names<string>;
}
