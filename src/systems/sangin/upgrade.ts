import type { Upgrade } from '../../core/upgrade';
import type { Sangin } from './types';

export const upgrade: Upgrade<Sangin> = {
  formerDefaults: { 'rules.witnesses': 'friends', 'rules.bystanders': 'as-listed' },
  fixes: async () => (await import('./fixes')).fixes,
};
