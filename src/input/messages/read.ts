import { fold } from '../../core/names';
import { actsInPhase, formOf, isPhased, type Order, type OrderBook } from '../../core/orders/form';
import { titleOf } from '../../core/orders/pattern';
import { waysToWrite } from '../../core/orders/print';
import { conflictsIn, settle } from '../../core/orders/read';
import { isWord, type Token } from '../../core/orders/tokens';
import { joinLists } from '../../core/orders/write-file';
import { opponentIn } from '../../core/sides';
import type { System } from '../../core/system';
import type { Position } from '../../core/turn';
import { listed } from '../../core/words';
import { cleanText, damageIn } from '../yaml/text';
import { type Addressee, Chat, FROM_THE_ENEMY } from './chat';
import { PLEASANTRY } from './chat-words';
import { isCostNote } from './costs';
import { type Line, linesOf, STRUCK_OUT } from './lines';
import { readAsOrderFile } from './order-file';
import { inPhaseOrder } from './phases';
import { Cutter, type Piece } from './pieces';
import { type Statement, Statements } from './statements';
import type { Envelope, LineProblem, Message } from './types';

/** One is enough to send a message back, and a few save a second round. */
const MOST_PROBLEMS = 5;
const LONGEST_LINE = 4000;
const MOST_ORDERS = 600;
/** More than a long exchange of quoted mail has. Each takes time, so a message of nothing but marks is stopped here. */
const MOST_PIECES = 10_000;
const TOO_LONG = 'This message is too long to be orders.';

/** A name or a farewell: very few words, or a few that each have a capital. */
function isSignOff(tokens: readonly Token[]): boolean {
  const words = tokens.filter(isWord);
  return (
    words.length <= 3 || (words.length <= 7 && words.every(({ text }) => /^(?:\p{Lu}\p{Ll}|of$|the$|for$)/u.test(text)))
  );
}

function wordsFor(system: System, side: string): string[] {
  return [side, ...fold(system.sideName(side)).split(' ')].filter((word) => word !== 'hq' && word !== 'the');
}

class Reader {
  readonly message: Message = { orders: [], passedOver: [], problems: [] };
  private readonly book: OrderBook;
  private readonly to: Addressee;
  private readonly chat: Chat;
  private readonly cutter: Cutter;
  private piecesCut = 0;

  constructor(
    private readonly envelope: Envelope,
    private readonly lines: readonly Line[],
  ) {
    const { system, position, side, turn, campaign } = envelope;
    const enemy = opponentIn(system.sides)(side);
    this.book = system.orders;
    this.to = {
      position,
      turn,
      campaign,
      forms: this.book.forms[side],
      side: wordsFor(system, side),
      enemy: wordsFor(system, enemy),
    };
    this.chat = new Chat(this.to);
    this.cutter = new Cutter(this.to, this.chat);
  }

  private get isFull(): boolean {
    return this.message.problems.length >= MOST_PROBLEMS || this.piecesCut > MOST_PIECES;
  }

  private piecesOf(line: Line, afterBlank: boolean): Piece[] {
    const pieces = this.cutter.piecesOf(line, afterBlank);
    if (this.piecesCut + pieces.length > MOST_PIECES) this.reject(line, TOO_LONG);
    this.piecesCut += pieces.length;
    return pieces;
  }

  reject(line: Line, message: string, word = line.text): void {
    const { problems } = this.message;
    if (this.isFull || problems.some((problem) => problem.line === line.number)) return;
    problems.push({ line: line.number, column: Math.max(0, line.raw.indexOf(word)) + 1, excerpt: line.raw, message });
  }

  /** Text that is no order is passed over and listed, unless it could bear on the orders. */
  passOver(line: Line, text: string, cause = this.chat.bearing(text)): void {
    if (cause === FROM_THE_ENEMY) this.message.namesEnemy = true;
    if (cause) this.reject(line, cause, text);
    else if (/[\p{L}\p{N}]/u.test(text)) this.message.passedOver.push({ line: line.number, text });
  }

