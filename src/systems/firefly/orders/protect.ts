import { declareOrder } from '../../../core/orders/form';
import { count, range } from '../../../core/orders/terms';
import type { Obstacle } from '../events';
import type { OrderOf, Scene, Turn } from '../types';

const DICE = count('die', 'dice');

export const protect = declareOrder<Scene, OrderOf<'protect'>>({
  kind: 'protect',
  at: 'protection',
  shapes: [
    {
      sentence: 'PROTECT convoys with {dice}',
      slots: {
        dice: {
          one: {
            ...DICE,
            find: (at, text) => DICE.find(at, text.replace(/ (?:more|extra|convoy|protection)\b/gi, '')),
          },
          prompt: 'How many more dice?',
          among: ({ setup }) => range(1, setup.rules['most-protection']),
          leads: ['with', 'the convoys with', 'convoy with', 'the convoy with'],
        },
      },
    },
  ],
  price: ({ setup: { rules } }) =>
    `${rules['protection-cost']} COIN a die, on top of ${rules['protection-dice']}${rules['protection-die']} free`,
});

export function buyProtection({ setup: { rules }, state, events }: Turn, { dice: wanted }: OrderOf<'protect'>): void {
  const price = rules['protection-cost'];
  const most = rules['supply-version'] === 1 ? 0 : rules['most-protection'];
  const dice = Math.min(wanted, most, price === 0 ? wanted : Math.floor(state.coin / price));
  const total = rules['protection-dice'] + dice;
  state.coin -= dice * price;
  if (dice > 0) events.push({ type: 'protection-bought', dice, total, cost: dice * price });
  if (dice === wanted) return;
  let obstacle: Obstacle = { reason: 'coin', cost: (wanted - dice) * price, left: state.coin };
  if (dice === most) obstacle = { reason: 'most-protection', most };
  if (rules['supply-version'] === 1) obstacle = { reason: 'version-1' };
  events.push({ type: 'skipped', order: 'protect', dice: wanted - dice, ...obstacle });
}
