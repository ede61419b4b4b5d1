import { exposesMarchers, marchCost } from '../../orders/orange/march';
import { ALL, type MarchEntry } from '../../orders/types';
import { convoyAt } from '../../rules/position';
import { battlesIn } from '../judgement';
import type { Sector } from '../sectors';
import { gainIn, type OrangePlanner } from './planner';
import { ORANGE } from './weights';

/** The IFs that neither guard a Base, nor are needed against RED's MUs, nor are about to fight. */
function spareIfs(planner: OrangePlanner, sector: Sector): number {
  const { there, ifs, ifSp } = sector;
  if (ifs === 0 || battlesIn(planner.turn, sector) > 0) return 0;
  if (!sector.isProvince) return planner.endsSeason && sector.info.kind === 'loc' ? ifs - 1 : ifs;
  if (there.control !== 'orange' || there.bases + there.activeSp === 0) return ifs - Math.min(1, there.bases);
  return Math.max(0, ifs - 1 - Math.floor(((there.activeSp + ORANGE.rearguard * sector.margin) * ifs) / ifSp));
}

/** What else IFs of this strength gain in a province: MUs to attack, or a Convoy. */
function preyGain(planner: OrangePlanner, to: Sector, sp: number): number {
  const { mus, activeSp } = to.there;
  const convoy = to.ifs === 0 && convoyAt(planner.turn.state, to.space) ? ORANGE.convoyInReach : 0;
  if (mus === 0) return convoy;
  const odds = (own: number): number => Math.max(0, Math.min(4, own / (activeSp + ORANGE.idleMu * mus)) - 1);
  const hunt = (odds(to.ifSp + sp) - odds(to.ifSp)) * (ORANGE.prey + ORANGE.preyPerMu * mus);
  return (planner.phasesLeft > 0 ? 1 : ORANGE.latePrey) * (hunt + (to.ifSp + sp > activeSp ? convoy : 0));
}

/** Weighs a MARCH of at most this many IFs and about this many SP, with what its origins give up. Returns its size. */
function weighMarch(planner: OrangePlanner, to: Sector, most: number, wantedSp: number): number {
  const from: MarchEntry[] = [];
  let movers = 0;
  let sp = 0;
  let gain = 0;
  for (const origin of to.neighbours) {
    if (origin.spare === 0 || movers === most || sp >= wantedSp) continue;
    const each = origin.ifSp / origin.ifs;
    const count = Math.min(origin.spare, most - movers, Math.ceil((wantedSp - sp) / each));
    const leaving = count * each;
    const change =
      ORANGE.leaving * gainIn(origin, -leaving) +
      ORANGE.onward * (to.pull - origin.pull) * Math.min(1, leaving / ORANGE.fullColumn);
    if (change + to.room * ORANGE.sacrifice + to.there.mus * ORANGE.preyPerMu <= 0) continue;
    from.push({ space: origin.space, group: count });
    movers += count;
    sp += leaving;
    gain += change;
  }
  if (movers === 0) return 0;
  gain += gainIn(to, sp) + preyGain(planner, to, sp);
  if (exposesMarchers(planner.turn, to.space, movers))
    gain -= sp * (planner.endsSeason ? ORANGE.briefExposure : ORANGE.exposure);
  if (planner.isBestAffordable(gain - ORANGE.marching, marchCost(planner.turn, to.space)))
    planner.propose({ kind: 'march', to: to.space, from });
  return movers;
}

/** Before a Propaganda Turn, one IF on a road cuts RED's income for a season. */
function sabotage(planner: OrangePlanner, loc: Sector): void {
  if (loc.there.activeSp + loc.ifs > 0) return;
  for (const origin of loc.neighbours) {
    if (origin.spare === 0) continue;
    const gain =
      (ORANGE.sabotage * loc.info.economy) / (1 + ORANGE.sabotageInPeril * planner.peril) +
      ORANGE.leaving * gainIn(origin, -origin.ifSp / origin.ifs);
    if (planner.isBestAffordable(gain, marchCost(planner.turn, loc.space)))
      planner.propose({ kind: 'march', to: loc.space, from: [{ space: origin.space, group: 1 }] });
  }
}

/** Spare IFs go where they gain more than they give up, or head for such a place: in force, or few enough to hide. */
export function march(planner: OrangePlanner): void {
  const { theatre, turn } = planner;
  let leastPull = Number.POSITIVE_INFINITY;
  for (const sector of theatre.sectors) {
    sector.spare = spareIfs(planner, sector);
    if (sector.spare > 0) leastPull = Math.min(leastPull, sector.pull);
  }
  if (planner.endsSeason) for (const loc of theatre.locs) sabotage(planner, loc);
  if (planner.affords(turn.rules.costs['orange-march']) === 0) return;
  for (const to of theatre.provinces) {
    const { activeSp, mus } = to.there;
    const prey = mus === 0 ? 0 : 3 * (ORANGE.prey + ORANGE.preyPerMu * mus) + ORANGE.convoyInReach;
    if (to.room + prey + ORANGE.onward * (to.pull - leastPull) - ORANGE.marching <= planner.toBeat) continue;
    const wantedSp = ORANGE.superiority * activeSp + ORANGE.perMu * mus + ORANGE.surplus * to.margin - to.ifSp;
    const movers = weighMarch(planner, to, turn.rules.pool, Math.max(0, wantedSp) + ORANGE.column);
    if (movers < 2) continue;
    const few = exposesMarchers(turn, to.space, movers) ? turn.rules['hidden-march'] - mus : 1;
    if (few > 0 && (mus === 0 || to.ifs > 0)) weighMarch(planner, to, few, ALL);
  }
}
