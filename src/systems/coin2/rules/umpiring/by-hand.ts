import { sum } from '../../../../core/collections';
import type { EventOf, MatrixResult } from '../../events';
import type { ObservedResult } from '../../types';
import { applyVerdict, type Verdict } from '../battles/fight';
import { traitsOf } from '../battles/kinds';
import type { Forces } from '../battles/muster';
import { shareOut } from '../battles/result';
import type { ConvoyFate } from '../battles/rows';
import { addCounts, IF_TYPES, L1, L1R, L2, L2R, merged, noIfs, subtractCounts, total, weakest } from '../irregulars';
import { type Battle, lowerMeter, type Turn } from '../turn';
import type { Rules, Side } from '../values';
import { fielded, fullToe, less, namedVehicles, spOf, type Vehicles } from '../vehicles';
import { percentOf, type Scenario } from './scenario';

/** Outposts that are taken double RED's losses; abandoned ones double the matrix's. */
const OUTPOST_FACTOR = 2;

/** The IF that a failure costs ORANGE is of the lowest level, reinforced or not (M7). */
const BY_LEVEL = [L1, L1R, L2, L2R];

type Account = EventOf<'seen'>;

/** Derives a verdict from a result that `checkObserved` has passed (M7, M8), and applies it as any other. */
export function applyObserved(
  turn: Turn,
  battle: Battle,
  forces: Forces,
  simulated: MatrixResult,
  scenario: Scenario,
  seen: ObservedResult,
): void {
  const account = computeAccount(turn, battle, simulated, scenario, seen);
  turn.log?.push(account);
  for (const unit of seen.outposts === 'abandoned' ? [] : scenario.units) {
    turn.state.units[unit].vehicles = vehiclesLeft(turn, unit, seen) ?? turn.state.units[unit].vehicles;
  }
  applyVerdict(turn, battle, forces, verdictOf(turn, forces, scenario, account));
  if (account.objectives?.orange && !account.objectives.red) lowerMeter(turn, 1, 'mission');
  const { roe, civilians, civilianVehicles } = seen;
  const perPoint = turn.rules['by-hand']['civilians-per-point'];
  if (roe.length > 0) lowerMeter(turn, roe.length, 'roe', roe.length);
  if (civilians > 0) lowerMeter(turn, Math.floor(civilians / perPoint), 'civilians', civilians);
  if (civilianVehicles > 0) lowerMeter(turn, civilianVehicles, 'civilian-vehicles', civilianVehicles);
}

/** To the nearest SP, and never to 0 while anything is left. */
function spLeft(sp: number, strength: number, percent: number): number {
  if (percent === percentOf(sp, strength)) return sp;
  return percent === 0 ? 0 : Math.min(sp, Math.max(1, Math.round((strength * percent) / 100)));
}

/** Returns undefined if the result counts no vehicle of this MU as lost. */
function vehiclesLeft({ setup, state }: Turn, unit: number, seen: ObservedResult): Vehicles | undefined {
  const lost = seen.vehiclesLost.get(unit)?.lost ?? [];
  if (sum(lost) === 0) return undefined;
  return less(fielded(setup.units[unit], state.units[unit]), lost);
}

function unitAccount(turn: Turn, unit: number, seen: ObservedResult): Account['units'][number] {
  const info = turn.setup.units[unit];
  const { id, strength } = info;
  const { sp } = turn.state.units[unit];
  const began = percentOf(sp, strength);
  const counted = seen.vehiclesLost.get(unit);
  if (!counted) {
    const left = seen.units.get(unit)?.percent ?? 0;
    return { id, began, left, sp, lost: sp - spLeft(sp, strength, left) };
  }
  const vehicles = vehiclesLeft(turn, unit, seen);
  return {
    id,
    began,
    left: vehicles ? Math.round((100 * sum(vehicles)) / sum(fullToe(info))) : began,
    sp,
    lost: vehicles ? Math.max(0, sp - spOf(info, vehicles)) : 0,
    vehiclesLost: namedVehicles(info, counted.lost),
  };
}

/** Rounds up, but not for the error in a product such as 10 x 1.1. */
function times(count: number, factor: number): number {
  return Math.ceil(Number((count * factor).toFixed(6)));
}

