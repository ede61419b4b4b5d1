import { groupBy, sum } from '../../../core/collections';
import { type Block, list, paragraph, section, strong, type Text } from '../../../core/document';
import { firstOf, ofType } from '../../../core/events';
import type { TurnSummary } from '../../../core/system';
import type { Outcome, TurnInput } from '../../../core/turn';
import { withReport } from '../../../core/views';
import { counted, listed } from '../../../core/words';
import type { Event, EventOf } from '../events';
import { operationTitle, sideOfOrder } from '../orders/types';
import { isStrike } from '../rules/strikes';
import { ROE } from '../rules/umpiring/umpire';
import { type Side, sideName } from '../rules/values';
import type { Coin2, Setup, State } from '../types';
import type { Narrator } from './narrator';
import { awaitedIn, type Episode, episodesOf, netRp, rpChanges, statusOf } from './story';
import { agree, battleTitle, controlText, endingText, groupCount, ifCount, inSpace, LEAPS, spaceName } from './words';

function moveLine(setup: Setup, { through, units, ifs, convoy, by, shortOf }: EventOf<'moved'>): string {
  const count = ifs ? groupCount(ifs) : (units?.length ?? 1);
  const who = ifs ? counted(count, 'IF') : units ? listed(units) : `Convoy ${convoy}`;
  const [from, to] = [through[0], through[through.length - 1]].map((space) => spaceName(setup, space));
  const halt = shortOf ? `, where IFs block the way to ${spaceName(setup, shortOf)}` : '';
  return `${who} ${agree(count, ...(LEAPS[by] ?? ['move']))} from ${from} to ${to}${halt}.`;
}

/** An event without its arithmetic; undefined for one that is not news. */
function headline(narrator: Narrator, event: Event): string | undefined {
  const { setup } = narrator;
  const space = 'space' in event ? event.space : undefined;
  const [name, there] = space ? [spaceName(setup, space), inSpace(setup, space)] : [];
  if (isStrike(event)) return `Bombs kill ${counted(ifCount(event.killed), 'IF')} ${there}.`;
  switch (event.type) {
    case 'moved':
      return moveLine(setup, event);
    case 'searched':
      return `RED finds ${ifCount(event.found) > 0 ? counted(ifCount(event.found), 'IF') : 'nobody'} ${there}.`;
    case 'exposed':
      return event.by === 'battle'
        ? undefined
        : `The move is seen, which makes ${counted(ifCount(event.ifs), 'IF')} ACTIVE.`;
    case 'strike-held':
      return `The aircraft are held for the battle ${there}.`;
    case 'replenished':
      return `${listed(event.units.map(({ id }) => id))} ${agree(event.units.length, 'are', 'is')} restored ${there}.`;
    case 'recruited':
      return `${name} recruits ${counted(ifCount(event.ifs), 'IF')}.`;
    case 'base-built':
      return `${name} builds a Base.`;
    case 'bases-lost':
      return `ORANGE loses ${counted(event.count, 'Base')} ${there}.`;
    case 'reinforced':
      return `${counted(ifCount(event.from), 'IF')} ${there} ${agree(ifCount(event.from), 'grow')} stronger.`;
    case 'taxed':
      return `${name} pays ${event.rp} RP.`;
    case 'declared':
      return `${event.unit ?? sideName(sideOfOrder(event.battle))} attacks ${there}.`;
    case 'convoy':
      return event.fate === 'captured' ? `ORANGE captures Convoy ${event.convoy} ${there}.` : narrator.sentence(event);
    case 'sabotage':
      return event.sabotaged === event.was ? undefined : `${name} is ${event.sabotaged ? 'sabotaged' : 'repaired'}.`;
    case 'depletion':
      return event.depleted ? `Convoy ${event.convoy} ${there} is depleted.` : undefined;
    case 'support':
    case 'hidden':
    case 'phases-provisional':
      return narrator.sentence(event);
    default:
      return undefined;
  }
}

function headlines(narrator: Narrator, events: readonly Event[]): string[] {
  return events.flatMap((event) => headline(narrator, event) ?? []);
}

