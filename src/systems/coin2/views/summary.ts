import { sum } from '../../../core/collections';
import { type Block, list, paragraph, strong, table } from '../../../core/document';
import { firstOf, ofType } from '../../../core/events';
import type { Outcome, TurnInput } from '../../../core/turn';
import { counted, listed } from '../../../core/words';
import type { Event } from '../events';
import { operationTitle } from '../orders/types';
import { isStrike } from '../rules/strikes';
import type { Side } from '../rules/values';
import type { Coin2, Setup, Space, State } from '../types';
import type { Narrator } from './narrator';
import { awaitedIn, chaptersOf, type Episode, episodesOf, progressText, rpChanges, statusOf } from './story';
import { battleTitle, endingText, ifCount, spaceName } from './words';

const STATUS_NOTES = { ran: '', passed: '', partial: ', in part', failed: ': failed' };

function phaseRows(events: readonly Event[]): (string | number)[][] {
  return chaptersOf(events).flatMap(({ step, episodes }) => {
    const cells = episodes.flatMap((episode) =>
      episode.head?.type === 'order' ? operationTitle(episode.head.operation) + STATUS_NOTES[statusOf(episode)] : [],
    );
    return step?.phase ? [[step.phase, ...cells]] : [];
  });
}

/** A battle in one line. */
export function battleLine(setup: Setup, episode: Episode): string | undefined {
  const { head, events } = episode;
  if (!head || head.type === 'order') return undefined;
  const title = `${battleTitle(setup, head)} (${head.battle})`;
  if (head.type === 'lapsed') return `${title} lapses.`;
  const losses = firstOf(events, 'losses');
  if (head.type === 'awaited' || !losses) return `${title} is ${progressText(awaitedIn(episode))}.`;
  const byHand = firstOf(events, 'seen') !== undefined;
  const how = byHand ? 'fought by hand' : `at ${head.result.ratio}${head.result.row.foiled ? ', FOILED' : ''}`;
  const dead = losses.units.filter(({ left }) => left === 0).map(({ id }) => id);
  const red = `RED ${sum(losses.units.map(({ lost }) => lost))} SP${dead.length > 0 ? ` (${listed(dead)} destroyed)` : ''}`;
  const raid = firstOf(events, 'convoy');
  const fate = raid?.wasDepleted && raid.fate === 'depleted' ? 'destroyed' : raid?.fate;
  return `${title}, ${how}: ORANGE loses ${counted(ifCount(losses.ifs), 'IF')} and ${red}${raid ? `; ${raid.convoy} is ${fate}` : ''}.`;
}

function headlines(narrator: Narrator, episode: Episode): string[] {
  const { setup } = narrator;
  const { head, events } = episode;
  const notable = events.flatMap((event) => {
    if (isStrike(event)) {
      return `AIRSTRIKE on ${spaceName(setup, event.space)} (${event.order}) kills ${counted(ifCount(event.killed), 'IF')}.`;
    }
    if (event.type === 'bases-lost') return `${spaceName(setup, event.space)} loses ${counted(event.count, 'Base')}.`;
    if (event.type === 'convoy' && event.fate === 'captured') return `ORANGE captures Convoy ${event.convoy}.`;
    return event.type === 'phases-provisional' ? (narrator.sentence(event) ?? []) : [];
  });
  const skips = ofType(events, 'skipped');
  const failed = statusOf(episode) === 'failed';
  // Of an order that ran in part, only what the enemy stopped is news.
  const why = skips.find(({ causedBy }) => causedBy) ?? (failed ? skips.at(-1) : undefined);
  if (head?.type === 'order' && why) {
    return [
      `${operationTitle(head.operation)} (${head.order}) ${failed ? 'fails' : 'runs in part'}. ${narrator.sentence(why)}`,
    ];
  }
  return [battleLine(setup, episode) ?? [], notable].flat();
}

const STANDINGS: Record<string, (province: Space) => boolean> = {
  'RED-controlled': ({ control }) => control === 'red',
  'ORANGE-controlled': ({ control }) => control === 'orange',
  uncontrolled: ({ control }) => control === 'none',
  OPPOSE: ({ oppose }) => oppose,
  SUPPRESSED: ({ oppose }) => !oppose,
};

function netChanges({ provinces, spaces }: Setup, before: State, after: State): string[] {
  return Object.entries(STANDINGS).flatMap(([label, holds]) => {
    const changed = provinces.filter((space) => holds(after.spaces[space]) && !holds(before.spaces[space]));
    return changed.length > 0 ? `Now ${label}: ${listed(changed.map((space) => spaces[space].name))}.` : [];
  });
}

export function summary(narrator: Narrator, { setup, state }: TurnInput<Coin2>, outcome: Outcome<Coin2>): Block[] {
  const { events } = outcome;
  const course = (from: number, changes: readonly { total: number }[]): string =>
    `${from} → ${changes.at(-1)?.total ?? from}`;
  const rp = (side: Side): string => course(state.rp[side], rpChanges(events, side));
  const ended = firstOf(events, 'ended');
  const propaganda = ofType(events, 'step').some(({ step }) => step === 'reset');
  return [
    ...(ended ? [paragraph(strong(endingText(ended)))] : []),
    paragraph(
      outcome.status === 'waiting' ? 'So far: ' : '',
      strong(`Propaganda Meter ${course(state.meter, ofType(events, 'meter'))}.`),
      ` RED ${rp('red')} RP. ORANGE ${rp('orange')} RP.${propaganda ? ' A Propaganda Turn was played.' : ''}`,
    ),
    table(['Phase', 'ORANGE', 'RED'], phaseRows(events)),
    list([
      ...episodesOf(events).flatMap((episode) => headlines(narrator, episode)),
      ...(outcome.status === 'resolved' ? netChanges(setup, state, outcome.state) : []),
    ]),
  ];
}
