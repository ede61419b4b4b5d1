import type { Upgrade } from '../../core/upgrade';
import type { Yunnah } from './types';

export const upgrade: Upgrade<Yunnah> = {
  formerDefaults: { 'rules.standing-deployment': false, 'rules.ask-artillery': false },
  fixes: async () => (await import('./fixes')).fixes,
};
