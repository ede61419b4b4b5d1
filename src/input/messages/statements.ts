import { patternOf } from '../../core/orders/pattern';
import { type ParsedOrder, readAround, type SentenceResult, type Verb } from '../../core/orders/sentence';
import { numberOf } from '../../core/orders/terms';
import { type Token, textOf } from '../../core/orders/tokens';
import type { Addressee } from './chat';
import type { Cutter, Piece } from './pieces';

/** A stretch of a message, as it was understood. `piece` is its first. */
export type Statement = { piece: Piece } & (
  | { type: 'orders'; orders: ParsedOrder[] /** How many phases it fills, if it says. */; times?: number | 'rest' }
  | { type: 'word'; word: string }
  | { type: 'nothing' }
  | { type: 'chat' }
  | { type: 'problem'; message: string; token: Token }
);

/** No order runs over more pieces than this, nor over more that look like orders of their own. */
const LONGEST = 60;
const MOST_CROSSED = 3;

const WORD =
  /^(?:(?:my|our|the) )?(?:(?:dice|secret|random|code|seed) ?)?word(?: for the dice)?(?:(?: is)? ?[:=–—-] *| is +| +(?=\S+$))(.+)$/i;
const NOTHING = /^(?:none|nothing|nobody|n\/a|nil|default|defaults|no one)$/i;
const NO_ORDERS = /^(?:(?:i|we) )?(?:no orders?|pass|do nothing)(?: this (?:turn|week|day|round))?$/i;
const REPEATED =
  /^[,:-]? ?\(?(?:([x×] ?[1-4]|[1-4] ?[x×]|(?:two|three|four) times)|(twice)|(?:(?:for|on|in) )?(?:the rest|(?:the |all )?(?:remaining|other)(?: phases)?|all(?: four| 4)?(?: phases)?|every phase))\)?$/i;

/** A number in a table's cell of its own, which could be a count as well as a cost. */
function isCell({ text, line }: Piece): boolean {
  return /^[+\-−]?\d+$/.test(text) && line.text.includes('|');
}

/** Groups the pieces of a message into orders, the word for the dice, and the rest. */
export class Statements {
  /** Who the last order named, for those after it that name nobody. */
  private subject?: { tokens: Token[]; line: number; isHeading: boolean };

  constructor(
    private readonly to: Addressee,
    private readonly cutter: Cutter,
    private readonly pieces: readonly Piece[],
  ) {}

  *[Symbol.iterator](): Generator<Statement> {
    const { pieces } = this;
    for (let index = 0; index < pieces.length; ) {
      const piece = pieces[index];
      if (!piece.joint && !this.subject?.isHeading) this.subject = undefined;
      const [statement, length] = piece.verb ? this.ordersAt(index, piece.verb) : [this.other(index), 1];
      if (statement) yield statement;
      index += length;
    }
  }

  private other(index: number): Statement | undefined {
    const piece = this.pieces[index];
    const next = this.pieces[index + 1];
    const word = WORD.exec(piece.text)?.[1];
    if (word)
      return {
        type: 'word',
        piece,
        word: /^"(.*)"$|^“(.*)”$|^'(.*)'$|^‘(.*)’$/.exec(word)?.slice(1).find(Boolean) ?? word,
      };
    if (NO_ORDERS.test(piece.text)) return { type: 'nothing', piece };
    const orders = this.verbless(piece);
    if (orders) return { type: 'orders', piece, orders };
    // A number may stand on a line of its own, or in a cell of a table.
    if (piece.tokens.length === 0 && piece.phases && next?.verb && !next.phases) {
      next.phases = piece.phases;
      return undefined;
    }
    const hasSubjects =
      next?.verb?.start === 0 && next.verb.forms.some(({ shapes }) => patternOf(shapes[0]).subjects > 0);
    if (!hasSubjects || piece.tokens.length === 0 || !this.cutter.areNames(piece.tokens))
      return { type: 'chat', piece };
    this.subject = { tokens: piece.tokens, line: piece.line.number, isHeading: true };
    return undefined;
  }

  /** "1A to Tangi", in a game where that can stand for a move. */
  private verbless({ tokens }: Piece): ParsedOrder[] | undefined {
    const forms = this.to.forms.filter((form) => form.verbless);
    if (forms.length === 0 || !tokens.some(({ word }) => word === 'to' || word === '→')) return undefined;
    const reading = readAround(this.to.position, tokens, { forms, start: 0, end: 0 });
    return 'orders' in reading ? reading.orders : undefined;
  }

  /** Reads the pieces from `from` up to `to` as one sentence. */
  private read(from: number, to: number, verb: Verb): SentenceResult {
    const run = this.pieces.slice(from, to);
    const joined = (key: 'tokens' | 'unpriced'): Token[] =>
      run.flatMap((piece, index) => [...(index > 0 ? (piece.joint ?? []) : []), ...piece[key]]);
    const versions = run.some(({ tokens, unpriced }) => unpriced.length < tokens.length)
      ? [joined('unpriced'), joined('tokens')]
      : [joined('tokens')];
    const { subject } = this;
    const inherits =
      subject &&
      verb.start === 0 &&
      (subject.isHeading || subject.line === run[0].line.number) &&
      verb.forms.some(({ shapes }) => patternOf(shapes[0]).subjects > 0);
    let first: SentenceResult | undefined;
    for (const before of inherits ? [subject.tokens, []] : [[]]) {
      for (const tokens of versions) {
        const shifted = { ...verb, start: verb.start + before.length, end: verb.end + before.length };
        const reading = readAround(this.to.position, [...before, ...tokens], shifted);
        if ('orders' in reading) return reading;
        first = before.length > 0 || !inherits ? reading : first;
      }
    }
    return first as SentenceResult;
  }

