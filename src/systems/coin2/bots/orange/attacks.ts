import type { MatrixResult } from '../../events';
import { countedSp } from '../../rules/battles/muster';
import {
  type Counts,
  copyCounts,
  merged,
  strengthOf,
  strongest,
  subtractCounts,
  total,
  weakest,
} from '../../rules/irregulars';
import { convoyAt } from '../../rules/position';
import { battlesIn, forecast, worthOfIfs } from '../judgement';
import type { Sector } from '../sectors';
import { gainIn, type OrangePlanner } from './planner';
import { ORANGE } from './weights';

/** The IFs that are still UNDERGROUND once the battles declared so far are fought. */
function stillHidden({ turn }: OrangePlanner, { there, space }: Sector): Counts {
  const hidden = copyCounts(there.underground);
  for (const { kind, ambushers, space: at } of turn.battles) {
    if (at === space) subtractCounts(hidden, strongest(hidden, kind === 'offensive' ? total(hidden) : ambushers));
  }
  return hidden;
}

/** RED's losses, less ORANGE's and the exposure of `exposed` IFs. Battles come last, so other orders may go first. */
function battleGain(
  planner: OrangePlanner,
  sector: Sector,
  result: MatrixResult,
  ifs: Counts,
  exposed: number,
): number {
  const { turn } = planner;
  const killed = weakest(ifs, result.ifs);
  const raid =
    result.row.convoy === 'unharmed' ? 0 : result.row.convoy === 'depleted' ? ORANGE.depletion : ORANGE.convoy;
  const gain =
    (result.sp * ORANGE.spKilled + raid) / (1 + ORANGE.repeat * battlesIn(turn, sector)) +
    ORANGE.battleToHold * gainIn(sector, -strengthOf(killed, turn.rules.strengths), result.sp) -
    (planner.pool > 0 ? ORANGE.ifLost : ORANGE.ifLostOfMany) * worthOfIfs(turn, killed) -
    (planner.endsSeason ? 0 : ORANGE.fighterExposed * Math.max(0, exposed - total(killed)));
  return planner.phasesLeft > 0 ? gain * ORANGE.earlyBattle : gain;
}

/** With the fewest IFs that give these odds, so that the others stay hidden. */
function ambush(planner: OrangePlanner, sector: Sector, hidden: Counts, target: 'mu' | 'convoy', sp: number): void {
  const { rules } = planner.turn;
  const wantedSp = sp * (target === 'mu' ? ORANGE.ambushOdds : ORANGE.raidOdds);
  let count = 1;
  while (count < total(hidden) && strengthOf(strongest(hidden, count), rules.strengths) < wantedSp) count++;
  const ifs = strongest(hidden, count);
  const result = forecast(planner.turn, target === 'mu' ? 'ambush-mu' : 'ambush-convoy', sector, ifs, sp);
  if (planner.isBestAffordable(battleGain(planner, sector, result, ifs, count), rules.costs.ambush))
    planner.propose({ kind: 'ambush', space: sector.space, target, with: count });
}

/** Attacks that cost RED more than ORANGE. */
export function attack(planner: OrangePlanner): void {
  const { turn } = planner;
  if (planner.affords(Math.min(turn.rules.costs.ambush, turn.rules.costs.offensive)) === 0) return;
  for (const sector of planner.theatre.provinces) {
    const { there, space } = sector;
    if (sector.ifs === 0) continue;
    const hasConvoy = convoyAt(turn.state, space) !== undefined;
    if (there.mus === 0 && !hasConvoy) continue;
    let realSp = 0;
    let strongestSp = 0;
    for (const { at, sp, active } of turn.state.units) {
      if (at !== space) continue;
      realSp += sp;
      if (active || there.activeSp === 0) strongestSp = Math.max(strongestSp, active ? sp : countedSp(0, sp));
    }
    const bestCase =
      (ORANGE.spKilled * (realSp / 3 + 4) + ORANGE.convoy) * (planner.phasesLeft > 0 ? ORANGE.earlyBattle : 1);
    if (bestCase <= planner.toBeat) continue;
    const hidden = stillHidden(planner, sector);
    if (there.mus > 0) {
      const ifs = merged(there);
      const result = forecast(
        turn,
        'offensive',
        sector,
        ifs,
        countedSp(there.activeSp, realSp - there.activeSp),
        realSp,
      );
      if (planner.isBestAffordable(battleGain(planner, sector, result, ifs, total(hidden)), turn.rules.costs.offensive))
        planner.propose({ kind: 'offensive', space });
    }
    if (total(hidden) === 0) continue;
    if (there.activeSp > 0) ambush(planner, sector, hidden, 'mu', strongestSp);
    if (hasConvoy) ambush(planner, sector, hidden, 'convoy', strongestSp);
  }
}
