import type { StateFile } from '../../src/generated/konrad';
import { konrad } from '../../src/systems/konrad';
import type { Event } from '../../src/systems/konrad/events';
import { play } from '../support/play';

type Tree = Record<string, unknown>;

/**
 * G3 - G2 - G1 - S1 - S2 - S3 - S4 - S5      G and H are German, S and T Soviet.
 *        \  |  / |   /                       The depots are in G3 and S5.
 *          H1 -- T1
 */
const LINKS = {
  G3: 'G2',
  G2: 'G1 H1',
  G1: 'H1 S1',
  H1: 'S1 T1',
  S1: 'S2 T1',
  T1: 'S2',
  S2: 'S3',
  S3: 'S4',
  S4: 'S5',
  S5: '',
};
const DEPOTS: Tree = { G3: 'german', S5: 'soviet' };

export const HEXES = ['12,7 church', '14,9 mill', '20,11 ridge', '22,18 ford', '9,25 farm', '30,30 halt'];

export function neighbours(id: string): string[] {
  const pairs = Object.entries(LINKS).flatMap(([from, links]) => (links.match(/\w+/g) ?? []).map((to) => [from, to]));
  return pairs.filter((pair) => pair.includes(id)).map(([from, to]) => (from === id ? to : from));
}

function sideOf(id: string): string {
  return /^[GH]/.test(id) ? 'german' : 'soviet';
}

/** Every DSU has a tank RSU and two of infantry: GA has GAt, GAi and GAj. */
export function rsusOf(dsu: string): Record<string, Tree> {
  return { [`${dsu}t`]: { armour: 100 }, [`${dsu}i`]: { infantry: 500 }, [`${dsu}j`]: { infantry: 500 } };
}

export function campaign(extra: Tree = {}, dsus: Tree = {}): Tree {
  const division = (id: string): [string, Tree] => [id, { side: sideOf(id), corps: `${id} Corps`, rsus: rsusOf(id) }];
  const mech = (id: string): [string, Tree] => [
    id,
    { side: 'soviet', mech: { active: 3, release: 6 }, rsus: rsusOf(id) },
  ];
  const sectors = Object.entries(LINKS).map(([id, links]) => [
    id,
    { owner: sideOf(id), adjacent: links.split(' ').filter(Boolean), ...(id in DEPOTS && { depot: DEPOTS[id] }) },
  ]);
  return {
    format: 3,
    'first-state': 'exact',
    system: 'konrad',
    seed: 'test',
    sectors: Object.fromEntries(sectors),
    dsus: {
      ...Object.fromEntries([...'GA GB GC GD SA SB SC SD SE'.split(' ').map(division), mech('MA'), mech('MB')]),
      ...dsus,
    },
    attachments: {
      guns: { side: 'soviet', level: 'corps', corps: 'SA Corps' },
      rockets: { side: 'soviet', level: 'army' },
      planes: { side: 'soviet', level: 'airstrike' },
      tigers: { side: 'german', level: 'army' },
    },
    ...extra,
  };
}

export interface Scene {
  /** Each DSU's sector, or its entry in the state with its RSUs; those not given are at full strength. */
  at: Record<string, string | (Tree & { rsus?: Tree })>;
  turn?: number;
  owners?: Tree;
  rules?: Tree;
  campaign?: Tree;
  first?: 'german' | 'soviet';
  /** Orders by DSU. */
  german?: Tree;
  soviet?: Tree;
  replace?: Tree;
  surrender?: string[];
  battles?: Tree;
  rolls?: Tree;
  notes?: string[];
}

export function filesOf(scene: Scene): Record<'campaign' | 'state' | 'german' | 'soviet' | 'umpire', Tree> {
  const { turn = 1, owners = {}, rules = {}, battles = {}, replace = {} } = scene;
  const dsus: Tree = {};
  const rsus: Tree = {};
  for (const [id, entry] of Object.entries(scene.at)) {
    const { rsus: own, ...unit } = typeof entry === 'string' ? { at: entry, rsus: {} } : entry;
    dsus[id] = unit;
    Object.assign(rsus, rsusOf(id), own);
  }
  const ordersOf = (side: 'german' | 'soviet'): Tree => ({
    turn,
    orders: scene[side] ?? {},
    surrender: scene.surrender?.includes(side) ?? false,
  });
  return {
    campaign: scene.campaign ?? campaign({ rules }),
    state: { turn, owners, dsus, rsus },
    german: ordersOf('german'),
    soviet: { ...ordersOf('soviet'), replace },
    umpire: {
      battles,
      notes: scene.notes ?? [],
      rolls: { initiative: scene.first === 'soviet' ? 6 : 1, ...scene.rolls },
    },
  };
}

/** A battle's whole entry, for a score with every hex held. */
export function scored(points: number, rest: Tree = {}): Tree {
  return { hexes: HEXES, 'set-up': true, held: 6, 'other-points': points - 600, ...rest };
}

export const WIN = scored(5000);
export const LOSS = scored(-5000);

type Played = ReturnType<typeof play>;

export class Aftermath {
  constructor(readonly played: Played) {}

  get state(): Required<StateFile> {
    expect(this.played.status).toBe('resolved');
    return this.played.state as Required<StateFile>;
  }

  /** Where each DSU in play stands. */
  get places(): Record<string, string> {
    return Object.fromEntries(Object.entries(this.state.dsus).map(([id, unit]) => [id, unit.at]));
  }

  rsu(id: string): Tree | undefined {
    return this.state.rsus[id];
  }

  all<Type extends Event['type']>(type: Type): Extract<Event, { type: Type }>[] {
    return ([...this.played.events, ...(this.played.outcome.secrets ?? [])] as Event[]).filter(
      (event): event is Extract<Event, { type: Type }> => event.type === type,
    );
  }

  get levels(): number[] {
    return this.all('battle')[0].scale.levels.map((step) => step.points);
  }
}

export function day(scene: Scene): Aftermath {
  return new Aftermath(play(konrad, filesOf(scene)));
}
