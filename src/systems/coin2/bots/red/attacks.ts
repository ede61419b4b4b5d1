import { moversAt } from '../../orders/red/movers';
import { isUnprotected } from '../../rules/control';
import { addCounts, type Counts, merged, strengthOf, total, weakest } from '../../rules/irregulars';
import { NONE } from '../../rules/values';
import { battlesIn, forecast, worthOfIfs } from '../judgement';
import type { Sector } from '../sectors';
import { arrivalGain } from './moves';
import { gainIn, type RedPlanner } from './planner';
import { RED } from './weights';

/** The IFs that an AIRSTRIKE is expected to kill. */
const BOMBED = 3;

function killGain({ turn }: RedPlanner, sector: Sector, killed: Counts): number {
  const count = total(killed);
  return (
    RED.kill * worthOfIfs(turn, killed) +
    RED.killForControl * gainIn(sector, 0, strengthOf(killed, turn.rules.strengths)) +
    (count === sector.ifs ? RED.lastIf + RED.baseDestroyed * sector.there.bases : 0)
  );
}

/** The IFs that are ACTIVE once this many SP have searched a sector. */
function foundBy({ turn }: RedPlanner, { there }: Sector, sp: number): Counts {
  const found = weakest(there.underground, Math.floor(sp / turn.rules['sweep-sp']));
  addCounts(found, there.active);
  return found;
}

/** What it gains that a declared ASSAULT stops RALLY for the rest of the turn. */
function rallyStopped({ phasesLeft }: RedPlanner, { there, info }: Sector): number {
  return there.oppose ? phasesLeft * (RED.rallyStopped + RED.baseStopped * there.bases * info.population) : 0;
}

/** What an attack would gain if it killed every IF at no loss. Most attacks need not be worked out further. */
function wipeOutGain(planner: RedPlanner, sector: Sector): number {
  return killGain(planner, sector, merged(sector.there)) + rallyStopped(planner, sector);
}

/** What an ASSAULT on these IFs gains. The hidden IFs join in if they have the odds. */
function assaultGain(planner: RedPlanner, sector: Sector, sp: number, found: Counts): number {
  const stopped = rallyStopped(planner, sector);
  if (total(found) === 0) return stopped;
  const ifs = sector.ifSp >= RED.feared * sp ? merged(sector.there) : found;
  const result = forecast(planner.turn, 'assault', sector, ifs, sp);
  return stopped + killGain(planner, sector, weakest(ifs, result.ifs)) - RED.spLost * result.sp;
}

/** What it gains to have these IFs ACTIVE, for the AIRSTRIKEs that can follow. */
function exposureGain(planner: RedPlanner, sector: Sector, found: Counts): number {
  const targets = Math.min(total(found), BOMBED * planner.phasesLeft);
  const known = total(sector.there.active);
  if (targets <= known || !sector.there.oppose) return 0;
  return (killGain(planner, sector, weakest(found, targets)) * (targets - known)) / targets;
}

/** Exposed IFs are bombed, unless that would turn a quiet province. */
function bomb(planner: RedPlanner, sector: Sector): void {
  const { there, space } = sector;
  const gain = isUnprotected(there) ? RED.baseDestroyed : killGain(planner, sector, weakest(there.active, BOMBED));
  const anger = there.oppose ? 0 : RED.anger * sector.stake + RED.angerPerPopulation * sector.info.population;
  const share = battlesIn(planner.turn, sector) > 0 ? RED.bombingBeforeBattle : RED.bombing;
  if (planner.isBestAffordable(share * gain - anger, planner.turn.rules.costs.airstrike))
    planner.propose({ kind: 'airstrike', space });
}

/** The strongest ACTIVE MU in a sector, or NONE. One that is to leave must be able to march. */
function strongestMu({ turn: { setup, state } }: RedPlanner, { space }: Sector, toLeave: boolean): number {
  let best = NONE;
  for (let unit = 0; unit < state.units.length; unit++) {
    const { at, active, sp } = state.units[unit];
    if (at !== space || !active || (toLeave && setup.units[unit].airAssault)) continue;
    if (best === NONE || sp > state.units[best].sp) best = unit;
  }
  return best;
}

