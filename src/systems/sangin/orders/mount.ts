import { oneOfWords } from '../../../core/orders/terms';
import { crewOf, known, OPEN_GROUND } from '../rules/figures';
import { withinReach } from '../rules/measuring';
import { markMoved } from '../rules/placement';
import { afford, pay } from '../rules/round';
import { lift } from '../rules/sight';
import type { Role } from '../rules/values';
import { declareAction, figure, idTerm, mayBeInReach, minorPrice } from './terms';

const VEHICLE = idTerm('VEHICLE', 'vehicles', ({ vehicles }) => vehicles.keys());
const ROLE = oneOfWords<Role>('role', {
  driver: ['driver'],
  gunner: ['gunner'],
  commander: ['commander'],
  passenger: ['passenger'],
});

export const mount = declareAction('mount', {
  shapes: [
    {
      sentence: '{figure} MOUNT {vehicle} [as {role}]',
      slots: {
        figure,
        vehicle: { one: VEHICLE, prompt: 'Which vehicle?', allows: mayBeInReach },
        role: { one: ROLE, absent: 'passenger', prompt: 'In which seat?' },
      },
      short: 'vehicle',
    },
  ],
  price: minorPrice,
  take(activation, { vehicle, role }) {
    const { round, card, figure } = activation;
    const { side, seats } = known(round.setup.vehicles, vehicle);
    const cost = round.setup.rules['minor-ap'];
    if (side !== card.side) return { reason: 'enemy-vehicle', vehicle };
    if (figure.seat && figure.seat.vehicle !== vehicle) return { reason: 'aboard', other: card.id };
    if (figure.down) return { reason: 'down' };
    if (known(round.state.vehicles, vehicle).speed > 0) return { reason: 'moving', vehicle };
    const taken = crewOf(round, vehicle).filter(([, { seat }]) => seat?.role === role).length;
    if (taken >= (seats[role] ?? 0)) return { reason: 'no-seat', vehicle, role };
    const reason = afford(activation, cost) ?? withinReach(activation, vehicle);
    if (reason) return reason;
    round.events.push({ type: 'mount', ...pay(activation, cost), vehicle, role });
    lift(round.state, card.id);
    round.moves.push({ piece: card.id, deed: `mounts ${vehicle}` });
    figure.seat = { vehicle, role };
    figure.ground = OPEN_GROUND;
    markMoved(activation);
    return undefined;
  },
});