  /** The end of the pieces that can only go on with the one at `index`. */
  private runEnd(index: number, limit: number): number {
    const { pieces } = this;
    const goesOn = (piece: Piece | undefined): boolean =>
      piece?.joint !== undefined && !piece.verb && !piece.phases && !WORD.test(piece.text) && !isCell(piece);
    let end = index + 1;
    while (end < limit && goesOn(pieces[end])) end++;
    return end;
  }

  /** The longest run from `index` that reads as an order, ending after `least` and by `most`. */
  private longest(
    index: number,
    verb: Verb,
    least: number,
    most: number,
  ): { orders: ParsedOrder[]; end: number } | undefined {
    for (let end = most; end > least; end--) {
      const reading = this.read(index, end, verb);
      if ('orders' in reading) return { ...reading, end };
    }
    return undefined;
  }

  private standsAlone(index: number): boolean {
    const { verb } = this.pieces[index];
    return (
      verb !== undefined &&
      (this.shorthand(index, verb) ?? this.longest(index, verb, index, this.runEnd(index, index + LONGEST))) !==
        undefined
    );
  }

  /** "PASS x2", and "COMMIT: none" for an order that is not given. */
  private shorthand(index: number, verb: Verb): Statement | undefined {
    const piece = this.pieces[index];
    const rest = textOf(piece.unpriced.slice(verb.end));
    const isOptional = verb.start === 0 && verb.forms.every(({ phased, required }) => !phased && !required);
    if (isOptional && NOTHING.test(rest.replace(/^[:=-] ?/, '')) && 'problem' in this.read(index, index + 1, verb))
      return { type: 'nothing', piece };
    const mayStandAlone = verb.forms.some(({ shapes }) =>
      shapes.some((shape) => patternOf(shape).parts.every(({ optional }) => optional)),
    );
    const [repeated, times, twice] = (rest && mayStandAlone && REPEATED.exec(rest)) || [];
    const reading = repeated ? readAround(this.to.position, piece.tokens.slice(0, verb.end), verb) : undefined;
    if (!reading || !('orders' in reading) || !verb.forms[0].phased) return undefined;
    return {
      type: 'orders',
      piece,
      orders: reading.orders,
      times: times ? numberOf(times.toLowerCase()) : twice ? 2 : 'rest',
    };
  }

  private ordersAt(index: number, verb: Verb): [Statement, number] {
    const { pieces } = this;
    const piece = pieces[index];
    // On a map with a space called Pass, "TAX Khost and Pass" has two meanings.
    if (
      piece.joint?.length &&
      !piece.phases &&
      !piece.follows &&
      pieces[index - 1]?.text === piece.text &&
      this.cutter.isName(piece.tokens)
    ) {
      const message = 'This could be an order or a name. Put a name in quotes, and an order on a line of its own.';
      return [{ type: 'problem', piece, message, token: piece.tokens[0] }, 1];
    }
    const shorthand = this.shorthand(index, verb);
    if (shorthand) return [shorthand, 1];
    if (verb.start > 0)
      this.subject = {
        tokens: piece.tokens.slice(0, verb.start),
        line: piece.line.number,
        isHeading: piece.tokens[verb.start - 1].word === ':',
      };
    // A heading such as "Activate:" may have a blank line under it.
    if (piece.tokens.at(-1)?.word === ':' && pieces[index + 1]) pieces[index + 1].joint ??= [];
    const own = this.runEnd(index, index + LONGEST);
    let found = this.longest(index, verb, index, own);
    // A word of the order can look like the start of the next one, as in "MARCH / Convoy C1 to Uzun / Pass".
    for (
      let end = own, crossed = 0;
      crossed < MOST_CROSSED && pieces[end]?.verb && pieces[end].joint && !pieces[end].phases;
      crossed++
    ) {
      if (found?.end === end && this.standsAlone(end)) break;
      const further = this.runEnd(end, index + LONGEST);
      found = this.longest(index, verb, end, further) ?? found;
      end = further;
    }
    // After "3PZ retreats to A2", "6PZ to B2" may be a second retreat or a move.
    const mayMove = !verb.forms.some((form) => form.verbless) && piece.tokens.at(-1)?.word !== ':';
    const unclear = mayMove && pieces.slice(index + 1, found?.end ?? 0).find((each) => this.verbless(each));
    if (unclear) {
      const message = 'This has no verb, so it could be a move or go on with the order before it. Add its verb.';
      return [
        { type: 'problem', piece: unclear, message, token: unclear.tokens[0] },
        pieces.indexOf(unclear) + 1 - index,
      ];
    }
    if (found) return [{ type: 'orders', piece, orders: found.orders }, found.end - index];
    const next = pieces[index + 1];
    const isCut =
      next?.joint &&
      !next.phases &&
      (next.line === piece.line
        ? next.text === piece.text && !this.standsAlone(index + 1)
        : !next.verb && !next.isListed && piece.line.raw.length > 55);
    const { problem, token } = this.read(index, index + (isCut ? 2 : 1), verb) as Extract<
      SentenceResult,
      { problem: string }
    >;
    return [{ type: 'problem', piece, message: problem, token }, 1];
  }
}
