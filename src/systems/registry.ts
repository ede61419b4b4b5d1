import type { System } from '../core/system';
import type { Types } from '../core/turn';

interface Registered {
  /** Shipped campaigns that `coin new` can start from. */
  scenarios: readonly string[];
  load(): Promise<System>;
}

/** Hides a system's own types from the layers above. */
function opaque<T extends Types>(system: System<T>): System {
  return system as unknown as System;
}

/** The one place outside a system's folder that names it. The first scenario of the first system is the default. */
export const registry: ReadonlyMap<string, Registered> = new Map<string, Registered>([
  [
    'coin2',
    {
      scenarios: ['altar-valley', 'balanced', 'karsu-highlands'],
      load: async () => opaque((await import('./coin2')).coin2),
    },
  ],
  ['yunnah', { scenarios: ['yunnah-sindh'], load: async () => opaque((await import('./yunnah')).yunnah) }],
  ['firefly', { scenarios: ['firefly-sarband'], load: async () => opaque((await import('./firefly')).firefly) }],
  ['konrad', { scenarios: ['konrad-relief'], load: async () => opaque((await import('./konrad')).konrad) }],
  ['sangin', { scenarios: ['sangin-village'], load: async () => opaque((await import('./sangin')).sangin) }],
]);