  read(): void {
    const speakers = new Set(this.lines.flatMap(({ speaker }) => speaker ?? []));
    const pieces: Piece[] = [];
    for (const [index, line] of this.lines.entries()) {
      if (this.isFull) return;
      if (line.raw.length > LONGEST_LINE) this.reject(line, 'This line is too long to be orders.');
      else if (line.role !== 'own') continue;
      else if (STRUCK_OUT.test(line.raw)) this.reject(line, 'Something is struck out here, which a copy may not show.');
      else if (line.speaker && speakers.size > 1) this.reject(line, 'Several people speak in this message.');
      else
        pieces.push(...this.piecesOf(line, !this.lines[index - 1]?.raw.trim() || this.lines[index - 1].role !== 'own'));
    }
    const statements: Statement[] = [];
    for (const statement of new Statements(this.to, this.cutter, pieces)) {
      if (statement.type === 'problem')
        this.reject(this.lines[statement.token.line - 1], statement.message, statement.token.text);
      if (statements.push(statement) === MOST_ORDERS) this.reject(statement.piece.line, TOO_LONG);
      if (this.isFull || statements.length === MOST_ORDERS) return;
    }
    for (const { line, remarks } of pieces) for (const remark of remarks) this.passOver(line, remark, '');
    this.readRest(statements);
    this.readOrders(statements);
    this.readAround(statements);
  }

  /** Of either side. */
  private opensLikeAnOrder([first]: readonly Token[]): boolean {
    return Object.values(this.book.forms).some((forms) => forms.some((form) => fold(titleOf(form)) === first?.word));
  }

