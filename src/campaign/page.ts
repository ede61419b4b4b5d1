import type MarkdownIt from 'markdown-it';
import type { Board, Colour } from '../core/board';
import { list, paragraph } from '../core/document';
import { fingerprint } from '../core/fingerprint';
import type { System } from '../core/system';
import { counted } from '../core/words';
import { chapterOf, differenceEntries, momentOf, openingMoments, reportHtml } from '../engine/chapter';
import { editionAt } from '../engine/editions';
import { rulingsUnder } from '../engine/house-rules';
import { campaignName, turnReport } from '../engine/report';
import { announced, publicUmpire } from '../engine/trial';
import { positionReached } from '../engine/turn';
import { ProblemList } from '../input/problem-list';
import { toYaml } from '../input/yaml/write';
import { unitsOf } from '../report/map/counter';
import { pictureOf } from '../report/map/picture';
import { type Page, plainBody } from '../report/page';
import type { Chapter, PageSide, Subject, TurnStart } from '../report/page/data';
import { plotsOf } from '../report/page/plots';
import { PALETTES } from '../report/svg';
import { readSeal } from './dice/sealing';
import type { Campaign } from './folder/campaign';
import { hasBegun, interimReport, publishedTurn } from './history/published';
import { resolvedTurn } from './history/replay';
import { pageFile } from './page-file';

/** Keys of campaign.yaml that bear on no game against a bot, or only on its later turns. */
const NOT_RULES = new Set(
  'position outline path background draw-links name format seed changes deadline page post-format'.split(' '),
);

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
  const chapters = turns.map((turn) => chapterOf(turn, campaign.stored(turn.played.number)));
  const reports = turns.map((turn) => reportHtml(turnReport(turn)));
  const isUnderWay = newest === campaign.newest && hasBegun(campaign, newest);
  const open = openChapter(campaign, newest, isUnderWay);
  if (open) {
    chapters.push(open.chapter);
    reports.push(open.report);
  }
  const readings = [start, ...turns.map(({ played }) => played.next)].map((position, index) => ({
    turn: first + index - 1,
    measures: system.views.measures(position),
  }));
  const sides = sidesOf(system, boardsOf(chapters)[0]);
  const now = campaign.position(newest);
  const [usualRulings, rulings] = [system.rulings(), rulingsUnder(system, editionAt(campaign, newest))];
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
      rulings: rulings.filter(({ text }, index) => text !== usualRulings[index].text),
      turnKey: turnKeyOf(campaign, newest),
      rulesKey: fingerprint(
        JSON.stringify(campaign.editions[0].file, (key, value) => (NOT_RULES.has(key) ? undefined : value)),
      ),
    },
    reports,
    plots: turns.length > 0 ? plotsOf(readings, sides) : [],
    rulings,
  };
}

/** A report that coin wrote earlier. Any HTML in it stays text. */
function markdownToHtml(markdown: string): string {
  const Markdown: typeof MarkdownIt = require('markdown-it');
  // The title becomes a heading like those of the other reports, and the page has a map of its own.
  return new Markdown().render(markdown.replace(/^#/, '##').replace(/^!\[.*$/gm, ''));
}

/**
 * What is public of the turn that is not yet resolved. Returns undefined if that is only the position in which the
 * turn before ended.
 */
function openChapter(
  campaign: Campaign,
  turn: number,
  isUnderWay: boolean,
): { chapter: Chapter; report: string } | undefined {
  const { system } = campaign;
  const opening = announced(campaign.opening(turn));
  const moments = openingMoments(opening, campaign.stored(turn));
  const early = moments.flatMap(({ entries }) => entries);
  const waiting = isUnderWay ? new ProblemList().attempt(() => publishedTurn(campaign, turn)) : undefined;
  if (waiting) {
    // Its steps and events may include secrets, so only the position is told.
    const reached = positionReached(waiting.played);
    const soFar = momentOf(system, 'So far', reached ?? opening.position, reached && waiting.played.outcome.events);
    moments.push({
      ...soFar,
      entries: [...early, ...(reached ? differenceEntries(system, opening.position, reached) : [])],
    });
    return { chapter: { turn, moments }, report: reportHtml(turnReport(waiting)) };
  }
  // In a clone, or with answers that no report has told yet, the turn cannot be played as far as it was published.
  const interim = isUnderWay && interimReport(campaign, turn);
  if (interim) return { chapter: { turn, moments }, report: markdownToHtml(interim) };
  const isFirst = turn === campaign.first;
  if (!isFirst && (early.length === 0 || opening.position.file.result)) return undefined;
  const blocks = [
    paragraph(isFirst ? 'No turn has been resolved yet.' : 'Orders are given in this position.'),
    list(early.map(({ text }) => text)),
  ];
  return {
    chapter: { turn, moments },
    report: reportHtml({ title: isFirst ? 'The opening position' : `Before turn ${turn}`, blocks }),
  };
}

/** campaign.yaml without its future changes, which may be meant as a surprise. */
function publicRules({ source, system }: Campaign, turn: number): object {
  const { seed: _, changes = [], ...rules } = source.read(system.files.formats.campaign);
  return { ...rules, changes: changes.filter((change) => change['from-turn'] <= turn) };
}

/** Two campaigns of one scenario, and two attempts at one turn, differ in nothing but their dice. */
function turnKeyOf(campaign: Campaign, turn: number): string {
  const open = [campaign.editions[0].file.seed, campaign.stored(campaign.first).file];
  return fingerprint(readSeal(campaign, turn)?.hash ?? JSON.stringify(open));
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
  const pieces = spaces.flatMap(({ counters }) => counters.flatMap(unitsOf));
  const ids = new Set([
    ...spaces.map(({ id }) => id),
    ...[...new Set(pieces)].filter(nameOf),
    ...chapters.flatMap(({ moments }) => moments.flatMap(({ entries }) => entries.flatMap(({ about }) => about))),
  ]);
  return [...ids].map((id) => ({ id, name: nameOf(id) ?? id }));
}