function convoyFate(rules: Rules, trucks: number, lost: number): ConvoyFate {
  if (100 * lost >= trucks * rules['by-hand']['trucks-destroyed']) return 'destroyed';
  return 100 * lost >= trucks * rules['by-hand']['trucks-depleted'] ? 'depleted' : 'unharmed';
}

function objectivesOf(
  battle: Battle,
  seen: ObservedResult,
  fate: ConvoyFate | undefined,
): Record<Side, boolean> | undefined {
  if (traitsOf(battle).stake === 'nothing') return undefined;
  if (fate) return { red: fate === 'unharmed', orange: fate !== 'unharmed' };
  return { red: seen.objectives.red ?? false, orange: seen.objectives.orange ?? seen.outposts !== 'held' };
}

function computeAccount(
  turn: Turn,
  battle: Battle,
  simulated: MatrixResult,
  scenario: Scenario,
  seen: ObservedResult,
): Account {
  const { rules } = turn;
  const { multiplier, outposts, trucks, trucksLost = 0 } = seen;
  const abandoned = outposts === 'abandoned';
  const units = (abandoned ? [] : scenario.units).map((unit) => unitAccount(turn, unit, seen));
  const ifs = (abandoned ? [] : seen.ifs).flatMap((percents, type) =>
    percents.map((left) => ({
      type: IF_TYPES[type],
      left,
      eliminated: typeof left === 'number' ? 100 - left >= rules['by-hand']['if-eliminated'] : left === 'destroyed',
    })),
  );
  const convoy =
    trucks === undefined ? undefined : { trucks, lost: trucksLost, fate: convoyFate(rules, trucks, trucksLost) };
  const objectives = objectivesOf(battle, seen, convoy?.fate);
  const extraIf = objectives?.orange === false;
  const spSeen = abandoned ? simulated.sp : sum(units.map(({ lost }) => lost));
  const doubling = abandoned || outposts === 'taken' ? OUTPOST_FACTOR : 1;
  const ifsSeen = ifs.filter(({ eliminated }) => eliminated).length;
  return {
    type: 'seen',
    battle: battle.name,
    units,
    ifs,
    multiplier,
    outposts,
    convoy,
    objectives,
    roe: seen.roe,
    report: seen.report,
    spSeen,
    spDue: times(spSeen, multiplier) * doubling,
    ifsSeen,
    extraIf,
    ifsDue: times(ifsSeen, multiplier) + (extraIf ? 1 : 0),
  };
}

function verdictOf(turn: Turn, forces: Forces, scenario: Scenario, account: Account): Verdict {
  const ifs = noIfs();
  for (const { type, eliminated } of account.ifs) if (eliminated) ifs[IF_TYPES.indexOf(type)]++;
  const survivors = merged(forces.ifs);
  subtractCounts(survivors, ifs);
  const multiplied = weakest(survivors, account.ifsDue - account.ifsSeen - Number(account.extraIf));
  addCounts(ifs, multiplied);
  const extra = BY_LEVEL.find((type) => survivors[type] > multiplied[type]);
  if (account.extraIf && extra !== undefined) ifs[extra]++;
  const losses = muLossesOf(turn, scenario, account);
  return {
    sp: forces.units.map((unit) => losses[scenario.units.indexOf(unit)] ?? 0),
    ifs,
    excess: account.ifsDue - total(ifs),
    foiled: false,
    convoy: account.convoy?.fate ?? 'unharmed',
    rp: 0,
  };
}

/** Each MU bears its own loss, multiplied. What it cannot bear, and any rounding, is shared out as in E16. */
function muLossesOf({ state, rules }: Turn, scenario: Scenario, { units, spSeen, spDue }: Account): number[] {
  const strengths = scenario.units.map((unit) => state.units[unit].sp);
  const own = strengths.map((sp, index) => {
    const lost = units[index]?.lost ?? 0;
    return lost === 0 ? 0 : Math.min(sp, Math.floor((lost * spDue) / spSeen));
  });
  const left = strengths.map((sp, index) => sp - own[index]);
  return shareOut(rules, left, spDue - sum(own)).map((shared, index) => own[index] + shared);
}
