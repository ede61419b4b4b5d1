import type { Path, Problems } from '../../../core/problems';
import type { GarrisonFile, RebelsFile } from '../../../generated/yunnah';
import { SITES } from '../rules';
import type { GarrisonOrders, Position, Purchase, RebelOrders, Sabotage, Scouting, Side, Site, Strike } from '../types';
import { UnitReader } from './units';

export function readOrders(
  position: Position,
  side: Side,
  file: RebelsFile | GarrisonFile,
  problems: Problems,
): RebelOrders | GarrisonOrders {
  const units = new UnitReader(position, problems);
  const common = { buy: readPurchases(position, file.buy, problems), surrender: file.surrender ?? false };
  if (side === 'rebels') return { ...readRebels(file as RebelsFile, units), ...common };
  return { ...readGarrison(file as GarrisonFile, units), ...common };
}

/** A side that sent nothing does nothing, and is not asked anything in mid-week. */
export function defaultOrders(
  position: Position,
  side: Side,
  _: unknown,
  problems: Problems,
): RebelOrders | GarrisonOrders {
  const { turn } = position.state;
  const rebels: RebelsFile = { turn, sabotage: 'none', 'if-hunted': 'fight' };
  const garrison: GarrisonFile = { turn, 'if-attacked': 'defend' };
  return readOrders(position, side, side === 'rebels' ? rebels : garrison, problems);
}

function readRebels(file: RebelsFile, units: UnitReader): Omit<RebelOrders, 'buy' | 'surrender'> {
  return {
    scouting: readScouting(file, [], units),
    attack: file.attack && readStrike(file.attack, ['attack'], units),
    train: file.train === true ? {} : file.train || undefined,
    sabotage: readSabotage(file.sabotage),
    ifHunted: file['if-hunted'],
    defensiveArtillery: file['defensive-artillery'] ?? false,
    leave: file.leave ?? false,
  };
}

function readGarrison(file: GarrisonFile, units: UnitReader): Omit<GarrisonOrders, 'buy' | 'surrender'> {
  const posted = new Set<string>();
  return {
    deploy: SITES.flatMap((site) =>
      units.list(file.deploy?.[site], ['deploy', site], posted).map((unit) => ({ unit, site })),
    ),
    informant: file.informant ?? false,
    hide: units.listOrAll(file.hide, ['hide']),
    park: units.list(file.park, ['park']),
    ifAttacked: file['if-attacked'],
    operation: file.operation,
    force: units.listOrAll(file.force, ['force']),
    rebuild: readSites(file.rebuild, ['rebuild'], units.problems),
  };
}

export function readScouting(file: Pick<RebelsFile, 'recon' | 'informant'>, at: Path, units: UnitReader): Scouting {
  const sent = new Set<string>();
  return {
    recon: (file.recon ?? []).flatMap(({ unit: typed, target }, index) =>
      units.one(typed, [...at, 'recon', index, 'unit'], sent).map((unit) => ({ unit, target })),
    ),
    informant: readSites(file.informant, [...at, 'informant'], units.problems),
  };
}

export function readStrike(strike: Strike, at: Path, units: UnitReader): Strike {
  return { ...strike, units: units.listOrAll(strike.units, [...at, 'units']) };
}

export function readSabotage(plan: RebelsFile['sabotage']): Sabotage | undefined {
  if (plan === 'none') return {};
  // A pasted request whose numbers are still blank is no answer.
  return plan && Object.keys(plan).length > 0 ? plan : undefined;
}

function readSites(sites: Site[] | undefined, at: Path, problems: Problems): Site[] {
  sites?.forEach((site, index) => {
    if (sites.indexOf(site) < index) problems.add([...at, index], `"${site}" is named twice. Keep one.`);
  });
  return sites ?? [];
}

function readPurchases({ setup }: Position, purchases: RebelsFile['buy'], problems: Problems): Purchase[] {
  return (purchases ?? []).flatMap(({ model: typed, count = 1, experienced = false }, index) => {
    const model = setup.models.get(typed, ['buy', index, 'model'], problems);
    return model ? [{ model: model.id, count, experienced }] : [];
  });
}