/** What an operation did and where, or why it failed. */
function operationLine(narrator: Narrator, { operation, phase }: EventOf<'order'>, episode: Episode): Text {
  const failed = statusOf(episode) === 'failed';
  const skips = ofType(episode.events, 'skipped');
  const why = skips.find(({ causedBy }) => causedBy) ?? skips.at(-1);
  const income = operation === 'logistics' && !failed && netRp(ofType(episode.events, 'rp'));
  const sentences = [
    ...headlines(narrator, episode.events),
    ...(income ? [`RED gains ${income.amount - income.lost} RP.`] : []),
    (why && narrator.sentence(why)) ?? [],
  ].flat();
  const fate = failed ? ' fails' : why ? ' runs in part' : '';
  return [strong(`Phase ${phase}, ${operationTitle(operation)}${fate}:`), ` ${sentences.join(' ')}`];
}

function sideBlocks(narrator: Narrator, side: Side, events: readonly Event[]): Block[] {
  const own = episodesOf(events).flatMap((episode) =>
    episode.head?.type === 'order' && episode.head.side === side ? { order: episode.head, episode } : [],
  );
  const lines = own.flatMap(({ order, episode }) =>
    order.operation === 'pass' ? [] : [operationLine(narrator, order, episode)],
  );
  return own.length > 0 ? section(sideName(side), lines.length > 0 ? lines : ['It passes in every phase.'], 3) : [];
}

/** A battle in one line. */
export function battleLine(setup: Setup, episode: Episode): string | undefined {
  const { head, events } = episode;
  if (!head || head.type === 'order') return undefined;
  const title = `${battleTitle(setup, head)} (${head.battle})`;
  if (head.type === 'lapsed') return `${title} lapses.`;
  const losses = firstOf(events, 'losses');
  if (head.type === 'awaited' || !losses) {
    return `${title} waits for ${awaitedIn(episode)?.after.length ? 'an earlier battle' : 'its result'}.`;
  }
  const byHand = firstOf(events, 'seen') !== undefined;
  const how = byHand ? 'fought by hand' : `at ${head.result.ratio}${head.result.row.foiled ? ', FOILED' : ''}`;
  const dead = losses.units.filter(({ left }) => left === 0).map(({ id }) => id);
  const red = `RED ${sum(losses.units.map(({ lost }) => lost))} SP${dead.length > 0 ? ` (${listed(dead)} destroyed)` : ''}`;
  const raid = firstOf(events, 'convoy');
  const fate = raid?.wasDepleted && raid.fate === 'depleted' ? 'destroyed' : raid?.fate;
  return `${title}, ${how}: ORANGE loses ${counted(ifCount(losses.ifs), 'IF')} and ${red}${raid ? `; ${raid.convoy} is ${fate}` : ''}.`;
}

/** A battle with what else it cost and its link, or what happened beside the battles and operations. */
function battleItems(narrator: Narrator, episode: Episode): Text[] {
  const { head, events } = episode;
  const line = head?.type === 'lapsed' ? narrator.sentence(head) : battleLine(narrator.setup, episode);
  if (!line) return [];
  const report = firstOf(events, 'seen')?.report;
  const besides = headlines(narrator, [...events.filter(isStrike), ...ofType(events, 'bases-lost', 'support')]);
  return [withReport([line, ...besides].join(' '), report)];
}

function meterReason(setup: Setup, { cause, count = 0 }: EventOf<'meter'>, { head, events }: Episode): string {
  const there = head && head.type !== 'order' ? ` in the ${battleTitle(setup, head)}` : '';
  const breaches = listed((firstOf(events, 'seen')?.roe ?? []).map((breach) => ROE[breach]));
  const reasons: Record<typeof cause, string> = {
    opposition: `a population of ${count} is OPPOSE`,
    losses: `RED's losses in the campaign reach ${count} SP`,
    replenish: 'RED had to REPLENISH',
    season: 'a season passes',
    mission: `ORANGE accomplished its mission${there}, and RED did not`,
    roe: `RED broke the rules of engagement${there}, by ${breaches}`,
    civilians: `RED killed ${counted(count, 'civilian')}${there}`,
    'civilian-vehicles': `RED destroyed ${counted(count, 'civilian vehicle')}${there}`,
  };
  return reasons[cause];
}

function meterLines(setup: Setup, events: readonly Event[]): Text[] {
  return episodesOf(events).flatMap((episode) =>
    ofType(episode.events, 'meter').flatMap((change) =>
      change.amount === 0 ? [] : [[strong(`Down ${-change.amount}`), ` as ${meterReason(setup, change, episode)}.`]],
    ),
  );
}

