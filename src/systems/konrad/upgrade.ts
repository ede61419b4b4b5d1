import type { Upgrade } from '../../core/upgrade';
import type { Konrad } from './types';

export const upgrade: Upgrade<Konrad> = {
  formerDefaults: { 'rules.stand-in': false, 'rules.standing-enemy': true },
  fixes: async () => [],
};
