import { crewOf, known, OPEN_GROUND, speedOf } from '../figures';
import { place, placementOf } from '../placement';
import { type Activation, type Attempt, afford, pay, type Round } from '../round';
import { lift, placeBeside } from '../sight';
import type { ActionOf, Placement } from '../types';
import { withinReach } from './declare';
import { markMoved } from './move';

const UNCHANGED: Placement = { kind: 'unchanged' };

export function mount(activation: Activation, { vehicle, role }: ActionOf<'mount'>): Attempt {
  const { round, card, figure } = activation;
  const { side, seats } = known(round.setup.vehicles, vehicle);
  const cost = round.setup.rules['minor-ap'];
  if (side !== card.side) return { why: 'enemy-vehicle', vehicle };
  if (figure.seat && figure.seat.vehicle !== vehicle) return { why: 'aboard', other: card.id };
  if (figure.down) return { why: 'down' };
  if (known(round.state.vehicles, vehicle).speed > 0) return { why: 'moving', vehicle };
  const taken = crewOf(round, vehicle).filter(([, { seat }]) => seat?.role === role).length;
  if (taken >= (seats[role] ?? 0)) return { why: 'no-seat', vehicle, role };
  const refusal = withinReach(activation, vehicle) ?? afford(activation, cost);
  if (refusal) return refusal;
  round.events.push({ type: 'mount', ...pay(activation, cost), vehicle, role });
  lift(round.state, card.id);
  figure.seat = { vehicle, role };
  figure.ground = OPEN_GROUND;
  markMoved(activation);
  return undefined;
}

export function dismount(activation: Activation): Attempt {
  const { round, card, figure } = activation;
  if (!figure.seat) return { why: 'on-foot' };
  const { vehicle } = figure.seat;
  const cost = round.setup.rules['minor-ap'];
  if (figure.down) return { why: 'down' };
  if (speedOf(round, figure) > 0) return { why: 'moving', vehicle };
  const short = afford(activation, cost);
  if (short) return short;
  round.events.push({ type: 'dismount', ...pay(activation, cost), vehicle });
  figure.seat = undefined;
  placeBeside(round.state, card.id, vehicle);
  markMoved(activation);
  return undefined;
}

export function drive(activation: Activation, { speed: wanted, to }: ActionOf<'drive'>): Attempt {
  const { round, figure, action } = activation;
  if (figure.seat?.role !== 'driver') return { why: 'not-driver' };
  const vehicle = known(round.setup.vehicles, figure.seat.vehicle);
  const cost = round.setup.rules['minor-ap'];
  if (round.driven.has(vehicle.id)) return { why: 'driven' };
  const short = afford(activation, cost);
  if (short) return short;
  const meter = known(round.state.vehicles, vehicle.id);
  const from = meter.speed;
  const speed = Math.max(from - vehicle.braking, Math.min(wanted, from + vehicle.acceleration, vehicle['top-speed']));
  const deed = `drives at speed ${speed}${to === undefined ? '' : `: ${to}`}`;
  const placement = speed > 0 ? placementOf(round, action, vehicle.id, deed) : UNCHANGED;
  if (placement.kind === 'refused') return { why: 'umpire', reason: placement.reason };
  round.events.push({
    type: 'drive',
    ...pay(activation, cost),
    vehicle: vehicle.id,
    wanted,
    from,
    speed,
    ...(to && { to }),
  });
  round.driven.add(vehicle.id);
  meter.speed = speed;
  activation.aimed = false;
  place(round, vehicle.id, placement);
  return undefined;
}

/** A vehicle that nobody drove this round cannot stop on a dime either. One that the umpire stops has hit something. */
export function rollOn(round: Round): void {
  for (const [id, meter] of round.state.vehicles) {
    const from = meter.speed;
    if (from === 0 || round.driven.has(id)) continue;
    const { braking } = known(round.setup.vehicles, id);
    const speed = Math.max(0, from - braking);
    const placement = speed > 0 ? placementOf(round, id, id, `rolls on at speed ${speed}`) : UNCHANGED;
    const stopped = placement.kind === 'refused' ? placement.reason : undefined;
    meter.speed = stopped === undefined ? speed : 0;
    round.events.push({ type: 'roll-on', vehicle: id, from, speed: meter.speed, ...(stopped && { stopped }) });
    place(round, id, placement);
  }
}
