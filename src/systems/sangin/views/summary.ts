import { paragraph, section, strong, type Text } from '../../../core/document';
import { chaptersOf, ofType } from '../../../core/events';
import type { TurnSummary } from '../../../core/system';
import { changesIn } from '../../../core/views';
import { listed } from '../../../core/words';
import type { Event } from '../events';
import { forceOf, nameOf, outOfAction, sideOf } from '../rules/figures';
import { SIDES, type Side, SOMEWHERE } from '../rules/values';
import type { Input, Outcome, Setup, State } from '../types';
import { headline, withoutForgoneShots } from './chronicle';
import { sideName, WOUND_NAMES } from './words';

/** What a figure does, as a phrase to follow its name. Returns undefined for drill, such as aiming or reloading. */
function deedOf(setup: Setup, event: Event): string | undefined {
  const target = 'target' in event && event.target ? nameOf(setup, event.target) : '';
  const miss = 'check' in event && !event.check.passed ? ' and misses' : '';
  switch (event.type) {
    case 'spot':
      return `${miss ? 'fails to spot' : 'spots'} ${target}`;
    case 'shot':
      return miss ? `fires at ${target}${miss}` : undefined;
    case 'area-fire':
      return `fires at "${event.place}"${miss}`;
    case 'cqb':
      return `attacks ${target} hand to hand${miss}`;
    case 'hit':
      return `hits ${nameOf(setup, event.figure)}`;
    case 'move':
      return `${event.run ? 'runs' : 'moves'}${event.to === SOMEWHERE ? '' : ` to "${event.to}"`}${event.casualty ? ` with ${nameOf(setup, event.casualty)}` : ''}`;
    case 'drive':
      return `drives ${nameOf(setup, event.vehicle)}${event.to ? ` to "${event.to}"` : ''}`;
    case 'mount':
    case 'dismount':
      return `${event.type === 'mount' ? 'gets into' : 'gets out of'} ${nameOf(setup, event.vehicle)}`;
    case 'hide':
      return 'hides';
    case 'blend-in':
      return 'blends in';
    default:
      return undefined;
  }
}

/** A line for each of a side's activations in which something happened. */
function activations(input: Input, events: readonly Event[], side: Side): Text[] {
  const { setup } = input;
  const actorOf = (event: Event): string | undefined =>
    event.type === 'activation' ? event.figure : event.type === 'end-of-round' ? '' : undefined;
  return chaptersOf(events, '', actorOf).flatMap(([figure, own]): Text[] => {
    if (!figure || sideOf(input, figure) !== side) return [];
    const deeds = own.flatMap((event) => deedOf(setup, event) ?? []);
    const effects = ofType(withoutForgoneShots(own), 'defence', 'suppressed', 'skipped').flatMap(
      (event) => headline(setup, event) ?? [],
    );
    const lead = deeds.length > 0 ? [strong(nameOf(setup, figure)), ` ${deeds.join(', ')}. `] : [];
    return lead.length + effects.length > 0 ? [[...lead, effects.join(' ')]] : [];
  });
}

function woundLines(setup: Setup, events: readonly Event[]): string[] {
  return ofType(events, 'injury', 'witness', 'wound-suppression').flatMap((event) => {
    if (event.type !== 'injury') return headline(setup, event) ?? [];
    return event.wound === event.was ? [] : `${nameOf(setup, event.figure)} is ${WOUND_NAMES[event.wound]}.`;
  });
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
    ...section('Wounds and nerves', woundLines(setup, events), 3),
  ];
  const losses = SIDES.map((side) => [
    `${sideName(side)}'s figures`,
    fallen.filter(({ figure }) => sideOf(input, figure) === side).length,
  ]);
  const hits = ofType(events, 'hit').map(({ by, figure }) => `${nameOf(setup, by)} hits ${nameOf(setup, figure)}`);
  const battles = hits.length > 0 ? [[`${listed([...new Set(hits)])}.`, ...woundLines(setup, events)].join(' ')] : [];
  return { summary, battles, losses: Object.fromEntries(losses) };
}
