import { moversAt } from '../../orders/red/movers';
import { isUnprotected } from '../../rules/control';
import { addCounts, type Counts, merged, strengthOf, total, weakest } from '../../rules/irregulars';
import { NONE } from '../../rules/values';
import { battlesIn, forecast, worthOfIfs } from '../judgement';
import type { Sector } from '../sectors';
import { gainIn, type RedDraft } from './draft';
import { arrivalGain } from './moves';
import { RED } from './weights';

/** The IFs that an AIRSTRIKE is expected to kill. */
const BOMBED = 3;

function killGain({ turn }: RedDraft, sector: Sector, killed: Counts): number {
  const count = total(killed);
  return (
    RED.kill * worthOfIfs(turn, killed) +
    RED.killForControl * gainIn(sector, 0, strengthOf(killed, turn.rules.strengths)) +
    (count === sector.ifs ? RED.lastIf + RED.baseDestroyed * sector.there.bases : 0)
  );
}

/** The IFs that are ACTIVE once this many SP have searched a sector. */
function foundBy({ turn }: RedDraft, { there }: Sector, sp: number): Counts {
  const found = weakest(there.underground, Math.floor(sp / turn.rules['sweep-sp']));
  addCounts(found, there.active);
  return found;
}

/** What it gains that a declared ASSAULT stops RALLY for the rest of the turn. */
function rallyStopped({ phasesLeft }: RedDraft, { there, info }: Sector): number {
  return there.oppose ? phasesLeft * (RED.rallyStopped + RED.baseStopped * there.bases * info.population) : 0;
}

/** What an attack would gain if it killed every IF at no loss. Most attacks need not be worked out further. */
function wipeOutGain(draft: RedDraft, sector: Sector): number {
  return killGain(draft, sector, merged(sector.there)) + rallyStopped(draft, sector);
}

/** What an ASSAULT on these IFs gains. The hidden IFs join in if they have the odds. */
function assaultGain(draft: RedDraft, sector: Sector, sp: number, found: Counts): number {
  const stopped = rallyStopped(draft, sector);
  if (total(found) === 0) return stopped;
  const ifs = sector.ifSp >= RED.feared * sp ? merged(sector.there) : found;
  const result = forecast(draft.turn, 'assault', sector, ifs, sp);
  return stopped + killGain(draft, sector, weakest(ifs, result.ifs)) - RED.spLost * result.sp;
}

/** What it gains to have these IFs ACTIVE, for the AIRSTRIKEs that can follow. */
function exposureGain(draft: RedDraft, sector: Sector, found: Counts): number {
  const targets = Math.min(total(found), BOMBED * draft.phasesLeft);
  const known = total(sector.there.active);
  if (targets <= known || !sector.there.oppose) return 0;
  return (killGain(draft, sector, weakest(found, targets)) * (targets - known)) / targets;
}

/** Exposed IFs are bombed, unless that would turn a quiet province. */
function bomb(draft: RedDraft, sector: Sector): void {
  const { there, space } = sector;
  const gain = isUnprotected(there) ? RED.baseDestroyed : killGain(draft, sector, weakest(there.active, BOMBED));
  const anger = there.oppose ? 0 : RED.anger * sector.stake + RED.angerPerPopulation * sector.info.population;
  const share = battlesIn(draft.turn, sector) > 0 ? RED.bombingBeforeBattle : RED.bombing;
  if (draft.favours(share * gain - anger, draft.turn.rules.costs.airstrike))
    draft.propose({ kind: 'airstrike', space });
}

/** The strongest ACTIVE MU in a sector, or NONE. One that is to leave must be able to march. */
function strongestMu({ turn: { setup, state } }: RedDraft, { space }: Sector, toLeave: boolean): number {
  let best = NONE;
  for (let unit = 0; unit < state.units.length; unit++) {
    const { at, active, sp } = state.units[unit];
    if (at !== space || !active || (toLeave && setup.units[unit].airAssault)) continue;
    if (best === NONE || sp > state.units[best].sp) best = unit;
  }
  return best;
}

