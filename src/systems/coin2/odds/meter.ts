import { paragraph, table } from '../../../core/document';
import type { OddsQuestion } from '../../../core/odds';
import { ALL_PASS } from '../orders/types';
import { advance, opposedPopulation } from '../rules/play';
import { copyState } from '../rules/position';
import { lookaheadDice } from '../rules/turn';
import { DIE } from '../rules/values';
import type { Coin2 } from '../types';

export const meter: OddsQuestion<Coin2> = {
  name: 'meter',
  description: 'when the Propaganda Meter reaches 0 if nothing changes',
  example: '',
  options: [],
  page: { title: 'When does the meter run out?', about: 'position' },
  answer({ setup, state: start }, asked) {
    if (start.result) asked.refuse('The campaign is over. Name an earlier turn with --turn.');
    const state = copyState(start);
    const falls: { turn: number; meter: number }[] = [];
    while (!state.result) {
      const { turn, meter: before } = state;
      advance(
        setup,
        state,
        ALL_PASS,
        lookaheadDice(() => DIE),
      );
      if (state.meter < before) falls.push({ turn, meter: state.meter });
    }
    const lastTurn = state.turn - 1;
    const population = opposedPopulation(setup, start);
    const premise = `The meter is at ${start.meter}, and the OPPOSE population is ${population}. If that stays so, and RED neither loses SP nor replenishes,`;
    const end =
      state.meter === 0
        ? `reaches 0 in turn ${lastTurn}, and ORANGE wins`
        : `is still at ${state.meter} when the campaign ends in turn ${lastTurn}`;
    return {
      blocks: [
        paragraph(`${premise} the meter ${end}.`),
        table(
          ['After turn', 'Meter'],
          falls.map(({ turn, meter }) => [turn, meter]),
        ),
      ],
      data: { meter: start.meter, population, zeroInTurn: state.meter === 0 ? lastTurn : null, falls },
    };
  },
};
