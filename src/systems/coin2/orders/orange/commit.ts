import { declareOrder } from '../../../../core/orders/form';
import { oneOfWords, range, type Term } from '../../../../core/orders/terms';
import { counted } from '../../../../core/words';
import { total } from '../../rules/irregulars';
import type { Turn } from '../../rules/turn';
import { type At, SPACE, someIfs } from '../terms';
import { ALL } from '../types';

export interface Commit {
  kind: 'commit';
  space: number;
  amount: number | 'later';
}

const WORDS = oneOfWords('amount', {
  none: ['none', 'nobody', 'nothing', 'no IFs'],
  later: ['later', 'decide later', 'to be decided later'],
});

const IFS = someIfs('underground|hidden', (count) => (count === ALL ? 'all' : counted(count, 'IF')));

const AMOUNT: Term<At, Commit['amount']> = {
  blank: 'N/all/none/later',
  find(at, text) {
    const word = WORDS.find(at, text);
    return word === 'none' ? 0 : (word ?? IFS.find(at, text));
  },
  whyNot: IFS.whyNot,
  write: (at, amount) => (amount === 'later' ? amount : amount === 0 ? 'none' : IFS.write(at, amount)),
  say: (at, amount) => (amount === 'later' ? amount : amount === 0 ? 'none' : IFS.say(at, amount)),
};

/** The UNDERGROUND IFs that join the defence, if their space is assaulted (D6). */
export const commit = declareOrder<Turn, Commit>({
  kind: 'commit',
  at: 'commit.{space}',
  shapes: [
    {
      sentence: 'COMMIT {amount} in {space}',
      slots: {
        space: {
          one: SPACE,
          prompt: 'Where, if it is assaulted?',
          leads: ['to', 'for', 'to defend', 'to the defence of', 'to the defense of'],
          allows: ({ setup, state }, space) =>
            setup.spaces[space].kind !== 'sanctuary' && total(state.spaces[space].underground) > 0,
        },
        amount: {
          one: AMOUNT,
          prompt: 'How many UNDERGROUND IFs join the defence?',
          among: ({ state }, { space }) => [ALL, ...range(0, total(state.spaces[space].underground) - 1), 'later'],
        },
      },
    },
  ],
  price: () => 'free; UNDERGROUND IFs join the defence if their space is assaulted',
});
