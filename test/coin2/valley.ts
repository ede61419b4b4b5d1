import type { Block } from '../../src/core/document';
import type { StateFile } from '../../src/generated/coin2';
import { toMarkdown } from '../../src/report/markdown';
import { coin2 } from '../../src/systems/coin2';
import type { Event, EventOf } from '../../src/systems/coin2/events';
import { play } from '../support/play';

export const SPACES = {
  altar: { name: 'Altar', kind: 'province', population: 2, 'convoy-entry': true, adjacent: ['doshi', 'road'] },
  doshi: { name: 'Doshi', kind: 'province', population: 2, adjacent: ['khost', 'nahrin'] },
  nahrin: { name: 'Nahrin', kind: 'province', population: 1, adjacent: ['road'] },
  khost: { name: 'Khost', kind: 'province', population: 1, terrain: 'mountain', adjacent: ['frontier'] },
  road: { name: 'Ring Road', kind: 'loc', economy: 1 },
  frontier: { name: 'Frontier', kind: 'sanctuary' },
};

export const UNITS = { A: {}, B: {}, C: {}, T: { name: 'Tanks', strength: 12 }, V: { 'air-assault': true } };

/** One turn in the valley. What is left out is quiet: turn 1, meter 25, 15 RP each, everyone passes. */
export interface Turn {
  turn?: number;
  meter?: number;
  rp?: [red: number, orange: number];
  /** By id: "doshi", "doshi 7" or "doshi 7 inactive". */
  units?: Record<string, string>;
  convoys?: object;
  spaces?: object;
  red?: unknown[];
  orange?: unknown[];
  umpire?: object | string;
  /** Further keys of each file. */
  campaign?: object;
  state?: object;
  redFile?: object;
  orangeFile?: object;
}

export function filesOf(given: Turn): Parameters<typeof play>[1] {
  const { turn = 1, meter = 25, rp = [15, 15] } = given;
  const units = Object.entries(given.units ?? {}).map(([id, text]) => {
    const [at, sp = id === 'T' ? 12 : 10, status = 'active'] = text.split(' ');
    return [id, { at, sp: Number(sp), status }];
  });
  return {
    campaign: { system: 'coin2', seed: 'valley', spaces: SPACES, units: UNITS, ...given.campaign },
    state: {
      turn,
      meter,
      red: { rp: rp[0], units: Object.fromEntries(units), convoys: given.convoys ?? {} },
      orange: { rp: rp[1] },
      spaces: given.spaces ?? {},
      ...given.state,
    },
    red: { turn, operations: given.red ?? [], activate: 'active', ...given.redFile },
    orange: { turn, operations: given.orange ?? [], ...given.orangeFile },
    umpire: given.umpire,
  };
}

export function run(turn: Turn): ReturnType<typeof play> {
  return play(coin2, filesOf(turn));
}

/** The next state of a turn that must resolve. */
export function after(turn: Turn): Required<StateFile> & { red: Required<NonNullable<StateFile['red']>> } {
  const { state, status } = run(turn);
  expect(status).toBe('resolved');
  return state as ReturnType<typeof after>;
}

export function eventsOf<Type extends Event['type']>(turn: Turn, type: Type): EventOf<Type>[] {
  return run(turn).events.filter((event) => event.type === type) as EventOf<Type>[];
}

/** Markdown without its escapes. */
export function plain(text: string | readonly Block[]): string {
  return (typeof text === 'string' ? text : toMarkdown({ title: '', blocks: text })).replaceAll('\\', '');
}
