import type { Board } from '../core/board';
import { groupBy, sum } from '../core/collections';
import { type Block, type Document, heading, list, paragraph, section, strong, type Text } from '../core/document';
import type { Names } from '../core/names';
import type { Choice, Field, Request } from '../core/requests';
import { withoutCitations } from '../core/rulings';
import type { System } from '../core/system';
import type { Position } from '../core/turn';
import { capitalised } from '../core/words';
import { shortenToFit } from '../report/discord';
import { answerText } from './answers';
import type { Snapshot } from './position';
import { cachedReport, campaignName, turnReport, turnSummary } from './report';
import { answersInWords, choicesInWords, shownFields } from './request-text';
import { boardAfter, type PlayedTurn, type TurnRecord } from './turn';

export const PUBLIC = 'public';
const MOST_MESSAGES = 2;

/** A file that goes with a message. One with neither a document nor a board is the campaign's page. */
export interface Attachment {
  /** Part of a file name. */
  name: string;
  /** What it is, for the coordinator. */
  what: string;
  document?: Document;
  board?: Board;
}

export const PAGE_ATTACHMENT: Attachment = { name: 'page', what: "the campaign's page" };

/** One message for one reader, with its files. A format may have to split the message. */
export interface Post {
  /** `public`, a side, or `umpire`. */
  reader: string;
  turn: number;
  /** Part of a file name, and unique to the reader within the turn. */
  name: string;
  /** What it is, for the coordinator. */
  what: string;
  message: Document;
  attachments?: Attachment[];
  /** A post is sent again, although its text is the same, when this is different. */
  occasion?: string;
}

/** The ids of rulings mean nothing without the report, which explains them. */
function uncited(document: Document): Document {
  return JSON.parse(withoutCitations(JSON.stringify(document)));
}

/** A message that is too long is cut short, and attached in full under `name`. */
export function withinTwoMessages(whole: Document, name: string): { message: Document; attachments: Attachment[] } {
  const message = shortenToFit(whole, MOST_MESSAGES, 'This is cut short. The attached file has the rest.');
  return { message, attachments: message === whole ? [] : [{ name, what: 'the same in full', document: whole }] };
}

function fieldInWords(request: Request, field: Field, subjects: Names<string>): Text {
  const named = (choice: Choice): Choice => {
    const name = subjects.nameOf(choice.value);
    return name ? { value: name } : choice;
  };
  const answers = answersInWords('choices' in field ? { ...field, choices: field.choices.map(named) } : field);
  const { label, when, optional, suggested } = field;
  const deciding = when && request.fields?.find(({ path }) => path.join('.') === when.path.join('.'));
  const condition = deciding
    ? ` Only if the answer on ${deciding.label} is ${when.is.map(answerText).join(' or ')}.`
    : '';
  const usual = suggested === undefined ? '' : ` Suggested: ${answerText(suggested)}.`;
  return [strong(capitalised(label)), `${optional ? ' (optional)' : ''}: ${answers}.${usual}${condition}`];
}

function questions(system: System, { played }: TurnRecord, side: string, requests: readonly Request[]): Document {
  const subjects = system.views.subjects(played.position.setup);
  return {
    title: `${campaignName(system, played.edition)}: questions for ${system.sideName(side)} in turn ${played.number}`,
    blocks: [
      paragraph('The turn waits for your answer. Send it to the coordinator alone.'),
      ...requests.flatMap((request) => [
        heading(capitalised(request.what), 3),
        list(shownFields(request).map((field) => fieldInWords(request, field, subjects))),
        ...(request.instead ? [paragraph(`Or just answer ${choicesInWords(request.instead.choices)}.`)] : []),
      ]),
    ],
  };
}

