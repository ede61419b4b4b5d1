import type { Dice } from '../../../core/dice';
import type { Located } from '../../../core/entries';
import { idsOf } from '../../../core/names';
import { refuseEntry } from '../../../core/problems';
import { listed } from '../../../core/words';
import { payFor } from '../orders/buy';
import type { Area, EngagementResult, Firefly, Piece, Squad, Turn } from '../types';
import { rollQuality } from './depletion';
import type { Clash } from './engagements';
import { isRoute } from './forces';
import { enemyOf, type Side, type Winner } from './values';

/** Applies every result, then moves the beaten and the raiders. Returns the routes that raids closed. */
export function settle(turn: Turn, clashes: readonly Clash[], results: Firefly['umpire'], dice: Dice): Area[] {
  const { setup, state, events } = turn;
  for (const clash of clashes) applyResult(turn, clash, results.get(clash.area), dice);
  state.cells = state.cells.filter((cell) => cell.value > 0);

  // Fixed before anyone falls back, so that the order of the engagements decides nothing.
  const barred = barredAreas(turn);
  for (const clash of clashes) retreat(turn, clash, results.get(clash.area), barred);

  const raided = new Set(state.squads.map((squad) => squad.at));
  for (const squad of state.squads) {
    const to = wayOut(turn, squad);
    if (!to) continue;
    events.push({ type: 'raid-ended', squad: squad.id, area: squad.at.id, to: to.id });
    squad.at = to;
  }
  const defended = clashes.map(({ area }) => area).filter((area) => winnerOf(results.get(area)) !== 'coalition');
  const closed = setup.areas.filter(
    (area) => setup.rules['raids-close-routes'] && isRoute(area) && raided.has(area) && !defended.includes(area),
  );
  for (const area of closed) events.push({ type: 'route-closed', area: area.id });
  return closed;
}

type Barred = Record<Side, Area[]>;

/** Where each side may not fall back to: areas that the enemy is in or returns to, and for squads the routes. */
export function barredAreas(turn: Turn): Barred {
  const { setup, state } = turn;
  return {
    coalition: [...setup.areas.filter(isRoute), ...state.cells.map((cell) => cell.at)],
    insurgents: state.squads.flatMap((squad) => [squad.at, wayOut(turn, squad) ?? squad.at]),
  };
}

/** The beaten do not fall back through the winners, so the ways that those came in by are closed too. */
export function openRetreats({ left }: Turn, { area, squads, cells }: Clash, loser: Side, barred: Barred): Area[] {
  const waysIn = (loser === 'coalition' ? cells : squads).map((winner) => left.get(winner)?.[0]);
  return [...area.links.keys()].filter((next) => !barred[loser].includes(next) && !waysIn.includes(next));
}

/** Only an area where no squad could fight has no result. */
function winnerOf(result: EngagementResult | undefined): Winner {
  return result?.winner ?? 'insurgents';
}

/** Where a squad on an infiltration route goes back to. */
function wayOut(turn: Turn, squad: Squad): Area | undefined {
  return isRoute(squad.at) ? turn.left.get(squad)?.find((area) => !isRoute(area)) : undefined;
}

function applyResult(turn: Turn, clash: Clash, result: EngagementResult | undefined, dice: Dice): void {
  const { area, squads, fighters, cells } = clash;
  const winner = winnerOf(result);
  const vp = result?.vp ?? {};
  const pieces = idsOf([...squads, ...cells]);
  turn.events.push({
    type: 'result',
    area: area.id,
    winner,
    vp,
    fought: result !== undefined,
    pieces,
    report: result?.report,
  });
  if (!result) return;
  for (const { value: asset, path } of result.assets) {
    if (payFor(turn, asset, area.id, 'at-table')) continue;
    const cause = `${asset.name} costs ${asset.cost} COIN and the coalition has ${turn.state.coin} left.`;
    refuseEntry(path, `${cause} Take it out, or grant the COIN in an adjustment with when: before.`);
  }
  for (const cell of cells) {
    const entered = result.cellLosses.get(cell.id);
    const loss = entered?.value ?? (winner === 'coalition' ? turn.setup.rules['defeat-loss'] : 0);
    if (loss === 0) continue;
    const from = cell.value;
    cell.value = Math.max(0, from - loss);
    turn.events.push({ type: 'cell-loss', cell: cell.id, area: area.id, from, to: cell.value, entered: !!entered });
  }
  for (const squad of fighters) {
    const casualties = result.casualties.get(squad.id);
    if (casualties) rollQuality(turn, squad, casualties.value, dice);
  }
}

function retreat(turn: Turn, clash: Clash, result: EngagementResult | undefined, barred: Barred): void {
  const { area } = clash;
  const winner = winnerOf(result);
  const chosen = result?.retreat;
  if (winner === 'draw' || (winner === 'insurgents' && isRoute(area))) {
    const cause = winner === 'draw' ? 'Nobody falls back from a draw' : 'Raiders go back the way they came';
    if (chosen) refuseEntry(chosen.path, `${cause}. Take the retreat out.`);
    return;
  }
  if (!chosen && turn.setup.rules.loser === 'stays') return;
  const side = enemyOf(winner);
  const open = openRetreats(turn, clash, side, barred);
  const beaten: Piece[] = side === 'coalition' ? clash.squads : clash.cells.filter((cell) => cell.value > 0);
  if (chosen && beaten.length === 0) refuseEntry(chosen.path, 'No cell is left to fall back. Take the retreat out.');
  if (chosen) checkRetreat(chosen, open);
  for (const piece of beaten) {
    const who = { side, piece: piece.id, area: area.id };
    const wayIn = open.find((next) => next === turn.left.get(piece)?.[0]);
    const to = chosen?.value ?? wayIn ?? open.at(0);
    const by = chosen ? 'umpire' : wayIn ? 'way-in' : 'first-free';
    turn.events.push(to ? { type: 'fell-back', ...who, to: to.id, by } : { type: 'cornered', ...who });
    piece.at = to ?? area;
  }
}

function checkRetreat({ value, path }: Located<Area>, open: readonly Area[]): void {
  if (open.includes(value)) return;
  const names = open.map((area) => area.name);
  const howToFix = open.length > 0 ? `Choose ${listed(names, 'or')}.` : 'No area is, so take the retreat out.';
  refuseEntry(path, `${value.name} is not a neighbouring area that is open to the loser. ${howToFix}`);
}
