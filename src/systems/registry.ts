import type { System } from '../core/system';

interface Registered {
  /** Shipped campaigns that `coin new` can start from. */
  scenarios: readonly string[];
  load(): Promise<System>;
}

/** The one place outside a system's folder that names it. The first scenario of the first system is the default. */
export const registry: ReadonlyMap<string, Registered> = new Map<string, Registered>([
  [
    'coin2',
    { scenarios: ['altar-valley', 'balanced', 'karsu-highlands'], load: async () => (await import('./coin2')).coin2 },
  ],
  ['yunnah', { scenarios: ['yunnah-sindh'], load: async () => (await import('./yunnah')).yunnah }],
  ['firefly', { scenarios: ['firefly-sarband'], load: async () => (await import('./firefly')).firefly }],
  ['konrad', { scenarios: ['konrad-relief'], load: async () => (await import('./konrad')).konrad }],
  ['sangin', { scenarios: ['sangin-village'], load: async () => (await import('./sangin')).sangin }],
]);
