import { paragraph, section, strong } from '../../../core/document';
import { chaptersOf, ofType } from '../../../core/events';
import type { TurnSummary } from '../../../core/system';
import { changesIn } from '../../../core/views';
import { listed } from '../../../core/words';
import type { Event } from '../events';
import { forceOf, nameOf, outOfAction, sideOf } from '../rules/figures';
import { SIDES, type Side } from '../rules/values';
import type { Input, Outcome, Setup, State } from '../types';
import { headline } from './chronicle';
import { sideName, WOUND_NAMES } from './words';

/** Steps of a figure's own drill, which change nothing for anyone else. */
const ROUTINE: readonly Event['type'][] = ['level', 'stance', 'reload', 'out-of-action'];

/** A line for each activation in which something happened, under its figure's side. */
function activations(input: Input, events: readonly Event[], side: Side): string[] {
  const actorOf = (event: Event): string | undefined =>
    event.type === 'activation' ? event.figure : event.type === 'end-of-round' ? '' : undefined;
  return chaptersOf(events, '', actorOf).flatMap(([figure, own]) => {
    if (!figure || sideOf(input, figure) !== side) return [];
    const news = own.filter(({ type }) => !ROUTINE.includes(type) && !['injury', 'result'].includes(type));
    return news.flatMap((event) => headline(input.setup, event) ?? []).join(' ') || [];
  });
}

function woundLines(setup: Setup, events: readonly Event[]): string[] {
  return ofType(events, 'injury').flatMap(({ figure, was, wound }) =>
    wound === was ? [] : `${nameOf(setup, figure)} is ${WOUND_NAMES[wound]}.`,
  );
}

export function summarise(input: Input, outcome: Outcome): TurnSummary {
  const { setup } = input;
  const { events } = outcome;
  const inAction = (state: State, side: Side): number =>
    forceOf({ setup, state }, side).filter(([, { wound }]) => !outOfAction(wound)).length;
  const fallen = ofType(events, 'injury').filter(({ was, wound }) => outOfAction(wound) && !outOfAction(was));
  const summary = [
    ...ofType(events, 'surrender', 'result').map((event) => paragraph(strong(headline(setup, event) ?? ''))),
    outcome.status === 'waiting'
      ? paragraph('The round is not over.')
      : changesIn(
          [input.state, outcome.state],
          SIDES.map((side) => [`${sideName(side)}'s figures in action`, (state) => inAction(state, side)]),
        ),
    ...SIDES.flatMap((side) => section(sideName(side), activations(input, events, side), 3)),
    ...section('Wounds', woundLines(setup, events), 3),
  ];
  const losses = SIDES.map((side) => [
    `${sideName(side)}'s figures`,
    fallen.filter(({ figure }) => sideOf(input, figure) === side).length,
  ]);
  const hits = ofType(events, 'hit').map(({ by, figure }) => `${nameOf(setup, by)} hits ${nameOf(setup, figure)}`);
  const battles = hits.length > 0 ? [[`${listed(hits)}.`, ...woundLines(setup, events)].join(' ')] : [];
  return { summary, battles, losses: Object.fromEntries(losses) };
}
