import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { System } from '../core/system';
import { readEditions } from '../engine/editions';
import { type TrialTurn, trialGame, trialTurn } from '../engine/trial';
import { Source } from '../input/source';
import type { PageData, TurnStart } from '../report/page/data';
import { required } from './kit/hooks';

/** The data that every view of a campaign's page can read. */
export interface Published extends PageData {
  engine: System;
  /** HTML, for each chapter. */
  reports: readonly string[];
  plots: string;
}

export const PublishedContext = createContext<Published | undefined>(undefined);

export function usePublished(): Published {
  return required(useContext(PublishedContext));
}

export type Turns = (start: TurnStart) => TrialTurn;

let turns: Promise<Turns> | undefined;

/** Parses the page's campaign once, when it is first needed. The History tab never needs it. */
export function turnsOf(system: System, campaignText: string): Promise<Turns> {
  turns ??= read(system, campaignText);
  return turns;
}

async function read(system: System, campaignText: string): Promise<Turns> {
  const campaign = new Source('campaign.yaml', campaignText);
  const game = await trialGame({ system, editions: readEditions(system, campaign) });
  return ({ state, umpire }) => trialTurn(game, campaign, new Source('state.yaml', state), umpire);
}
