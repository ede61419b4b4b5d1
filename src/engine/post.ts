import type { Board } from '../core/board';
import {
  type Block,
  code,
  type Document,
  heading,
  linked,
  list,
  paragraph,
  section,
  strong,
  type Text,
} from '../core/document';
import type { Field, Request } from '../core/requests';
import type { System } from '../core/system';
import { capitalised } from '../core/words';
import type { DiceFile } from '../generated/common';
import { toPosts } from '../report/discord';
import { answerText } from './answers';
import { houseRules } from './house-rules';
import { orderGuide } from './order-sheet';
import { campaignName, turnReport, turnSummary, umpireDecisions } from './report';
import { answersInWords, choicesInWords, shownFields } from './request-text';
import { type Opening, type PlayedTurn, positionReached, type TurnRecord } from './turn';

export const PUBLIC = 'public';
const MOST_MESSAGES = 2;

/** One thing to be sent. */
export type PostItem = {
  /** `public`, a side, or `umpire`. */
  reader: string;
  turn: number;
  /** Part of a file name. */
  name: string;
  what: string;
} & ({ message: Document } | { attachment: Document } | { board: Board });

function lengthOf(block: Block): number {
  return block.kind === 'list' || block.kind === 'table' ? JSON.stringify(block).length : 0;
}

/** The first four fifths of a list or a table, unless that leaves nothing. */
function truncateBlock(block: Block): Block | undefined {
  const most = <Item>(items: readonly Item[]): Item[] => items.slice(0, Math.floor(items.length * 0.8));
  if (block.kind === 'list' && block.items.length > 1) return { ...block, items: most(block.items) };
  if (block.kind === 'table' && block.rows.length > 1) return { ...block, rows: most(block.rows) };
  return undefined;
}

/** Cuts the longest lists and tables until the summary fits two Discord messages. Tables go first: lists tell the news. */
function fitSummary(summary: Document): Document {
  const fits = (document: Document): boolean => toPosts(document).length <= MOST_MESSAGES;
  if (fits(summary)) return summary;
  const notice = paragraph('This is cut short. The full report has the rest.');
  const weight = (block: Block): number => lengthOf(block) * (block.kind === 'table' ? 3 : 1);
  let { blocks } = summary;
  while (blocks.length > 0 && !fits({ ...summary, blocks: [...blocks, notice] })) {
    const longest = blocks.reduce((most, block) => (weight(block) >= weight(most) ? block : most));
    blocks = blocks.flatMap((block) => (block === longest ? (truncateBlock(block) ?? []) : block));
  }
  return { ...summary, blocks: [...blocks, notice] };
}

/** The map as a turn has left it so far, with its moves. */
function boardAfter(played: PlayedTurn): Board | undefined {
  const reached = positionReached(played);
  return played.game.system.views.board?.(reached ?? played.position, reached && played.outcome.events);
}

function fieldInWords(request: Request, field: Field): Text {
  const { label, when, optional, suggested } = field;
  const deciding = when && request.fields?.find(({ path }) => path.join('.') === when.path.join('.'));
  const condition = deciding
    ? ` Only if the answer on ${deciding.label} is ${when.is.map(answerText).join(' or ')}.`
    : '';
  const usual = suggested === undefined ? '' : ` Suggested: ${answerText(suggested)}.`;
  return [
    strong(capitalised(label)),
    `${optional ? ' (optional)' : ''}: ${answersInWords(field)}.${usual}${condition}`,
  ];
}

function questions(system: System, { played }: TurnRecord, side: string, requests: readonly Request[]): Document {
  return {
    title: `${campaignName(system, played.edition)}: questions for ${system.sideName(side)} in turn ${played.number}`,
    blocks: [
      paragraph('The turn waits for your answer. Send it to the coordinator alone.'),
      ...requests.flatMap((request) => [
        heading(capitalised(request.what), 3),
        list(shownFields(request).map((field) => fieldInWords(request, field))),
        ...(request.instead ? [paragraph(`Or just answer ${choicesInWords(request.instead.choices)}.`)] : []),
      ]),
    ],
  };
}

