import { ofType } from '../../core/events';
import { findOrder } from '../../core/orders/form';
import type { Path } from '../../core/problems';
import { playUntilWait } from '../../core/requests';
import { type OldTurn, type RulesFix, refusedIn } from '../../core/upgrade';
import type { Placing } from './events';
import { playWeek } from './resolve';
import { isSite } from './rules/missions';
import { ALL } from './rules/values';
import { Week } from './rules/week';
import type { Yunnah } from './types';

/** The week by today's rules, as far as they take it, and what they refuse. */
function replayed({ input, dice }: OldTurn<Yunnah>): { week: Week; refused: Path[] } {
  const week = new Week(input, dice);
  return { week, refused: refusedIn(() => playUntilWait(() => playWeek(week, input))) };
}

const againstNobody: RulesFix<Yunnah> = {
  reason: 'A side with no unit fit to fight now loses the mission without a battle.',
  affects(turn) {
    const { week } = replayed(turn);
    return ofType(week.events, 'unopposed', 'undefended').some((event) => {
      if (event.type === 'unopposed') return true;
      if (event.target === 'palace') return week.rules['empty-palace'] === 'battle';
      return event.target === 'garrison' && week.withdrawn.size > 0;
    });
  },
};

const informantsAllowance: RulesFix<Yunnah> = {
  reason: 'An informant who delivers now hides the heaviest units, if none of those that were named can hide.',
  affects(turn) {
    const wanted = findOrder(turn.input.orders.garrison, 'hide')?.units ?? [ALL];
    const isUnnamed = ({ unit, start }: Placing): boolean => start === 'hidden' && !wanted.includes(unit);
    const briefings = ofType(replayed(turn).week.events, 'briefed').map(({ briefing }) => briefing);
    return (
      !wanted.includes(ALL) && briefings.some(({ mission, garrison }) => isSite(mission) && garrison.some(isUnnamed))
    );
  },
};

const blankDamage: RulesFix<Yunnah> = {
  reason: 'A result must now say what the attackers destroyed, if they won.',
  affects: (turn) =>
    replayed(turn).refused.some(([section, key, field]) => {
      const isCount = section === 'battles' && (field === 'damage' || field === 'buildings');
      return isCount && turn.umpireFile.battles?.[key][field] === undefined;
    }),
};

const idleAnswer: RulesFix<Yunnah> = {
  reason: 'An answer in mid-week that cannot be played in full, or that the week never asks for, is now refused.',
  affects(turn) {
    const { week, refused } = replayed(turn);
    // Format 1 refused a contradiction of the orders too, before anything was played.
    const isNew = ([section, , part]: Path): boolean =>
      section === 'decisions' ? week.events.length > 0 : section !== 'battles' && part !== undefined;
    return refused.some(isNew);
  },
};

export const fixes: readonly RulesFix<Yunnah>[] = [againstNobody, informantsAllowance, blankDamage, idleAnswer];
