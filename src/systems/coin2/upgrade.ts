import type { Upgrade } from '../../core/upgrade';
import type { Coin2 } from './types';

export const upgrade: Upgrade<Coin2> = {
  formerDefaults: {},
  reopened: { battles: 'manual' },
  fixes: async () => (await import('./fixes')).fixes,
};
