import type { Bot, Lab } from '../core/lab';
import type { SideOrders } from '../core/turn';
import { findBot } from '../engine/bots';
import { type Game, readEditions, systemOf } from '../engine/editions';
import { readStoredState, type Snapshot } from '../engine/position';
import { readOrders } from '../input/orders';
import { ProblemList } from '../input/problem-list';
import { Source } from '../input/source';
import { labOf } from './bots';

/** One way of playing on from a position. It is plain data, so that a worker can be sent it. */
export interface Variant {
  /** What sets it apart from the first variant. */
  label: string;
  /** The text of campaign.yaml, without a seed. */
  campaign: string;
  /** The text of state.yaml. */
  state: string;
  /** By side. */
  bots: Record<string, string>;
  /** By side: the order file that is played in the first turn, in place of the bot's. */
  plans: Record<string, { name: string; text: string } | undefined>;
  /** What its house rules did to the position. */
  notes: string[];
}

/** Trials that are played over the same seeds. The others are compared with the first. */
export interface Experiment {
  seed: string;
  budget?: number;
  variants: Variant[];
}

/** A variant in the engine's forms. Lists run parallel to the system's sides. */
export interface Arena extends Game {
  lab: Lab;
  source: Source;
  start: Snapshot;
  bots: Bot[];
  plans: (SideOrders | undefined)[];
}

export async function prepareArena(variant: Variant): Promise<Arena> {
  const source = new Source('campaign.yaml', variant.campaign);
  const system = await systemOf(source);
  const lab = await labOf(system);
  const game = { system, editions: readEditions(system, source) };
  const start = readStoredState(game, new Source('state.yaml', variant.state));
  const problems = new ProblemList();
  const plans = system.sides.map((side) => {
    const plan = variant.plans[side];
    const read = plan && readOrders(system, side, new Source(plan.name, plan.text), start.file.turn, start, problems);
    return read && lab.withoutDeferredChoices(read.orders);
  });
  problems.refuseIfAny();
  return {
    ...game,
    lab,
    source,
    start,
    plans,
    bots: system.sides.map((side) => findBot(lab.bots, variant.bots[side])),
  };
}
