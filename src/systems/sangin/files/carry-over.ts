import { idsOf } from '../../../core/names';
import { IGNORE_PROBLEMS } from '../../../core/problems';
import type { CarriedOver } from '../../../core/system';
import type { StateFile } from '../../../generated/sangin';
import { boundSuppression } from '../rules/figures';
import { lift, placeBeside } from '../rules/sight';
import type { Figure, Gear, Setup } from '../types';
import { withUnmeasured } from './measurements';
import { readState, whyNotSeat, writeState } from './state';

function dropSpent(spent: Map<string, number>, gear: readonly Gear[]): void {
  for (const id of spent.keys()) if (!gear.some((item) => item.weapon.id === id)) spent.delete(id);
}

export function carryOver(from: Setup, to: Setup, file: StateFile): CarriedOver<StateFile> {
  const state = readState(from, file, IGNORE_PROBLEMS);
  const notes: string[] = [];
  const seated: Figure['seat'][] = [];
  const leave = (id: string, pieces: Map<string, unknown>): void => {
    notes.push(`${from.names.pieces.nameOf(id)} has left the table.`);
    lift(state, id);
    pieces.delete(id);
  };

  for (const [id, figure] of state.figures) {
    const card = to.cards.get(id);
    if (!card) {
      leave(id, state.figures);
      continue;
    }
    const { seat } = figure;
    if (seat && (!to.vehicles.has(seat.vehicle) || whyNotSeat(to, id, seat, seated))) {
      notes.push(`${card.name} has no seat in ${seat.vehicle} any more, and stands where it is.`);
      figure.seat = undefined;
      placeBeside(state, id, seat.vehicle);
    }
    seated.push(figure.seat);
    const suppression = boundSuppression(to.rules, figure.wound, figure.suppression);
    if (suppression !== figure.suppression)
      notes.push(`The wound of ${card.name} now holds suppression to ${suppression}.`);
    figure.suppression = suppression;
    if (figure.stance !== undefined && !to.stances.has(figure.stance)) {
      notes.push(`The campaign no longer has the stance ${figure.stance}, so ${card.name} stands.`);
      figure.stance = undefined;
    }
    figure.fired = figure.fired.filter((weapon) => to.weapons.has(weapon));
    dropSpent(figure.spent, card.gear);
  }

  for (const [id, meter] of state.vehicles) {
    const vehicle = to.vehicles.get(id);
    if (!vehicle) {
      leave(id, state.vehicles);
      continue;
    }
    if (meter.speed > vehicle['top-speed'])
      notes.push(`${vehicle.name} slows to its new top speed, ${vehicle['top-speed']}.`);
    meter.speed = Math.min(meter.speed, vehicle['top-speed']);
    dropSpent(meter.spent, vehicle.gun ? [vehicle.gun] : []);
  }

  if (state.light !== undefined && !to.conditions.has(state.light)) {
    notes.push(`The campaign no longer has the light condition ${state.light}, so it is day.`);
    state.light = undefined;
  }
  const joiners = [...to.cards.values(), ...to.vehicles.values()].filter(
    ({ id }) => !from.cards.has(id) && !from.vehicles.has(id),
  );
  for (const { name } of joiners) notes.push(`${name} joins${to.joinsUnseen ? ", out of everyone's sight" : ''}.`);
  return { file: withUnmeasured(to, writeState(to, state), to.joinsUnseen ? [] : idsOf(joiners)), notes };
}
