import type { CampaignFile, OrangeFile, RedFile, StateFile, UmpireFile } from '../../generated/coin2';
import type { Event } from './events';
import type { Orders } from './orders/types';
import type { Setup, Side } from './rules/setup';
import type { State } from './rules/state';
import type { Umpire } from './rules/umpiring/umpire';

export interface Coin2 {
  side: Side;
  campaignFile: CampaignFile;
  stateFile: StateFile;
  orderFiles: { red: RedFile; orange: OrangeFile };
  umpireFile: UmpireFile;
  setup: Setup;
  state: State;
  orders: Orders;
  umpire: Umpire;
  event: Event;
}
