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
import { gainIn, type OrangeDraft } from './draft';
import { ORANGE } from './weights';

/** The IFs that are still UNDERGROUND once the battles declared so far are fought. */
function stillHidden({ turn }: OrangeDraft, { there, space }: Sector): Counts {
  const hidden = copyCounts(there.underground);
  for (const { kind, ambushers, space: at } of turn.battles) {
    if (at === space) subtractCounts(hidden, strongest(hidden, kind === 'offensive' ? total(hidden) : ambushers));
  }
  return hidden;
}

/** RED's losses, less ORANGE's and the exposure of `exposed` IFs. Battles come last, so other orders may go first. */
function battleGain(draft: OrangeDraft, sector: Sector, result: MatrixResult, ifs: Counts, exposed: number): number {
  const { turn } = draft;
  const killed = weakest(ifs, result.ifs);
  const raid =
    result.row.convoy === 'unharmed' ? 0 : result.row.convoy === 'depleted' ? ORANGE.depletion : ORANGE.convoy;
  const gain =
    (result.sp * ORANGE.spKilled + raid) / (1 + ORANGE.repeat * battlesIn(turn, sector)) +
    ORANGE.battleToHold * gainIn(sector, -strengthOf(killed, turn.rules.strengths), result.sp) -
    (draft.pool > 0 ? ORANGE.ifLost : ORANGE.ifLostOfMany) * worthOfIfs(turn, killed) -
    (draft.endsSeason ? 0 : ORANGE.fighterExposed * Math.max(0, exposed - total(killed)));
  return draft.phasesLeft > 0 ? gain * ORANGE.earlyBattle : gain;
}

/** With the fewest IFs that give these odds, so that the others stay hidden. */
function ambush(draft: OrangeDraft, sector: Sector, hidden: Counts, target: 'mu' | 'convoy', sp: number): void {
  const { rules } = draft.turn;
  const wantedSp = sp * (target === 'mu' ? ORANGE.ambushOdds : ORANGE.raidOdds);
  let count = 1;
  while (count < total(hidden) && strengthOf(strongest(hidden, count), rules.strengths) < wantedSp) count++;
  const ifs = strongest(hidden, count);
  const result = forecast(draft.turn, target === 'mu' ? 'ambush-mu' : 'ambush-convoy', sector, ifs, sp);
  if (draft.favours(battleGain(draft, sector, result, ifs, count), rules.costs.ambush))
    draft.propose({ kind: 'ambush', space: sector.space, target, with: count });
}

/** Attacks that cost RED more than ORANGE. */
export function attack(draft: OrangeDraft): void {
  const { turn } = draft;
  if (draft.affords(Math.min(turn.rules.costs.ambush, turn.rules.costs.offensive)) === 0) return;
  for (const sector of draft.theatre.provinces) {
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
      (ORANGE.spKilled * (realSp / 3 + 4) + ORANGE.convoy) * (draft.phasesLeft > 0 ? ORANGE.earlyBattle : 1);
    if (bestCase <= draft.toBeat) continue;
    const hidden = stillHidden(draft, sector);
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
      if (draft.favours(battleGain(draft, sector, result, ifs, total(hidden)), turn.rules.costs.offensive))
        draft.propose({ kind: 'offensive', space });
    }
    if (total(hidden) === 0) continue;
    if (there.activeSp > 0) ambush(draft, sector, hidden, 'mu', strongestSp);
    if (hasConvoy) ambush(draft, sector, hidden, 'convoy', strongestSp);
  }
}
