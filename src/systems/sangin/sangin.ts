import type { Types } from '../../core/turn';
import type { BlueFile, CampaignFile, RedFile, StateFile, UmpireFile } from '../../generated/sangin';
import type { Event } from './events';
import type { Side } from './tables';
import type { Orders, Setup, State, Umpire } from './types';

export interface Sangin extends Types {
  side: Side;
  campaignFile: CampaignFile;
  stateFile: StateFile;
  orderFiles: { blue: BlueFile; red: RedFile };
  umpireFile: UmpireFile;
  setup: Setup;
  state: State;
  orders: Record<Side, Orders>;
  umpire: Umpire;
  event: Event;
}
