import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { ofType } from '../../src/core/events';
import { yunnah } from '../../src/systems/yunnah';
import { play } from '../support/play';

type Fields = Record<string, unknown>;

const CAMPAIGN = parse(readFileSync(join(__dirname, 'rules/maps/sindh.yaml'), 'utf8'));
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
  initiative?: number;
  targets?: Fields;
  rebelState?: Fields;
  garrisonState?: Fields;
  rebels?: Fields;
  garrison?: Fields;
  umpire?: Fields;
}

export function campaignOf({ rules }: Given): Fields {
  return { ...CAMPAIGN, rules };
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
  const battles = result && { battles: { 'strike-1': { winner: 'draw', ...result } } };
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
    rebels: { 'if-hunted': 'fight', 'defensive-artillery': false, ...given.rebels },
    garrison: { operation: name, ...given.garrison },
    umpire: { ...(result && { battles: { operation: result } }), ...given.umpire },
  });
}

/** Events of one type, secret ones included. */
export function eventsOf({ outcome }: Played, type: string) {
  return ofType([...outcome.events, ...(outcome.secrets ?? [])], type);
}

/** The text of the papers addressed to one reader; `undefined` is the public. */
export function paperFor({ papers }: Played, reader: string | undefined): string {
  return JSON.stringify(papers.filter(({ privateTo }) => privateTo === reader));
}
