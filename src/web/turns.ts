import type { System } from '../core/system';
import { readEditions } from '../engine/editions';
import { type TrialTurn, trialGame, trialTurn } from '../engine/trial';
import { Source } from '../input/source';
import type { TurnStart } from '../report/page/data';

export type Turns = (start: TurnStart) => TrialTurn;

export async function turnsOf(system: System, campaignText: string): Promise<Turns> {
  const campaign = new Source('campaign.yaml', campaignText);
  const game = await trialGame({ system, editions: readEditions(system, campaign) });
  return ({ state, umpire }) => trialTurn(game, campaign, new Source('state.yaml', state), umpire);
}
