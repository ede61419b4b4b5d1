import { yunnah } from '../../src/systems/yunnah';
import type { Briefing, Event, EventOf } from '../../src/systems/yunnah/events';
import { play } from '../support/play';

type Fields = Record<string, unknown>;

export const EQUIPMENT = {
  locust: { type: 'mech', tons: 20, mp: 8 },
  raven: { type: 'mech', tons: 35, mp: 6, probe: true },
  hunchback: { type: 'mech', tons: 50, mp: 4, cost: 3_000_000 },
  marauder: { type: 'mech', tons: 75, mp: 4 },
  wasp: { type: 'mech', tons: 20, mp: 6, jump: true },
  vindicator: { type: 'mech', tons: 45, mp: 4, jump: true },
  awesome: { type: 'mech', tons: 80, mp: 3 },
  po: { type: 'vehicle', tons: 60, mp: 4, cost: 1_000_000, 'on-world': true },
  warrior: { type: 'vtol', tons: 21, mp: 7 },
  transit: { type: 'aerospace', tons: 50, mp: 6 },
};
export const REBELS = ['locust', 'raven', 'hunchback', 'marauder'];
export const GARRISON = ['wasp', 'vindicator', 'awesome', 'po', 'warrior', 'transit'];

export const RUIN = { destroyed: true };
export const GUARDED = {
  deploy: { starport: 'po', 'geothermal-plant': 'vindicator', 'pr-building': 'wasp', mines: 'warrior' },
};

export function roster(ids: readonly string[], more: Fields = {}): Fields {
  return { ...Object.fromEntries(ids.map((id) => [id, { crew: 'regular' }])), ...more };
}

export function platoons(...weapons: string[]): Fields {
  return Object.fromEntries(weapons.map((weapon, index) => [`platoon-${index + 1}`, { model: `${weapon}-platoon` }]));
}

/** A week of the test campaign. Each key adds to or replaces a part of the usual files. */
export interface Given {
  rules?: Fields;
  equipment?: Fields;
  initiative?: number;
  targets?: Fields;
  rebelState?: Fields;
  garrisonState?: Fields;
  rebels?: Fields;
  garrison?: Fields;
  umpire?: Fields;
}

export function campaignOf({ rules, equipment }: Given): Fields {
  const units = [...REBELS, ...GARRISON].map((id) => [
    id,
    { side: REBELS.includes(id) ? 'rebels' : 'garrison', model: id },
  ]);
  return {
    format: 1,
    system: 'yunnah',
    seed: 'test',
    equipment: { ...EQUIPMENT, ...equipment },
    units: Object.fromEntries(units),
    rules,
  };
}

export function week(given: Given = {}): ReturnType<typeof play> {
  const state = {
    turn: 1,
    initiative: given.initiative ?? 3,
    rebels: { credits: 200_000, cargo: 40, units: roster(REBELS), ...given.rebelState },
    garrison: { credits: 1_500_000, units: roster(GARRISON), ...given.garrisonState },
    targets: given.targets,
  };
  return play(yunnah, {
    campaign: campaignOf(given),
    state,
    rebels: { turn: 1, ...given.rebels },
    garrison: { turn: 1, ...given.garrison },
    umpire: given.umpire,
  });
}

export type Played = ReturnType<typeof week>;

/** An attack on a guarded target, with its result if one is given. */
export function strike(attack: Fields, result?: Fields, given: Given = {}): Played {
  const battles = result && { battles: { 'strike-1': { winner: 'rebels', ...result } } };
  return week({
    ...given,
    rebels: { attack, ...given.rebels },
    garrison: { ...GUARDED, ...given.garrison },
    umpire: { ...battles, ...given.umpire },
  });
}

/** A Garrison operation at initiative 0. */
export function operation(name: string, result?: Fields, given: Given = {}): Played {
  return week({
    initiative: 0,
    ...given,
    rebels: { 'if-hunted': 'fight', ...given.rebels },
    garrison: { operation: name, ...given.garrison },
    umpire: { ...(result && { battles: { operation: result } }), ...given.umpire },
  });
}

/** Events of one type, secret ones included. */
export function eventsOf<Type extends Event['type']>({ outcome }: Played, type: Type): EventOf<Type>[] {
  const all = [...outcome.events, ...(outcome.status === 'waiting' ? (outcome.secrets ?? []) : [])] as Event[];
  return all.filter((event): event is EventOf<Type> => event.type === type);
}

export function briefing(played: Played): Briefing {
  return eventsOf(played, 'briefed').at(-1)?.briefing as Briefing;
}

/** How each unit of a side starts the latest battle: a word, or its turn of arrival. */
export function starts(played: Played, side: 'rebels' | 'garrison' = 'garrison'): Record<string, string | number> {
  return Object.fromEntries(briefing(played)[side].map(({ unit, start, arrival }) => [unit, arrival?.turn ?? start]));
}

/** Each refused order as "order:reason". */
export function refusals(played: Played): string[] {
  return eventsOf(played, 'refused').map(({ order, why }) => `${order}:${why}`);
}

/** The text of the papers addressed to one reader; `undefined` is the public. */
export function paperFor({ papers }: Played, reader: string | undefined): string {
  return JSON.stringify(papers.filter(({ privateTo }) => privateTo === reader));
}
