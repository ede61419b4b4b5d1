import type { Upgrade } from '../../core/upgrade';
import type { Firefly } from './types';

export const upgrade: Upgrade<Firefly> = {
  formerDefaults: { 'rules.away': 'no-contact', 'rules.arrivals-guard': true, 'rules.control-turns': 1 },
  fixes: async () => (await import('./fixes')).fixes,
};
