import { setStatus, unitIds } from './position';
import { beginStep, changeRp, type Turn } from './turn';
import { NONE } from './values';

/** ACTIVATE (J2). Returns, for each MU, whether it was paid for. */
export function payUpkeep(turn: Turn): boolean[] {
  beginStep(turn, 'activate');
  const { setup, state } = turn;
  const cost = turn.rules.costs.activate;
  const wanted = unitsToActivate(turn);
  const paid = state.units.map(() => false);
  let count = 0;
  for (const unit of wanted) {
    if (state.units[unit].at === NONE || (count + 1) * cost > state.rp.red) continue;
    paid[unit] = true;
    count++;
  }
  if (turn.log) {
    const ids = (test: (unit: number) => boolean): string[] => unitIds(setup, wanted.filter(test));
    turn.log.push({
      type: 'activated',
      paid: ids((unit) => paid[unit]),
      unpaid: ids((unit) => !paid[unit] && state.units[unit].at !== NONE),
      destroyed: ids((unit) => state.units[unit].at === NONE),
    });
  }
  if (count * cost > 0) changeRp(turn, 'red', -count * cost, 'activate', count);
  return paid;
}

function unitsToActivate(turn: Turn): readonly number[] {
  const { activate } = turn.orders.red;
  if (typeof activate !== 'string') return activate;
  const { units } = turn.state;
  const wanted: number[] = [];
  for (let unit = 0; unit < units.length; unit++) {
    if (activate === 'all' ? units[unit].at !== NONE : units[unit].active) wanted.push(unit);
  }
  return wanted;
}

/** The turn's last step (J3). */
export function setNewStatus(turn: Turn, paid: readonly boolean[]): void {
  beginStep(turn, 'status');
  const { setup, state } = turn;
  if (turn.log) {
    const turning = (active: boolean): string[] =>
      setup.units.filter((_, unit) => paid[unit] === active && state.units[unit].active !== active).map(({ id }) => id);
    turn.log.push({ type: 'status', active: turning(true), inactive: turning(false) });
  }
  for (let unit = 0; unit < paid.length; unit++) {
    if (state.units[unit].active !== paid[unit]) setStatus(state, state.units[unit], paid[unit]);
  }
}
