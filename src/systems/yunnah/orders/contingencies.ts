import { declareOrder, ofKind } from '../../../core/orders/form';
import { flag } from '../../../core/orders/terms';
import { garrisonPicks, rebelsPick } from '../rules/position';
import { INITIATIVE } from '../rules/values';
import type { OrderOf, Orders, Scene } from '../types';
import { affordsPerk } from './attack';
import { gameWords } from './terms';

// Each of these answers beforehand a question that the week may raise, and so saves a round of mail.

export const ifHunted = declareOrder<Scene, OrderOf<'if-hunted'>>({
  kind: 'if-hunted',
  at: 'if-hunted',
  shapes: [
    {
      sentence: 'IF HUNTED {answer}',
      slots: {
        answer: {
          one: gameWords('answer', { fight: ['fight', 'stand and fight'], flee: ['flee', 'run away'] }),
          prompt: 'Fight or flee?',
          leads: ['we', 'we will', 'I', 'I will'],
        },
      },
    },
  ],
  price: () => 'the answer to Search and Destroy; without it you are asked',
  possible: garrisonPicks,
});

export const artillery = declareOrder<Scene, OrderOf<'artillery'>>({
  kind: 'artillery',
  at: 'defensive-artillery',
  shapes: [{ sentence: 'DEFENSIVE ARTILLERY', slots: {}, extras: { yes: { one: flag('yes'), leads: [''] } } }],
  price: () => `${INITIATIVE.perk} initiative, if the Garrison launches an operation`,
  possible: (scene) => garrisonPicks(scene) && affordsPerk(scene),
  settle: (scene, order) =>
    rebelsPick(scene) ? 'The Garrison launches no operation this week. Write "with artillery" in the ATTACK.' : order,
});

export const noArtillery = declareOrder<Scene, OrderOf<'no-artillery'>>({
  kind: 'no-artillery',
  at: 'defensive-artillery',
  written: false,
  shapes: [{ sentence: 'NO ARTILLERY', slots: {} }],
  price: () => 'you are then not asked if the Garrison launches an operation',
  possible: garrisonPicks,
});

/** Returns undefined if the orders leave it open. */
export function callsArtillery(orders: Orders): boolean | undefined {
  const [order] = ofKind(orders, 'artillery', 'no-artillery');
  return order && order.kind === 'artillery';
}

export const ifAttacked = declareOrder<Scene, OrderOf<'if-attacked'>>({
  kind: 'if-attacked',
  at: 'if-attacked',
  shapes: [
    {
      sentence: 'IF ATTACKED {answer}',
      slots: {
        answer: {
          one: gameWords('answer', {
            defend: ['defend', 'defend the base'],
            'stand-up': ['stand-up', 'stand-up fight'],
          }),
          prompt: 'Defend the base, or fight in the field?',
          leads: ['we', 'we will', 'I', 'I will'],
        },
      },
    },
  ],
  price: () => 'the answer to an attack on the Garrison itself; without it you are asked',
  possible: rebelsPick,
});
