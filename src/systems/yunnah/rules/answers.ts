import { ofType } from '../../../core/events';
import { findOrder } from '../../../core/orders/form';
import { type Path, type Problem, refuseIfAny, umpireProblem } from '../../../core/problems';
import type { OrderPart } from '../events';
import { callsArtillery } from '../orders/contingencies';
import { sabotagePlan } from '../orders/sabotage';
import type { Decisions, Input } from '../types';
import { tellSkipped } from '../views/reasons';
import { FIRST_STRIKE, SITES } from './values';
import type { Week } from './week';

/** The key of an answer that each kind of skipped order comes from. */
const KEYS: Partial<Record<OrderPart, string>> = { join: 'units' };

/**
 * Plays an answer given in mid-week. An order that cannot run is part of the game, but such an answer goes back to
 * its side, which loses nothing by it. Without `at`, what is played was ordered, and is no answer.
 */
export function answering<Result>(week: Week, at: Path | undefined, play: () => Result): Result {
  const start = week.events.length;
  const result = play();
  if (!at) return result;
  const problems = ofType(week.events.slice(start), 'skipped').map((event) =>
    umpireProblem(
      [...at, KEYS[event.order] ?? event.order],
      `${tellSkipped(week.setup, event)} Ask for another answer.`,
    ),
  );
  refuseIfAny(problems);
  return result;
}

/** The decisions that the sides' orders have made beforehand. */
function decisionsIn({ rebels, garrison }: Input['orders']): Decisions {
  return {
    'if-attacked': findOrder(garrison, 'if-attacked')?.answer,
    'if-hunted': findOrder(rebels, 'if-hunted')?.answer,
    'defensive-artillery': callsArtillery(rebels),
    sabotage: sabotagePlan(rebels),
  };
}

/** A decision from the orders or else from umpire.yaml; `at` is its place there. */
export function decided<Key extends keyof Decisions>(
  week: Week,
  { orders, umpire }: Input,
  key: Key,
): { answer: Decisions[Key]; at?: Path } {
  const ordered = decisionsIn(orders)[key];
  week.asked.add(key);
  return ordered === undefined ? { answer: umpire.decisions[key], at: ['decisions', key] } : { answer: ordered };
}

function entered({ umpire }: Input): (keyof Decisions)[] {
  return (Object.keys(umpire.decisions) as (keyof Decisions)[]).filter((key) => umpire.decisions[key] !== undefined);
}

/** What a side's orders settle, umpire.yaml may not settle otherwise. */
export function refuseSecondAnswers(input: Input): void {
  const ordered = decisionsIn(input.orders);
  const text = (answer: Decisions[keyof Decisions]): string =>
    String(typeof answer === 'object' ? SITES.map((site) => answer[site] ?? 0) : answer);
  const contrary = entered(input).filter(
    (key) => ordered[key] !== undefined && text(ordered[key]) !== text(input.umpire.decisions[key]),
  );
  const message = "The side's orders already settle this. Remove this entry.";
  refuseIfAny(contrary.map((key) => umpireProblem(['decisions', key], message)));
}

/** A choice or a result that the week never came to is a mistake, and must not be dropped in silence. */
export function refuseUnused(week: Week, input: Input): void {
  const unused = (path: Path, cause: string): Problem => umpireProblem(path, `${cause}. Remove this entry.`);
  const problems = entered(input)
    // Sabotage comes later, if the campaign goes on.
    .filter((key) => (key === 'sabotage' ? week.isOver : !week.asked.has(key)))
    .map((key) => unused(['decisions', key], 'The week never comes to this question'));
  for (const section of ['scouting', 'strikes', 'battles'] as const) {
    for (const [name, { path }] of input.umpire[section]) {
      if (section === 'battles' ? week.fought.includes(name) : week.asked.has(name)) continue;
      problems.push(unused(path, section === 'battles' ? `The week has no battle ${name}` : whyNotAsked(week, name)));
    }
  }
  refuseIfAny(problems);
}

function whyNotAsked(week: Week, name: string): string {
  if (name === FIRST_STRIKE) return `The Rebels have no report to read, so rebels.yaml alone decides ${name}`;
  if (week.state.result) return `The campaign ends before ${name}`;
  return `The Rebels cannot go on to ${name}: that takes a strike before it, initiative above 0 and a unit fit to fight`;
}
