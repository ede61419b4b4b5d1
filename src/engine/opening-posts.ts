import {
  type Block,
  code,
  codeBlock,
  heading,
  link,
  list,
  paragraph,
  section,
  strong,
  type Text,
} from '../core/document';
import { botOptions } from '../core/lab';
import { formOf, type Order } from '../core/orders/form';
import { titleOf } from '../core/orders/pattern';
import { waysToWrite } from '../core/orders/print';
import { randomOrders, randomOrdersOf } from '../core/orders/random';
import type { System } from '../core/system';
import { timed } from '../core/times';
import type { Position } from '../core/turn';
import { listed } from '../core/words';
import type { DiceFile } from '../generated/common';
import { writeMessage } from '../input/messages/write';
import { toPosts } from '../report/discord';
import { houseRules } from './house-rules';
import { envelopeOf } from './message';
import { ofOnePlayer } from './players';
import { type Attachment, PAGE_ATTACHMENT, type Post, PUBLIC } from './post';
import { campaignName, changeInWords, umpireDecisions } from './report';
import { type Opening, positionKnownTo } from './turn';

const EXAMPLE_DRAWS = 6;

function deadlineLines({ umpire, edition }: Opening): Text[] {
  const deadline = umpire.file.deadline ?? edition.file.deadline;
  return deadline ? [[strong('Orders are due:'), ' ', ...timed(deadline)]] : [];
}

function diceLine({ edition }: Opening, seal: DiceFile | undefined): Text {
  if (edition.file.seed !== undefined) return 'The dice are open, so anyone can work out the rolls.';
  if (!seal) return 'The dice are not sealed yet.';
  const former = seal.replaced?.at(-1);
  const change = former ? ` The earlier seal is void (${former.reason}).` : '';
  return [
    'The dice are sealed under ',
    code(seal.hash),
    `. Keep this, to check the rolls against the report.${change}`,
  ];
}

/** Without a `side`, for everyone. */
function pageLine({ edition }: Opening, side?: string): Text {
  const { page } = edition.file;
  const lead = 'The easiest way to order is to tap on';
  if (page) return [`${lead} the campaign's page: `, link(side ? `${page.split('#')[0]}#orders/${side}` : page)];
  return `${lead} the page that is attached ${side ? 'to the opening of this turn' : 'here'}. Open it in a browser.`;
}

/** Only rules are announced ahead: other changes, such as reinforcements, may be meant as a surprise. */
function comingRules({ game, number }: Opening): Text[] {
  return game.editions
    .filter(({ fromTurn }) => fromTurn > number)
    .flatMap((edition) => changeInWords(game, edition, `Coming in turn ${edition.fromTurn}`, { rulesOnly: true }));
}

/** The map of the turn before goes out with the opening, and serves unless something has changed since. */
function positionAttachments(opening: Opening, isFirst: boolean): Attachment[] {
  const { game, number, edition, position, adjustments } = opening;
  const { views } = game.system;
  const what = `at the start of turn ${number}`;
  if (!views.board) {
    const document = { title: `${campaignName(game.system, edition)}: ${what}`, blocks: views.position(position) };
    return [{ name: 'position', what: `the position ${what}`, document }];
  }
  const isAsLastDrawn = !isFirst && edition.fromTurn !== number && adjustments.length === 0;
  return isAsLastDrawn ? [] : [{ name: 'map-at-start', what: `the map ${what}`, board: views.board(position) }];
}

function publicOpening(opening: Opening, seal: DiceFile | undefined, isFirst: boolean): Post {
  const { game, number: turn, edition, umpire } = opening;
  const { system } = game;
  const [original] = game.editions;
  const decisions = [
    ...umpireDecisions(opening),
    ...(system.views.announcements?.(umpire.file) ?? []),
    ...comingRules(opening),
  ];
  const blocks = [
    list([
      ...deadlineLines(opening),
      'Each commander sends orders to the coordinator alone.',
      pageLine(opening),
      diceLine(opening, seal),
    ]),
    ...section('House rules', isFirst ? houseRules(system, edition.fromTurn === turn ? original : edition) : [], 3),
    ...section('From the umpire', decisions, 3),
  ];
  return {
    reader: PUBLIC,
    turn,
    name: 'opening',
    what: `the opening of turn ${turn}`,
    message: { title: `${campaignName(system, edition)}: turn ${turn} is open`, blocks },
    attachments: [...positionAttachments(opening, isFirst), PAGE_ATTACHMENT],
  };
}