/** The posts about a turn that has been run, whether it is resolved or waiting. */
export function itemsAfter(replayed: TurnRecord): PostItem[] {
  const { played } = replayed;
  const { game, number: turn, outcome, next } = played;
  const { system } = game;
  const open = { reader: PUBLIC, turn };
  const [sofar, name] = next ? ['', ''] : [' so far', '-so-far'];
  const board = boardAfter(played);
  const news: PostItem[] = [
    {
      ...open,
      name: `summary${name}`,
      what: `what happened in turn ${turn}${sofar}`,
      message: fitSummary(turnSummary(replayed)),
    },
    ...(board
      ? [{ ...open, name: `map${name}`, what: next ? 'the map, with its moves' : 'the map as it stands', board }]
      : []),
    { ...open, name: `report${name}`, what: `the full report${sofar}`, attachment: turnReport(replayed) },
  ];
  if (outcome.status !== 'waiting') return news;
  const papers = system.views.papers(played.input, outcome).map(
    ({ name, privateTo, document: { title, blocks } }): PostItem => ({
      reader: privateTo ?? PUBLIC,
      turn,
      name: `${privateTo ? 'private' : 'briefing'}-${name}`,
      what: title,
      message: { title, blocks: blocks },
    }),
  );
  const asked = system.sides.flatMap((side): PostItem[] => {
    const own = outcome.requests.filter(({ who }) => who === side);
    if (own.length === 0) return [];
    return [
      { reader: side, turn, name: 'questions', what: 'its questions', message: questions(system, replayed, side, own) },
    ];
  });
  return [...news, ...papers, ...asked];
}

function diceLine({ edition }: Opening, seal: DiceFile | undefined): Text {
  if (edition.file.seed !== undefined) return 'The dice are open, so anyone can work out the rolls.';
  if (!seal) return 'The dice are not sealed yet.';
  return ['The dice are sealed under ', code(seal.hash), '. Keep this, to check the rolls against the report.'];
}

/** The posts that open a turn: a public notice, and each side's forces and legal orders. */
export function itemsBefore(opening: Opening, seal: DiceFile | undefined, isFirst: boolean): PostItem[] {
  const { game, number: turn, edition, position, umpire, adjustments } = opening;
  const { system } = game;
  const name = campaignName(system, edition);
  const deadline = umpire.file.deadline ?? edition.file.deadline;
  const due: Text[] = deadline ? [[strong('Orders are due:'), ' ', ...linked(deadline)]] : [];
  // The map of the turn before goes out with this, and serves unless something has changed since.
  const isAsLastDrawn = !isFirst && edition.fromTurn !== turn && adjustments.length === 0;
  const board = isAsLastDrawn ? undefined : system.views.board?.(position);
  const notice: Document = {
    title: `${name}: turn ${turn} is open`,
    blocks: [
      list([...due, 'Each commander sends orders to the coordinator alone.', diceLine(opening, seal)]),
      ...section('From the umpire', [
        ...umpireDecisions(opening),
        ...(system.views.announcements?.(umpire.file) ?? []),
      ]),
      ...section('House rules', isFirst ? houseRules(system, edition) : []),
      ...(system.views.board ? [] : system.views.position(position)),
    ],
  };
  return [
    { reader: PUBLIC, turn, name: 'opening', what: `the opening of turn ${turn}`, message: notice },
    ...(board
      ? [{ reader: PUBLIC, turn, name: 'map-at-start', what: `the map at the start of turn ${turn}`, board }]
      : []),
    ...system.sides.map((side) => ({
      reader: side,
      turn,
      name: 'how-to-order',
      what: 'its forces, its legal orders and how to write them',
      message: {
        title: `${name}: turn ${turn}, for ${system.sideName(side)}`,
        blocks: [list(due), ...orderGuide(system, position, side)],
      },
    })),
  ];
}
