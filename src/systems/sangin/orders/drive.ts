import { known } from '../rules/figures';
import { place, placementAt } from '../rules/placement';
import { afford, pay } from '../rules/round';
import * as slot from './terms';

export const drive = slot.declareAction('drive', {
  shapes: [
    {
      sentence: '{figure} DRIVE at speed {speed} [to {to}]',
      slots: {
        figure: {
          ...slot.figure,
          allows: ({ state, earlier }, id) => earlier.length > 0 || !!known(state.figures, id).seat,
        },
        speed: { one: slot.upTo(0, 20), prompt: 'Making for which speed?', leads: ['speed'] },
        to: { ...slot.place, leads: [''] },
      },
      keyed: true,
    },
  ],
  settle: slot.settlePlace,
  price: (scene) => `${slot.minorPrice(scene)}, once a round`,
  take(activation, { speed: wanted, to }) {
    const { round, figure, action } = activation;
    if (figure.seat?.role !== 'driver') return { reason: 'not-driver' };
    const vehicle = known(round.setup.vehicles, figure.seat.vehicle);
    const cost = round.setup.rules['minor-ap'];
    if (round.driven.has(vehicle.id)) return { reason: 'driven' };
    const short = afford(activation, cost);
    if (short) return short;
    const meter = known(round.state.vehicles, vehicle.id);
    const from = meter.speed;
    const speed = Math.max(from - vehicle.braking, Math.min(wanted, from + vehicle.acceleration, vehicle['top-speed']));
    const move = {
      name: action,
      piece: vehicle.id,
      deed: `drives at speed ${speed}${to === undefined ? '' : `: ${to}`}`,
    };
    const placement = placementAt(round, move, speed);
    if (placement?.kind === 'refused') return { reason: 'umpire', note: placement.reason };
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
    place(round, move, placement);
    return undefined;
  },
});