function propagandaLines(narrator: Narrator, events: readonly Event[]): string[] {
  const income = (['red', 'orange'] as const).flatMap((side) => {
    const net = netRp(rpChanges(events, side).filter(({ cause }) => cause !== 'capture'));
    if (!net || net.amount === 0) return [];
    if (net.amount === net.lost) return `${sideName(side)} can hold no more RP.`;
    return `${sideName(side)} gains ${net.amount - net.lost} RP${net.lost > 0 ? ', all that it can hold' : ''}.`;
  });
  const { setup } = narrator;
  const arrivals = groupBy(ofType(events, 'moved'), ({ side, through }) => `${side} ${through.at(-1)}`);
  const moves = [...arrivals.values()].map((alike) => {
    const units = alike.flatMap((move) => move.units ?? []);
    const count = units.length || sum(alike.map(({ ifs }) => (ifs ? groupCount(ifs) : 0)));
    const to = spaceName(setup, alike[0].through[alike[0].through.length - 1]);
    return `${listed(units) || counted(count, 'IF')} ${agree(count, 'redeploy')} to ${to}.`;
  });
  const rest = headlines(
    narrator,
    events.filter(({ type }) => type !== 'moved'),
  );
  return [income.join(' '), moves.join(' '), ...rest].filter(Boolean);
}

function controlChanges({ provinces, spaces }: Setup, before: State, after: State): string[] {
  const changed = provinces.filter((space) => after.spaces[space].control !== before.spaces[space].control);
  return [...groupBy(changed, (space) => after.spaces[space].control)].map(
    ([control, all]) => `Now ${controlText(control)}: ${listed(all.map((space) => spaces[space].name))}.`,
  );
}

function lossesIn(events: readonly Event[]): TurnSummary['losses'] {
  const fought = ofType(events, 'losses');
  const units = fought.flatMap((losses) => losses.units);
  return {
    "RED's SP": sum(units.map(({ lost }) => lost)),
    "RED's MUs": units.filter(({ left }) => left === 0).length,
    "ORANGE's IFs": sum(
      [...fought.map(({ ifs }) => ifs), ...events.filter(isStrike).map(({ killed }) => killed)].map(ifCount),
    ),
    "ORANGE's Bases": sum(ofType(events, 'bases-lost').map(({ count }) => count)),
  };
}

export function summarise(
  narrator: Narrator,
  { setup, state }: TurnInput<Coin2>,
  outcome: Outcome<Coin2>,
): TurnSummary {
  const { events } = outcome;
  const course = (from: number, changes: readonly { total: number }[]): string => {
    const to = changes.at(-1)?.total ?? from;
    return to === from ? String(from) : `${from} → ${to}`;
  };
  const rp = (side: Side): string => course(state.rp[side], rpChanges(events, side));
  const ended = firstOf(events, 'ended');
  const season = events.findIndex((event) => event.type === 'step' && event.step === 'sabotage');
  const [turn, propaganda] = season < 0 ? [events, []] : [events.slice(0, season), events.slice(season)];
  const episodes = episodesOf(turn);
  const unprompted = episodes.flatMap((episode) => (episode.head ? [] : headlines(narrator, episode.events)));
  const changes = outcome.status === 'resolved' ? controlChanges(setup, state, outcome.state) : [];
  const status = ofType(events, 'status').flatMap((event) => narrator.sentence(event) ?? []);
  const summary = [
    ...(ended ? [paragraph(strong(endingText(ended)))] : []),
    paragraph(
      `RED ${rp('red')} RP. ORANGE ${rp('orange')} RP. `,
      strong(`Propaganda Meter ${course(state.meter, ofType(events, 'meter'))}.`),
    ),
    list(meterLines(setup, events)),
    ...sideBlocks(narrator, 'orange', turn),
    ...sideBlocks(narrator, 'red', turn),
    ...section(
      'Battles',
      episodes.flatMap((episode) => battleItems(narrator, episode)),
      3,
    ),
    ...section('Propaganda Turn', propagandaLines(narrator, propaganda), 3),
    ...section('On the map', [...unprompted, ...changes, ...status], 3),
    ...section(
      'Penalties',
      ofType(events, 'penalty').flatMap((event) => narrator.sentence(event) ?? []),
      3,
    ),
  ];
  const fought = episodes.filter(({ head }) => head?.type === 'battle');
  return { summary, battles: fought.flatMap((episode) => battleItems(narrator, episode)), losses: lossesIn(events) };
}
