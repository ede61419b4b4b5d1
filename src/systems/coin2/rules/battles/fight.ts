import { sum } from '../../../../core/collections';
import type { MatrixResult, Missing } from '../../events';
import { raidConvoy } from '../../orders/orange/ambush';
import { destroyBases, isUnprotected, setSupport } from '../control';
import { type Counts, casualties, expose, merged, namedCounts, subtractGroup, total, weakest } from '../irregulars';
import { recountIfs, setStrength } from '../position';
import { type Battle, changeRp, lowerMeter, spaceId, type Turn } from '../turn';
import { equipmentOf } from '../vehicles';
import { traitsOf } from './kinds';
import { type Forces, matchupOf, muster, namedSides } from './muster';
import { matrixResult, muLosses } from './result';
import type { ConvoyFate } from './rows';

/** What a battle does, whether a matrix or people decided it. */
export interface Verdict {
  /** SP lost by each MU of the forces. */
  sp: readonly number[];
  ifs: Counts;
  /** IF losses beyond those that fought, which fall on unprotected Bases (I21). */
  excess: number;
  foiled: boolean;
  convoy: ConvoyFate;
  /** What ORANGE gains from a Convoy that stays unharmed. */
  rp: number;
}

/** All of them, in the order declared (D3), until the meter runs out (K8). */
export function simulateBattles(turn: Turn): void {
  for (const battle of turn.battles) if (turn.state.meter > 0) simulate(turn, battle);
}

export function simulate(turn: Turn, battle: Battle): void {
  const forces = muster(turn, battle);
  if (typeof forces === 'string') {
    lapse(turn, battle, forces);
    return;
  }
  const result = openBattle(turn, battle, forces);
  const strengths = forces.units.map((unit) => turn.state.units[unit].sp);
  const ifs = weakest(merged(forces.ifs), result.ifs);
  const { foiled, convoy, rp } = result.row;
  const sp = muLosses(turn.rules, strengths, result);
  applyVerdict(turn, battle, forces, { sp, ifs, excess: result.ifs - total(ifs), foiled, convoy, rp });
}

export function lapse(turn: Turn, { name, kind, space }: Battle, missing: Missing): void {
  turn.log?.push({ type: 'lapsed', battle: name, kind, space: spaceId(turn, space), missing });
}

/** Logs who meets whom, and returns what the matrix gives. */
export function openBattle(turn: Turn, battle: Battle, forces: Forces): MatrixResult {
  const matchup = matchupOf(turn, battle, forces);
  const result = matrixResult(turn.rules, matchup);
  turn.log?.push({
    type: 'battle',
    battle: battle.name,
    kind: battle.kind,
    space: spaceId(turn, battle.space),
    attacker: traitsOf(battle).attacker,
    control: matchup.control,
    sides: namedSides(turn, forces, matchup),
    result,
  });
  return result;
}

export function applyVerdict(turn: Turn, battle: Battle, forces: Forces, verdict: Verdict): void {
  const { setup, state } = turn;
  const space = state.spaces[battle.space];
  for (let index = 0; index < forces.units.length; index++) {
    const mu = state.units[forces.units[index]];
    setStrength(state, mu, mu.sp - verdict.sp[index]);
  }
  const dead = casualties(forces.ifs, verdict.ifs);
  subtractGroup(space, dead);
  recountIfs(turn.rules, space);
  subtractGroup(forces.ifs, dead);
  turn.ifsLost += total(verdict.ifs);
  turn.log?.push({
    type: 'losses',
    battle: battle.name,
    space: spaceId(turn, battle.space),
    units: forces.units
      .map((unit, index) => ({
        id: setup.units[unit].id,
        lost: verdict.sp[index],
        left: state.units[unit].sp,
        vehicles: equipmentOf(setup.units[unit], state.units[unit]),
      }))
      .filter(({ lost }) => lost > 0),
    ifs: namedCounts(verdict.ifs),
  });
  exposeSurvivors(turn, battle, forces);
  if (verdict.excess > 0 && isUnprotected(space)) destroyBases(turn, battle.space, verdict.excess, 'battle');
  if (forces.convoy) raidConvoy(turn, forces.convoy, verdict.convoy, verdict.rp);
  if (verdict.foiled) changeRp(turn, traitsOf(battle).attacker, battle.cost, 'refund');
  if (traitsOf(battle).pitched && turn.struck.includes(battle.space)) setSupport(turn, battle.space, true, 'battle');
  countLosses(turn, sum(verdict.sp));
}

/** Hidden IFs that fight and live are ACTIVE afterwards (D8, D10, D16). */
export function exposeSurvivors(turn: Turn, battle: Battle, { ifs }: Forces): void {
  if (total(ifs.underground) === 0) return;
  expose(turn.state.spaces[battle.space], ifs.underground);
  turn.log?.push({
    type: 'exposed',
    space: spaceId(turn, battle.space),
    ifs: namedCounts(ifs.underground),
    by: 'battle',
  });
}

/** The meter falls each time that RED's total losses pass a multiple of 20 (K3). */
function countLosses(turn: Turn, sp: number): void {
  const { state } = turn;
  const per = turn.rules.meter['sp-per-point'];
  const fall = Math.floor((state.spLost + sp) / per) - Math.floor(state.spLost / per);
  state.spLost += sp;
  if (fall > 0) lowerMeter(turn, fall, 'losses', state.spLost);
}