function sortie(planner: RedPlanner, from: Sector, to: Sector): void {
  const { state, rules } = planner.turn;
  const unit = strongestMu(planner, from, from !== to);
  if (unit === NONE) return;
  const { sp } = state.units[unit];
  const found = foundBy(planner, to, sp);
  const moving = from === to ? 0 : arrivalGain(planner, to, sp) + RED.leaving * gainIn(from, -sp) - RED.marcher;
  const gain = RED.sortie * assaultGain(planner, to, sp, found) + RED.sortieExposure * exposureGain(planner, to, found);
  if (planner.isBestAffordable(gain + moving, rules.costs.sortie))
    planner.propose({ kind: 'sortie', unit, to: from === to ? NONE : to.space });
}

/** Where RED meets IFs, it finds them and attacks at good odds. */
function engage(planner: RedPlanner, sector: Sector): void {
  const { there, space } = sector;
  const { state, rules } = planner.turn;
  const most = wipeOutGain(planner, sector);
  if ((RED.sortie + RED.sortieExposure) * most > planner.toBeat) sortie(planner, sector, sector);
  if (RED.assault * most - planner.price(rules.costs.assault) > planner.toBeat) {
    const gain = RED.assault * assaultGain(planner, sector, there.activeSp, there.active);
    if (planner.isBestAffordable(gain, rules.costs.assault)) planner.propose({ kind: 'assault', space });
  }
  const purse = state.rp.red - rules.costs.sweep + (planner.phasesLeft > 1 ? planner.incomeToCome() : 0);
  if (planner.phasesLeft === 0 || purse < rules.costs.airstrike || total(there.underground) === 0) return;
  if (Math.max(RED.sweepToAssault, RED.sweepToBomb) * most - planner.price(rules.costs.sweep) <= planner.toBeat) return;
  const found = foundBy(planner, sector, there.activeSp);
  const toAssault = purse < rules.costs.assault ? 0 : assaultGain(planner, sector, there.activeSp, found);
  const gain = Math.max(RED.sweepToAssault * toAssault, RED.sweepToBomb * exposureGain(planner, sector, found));
  if (planner.isBestAffordable(gain, rules.costs.sweep)) planner.propose({ kind: 'sweep', spaces: [space] });
}

/** A SORTIE from the neighbour that has the most to spare. */
function raid(planner: RedPlanner, to: Sector): void {
  let best: Sector | undefined;
  let mostSpare = 0;
  for (const from of to.neighbours) {
    const spare = from.there.activeSp - from.ifSp;
    if (spare <= mostSpare || from.there.activeSp <= to.ifSp) continue;
    best = from;
    mostSpare = spare;
  }
  if (best) sortie(planner, best, to);
}

/** IFs on a road are cleared before they can sabotage it. */
function clearRoad(planner: RedPlanner, loc: Sector): void {
  const { turn } = planner;
  for (const from of [loc, ...loc.neighbours]) {
    const [unit] = moversAt(turn, from.space, false);
    if (unit === undefined || turn.state.units[unit].sp <= loc.ifSp) continue;
    const saved = planner.endsSeason ? RED.economy * loc.info.economy : 0;
    const gain = RED.road + saved + RED.leaving * gainIn(from, -turn.state.units[unit].sp);
    if (planner.isBestAffordable(gain, turn.rules.costs['route-clearance']))
      planner.propose({ kind: 'route-clearance', entries: [{ space: loc.space, unit, assault: false }] });
  }
}

export function attack(planner: RedPlanner): void {
  const { turn, theatre } = planner;
  const { rp } = turn.state;
  const { costs } = turn.rules;
  for (const sector of theatre.sectors) {
    const { there, ifs } = sector;
    if (ifs + there.bases === 0 || sector.info.kind === 'sanctuary') continue;
    if (rp.red >= costs.airstrike && (ifs === 0 || total(there.active) > 0)) bomb(planner, sector);
    if (ifs === 0 || battlesIn(turn, sector) > 0) continue;
    if (!sector.isProvince) clearRoad(planner, sector);
    else if (rp.red >= costs.sortie) (there.activeSp > 0 ? engage : raid)(planner, sector);
  }
}