/** A few orders that are legal in this position: of several draws, the most varied of those with the fewest warnings. */
function exampleOrders(system: System, position: Position, side: string, turn: number): Order[] {
  const { orders: book, views } = system;
  const { random } = botOptions(`example/${turn}`, side);
  const { basics, ending = [] } = views.lesson(position, side);
  const draw = (): Order[] =>
    ofOnePlayer(
      { system, position, side },
      basics
        ? randomOrdersOf(basics, book, position, side, random)
        : randomOrders(book, position, side, random).filter((order) => formOf(book.forms[side], order).phased),
    );
  const variety = (orders: readonly Order[]): number =>
    new Set(orders.map(({ kind }) => kind).filter((kind) => kind !== book.phases?.idle.kind)).size;
  // A draw that overspends may be sound without its last orders.
  const candidates = Array.from({ length: EXAMPLE_DRAWS }, draw)
    .flatMap((orders) => orders.map((_, index) => orders.slice(0, index + 1)))
    .map((drawn) => {
      const orders = [...drawn, ...ending];
      const { warnings } = views.receipt(
        position,
        side,
        book.gather(position, side, orders, () => undefined),
      );
      return { orders, warnings: warnings.length, variety: variety(drawn) };
    })
    .sort((one, other) => one.warnings - other.warnings || other.variety - one.variety);
  return candidates.find((each) => each.variety > 0)?.orders ?? [...(book.phases ? [book.phases.idle] : []), ...ending];
}

/** One Discord message. Forces that are too many for it are attached in full. */
function sidePost(opening: Opening, side: string): Post {
  const { game, number: turn, edition } = opening;
  const { system } = game;
  const position = positionKnownTo(opening, side);
  const title = `${campaignName(system, edition)}: turn ${turn}, for ${system.sideName(side)}`;
  const forces = system.views
    .forces(position, side)
    .join('\n')
    // An indented line goes on with the one before.
    .replace(/\n +/g, '; ')
    .split('\n');
  const seen = system.views.asSeenBy?.(position, side) ?? position;
  const example = writeMessage(envelopeOf(opening, side), exampleOrders(system, seen, side, turn));
  const word =
    edition.file.seed === undefined
      ? ['End with ', code('Word:'), ' and a word of your own, which is mixed into the dice. ']
      : [];
  const withForces = (lines: readonly string[]): Block[] => [
    list([...deadlineLines(opening), pageLine(opening, side)]),
    ...section('Your position', lines, 3),
    heading('To order by message', 3),
    paragraph('This example is legal now, but it is not advice.'),
    codeBlock(example),
    paragraph(...word, 'Ask the coordinator for the guide to every order.'),
  ];
  const post = { reader: side, turn, name: 'how-to-order', what: 'its forces, and how to order' };
  if (toPosts({ title, blocks: withForces(forces) }).length === 1) {
    return { ...post, message: { title, blocks: withForces(forces) } };
  }
  return {
    ...post,
    message: { title, blocks: withForces([forces[0], 'Your forces are in the attached list.']) },
    attachments: [{ name: 'forces', what: 'its forces in full', document: { title, blocks: [list(forces)] } }],
  };
}

/** Every order of a side: what it does, what it costs and how it is written. */
export function guidePost({ game: { system }, number: turn, edition, position }: Opening, side: string): Post {
  const book = system.orders;
  const lesson = system.views.lesson(position, side);
  const scene = book.scene(position, side, []);
  const items = book.forms[side].map(
    (form): Text => [
      strong(titleOf(form)),
      ` (${form.price(scene)}). ${lesson.orders[form.kind]} Write `,
      ...waysToWrite(form).flatMap((way, index) => [index > 0 ? ' or ' : '', code(way)]),
    ],
  );
  const layout = book.phases
    ? `Give up to ${book.phases.count} operations, one for each phase and in order, and then any other orders.`
    : 'Give one order on each line.';
  const blocks = [
    ...section('Your aim', lesson.aim, 3),
    ...section('A turn', lesson.turn, 3),
    heading('Your orders', 3),
    paragraph(
      `${layout} Parts in [brackets] may be left out, and dots stand for more of the same. An order cannot depend on a condition.`,
    ),
    list(items),
  ];
  const title = `${campaignName(system, edition)}: the guide for ${system.sideName(side)}`;
  return { reader: side, turn, name: 'guide', what: 'the guide to every order', message: { title, blocks } };
}

/** The public notice, and one message for each side. */
export function openingPosts(opening: Opening, seal: DiceFile | undefined, isFirst: boolean): Post[] {
  return [publicOpening(opening, seal, isFirst), ...opening.game.system.sides.map((side) => sidePost(opening, side))];
}

/** `answers` is what a turn that is under way asks of the side. Without any, it owes its orders. */
export function reminderPost(
  opening: Opening,
  side: string,
  answers: readonly string[],
  players?: readonly string[],
): Post {
  const { game, number: turn, edition } = opening;
  const blocks =
    answers.length > 0
      ? [paragraph(`Turn ${turn} cannot go on until you send the coordinator:`), list(answers)]
      : [
          paragraph(
            `The coordinator is still waiting for ${players ? `the orders of ${listed(players)}` : 'your orders'} for turn ${turn}.`,
          ),
          list([...deadlineLines(opening), pageLine(opening, side)]),
        ];
  const title = `${campaignName(game.system, edition)}: a reminder for ${game.system.sideName(side)}`;
  return { reader: side, turn, name: 'reminder', what: 'a reminder', message: { title, blocks } };
}
