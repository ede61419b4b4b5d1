import { fold } from '../../../../core/names';
import { declareOrder } from '../../../../core/orders/form';
import { oneOfWords, type Term } from '../../../../core/orders/terms';
import type { Turn } from '../../rules/turn';
import { NONE } from '../../rules/values';
import { type At, BEFORE_MUS, MU } from '../terms';

export interface Activate {
  kind: 'activate';
  which: 'listed' | 'all' | 'active' | 'none';
  units: readonly number[];
}

const NOUNS = ['units', 'MUs', 'ones', 'companies'];
const NOW = ['active', 'active now', 'currently active', 'already active', 'now active'];

const WHICH: Term<At, Activate['which']> = oneOfWords('choice', {
  all: [
    'all',
    'everyone',
    'everybody',
    'everything',
    'all of them',
    'them all',
    'every MU',
    'every unit',
    ...NOUNS.flatMap((noun) => [`all ${noun}`, `all my ${noun}`, `all our ${noun}`]),
  ],
  active: [
    'those ACTIVE now',
    ...NOW.flatMap((now) => [
      now,
      `all ${now}`,
      ...NOUNS.flatMap((noun) => [`${now} ${noun}`, `all ${now} ${noun}`]),
      ...['those', ...NOUNS].flatMap((who) => [`${who} ${now}`, `${who} that are ${now}`]),
    ]),
  ],
  none: ['none', 'nobody', 'no one', 'nothing', 'no MU', ...NOUNS.map((noun) => `no ${noun}`)],
});

const LISTED: Term<At, number> = {
  ...MU,
  whyNot: (at, text) =>
    WHICH.find(at, text) ? `"${fold(text)}" stands alone. Write either that or a list of MUs.` : MU.whyNot(at, text),
};

/** Upkeep is paid in this order, for as long as the RP last. */
export const activate = declareOrder<Turn, Activate>({
  kind: 'activate',
  at: 'activate',
  required: true,
  shapes: [
    {
      sentence: 'ACTIVATE {units}',
      label: 'By priority',
      slots: {
        which: { fixed: 'listed' },
        units: {
          many: LISTED,
          prompt: 'Which MUs? Put the most needed first.',
          leads: [
            ...BEFORE_MUS,
            'by priority',
            'in order',
            'in this order',
            'in priority order',
            'in order of priority',
            'list',
          ],
          allows: ({ state }, unit) => state.units[unit].at !== NONE,
        },
      },
    },
    {
      sentence: 'ACTIVATE {which}',
      label: 'In a word',
      slots: { which: { one: WHICH, prompt: 'Which MUs?' }, units: { fixed: [] } },
    },
  ],
  price: ({ rules }) => `${rules.costs.activate} RP an MU, after the battles; an MU not paid for is INACTIVE next turn`,
});
