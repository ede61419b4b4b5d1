import { sum } from '../../../../core/collections';
import type { Control, MatrixResult } from '../../events';
import type { Rules } from '../values';
import { type BattleKind, PITCHED, traitsOf } from './kinds';
import { RATIOS, type Ratio, type Row, type Share } from './rows';

/** All that a simulated battle depends on. */
export interface Matchup {
  kind: BattleKind;
  /** As phase 4 left it, and nobody's on a LoC (D4, E7). */
  control: Control;
  mountain: boolean;
  /** As counted for the ratio, with INACTIVE MUs at half. */
  redSp: number;
  orangeSp: number;
  /** The real SP of each MU that fights, in campaign order. */
  strengths: readonly number[];
  /** How many IFs fight. */
  ifs: number;
}

const EVEN = RATIOS.indexOf('1:1');

/** The row for these strengths (E1). A defender of 0 SP gives the best row (F1). */
export function ratioOf(rules: Rules, attacker: number, defender: number): Ratio {
  const ahead = attacker >= defender;
  const exact = ahead ? attacker / defender : defender / attacker;
  const rounding = rules['ratio-rounding'];
  let times = Math.floor(exact);
  if (rounding === 'nearest') times = Math.round(exact);
  else if (rounding === 'defender' && !ahead) times = Math.ceil(exact);
  return RATIOS[ahead ? Math.min(EVEN + times - 1, RATIOS.length - 1) : Math.max(EVEN - times + 1, 0)];
}

export function shareOf(force: number, share: Share): number {
  return Math.ceil((force * share[0]) / share[1]);
}

/** Looks a battle up (E9-E11). */
export function matrixResult(rules: Rules, matchup: Matchup): MatrixResult {
  const { kind, control, redSp, orangeSp } = matchup;
  const redAttacks = kind === PITCHED.red;
  const matrix = (control === (redAttacks ? 'orange' : 'red') && traitsOf(matchup).onEnemyGround) || kind;
  const ratio = redAttacks ? ratioOf(rules, redSp, orangeSp) : ratioOf(rules, orangeSp, redSp);
  const row = rules.matrices[matrix][ratio];
  const rowIfs = Math.max(row.ifs, shareOf(matchup.ifs, row.ifsShare));
  const mountain = matchup.mountain && redAttacks;
  const ifs = mountain ? Math.ceil((rowIfs * rules['mountain-percent']) / 100) : rowIfs;
  return { matrix, ratio, row, rowIfs, ifs, mountain, sp: forceLoss(rules, matchup.strengths, row) };
}

/** What a row takes from a force of this many SP, which cannot lose more than it has (E13). */
function spLoss(row: Row, sp: number): number {
  return Math.min(sp, Math.max(row.sp, shareOf(sp, row.spShare)));
}

function forceLoss(rules: Rules, strengths: readonly number[], row: Row): number {
  return rules['mu-losses'] === 'each-mu' ? sum(strengths.map((sp) => spLoss(row, sp))) : spLoss(row, sum(strengths));
}

/** What each MU loses in a simulated battle. */
export function muLosses(rules: Rules, strengths: readonly number[], result: MatrixResult): number[] {
  if (rules['mu-losses'] === 'each-mu') return strengths.map((sp) => spLoss(result.row, sp));
  return shareOut(rules, strengths, result.sp);
}

/** Shares a loss among MUs (E16). Between equals, the first in campaign order suffers. */
export function shareOut(rules: Rules, strengths: readonly number[], loss: number): number[] {
  return rules['mu-losses'] === 'one-mu' ? strongestFirst(strengths, loss) : levelDown(strengths, loss);
}

function strongestFirst(strengths: readonly number[], loss: number): number[] {
  const losses = strengths.map(() => 0);
  let left = loss;
  for (const index of [...strengths.keys()].sort((a, b) => strengths[b] - strengths[a])) {
    losses[index] = Math.min(left, strengths[index]);
    left -= losses[index];
  }
  return losses;
}

/** Taking 1 SP at a time from the strongest cuts all down to a level, and then some to one below it. */
function levelDown(strengths: readonly number[], loss: number): number[] {
  let level = 0;
  for (const sp of strengths) level = Math.max(level, sp);
  let left = loss;
  while (level > 0) {
    let standing = 0;
    for (const sp of strengths) if (sp >= level) standing++;
    if (standing > left) break;
    left -= standing;
    level--;
  }
  return strengths.map((sp) => (sp < level ? 0 : sp - level + (level > 0 && left-- > 0 ? 1 : 0)));
}
