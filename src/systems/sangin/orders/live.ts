import { declareOrder } from '../../../core/orders/form';
import type { Scene } from './terms';

export const live = declareOrder<Scene, { kind: 'live' }>({
  kind: 'live',
  at: 'live',
  shapes: [{ sentence: 'PLAY LIVE', slots: {} }],
  price: () => 'a figure with no actions here is asked for them when it activates',
  neverRandom: true,
});
