import { SeededDice } from '../core/dice';
import { heading, paragraph } from '../core/document';
import type { Position } from '../core/turn';
import { counted } from '../core/words';
import { editionAt } from '../engine/editions';
import { campaignName, turnReport } from '../engine/report';
import { blocksToHtml } from '../report/html';
import type { Page } from '../report/page';
import type { Chapter, Moment } from '../report/page/data';
import { plotsOf } from '../report/page/plots';
import type { Campaign } from './folder/campaign';
import { type ResolvedTurn, resolvedTurn } from './history/replay';

const WHOLE_TURN = 'Whole turn';

/** The campaign's page. It is made from resolved turns alone: no file of the open turn is read but its state. */
export function pageOf(campaign: Campaign): Page {
  const { system, first, newest } = campaign;
  const { views } = system;
  const start = campaign.stored(first);
  const turns = campaign.resolvedTurns.map((turn) => resolvedTurn(campaign, turn));
  const readings = [start, ...turns.map(({ played }) => played.next)].map((position, index) => ({
    turn: first + index - 1,
    measures: views.measures(position),
  }));
  const sides = views.board?.(start).sides;
  const { result } = campaign.stored(newest).file;
  const ending = result && (result.winner === 'draw' ? 'a draw' : `${system.sideName(result.winner)} won`);
  return {
    title: campaignName(system, editionAt(campaign, newest - 1)),
    about: `${system.title}: ${ending ? `${ending} in turn ${newest - 1}` : `${counted(turns.length, 'turn')} played`}`,
    chapters: turns.length > 0 ? turns.map((turn) => chapterOf(campaign, turn)) : [openingOf(campaign)],
    plots: turns.length > 0 ? plotsOf(readings, system.sides, sides && [sides[0].colour, sides[1].colour]) : [],
  };
}

function momentOf({ system: { views } }: Campaign, label: string, at: Position, events: { type: string }[]): Moment {
  const view =
    views.board?.(at, events) ??
    blocksToHtml([heading(label === WHOLE_TURN ? 'After the turn' : label), ...views.position(at)]);
  return { label, view, entries: views.chronicle(at.setup, events) };
}

function openingOf(campaign: Campaign): Chapter {
  return {
    turn: campaign.first,
    report: blocksToHtml([paragraph('No turn has been resolved yet. This is the opening position.')]),
    moments: [momentOf(campaign, 'Start', campaign.stored(campaign.first), [])],
  };
}

function chapterOf(campaign: Campaign, turn: ResolvedTurn): Chapter {
  const { input, outcome, position, next, number, umpire } = turn.played;
  const steps = campaign.system.views.steps?.(input, new SeededDice(turn.dice.seed, umpire.file.rolls)) ?? [];
  const { title, blocks } = turnReport(turn);
  const whole = momentOf(campaign, WHOLE_TURN, next, outcome.events);
  // Its own subtitle names the next turn, which would mislead beside this one's report.
  if (typeof whole.view !== 'string' && !next.file.result) whole.view.subtitle = `After turn ${number}`;
  return {
    turn: number,
    report: blocksToHtml([heading(title), ...blocks]),
    moments: [
      momentOf(campaign, 'Start', position, []),
      ...steps.map(({ label, state, events }) => momentOf(campaign, label, { setup: input.setup, state }, events)),
      whole,
    ],
  };
}
