import { list, paragraph, section, strong, type Text } from '../../../core/document';
import { ofType } from '../../../core/events';
import type { TurnSummary } from '../../../core/system';
import { changesIn, withReport } from '../../../core/views';
import type { Event, EventOf } from '../events';
import { picker } from '../rules/position';
import { SIDES } from '../rules/values';
import type { Input, Outcome, Setup, State } from '../types';
import { FATE_WORDS, initiativeCause } from './ledger';
import { sentences } from './tell';
import { grouped, sideDoes, sideName, targetName, unitName } from './words';

/** Told in their own words. The Garrison's deployment is not among them: the Rebels must scout for it. */
const HEADLINES: ReadonlySet<Event['type']> = new Set([
  ...(['strike', 'no-strike', 'launched', 'undefended', 'unopposed', 'damaged', 'destroyed', 'palace'] as const),
  ...(['cargo', 'left-behind', 'salvaged', 'crew-killed', 'joined', 'skipped'] as const),
  ...(['rebuilding', 'sabotage', 'rebuilt', 'trained', 'bought'] as const),
]);

/** A battle with the casualties that come before the next one. */
function battleLine(setup: Setup, battle: EventOf<'fought'>, events: readonly Event[]): Text {
  const later = events.slice(events.indexOf(battle) + 1);
  const next = later.findIndex(({ type }) => type === 'fought');
  const casualties = ofType(next < 0 ? later : later.slice(0, next), 'casualty');
  const losses = SIDES.flatMap((side) => {
    const own = casualties.filter((casualty) => casualty.side === side);
    const names = own.map(({ unit, fate }) => `${unitName(setup, unit)} ${FATE_WORDS[fate]}`);
    return names.length > 0 ? [`Casualties of the ${sideName(side)}: ${names.join(', ')}.`] : [];
  });
  return withReport([...sentences(setup, [battle]), ...losses].join(' '), battle.report);
}

function headlines(setup: Setup, event: Event, events: readonly Event[]): Text[] {
  if (event.type === 'fought') return [battleLine(setup, event, events)];
  if (event.type === 'scouted') {
    return [`The Rebels ${event.unit ? 'scout' : 'ask an informant about'} ${targetName(event.target)}.`];
  }
  return HEADLINES.has(event.type) ? sentences(setup, [event]) : [];
}

function initiativeLines(setup: Setup, events: readonly Event[]): Text[] {
  return ofType(events, 'initiative').map((change) => [
    strong(`${change.amount < 0 ? 'Down' : 'Up'} ${Math.abs(change.amount)}`),
    ` for ${initiativeCause(setup, change)}.`,
  ]);
}

export function summarise({ setup, state }: Input, outcome: Outcome): TurnSummary {
  const { events } = outcome;
  const battles = ofType(events, 'fought').map((battle) => battleLine(setup, battle, events));
  const destroyed = ofType(events, 'casualty').filter(({ fate }) => fate === 'destroyed');
  const losses = Object.fromEntries(
    SIDES.map((side) => [
      `Units of the ${sideName(side)}`,
      destroyed.filter((casualty) => casualty.side === side).length,
    ]),
  );
  const news = events.flatMap((event) => headlines(setup, event, events));
  const initiative = section('Why the initiative moved', initiativeLines(setup, events), 3);
  if (outcome.status === 'waiting') {
    return { summary: [list([...sentences(setup, ofType(events, 'pick')), ...news]), ...initiative], battles, losses };
  }
  const summary = [
    ...sentences(setup, ofType(events, 'ended')).map((text) => paragraph(strong(text))),
    changesIn(
      [state, outcome.state],
      [
        ['Initiative', ({ initiative }) => initiative],
        ...SIDES.map(
          (side) => [`Credits of the ${sideName(side)}`, (now: State) => grouped(now[side].credits)] as const,
        ),
      ],
    ),
    list(news.length > 0 || outcome.state.result ? news : ['The week passes quietly.']),
    ...initiative,
    ...(outcome.state.result ? [] : [paragraph(`${sideDoes(picker(outcome.state), 'pick')} the mission next week.`)]),
  ];
  return { summary, battles, losses };
}
