import type { FileTypes } from '../../generated/coin2';
import type { Event } from './events';
import type { Orders } from './orders/types';
import type { Setup, Side } from './rules/setup';
import type { State } from './rules/state';
import type { Umpire } from './rules/umpiring/umpire';

export interface Coin2 extends FileTypes {
  side: Side;
  setup: Setup;
  state: State;
  orders: Orders;
  umpire: Umpire;
  event: Event;
}
