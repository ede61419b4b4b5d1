import { omitEmpty, record } from '../../../core/collections';
import type { Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { StateFile } from '../../../generated/yunnah';
import type { Side, Site } from '../events';
import { bySite, rosterOf, sizeOf, sortUnits } from '../rules/position';
import { INITIATIVE, SIDES, SITES } from '../rules/values';
import type { Position, Setup, SiteState, State, Stores, Unit } from '../types';
import { campaignUnits } from './setup';

type ForceFile = NonNullable<StateFile['garrison']>;
export type UnitFile = NonNullable<ForceFile['units']>[string];
type SiteFile = NonNullable<NonNullable<StateFile['targets']>[Site]>;

const PUBLIC_POST =
  "The Garrison's posts are secret, and everyone can read this. Give the post in the Garrison's orders.";

/** A first state need name no unit: all those of campaign.yaml are in the game, and ready unless it says otherwise. */
export function completeStart(setup: Setup, file: StateFile): StateFile {
  const names = campaignUnits(setup);
  const named = new Set(
    SIDES.flatMap((side) => Object.keys(file[side]?.units ?? {})).map((typed) => names.find(typed)),
  );
  const force = (side: Side): ForceFile => {
    const absent = [...setup.units].filter(([id, unit]) => unit.side === side && !named.has(id));
    const added = absent.map(([id]): [string, UnitFile] => [id, { crew: 'regular' }]);
    return { ...file[side], units: record([...Object.entries<UnitFile>(file[side]?.units ?? {}), ...added]) };
  };
  return { initiative: INITIATIVE.start, ...file, rebels: force('rebels'), garrison: force('garrison') };
}

export function unitsOutOfPlay({ setup, state }: Position): string[] {
  return [...setup.units.keys()].filter((id) => !state.units.some((unit) => unit.id === id));
}

export function readState(setup: Setup, file: StateFile, problems: Problems): State {
  const { turn, result, initiative = 0, rebels = {}, garrison = {} } = file;
  if (!Number.isInteger(initiative * 2)) {
    problems.add(['initiative'], 'Initiative goes in halves. Give a number such as 3 or 2.5.');
  }
  const stores = ({ credits = 0, cargo = 0, raised = 0 }: ForceFile): Stores => ({ credits, cargo, raised });
  return {
    turn,
    result,
    posts: file.hidden ? 'unknown' : 'public',
    initiative,
    dropship: rebels.dropship ?? false,
    routed: rebels.routed ?? false,
    crewsKilled: rebels['crews-killed'] ?? 0,
    rebels: stores(rebels),
    garrison: stores(garrison),
    units: readUnits(setup, file, problems),
    sites: bySite((site) => readSite(setup, site, file.targets?.[site] ?? {}, problems)),
  };
}

function readUnits(setup: Setup, file: StateFile, problems: Problems): Unit[] {
  const names = campaignUnits(setup);
  const units = new Map<string, Unit>();
  for (const side of SIDES) {
    for (const [typed, entry] of Object.entries<UnitFile>(file[side]?.units ?? {})) {
      const path = [side, 'units', typed];
      const { crew = 'regular', gunnery, piloting, repair = 0, transit = 0, post } = entry;
      if (post && file.hidden) problems.add([...path, 'post'], PUBLIC_POST);
      const known = names.find(typed);
      const id = known ?? typed;
      const listed = setup.units.get(id)?.model;
      const model = entry.model === undefined ? listed : setup.models.get(entry.model, [...path, 'model'], problems);
      if (known === undefined && entry.model === undefined) {
        problems.add(path, `${names.whyNot(typed)} A unit that is not in campaign.yaml needs a "model".`);
      } else if (units.has(id)) problems.add(path, `${quoted(id)} is on a roster twice. Keep one.`);
      else if (model) units.set(id, { id, side, model, crew, gunnery, piloting, repair, transit, post });
      if (known === undefined && model) names.add(id, id, id);
    }
  }
  const sorted = [...units.values()];
  sortUnits(setup, sorted);
  return sorted;
}

function readSite(setup: Setup, site: Site, file: SiteFile, problems: Problems): SiteState {
  const size = sizeOf(setup.rules, site);
  const { destroyed, damage = 0, rebuilding = 0 } = file;
  if (damage > size) problems.add(['targets', site, 'damage'], `This target can lose only ${size}. Give that or less.`);
  if (rebuilding > 0 && !destroyed && damage === 0) {
    problems.add(['targets', site, 'rebuilding'], 'An intact target cannot be rebuilt. Remove this line.');
  }
  return { damage: destroyed ? size : damage, rebuilding };
}

export function writeState(setup: Setup, state: State): StateFile {
  const isHidden = state.posts !== 'public';
  const force = (side: Side): ForceFile => ({
    ...state[side],
    units: record(
      rosterOf(state, side).map((unit) => [unit.id, writeUnit(setup, isHidden ? { ...unit, post: undefined } : unit)]),
    ),
  });
  return {
    turn: state.turn,
    ...(state.result && { result: state.result }),
    ...(isHidden && { hidden: true }),
    initiative: state.initiative,
    rebels: {
      ...omitEmpty({ dropship: state.dropship, routed: state.routed }),
      'crews-killed': state.crewsKilled,
      ...force('rebels'),
    },
    garrison: force('garrison'),
    targets: Object.fromEntries(SITES.map((site) => [site, writeSite(state.sites[site], sizeOf(setup.rules, site))])),
  };
}

/** The crew is always written, since an entry with nothing in it would read as no unit. */
function writeUnit(setup: Setup, { id, model, crew, gunnery, piloting, repair, transit, post }: Unit): UnitFile {
  return {
    ...omitEmpty({ model: setup.units.get(id)?.model === model ? undefined : model.id, crew }),
    // A skill of 0 is the best there is, and not an absent one.
    ...(gunnery !== undefined && { gunnery }),
    ...(piloting !== undefined && { piloting }),
    ...omitEmpty({ repair, transit, post }),
  };
}

function writeSite({ damage, rebuilding }: SiteState, size: number): SiteFile {
  return { ...(damage >= size ? { destroyed: true } : { damage }), ...(rebuilding > 0 && { rebuilding }) };
}