  /** The word for the dice, and the sender's own chat. */
  private readRest(statements: readonly Statement[]): void {
    const isOrder = ({ type }: Statement): boolean => type !== 'chat';
    const [first, last] = [statements.findIndex(isOrder), statements.findLastIndex(isOrder)];
    const unknown = `This is not an order. Leave it out, or start it with one of ${[...new Set(this.to.forms.map(titleOf))].join(', ')}.`;
    /** Its paragraph has shown itself to be chat. */
    let isFriendly = false;
    for (const [index, statement] of statements.entries()) {
      const { line, text, phases, joint, isListed, tokens } = statement.piece;
      if (statement.type === 'word') {
        const cause = /\s/.test(statement.word) && !/["“]/.test(text) ? this.chat.bearing(statement.word) : undefined;
        if (cause) this.reject(line, `The word for the dice may run on into something else. Put it in quotes.`);
        if (this.message.word !== undefined) this.reject(line, 'The word for the dice is given twice. Keep one.');
        this.message.word = statement.word;
      }
      if (statement.type !== 'chat') continue;
      if (!joint || statements[index - 1]?.type !== 'chat') isFriendly = false;
      isFriendly ||= index > last && PLEASANTRY.test(text);
      const before = index > 0 ? statements[index - 1].piece : undefined;
      const goesOnList =
        before &&
        index === last + 1 &&
        joint &&
        (isListed ? before.isListed : /(?:[,&+]|\band)$/i.test(before.line.text) && before.line !== line);
      // What follows the orders could take them back in any words at all, so it must show itself to be harmless.
      const isHarmless =
        !this.opensLikeAnOrder(tokens) &&
        (index < first || (index > last && !goesOnList && (isFriendly || isSignOff(tokens))));
      if (/^\d+$/.test(text) && before?.line === line && isCostNote(before.text)) continue;
      this.passOver(
        line,
        text,
        phases ? unknown : (this.chat.bearing(text) ?? (isHarmless || this.chat.isAside(text) ? '' : unknown)),
      );
    }
  }

  private readOrders(statements: readonly Statement[]): void {
    const { book, message, envelope } = this;
    const { position, side } = envelope;
    const given = statements.filter((statement) => statement.type === 'orders');
    const isSound = message.problems.length === 0;
    const lines = new Map<Order, Line>();
    for (const said of inPhaseOrder(book, given, (piece, why) => isSound && this.reject(piece.line, why))) {
      // What a sentence leaves to the position cannot be judged while an earlier one is not understood.
      const order = isSound ? settle(said, () => book.scene(position, side, [...lines.keys()])) : said.order;
      if (typeof order === 'string') this.reject(said.piece.line, order);
      else for (const each of [order].flat()) lines.set(each, said.piece.line);
    }
    const reject = (order: Order, why: string): void => this.reject(lines.get(order) ?? this.lines[0], why);
    message.orders = joinLists(this.to.forms, [...lines.keys()]);
    if (!isSound) return;
    conflictsIn(book, position, side, message.orders, reject);
    book.gather(position, side, message.orders, reject);
    const isIdle = !book.phases && statements.some(({ type }) => type === 'nothing');
    message.lacking = isIdle ? undefined : lackingIn(book, position, side, message.orders);
    const endsCampaign = message.orders.find((order) => formOf(this.to.forms, order).endsCampaign);
    if (endsCampaign && message.orders.some((order) => actsInPhase(book, side, order))) {
      reject(endsCampaign, 'This ends the campaign, but operations are given too. Send one or the other.');
    }
  }

  /** Headers, quoted mail and a signature. */
  private readAround(statements: readonly Statement[]): void {
    const { chat, lines } = this;
    const own = statements.filter(({ type }) => type === 'orders').map(({ piece }) => piece.line.number);
    const phases = this.message.orders.filter((order) => isPhased(this.to.forms, order)).length;
    const isWhole = own.length > 0 && phases >= (this.book.phases?.count ?? 0);
    for (const line of lines) {
      const { role, text, number } = line;
      if (this.isFull) return;
      if (role === 'own' || line.raw.length > LONGEST_LINE) continue;
      let cause: string | undefined;
      if (role === 'subject')
        cause = /^subject: (?:re|aw|sv):.*\breport/i.test(text) ? '' : chat.bearing(text.slice('Subject:'.length));
      if (role === 'signature')
        cause =
          (/^["“].*["”]/.test(text) && !chat.named(text)) || /^\S*[@/]\S*$|^[\d\s()+-]+$/.test(text)
            ? ''
            : chat.bearing(text);
      if (
        role === 'quoted' &&
        this.piecesOf(line, true).some(
          ({ verb, phases }) =>
            verb && (phases || number < (own.at(-1) ?? 0) || verb.forms[0].phased || !this.book.phases),
        )
      ) {
        const isAmong = number > own[0] && number < (own.at(-1) ?? 0);
        if (isAmong || !isWhole)
          cause = 'These orders are quoted from an earlier message, and it is not clear whether they count.';
      }
      this.passOver(line, text, cause ?? '');
    }
  }
}

/** What whole orders must have and these lack, as a message. */
function lackingIn(book: OrderBook, position: Position, side: string, orders: Order[]): string | undefined {
  const forms = book.forms[side];
  const has = (test: (form: (typeof forms)[number]) => unknown): boolean =>
    orders.some((order) => test(formOf(forms, order)));
  const owed = forms.filter((form) => form.required && !has((each) => each === form));
  if (has(({ endsCampaign }) => endsCampaign)) {
    // The file needs them, although the campaign ends first.
    orders.push(...(book.start?.(position, side) ?? []).filter((order) => owed.includes(formOf(forms, order))));
    return undefined;
  }
  if (book.phases ? !has(({ phased }) => phased) : orders.length === 0) {
    return `No ${book.phases ? 'operation' : 'order'} is given. To do nothing, write PASS.`;
  }
  return (
    owed[0] &&
    `${titleOf(owed[0])} is missing. Add ${listed(
      waysToWrite(owed[0]).map((way) => `"${way}"`),
      'or',
    )}.`
  );
}

/** Reads a commander's message: sentences, or a whole order file. It never guesses; see docs/messages.md. */
export function readMessage(envelope: Envelope, text: string): Message {
  const clean = cleanText(text)
    .replace(/[\u2028\u2029]/g, '\n')
    .replaceAll('\t', '  ');
  // A row of "=" is a rule under a heading here, and no mark of git's.
  const damage = damageIn(clean.replace(/^[<=>]/gm, ' '));
  if (damage) {
    const line = clean.slice(0, damage.offset).split('\n').length;
    return { orders: [], passedOver: [], problems: [{ line, column: 1, message: damage.message }] };
  }
  const lines = linesOf(clean);
  const file = readAsOrderFile(envelope, lines);
  const inWords = (): Message => {
    const reader = new Reader(envelope, lines);
    reader.read();
    return reader.message;
  };
  let message: Message;
  if (file && file.problems.length === 0) {
    const reader = new Reader(envelope, lines);
    for (const { line, text: aside } of file.asides) reader.passOver(line, aside);
    message = { ...reader.message, orders: file.orders, word: file.word };
  } else {
    message = inWords();
    if (file?.isMeant && message.problems.length > 0) message = { orders: [], passedOver: [], problems: file.problems };
  }
  const byLine = (a: Pick<LineProblem, 'line'>, b: Pick<LineProblem, 'line'>): number => a.line - b.line;
  return { ...message, problems: message.problems.toSorted(byLine), passedOver: message.passedOver.toSorted(byLine) };
}
