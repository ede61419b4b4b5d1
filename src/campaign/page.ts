import type { Board, Colour } from '../core/board';
import { paragraph } from '../core/document';
import { fingerprint } from '../core/fingerprint';
import type { System } from '../core/system';
import { counted } from '../core/words';
import { chapterOf, momentOf, reportHtml } from '../engine/chapter';
import { editionAt } from '../engine/editions';
import { rulingsUnder } from '../engine/house-rules';
import { campaignName, turnReport } from '../engine/report';
import { publicUmpire } from '../engine/trial';
import { positionReached, type TurnRecord } from '../engine/turn';
import { ProblemList } from '../input/problem-list';
import { toYaml } from '../input/yaml/write';
import { idOf } from '../report/map/counter';
import { pictureOf } from '../report/map/picture';
import { type Page, plainBody } from '../report/page';
import type { Chapter, PageSide, Subject, TurnStart } from '../report/page/data';
import { plotsOf } from '../report/page/plots';
import { PALETTES } from '../report/svg';
import { readSeal } from './dice/sealing';
import type { Campaign } from './folder/campaign';
import { hasBegun, publishedTurn } from './history/published';
import { resolvedTurn } from './history/replay';
import { pageFile } from './page-file';

const NO_REPORT = { title: 'The opening position', blocks: [paragraph('No turn has been resolved yet.')] };
/** Keys that a coordinator may change in mid-turn without making it a different campaign. */
const CHANGING_KEYS = new Set([
  'position',
  'outline',
  'path',
  'background',
  'draw-links',
  'changes',
  'deadline',
  'page',
]);

export function pageHtml(page: Page): string {
  const { data } = page;
  return pageFile({ page: 'campaign', system: data.system, title: data.title, body: plainBody(page), data });
}

/**
 * The campaign's page, up to `newest`. Of that turn it holds only the position that orders are given in and, once it
 * waits, what `post` has made public.
 */
export function pageOf(campaign: Campaign, newest = campaign.newest): Page {
  const { system, first } = campaign;
  const start = campaign.stored(first);
  const turns = campaign.resolvedTurns.filter((turn) => turn < newest).map((turn) => resolvedTurn(campaign, turn));
  const chapters = turns.map((turn) => chapterOf(turn, campaign.position(turn.played.number)));
  const reports = turns.map((turn) => reportHtml(turnReport(turn)));
  const isUnderWay = newest === campaign.newest && hasBegun(campaign, newest);
  // In a clone, or with answers that no report has told yet, the page stops at the turn before.
  const waiting = isUnderWay ? new ProblemList().attempt(() => publishedTurn(campaign, newest)) : undefined;
  if (waiting) {
    chapters.push(chapterSoFar(campaign, waiting));
    reports.push(reportHtml(turnReport(waiting)));
  } else if (turns.length === 0) {
    chapters.push({ turn: first, moments: [momentOf(system, 'Start', campaign.position(first))] });
    reports.push(reportHtml(NO_REPORT));
  }
  const readings = [start, ...turns.map(({ played }) => played.next)].map((position, index) => ({
    turn: first + index - 1,
    measures: system.views.measures(position),
  }));
  const sides = sidesOf(system, boardsOf(chapters)[0]);
  const now = campaign.position(newest);
  const { result } = now.file;
  const ending = result && (result.winner === 'draw' ? 'a draw' : `${system.sideName(result.winner)} won`);
  const progress = `${counted(turns.length, 'turn')} played${isUnderWay ? `, turn ${newest} under way` : ''}`;
  const backgrounds = [...boardsOf(chapters), system.views.board?.(now)].flatMap((board) => board?.background ?? []);

  return {
    data: {
      system: system.id,
      title: campaignName(system, editionAt(campaign, newest - 1)),
      about: `${system.title}: ${ending ? `${ending} in turn ${newest - 1}` : progress}`,
      sides,
      chapters,
      subjects: subjectsOf(campaign, chapters),
      pictures: [...new Set(backgrounds)].map((name) => pictureOf(campaign.picture(name), name)),
      campaign: toYaml(publicRules(campaign, newest)),
      start: startOf(campaign, first),
      open: result ? undefined : startOf(campaign, newest),
      isUnderWay,
      key: `${keyOf(campaign)}/${newest}`,
    },
    reports,
    plots: turns.length > 0 ? plotsOf(readings, sides) : [],
    rulings: rulingsUnder(system, editionAt(campaign, newest)),
  };
}

/** A waiting turn's chapter holds only the map, since its steps and events may include secrets. */
function chapterSoFar(campaign: Campaign, { played }: TurnRecord): Chapter {
  const { system } = campaign;
  const reached = positionReached(played);
  const { label, view } = momentOf(system, 'So far', reached ?? played.position, reached && played.outcome.events);
  return {
    turn: played.number,
    moments: [momentOf(system, 'Start', campaign.position(played.number)), { label, view, entries: [] }],
  };
}

/** campaign.yaml without its future changes, which may be meant as a surprise. */
function publicRules({ source, system }: Campaign, turn: number): object {
  const { seed: _, changes = [], ...rules } = source.read(system.files.formats.campaign);
  return { ...rules, changes: changes.filter((change) => change['from-turn'] <= turn) };
}

/**
 * Identifies this turn of this campaign. It includes the dice, since two campaigns of one scenario differ in nothing
 * else.
 */
function keyOf(campaign: Campaign): string {
  const { first, editions } = campaign;
  const identity = [editions[0].file, campaign.stored(first).file, readSeal(campaign, first)?.hash];
  return fingerprint(JSON.stringify(identity, (key, value) => (CHANGING_KEYS.has(key) ? undefined : value)));
}

function startOf(campaign: Campaign, turn: number): TurnStart {
  return { turn, state: toYaml(campaign.stored(turn).file), umpire: publicUmpire(campaign.opening(turn)) };
}

function boardsOf(chapters: readonly Chapter[]): Board[] {
  return chapters.flatMap(({ moments }) => moments.flatMap(({ view }) => (typeof view === 'string' ? [] : view)));
}

/** Without a map, a side that is named after a colour has that one. */
function sidesOf(system: System, board: Board | undefined): PageSide[] {
  return system.sides.map((id, index) => {
    const own = id in PALETTES ? (id as Colour) : undefined;
    return {
      id,
      name: system.sideName(id),
      colour: board?.sides[index].colour ?? own ?? (['blue', 'orange'] as const)[index],
    };
  });
}

function subjectsOf({ system, editions }: Campaign, chapters: readonly Chapter[]): Subject[] {
  const known = editions.map(({ setup }) => system.views.subjects(setup)).reverse();
  const nameOf = (id: string): string | undefined => known.map((names) => names.nameOf(id)).find(Boolean);
  const spaces = boardsOf(chapters).flatMap((board) => board.spaces);
  const pieces = spaces.flatMap(({ counters }) => counters.map(idOf));
  const ids = new Set([
    ...spaces.map(({ id }) => id),
    ...[...new Set(pieces)].filter(nameOf),
    ...chapters.flatMap(({ moments }) => moments.flatMap(({ entries }) => entries.flatMap(({ about }) => about))),
  ]);
  return [...ids].map((id) => ({ id, name: nameOf(id) ?? id }));
}
