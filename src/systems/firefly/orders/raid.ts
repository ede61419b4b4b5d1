import { declareOrder } from '../../../core/orders/form';
import type { MoveOrder, Scene } from '../types';
import { travel } from './move';
import { SQUAD } from './terms';

export const raid = declareOrder<Scene, MoveOrder>({
  kind: 'raid',
  at: 'raid.{piece}',
  ...travel('{piece} RAID {way}', SQUAD),
  price: () => 'an infiltration route within a move; the squad comes back',
});
