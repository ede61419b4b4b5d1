import { type EventOf, ofType } from '../../src/core/events';
import type { CampaignFile, StateFile } from '../../src/generated/firefly';
import { firefly } from '../../src/systems/firefly';
import type { Event } from '../../src/systems/firefly/events';
import { play } from '../support/play';

/**
 *   base ==== ford ==== town ==== mill        ==== road
 *     \       /          |                    ---- trail
 *       farm --- pass -- hill
 */
export const AREAS: CampaignFile['areas'] = {
  base: { base: true, roads: ['ford'], trails: ['farm'] },
  ford: { roads: ['town'], trails: ['farm'] },
  farm: { trails: ['pass'] },
  town: { name: 'El Qualeed', kind: 'settlement', roads: ['mill'], trails: ['hill'] },
  mill: { kind: 'settlement' },
  hill: { trails: ['pass'] },
  pass: { kind: 'infiltration-route' },
};

export const CAMPAIGN: CampaignFile = {
  format: 3,
  'first-state': 'exact',
  system: 'firefly',
  seed: 'test',
  areas: AREAS,
  squads: { A: {}, B: { quality: 'd6' }, SF: { quality: 'd10', 'special-forces': true } },
  assets: { uav: { name: 'UAV', cost: 5 }, medic: { cost: 2 } },
};

export interface Scene {
  campaign?: Partial<CampaignFile>;
  rules?: CampaignFile['rules'];
  turn?: number;
  /** An area, or an area and the turns that a depleted squad has rested. */
  squads?: Record<string, string | [at: string, rested: number]>;
  cells?: Record<string, [at: string, value: number]>;
  coin?: number;
  growth?: number;
  supply?: string;
  controlled?: string[];
  coalition?: object;
  insurgents?: object;
  umpire?: object | string;
}

export function stateOf({
  turn = 1,
  squads = {},
  cells = {},
  coin,
  growth,
  supply,
  controlled = [],
}: Scene): StateFile {
  const placed = Object.entries(squads).map(([id, at]) => [
    id,
    typeof at === 'string' ? { at } : { at: at[0], depleted: true, rested: at[1] },
  ]);
  return {
    turn,
    coalition: { coin, supply, squads: Object.fromEntries(placed) },
    insurgents: {
      growth,
      cells: Object.fromEntries(Object.entries(cells).map(([id, [at, value]]) => [id, { at, value }])),
    },
    areas: Object.fromEntries(controlled.map((id) => [id, { controlled: true }])),
  };
}

export type Played = ReturnType<typeof play> & {
  next: StateFile;
  /** The area of each piece after the turn. */
  at: Record<string, string>;
  of<Type extends Event['type']>(type: Type): EventOf<Event, Type>[];
};

export function run(scene: Scene): Played {
  const turn = scene.turn ?? 1;
  const played = play(firefly, {
    campaign: { ...CAMPAIGN, rules: scene.rules ?? {}, ...scene.campaign },
    state: stateOf(scene),
    coalition: { turn, ...scene.coalition },
    insurgents: { turn, ...scene.insurgents },
    umpire: scene.umpire,
  });
  const next = played.state as StateFile;
  const pieces = Object.entries({ ...next?.coalition?.squads, ...next?.insurgents?.cells });
  return {
    ...played,
    next,
    at: Object.fromEntries(pieces.map(([id, piece]) => [id, piece.at])),
    of: (type) => ofType(played.events as Event[], type),
  };
}
