import { sum } from '../../../core/collections';
import { ofType } from '../../../core/events';
import type { Position } from '../../../core/turn';
import { counted, listed } from '../../../core/words';
import type { Event } from '../events';
import { ALL_PASS, type Orders } from '../orders/types';
import { preview } from '../resolve';
import { fellShort } from '../rules/blame';
import { isStrike, type Strike, strikesOrdered } from '../rules/strikes';
import { DIE, type Side } from '../rules/values';
import type { Coin2, Setup } from '../types';
import { Narrator } from './narrator';
import { agree, battleTitle, cite, ifCount } from './words';

function warningOf(narrator: Narrator, side: Side, events: readonly Event[], event: Event): string | undefined {
  switch (event.type) {
    case 'skipped': {
      const failed = ofType(events, 'passed').some(({ order }) => order === event.order);
      return `${narrator.order(event.order)} would ${failed ? 'fail and become a PASS' : 'run only in part'}. ${narrator.sentence(event)}`;
    }
    case 'moved':
      return fellShort(event) ? narrator.sentence(event) : undefined;
    case 'searched':
      return event.sp < event.per ? narrator.sentence(event) : undefined;
    case 'lapsed':
      // RED must not take the preview's silent enemy for word of ORANGE's real `commit`.
      return event.missing === 'active-ifs'
        ? `The ${battleTitle(narrator.setup, event)} would find every IF UNDERGROUND. Unless ORANGE commits some, it lapses with no refund${cite('D6', 'D8')}.`
        : narrator.sentence(event);
    case 'choice-ignored':
      return event.side === side ? narrator.sentence(event) : undefined;
    case 'activated':
      return side === 'red' && event.unpaid.length > 0
        ? `RED could pay the upkeep of ${event.paid.length > 0 ? `only ${counted(event.paid.length, 'MU')}` : 'no MU'}, so ${listed(event.unpaid)} would be INACTIVE next turn.`
        : undefined;
    case 'stood-down':
      return side === 'red' && event.paid.length > 0
        ? `${listed(event.paid)} would be paid for and still stand down, as ${agree(event.paid.length, 'they', 'it')} would end the Redeployment without a Convoy${cite('J5')}.`
        : undefined;
    default:
      return undefined;
  }
}

/** One way in which the AIRSTRIKEs can roll, in their order. */
interface Run {
  rolls: readonly number[];
  events: readonly Event[];
}

/** Every way. Once a face kills all that there are, the higher faces share its runs. */
function everyRun(
  play: (rolls: readonly number[]) => Event[],
  strikes: readonly Strike[],
  rolls: number[] = [],
): Run[] {
  const strike = strikes[rolls.length];
  if (!strike) return [{ rolls, events: play(rolls) }];
  const all: Run[] = [];
  let runs: Run[] = [];
  for (let face = 1; face <= DIE; face++) {
    const made = runs[0]?.events.filter(isStrike).find(({ order }) => order === strike.order);
    runs =
      ifCount(made?.killed ?? {}) < face - 1
        ? runs.map((run) => ({ ...run, rolls: run.rolls.with(rolls.length, face) }))
        : everyRun(play, strikes, [...rolls, face]);
    all.push(...runs);
  }
  return all;
}

/** Exactly when a thing happens: by one roll or the sum of all if that decides it, else in how many ways. */
function condition(strikes: readonly Strike[], all: readonly Run[], some: readonly Run[]): string {
  const deciding = (of: (run: Run) => number): string | undefined => {
    const values = new Set(some.map(of));
    if (all.filter((run) => values.has(of(run))).length > some.length) return undefined;
    const sorted = [...values].sort((a, b) => a - b);
    const isRange = sorted.length > 4 && sorted.at(-1) === sorted[0] + sorted.length - 1;
    return isRange ? `${sorted[0]} to ${sorted.at(-1)}` : listed(sorted.map(String), 'or');
  };
  for (const [index, { order }] of strikes.entries()) {
    const faces = deciding(({ rolls }) => rolls[index]);
    if (faces) return `If ${strikes.length > 1 ? `AIRSTRIKE ${order}` : 'an AIRSTRIKE'} rolls ${faces}`;
  }
  const sums = deciding(({ rolls }) => sum(rolls));
  if (sums) return `If the AIRSTRIKEs roll ${sums} in all`;
  return `In ${some.length} of the ${all.length} ways in which the AIRSTRIKEs can roll`;
}

/** By what they warn of: one cause is one warning, though its numbers may differ from roll to roll. */
function warningsIn(setup: Setup, side: Side, events: readonly Event[]): Map<string, string> {
  const narrator = new Narrator(setup, events);
  const failed = ofType(events, 'passed').map(({ order }) => order);
  return new Map(
    events.flatMap((event): [string, string][] => {
      const text = warningOf(narrator, side, events, event);
      if (text === undefined) return [];
      if (event.type !== 'skipped') return [[text, text]];
      return [[[event.order, failed.includes(event.order), event.reason, event.space, event.unit].join(), text]];
    }),
  );
}

/** What would go wrong if the enemy passed. A warning that only some rolls give names them. */
export function warningsOf(position: Position<Coin2>, side: Side, own: Orders[Side]): string[] {
  const strikes = strikesOrdered({ ...ALL_PASS, [side]: own });
  const play = (rolls: readonly number[]): Event[] => preview(position, side, own, rolls).events;
  const all = everyRun(play, strikes);
  const given = new Map(
    [...new Set(all.map(({ events }) => events))].map((events) => [events, warningsIn(position.setup, side, events)]),
  );
  return [...new Set([...given.values()].flatMap((warnings) => [...warnings.keys()]))].map((key) => {
    const textIn = ({ events }: Run): string | undefined => given.get(events)?.get(key);
    const some = all.filter(textIn);
    const varies = some.some((run) => textIn(run) !== textIn(some[0]));
    const text = `${textIn(some[0])}${varies ? ` These numbers are for rolling ${listed(some[0].rolls.map(String))}.` : ''}`;
    return some.length === all.length ? text : `${condition(strikes, all, some)}: ${text}`;
  });
}
