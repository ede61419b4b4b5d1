import { idsOf } from '../../../core/names';
import type { BattleEvent, Force } from '../events';
import type { Allotment } from '../orders/attach';
import type { BattleEntry, Regiment, Sector, Unit } from '../types';
import { committed, type Day } from './day';
import { attackerSupply, removeUnit, supplyAt, unitsIn } from './front';
import { commitmentOf, levelReached, pointsFor, pointsToTake, scaleFor } from './levels';
import { ARMS, enemyOf } from './values';

export interface Battle {
  sector: Sector;
  /** Each attacker, with the sector it came from. */
  attackers: Map<Unit, Sector>;
  defenders: Unit[];
  /** The committed RSUs of both sides. */
  regiments: Regiment[];
  entry?: BattleEntry;
  briefing: BattleEvent;
}

/** Turns the attacks just made into battles, in campaign order. */
export function joinBattles(
  day: Day,
  night: boolean,
  allotment: Allotment,
  entries: ReadonlyMap<Sector, BattleEntry>,
): Battle[] {
  const battles: Battle[] = [];
  const { sectors } = day.setup;
  for (const [sector, attack] of [...day.attacks].sort(([a], [b]) => sectors.indexOf(a) - sectors.indexOf(b))) {
    const entry = entries.get(sector);
    const attackers = unitsIn(day.state, sector, attack.side);
    const defenders = unitsIn(day.state, sector, enemyOf(attack.side));
    const units = [...attackers, ...defenders];
    callUp(day, sector, defenders);
    const [attacking, defending] = [attackers, defenders].map((side) =>
      side.map((unit) => forceOf(day, unit, attack.units.get(unit), allotment, entry)),
    );
    const [ours, theirs] = [attacking, defending].map((side) => commitmentOf(side.flatMap((force) => force.rsus)));
    const briefing: BattleEvent = {
      type: 'battle',
      sector: sector.id,
      night,
      attacker: attack.side,
      attackers: attacking,
      defenders: defending,
      scale: scaleFor(ours, theirs, day.setup.rules),
      ...(entry?.weather && { weather: entry.weather }),
      ...(entry?.defenderSetUp && { hexes: entry.hexes }),
    };
    day.events.push(briefing);
    day.battlefields.add(sector);
    for (const unit of units) day.fought.add(unit);
    const regiments = units.flatMap((unit) => committed(day, unit));
    battles.push({ sector, attackers: attack.units, defenders, regiments, entry, briefing });
  }
  day.attacks.clear();
  return battles;
}

function callUp(day: Day, sector: Sector, defenders: readonly Unit[]): void {
  const rsus = defenders.flatMap((unit) => unit.regiments.map(({ rsu }) => rsu));
  const reserves = rsus.filter((rsu) => day.reserves.has(rsu));
  const wanted = day.setup.rules['call-up'] - (rsus.length - reserves.length);
  for (const rsu of reserves.slice(0, Math.max(0, wanted))) {
    day.reserves.delete(rsu);
    day.events.push({ type: 'called-up', rsu: rsu.id, sector: sector.id });
  }
}

function forceOf(day: Day, unit: Unit, from: Sector | undefined, { given }: Allotment, entry?: BattleEntry): Force {
  const { id, side } = unit.dsu;
  return {
    dsu: id,
    ...(unit.commander && { commander: unit.commander }),
    ...(from && { from: from.id }),
    supply: from ? attackerSupply(day, unit, from) : supplyAt(day, unit.at, side),
    attachments: idsOf(day.setup.attachments).filter((attachment) => given.get(attachment) === id),
    rsus: committed(day, unit).map(({ rsu, ...condition }) => ({
      rsu: rsu.id,
      tank: entry?.tank.get(rsu) ?? rsu.tank,
      ...condition,
    })),
  };
}

export function hasArmour(forces: readonly Force[]): boolean {
  return forces.some(({ rsus }) => rsus.some(({ armour }) => armour > 0));
}

/** Applies a result, and returns the DSUs that must leave the sector. */
export function settle(day: Day, battle: Battle, entry: BattleEntry, held: number): Unit[] {
  const { sector, briefing } = battle;
  const { attacker, scale } = briefing;
  const points = pointsFor(held, entry.otherPoints);
  const level = levelReached(scale, points);
  const losses = takeLosses(day, battle, entry);
  const survivors = unitsIn(day.state, sector, attacker);
  const won = points >= pointsToTake(scale, day.setup.rules);
  const outcome = won ? (survivors.length > 0 ? 'taken' : 'no-survivors') : 'held';
  const score = { held, otherPoints: entry.otherPoints, points, ...(level && { level }) };
  day.events.push({ type: 'result', sector: sector.id, attacker, ...score, outcome, report: entry.report }, ...losses);
  if (outcome !== 'taken') return survivors;
  day.state.owners.set(sector, attacker);
  if (hasArmour(briefing.attackers)) {
    for (const unit of survivors) day.salvage.set(unit, entry.armourRecovery ?? true);
  }
  return unitsIn(day.state, sector, enemyOf(attacker));
}

function takeLosses(day: Day, battle: Battle, entry: BattleEntry): Day['events'] {
  const events: Day['events'] = [];
  const sector = battle.sector.id;
  for (const regiment of battle.regiments) {
    const lost = entry.losses.get(regiment.rsu) ?? { infantry: 0, armour: 0 };
    for (const arm of ARMS) regiment[arm] -= lost[arm];
    regiment.fp += day.setup.rules['battle-fp'];
    regiment.disordered ||= entry.disordered.includes(regiment.rsu);
    const { rsu, infantry, armour, fp, disordered } = regiment;
    const isEntered = entry.losses.has(rsu);
    events.push({ type: 'fought', rsu: rsu.id, sector, lost, isEntered, left: { infantry, armour }, fp, disordered });
  }
  for (const unit of [...battle.attackers.keys(), ...battle.defenders]) {
    unit.regiments = unit.regiments.filter(({ infantry, armour }) => infantry + armour > 0);
    if (unit.regiments.length > 0) continue;
    removeUnit(day.state, unit);
    events.push({ type: 'destroyed', dsu: unit.dsu.id, sector });
  }
  return events;
}