function sortie(draft: RedDraft, from: Sector, to: Sector): void {
  const { state, rules } = draft.turn;
  const unit = strongestMu(draft, from, from !== to);
  if (unit === NONE) return;
  const { sp } = state.units[unit];
  const found = foundBy(draft, to, sp);
  const moving = from === to ? 0 : arrivalGain(draft, to, sp) + RED.leaving * gainIn(from, -sp) - RED.marcher;
  const gain = RED.sortie * assaultGain(draft, to, sp, found) + RED.sortieExposure * exposureGain(draft, to, found);
  if (draft.favours(gain + moving, rules.costs.sortie))
    draft.propose({ kind: 'sortie', unit, to: from === to ? NONE : to.space });
}

/** Where RED meets IFs, it finds them and attacks at good odds. */
function engage(draft: RedDraft, sector: Sector): void {
  const { there, space } = sector;
  const { state, rules } = draft.turn;
  const most = wipeOutGain(draft, sector);
  if ((RED.sortie + RED.sortieExposure) * most > draft.toBeat) sortie(draft, sector, sector);
  if (RED.assault * most - draft.price(rules.costs.assault) > draft.toBeat) {
    const gain = RED.assault * assaultGain(draft, sector, there.activeSp, there.active);
    if (draft.favours(gain, rules.costs.assault)) draft.propose({ kind: 'assault', space });
  }
  const purse = state.rp.red - rules.costs.sweep + (draft.phasesLeft > 1 ? draft.incomeToCome() : 0);
  if (draft.phasesLeft === 0 || purse < rules.costs.airstrike || total(there.underground) === 0) return;
  if (Math.max(RED.sweepToAssault, RED.sweepToBomb) * most - draft.price(rules.costs.sweep) <= draft.toBeat) return;
  const found = foundBy(draft, sector, there.activeSp);
  const toAssault = purse < rules.costs.assault ? 0 : assaultGain(draft, sector, there.activeSp, found);
  const gain = Math.max(RED.sweepToAssault * toAssault, RED.sweepToBomb * exposureGain(draft, sector, found));
  if (draft.favours(gain, rules.costs.sweep)) draft.propose({ kind: 'sweep', spaces: [space] });
}

/** A SORTIE from the neighbour that has the most to spare. */
function raid(draft: RedDraft, to: Sector): void {
  let best: Sector | undefined;
  let mostSpare = 0;
  for (const from of to.neighbours) {
    const spare = from.there.activeSp - from.ifSp;
    if (spare <= mostSpare || from.there.activeSp <= to.ifSp) continue;
    best = from;
    mostSpare = spare;
  }
  if (best) sortie(draft, best, to);
}

/** IFs on a road are cleared before they can sabotage it. */
function clearRoad(draft: RedDraft, loc: Sector): void {
  const { turn } = draft;
  for (const from of [loc, ...loc.neighbours]) {
    const [unit] = moversAt(turn, from.space, false);
    if (unit === undefined || turn.state.units[unit].sp <= loc.ifSp) continue;
    const saved = draft.endsSeason ? RED.economy * loc.info.economy : 0;
    const gain = RED.road + saved + RED.leaving * gainIn(from, -turn.state.units[unit].sp);
    if (draft.favours(gain, turn.rules.costs['route-clearance']))
      draft.propose({ kind: 'route-clearance', entries: [{ space: loc.space, unit, assault: false }] });
  }
}

export function attack(draft: RedDraft): void {
  const { turn, theatre } = draft;
  const { rp } = turn.state;
  const { costs } = turn.rules;
  for (const sector of theatre.sectors) {
    const { there, ifs } = sector;
    if (ifs + there.bases === 0 || sector.info.kind === 'sanctuary') continue;
    if (rp.red >= costs.airstrike && (ifs === 0 || total(there.active) > 0)) bomb(draft, sector);
    if (ifs === 0 || battlesIn(turn, sector) > 0) continue;
    if (!sector.isProvince) clearRoad(draft, sector);
    else if (rp.red >= costs.sortie) (there.activeSp > 0 ? engage : raid)(draft, sector);
  }
}