/** The posts about a turn that has been run, whether it is resolved or waiting. */
export function turnPosts(record: TurnRecord): Post[] {
  const { played } = record;
  const { game, number: turn, outcome, next } = played;
  const { system } = game;
  const [sofar, suffix] = next ? ['', ''] : [' so far', '-so-far'];
  const board = boardAfter(played);
  const summary: Post = {
    reader: PUBLIC,
    turn,
    name: `summary${suffix}`,
    what: `what happened in turn ${turn}${sofar}`,
    message: shortenToFit(
      uncited(turnSummary(record)),
      MOST_MESSAGES,
      'This is cut short. The full report has the rest.',
    ),
    attachments: [
      ...(board
        ? [{ name: `map${suffix}`, what: next ? 'the map, with its moves' : 'the map as it stands', board }]
        : []),
      { name: `report${suffix}`, what: `the full report${sofar}`, document: turnReport(record) },
    ],
  };
  if (outcome.status !== 'waiting') return [summary];
  const papers = system.views.papers(played.input, outcome).map(
    ({ name, privateTo, document }): Post => ({
      reader: privateTo ?? PUBLIC,
      turn,
      name: `${privateTo ? 'private' : 'briefing'}-${name}`,
      what: document.title,
      message: uncited(document),
    }),
  );
  const asked = system.sides.flatMap((side): Post[] => {
    const own = outcome.requests.filter(({ who }) => who === side);
    if (own.length === 0) return [];
    return [
      {
        reader: side,
        turn,
        name: 'questions',
        what: 'its questions',
        message: uncited(questions(system, record, side, own)),
        // Further questions are no update of the earlier ones.
        occasion: own.map(({ what }) => what).join(),
      },
    ];
  });
  return [summary, ...papers, ...asked];
}

/** The course of the campaign's main measure, which is the first that its system gives. */
function courseBlocks(system: System, positions: readonly Position[]): Block[] {
  const readings = positions.map((position) => system.views.measures(position));
  const { plot } = readings[0][0];
  const lines = readings[0]
    .filter((measure) => measure.plot === plot)
    .map(({ label }, index, all) => {
      const values = readings.map((measures) => measures.filter((measure) => measure.plot === plot)[index].value);
      return `${all.length > 1 ? `${label}: ` : ''}${values.join(' → ')}`;
    });
  return section(`${plot}, from the start and after each turn`, lines, 3);
}

/** Looks back on all the `turns` of a campaign that is over. */
export function closingPost(turns: readonly (PlayedTurn & { next: Snapshot })[]): Post {
  const { game, edition, number, next } = turns[turns.length - 1];
  const { system } = game;
  const winner = next.file.result?.winner ?? 'draw';
  const verdict = winner === 'draw' ? 'It ends in a draw' : `Winner: ${system.sideName(winner)},`;
  const reports = turns.map(cachedReport);
  // Losses may be left out of a result, so a count of 0 would claim more than is known.
  const tallies = reports.flatMap((report) => Object.entries(report.losses)).filter(([, count]) => count > 0);
  const losses = [...groupBy(tallies, ([label]) => label)]
    .map(([label, counts]) => `${label}: ${sum(counts.map(([, count]) => count))}`)
    .sort();
  const battles = reports.flatMap((report, index) =>
    report.battles.map((line): Text => [strong(`Turn ${turns[index].number}:`), ' ', ...[line].flat()]),
  );
  const title = `${campaignName(system, edition)}: the campaign is over`;
  const blocks = [
    paragraph(strong(`${verdict} after turn ${number}.`)),
    ...courseBlocks(system, [turns[0].position, ...turns.map((turn) => turn.next)]),
    ...(turns.some(({ hidden }) => hidden)
      ? [paragraph(`The page now shows ${system.secrecy?.what} in every turn.`)]
      : []),
    ...section('Losses', losses, 3),
    ...section('Battles', battles, 3),
  ];
  const { message, attachments } = withinTwoMessages(uncited({ title, blocks }), 'closing-in-full');
  return {
    reader: PUBLIC,
    turn: number + 1,
    name: 'closing',
    what: 'the close of the campaign',
    message,
    attachments: [...attachments, PAGE_ATTACHMENT],
  };
}
