import { patternOf } from '../../core/orders/pattern';
import { type Verb, verbAt } from '../../core/orders/sentence';
import { numberOf } from '../../core/orders/terms';
import { isWord, type Token, textOf, tokensOf } from '../../core/orders/tokens';
import type { Addressee, Chat } from './chat';
import { FILLERS } from './chat-words';
import { isCostNote, withoutLedger } from './costs';
import type { Line } from './lines';

/** A stretch of a line that could be an order, the rest of one, or chat. */
export interface Piece {
  line: Line;
  text: string;
  /** Without its number, its remarks and the words before its verb. */
  tokens: Token[];
  /** As `tokens`, also without a running account at the end. */
  unpriced: Token[];
  /** It starts an order. */
  verb?: Verb;
  /** The phases that it is numbered with. */
  phases?: number[];
  /** It says that it comes next: "then", "finally". */
  follows: boolean;
  /** What stands between it and the piece before, should the two be one order. A blank line leaves nothing. */
  joint?: Token[];
  isListed: boolean;
  /** What stood in brackets and was passed over. */
  remarks: string[];
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];
const ONE = '(?:[1-9]|one|two|three|four|five|six)\\b';
const SOME = `(${ONE}(?: ?(?:[-–&,/]|to|and) ?${ONE}){0,3})`;
const PAUSE = String.raw`(?:\s*(?:->|[:.)\]=,/|–—→-]))`;
/** These number a phase whatever follows. */
const LABELLED = new RegExp(
  `^(?:(?:in|for) )?(?:phases?|operations?|ops?|orders?|actions?|\\w+ \\(\\w+-)\\.? ?#?${SOME}${PAUSE}{0,2}\\s*`,
  'iu',
);
const PUNCTUATED = /^[([]?#?([1-9])\s?(?:[.)\]:]{1,2}(?!\d)|[-–—|/](?=\s|\p{L}))\s*/u;
/** These do so only before an order. */
const LOOSE = new RegExp(`^(?:p|#)?${SOME}${PAUSE}{0,2}\\s*`, 'iu');
const ORDINAL = new RegExp(
  `^(?:(?:and|for|in) )?(?:the |my |our )?(${ORDINALS.join('|')}|[1-6](?:st|nd|rd|th))(?:ly)?(?: (?:phase|op|operation|order|up|off))?(?: is)?${PAUSE}?\\s+`,
  'iu',
);
const BULLET = /^(?:[•·▪◦●‣○■►▶]|[-–—+→](?=\s|\p{L})|->|(?:[a-e]|i{1,3}|iv)[.)](?=\s))\s*/u;
const BOUNDARY = /[;|]|(?<!\.|\bvs|\bmax)[.!](?=\s|$)|,? (?:and )?(?=then\b)|(?<=\S)(?:, ?| +)(?=(?:phase|op) ?\d)/i;
const POLITE = /(?:,? (?:please|pls|plz|thanks|thank you|thx|ta|cheers|this turn|operation|op|provinces))+$/i;
const JOINS = new Set([',', 'and', '&', '+', '/', '→']);
/** The most tokens that stand before a verb. */
const LONGEST_SUBJECT = 24;

function phasesIn(text: string): number[] {
  const numbers = (text.toLowerCase().match(/[1-9]|one|two|three|four|five|six/g) ?? []).map(numberOf);
  if (!/-|–|\bto\b/.test(text) || numbers.length !== 2) return numbers;
  return Array.from({ length: numbers[1] - numbers[0] + 1 }, (_, index) => numbers[0] + index);
}

/** Cuts the lines of a message into pieces. */
export class Cutter {
  constructor(
    private readonly to: Addressee,
    private readonly chat: Chat,
  ) {}

  /** The verb at `start`, or after the names of those who act. */
  private verbFrom(tokens: readonly Token[], start: number): Verb | undefined {
    for (let at = start; at < Math.min(tokens.length, start + LONGEST_SUBJECT); at++) {
      const verb = verbAt(this.to.forms, tokens, at);
      if (verb && (at === start || this.areNames(tokens.slice(start, at)))) return verb;
    }
    return undefined;
  }

  areNames(tokens: readonly Token[]): boolean {
    const text = textOf(tokens).replace(/(?: ?[:-]| will| to)+$/, '');
    const isName = (name: string): boolean => this.chat.isName(name.replace(/^the /i, '')) || this.chat.isName(name);
    return (
      isName(text) ||
      text.split(/, and |, ?| and | ?[&+/] ?/).every((part) => isName(part) || part.split(' ').every(isName))
    );
  }

  /** Where an order starts, past words that add nothing. */
  private opening(tokens: readonly Token[], start = 0): { start: number; verb: Verb } | undefined {
    for (let at = start; at < Math.min(tokens.length, start + 8); at++) {
      const verb = this.verbFrom(tokens, at);
      if (verb) return { start: at, verb };
      const { word } = tokens[at];
      if (!FILLERS.has(word) && !this.to.side.includes(word) && !(at > start && /^[,:]$/.test(word))) break;
    }
    return undefined;
  }

  private startsOrder(text: string): boolean {
    return this.opening(tokensOf(text.slice(0, 300).replace(/^\([^()]*\)\s*/, ''))) !== undefined;
  }

  /** The phases that `text` starts with, and how long that part is. */
  private numbering(text: string): { phases: number[]; length: number } | undefined {
    const sure = LABELLED.exec(text) ?? PUNCTUATED.exec(text);
    const loose = LOOSE.exec(text);
    const ordinal = ORDINAL.exec(text);
    const match = [loose, ordinal].find((each) => each && this.startsOrder(text.slice(each[0].length))) ?? sure;
    if (!match || (match !== ordinal && this.chat.isName(/^\w+/.exec(text)?.[0] ?? ''))) return undefined;
    const spelt = ORDINALS.indexOf(match[1].toLowerCase());
    return { phases: spelt < 0 ? phasesIn(match[1]) : [spelt + 1], length: match[0].length };
  }

  /** Where the piece at the start of `text` ends, and where the next begins. */
  private boundary(text: string, phase: number | undefined): [end: number, next: number] {
    const masked = text
      .slice(0, 20_000)
      .replace(
        /"[^"]{0,400}"|“[^”]{0,400}”|\([^()]{2,200}\)|\[[^[\]]{0,200}\]/g,
        (inner) => `(${'x'.repeat(inner.length - 2)})`,
      );
    const hard = BOUNDARY.exec(masked);
    const end = hard?.index ?? text.length;
    const head = masked.slice(0, end + 2);
    const next = phase && new RegExp(`,? +(?=\\(?${phase + 1}[.)]|(?:and )?${ORDINALS[phase]}\\b)`, 'i').exec(head);
    if (next && this.numbering(text.slice(next.index + next[0].length)))
      return [next.index, next.index + next[0].length];
    const colon = head.search(/: /);
    const isIntro = colon >= 0 && colon < end && !this.startsOrder(text) && !/^(?:\w+ )?word\b/i.test(text);
    const after = text.slice(colon + 2);
    if (isIntro && (this.startsOrder(after) || this.numbering(after))) return [colon, colon + 2];
    return [end, end + (hard?.[0].length ?? 0)];
  }

  piecesOf(line: Line, afterBlank: boolean): Piece[] {
    const pieces: Piece[] = [];
    let joint = afterBlank ? undefined : [];
    let phase: number | undefined;
    for (let rest = line.text; rest !== ''; ) {
      const bullet = BULLET.exec(rest)?.[0] ?? '';
      const numbering = this.numbering(rest.slice(bullet.length));
      rest = rest.slice(bullet.length + (numbering?.length ?? 0));
      phase = numbering?.phases.at(-1) ?? phase;
      const [end, next] = this.boundary(rest, phase);
      const place = {
        line,
        phases: numbering?.phases,
        isListed: bullet !== '',
        joint: bullet && joint ? tokensOf(',', line.number) : joint,
      };
      if (numbering || rest.slice(0, end).trim()) pieces.push(...this.piecesIn(rest.slice(0, end).trim(), place));
      joint = tokensOf(rest[end] === '.' ? '.' : ',', line.number).map((token) => ({
        ...token,
        spaced: false,
      })) as never[];
      rest = rest.slice(next).trimStart();
    }
    return pieces;
  }

  private piecesIn(text: string, place: Pick<Piece, 'line' | 'phases' | 'isListed' | 'joint'>): Piece[] {
    const remarks: string[] = [];
    const bare = text
      .replace(/\(([^()]{0,200})\)|\[([^[\]]{0,200})\]/g, (whole, round, square) => {
        const inner: string = round ?? square;
        const isRemark =
          /\p{L}{2}.* .*\p{L}|\p{L}!$|^(?:sorry|ouch|finally|sadly|yay|lol|obviously|hooray)\W*$/iu.test(inner) &&
          !/\d/.test(inner) &&
          !/^\s*(?:and|with|to(?! the)|from|for an?|by|in (?!(?:that )?order|priority))\b/i.test(inner);
        if (!isCostNote(inner) && !(isRemark && !this.chat.bearing(inner))) return `(${inner})`;
        remarks.push(whole);
        return ' ';
      })
      // A number in a column of its own could be a count as well as a cost.
      .replace(/(?<=\p{L}) {3,}(?=\d+$)/u, ' ? ')
      .replace(/^\s*[+-]?\d+ ?rps?\s*[-:]\s*/i, '')
      .trim();
    const [all, unpriced] = [bare, withoutLedger(bare)].map((each) =>
      tokensOf(each.replace(POLITE, ''), place.line.number),
    );
    const first = this.opening(all);
    const follows = /^(?:and )?(?:then|next|finally|lastly)\b/i.test(bare);
    if (!first)
      return [{ ...place, text, tokens: all, unpriced, follows, remarks: [], ...(all.length === 0 && { remarks }) }];
    const pieces: Piece[] = [];
    let [current, joint] = [first, place.joint];
    const cut = (end: number): void => {
      const { start, verb } = current;
      pieces.push({
        ...(pieces.length === 0
          ? { ...place, remarks, follows }
          : { line: place.line, isListed: false, remarks: [], follows: false }),
        text,
        joint,
        tokens: all.slice(start, end),
        unpriced: unpriced.slice(start, end),
        verb: { ...verb, start: verb.start - start, end: verb.end - start },
      });
    };
    // Several orders may stand in one piece: "logistics, sweep Doshi and pass".
    for (let at = first.verb.end; at < all.length; at++) {
      const isJoin = JOINS.has(all[at].word);
      const verb = isWord(all[at]) && at > current.verb.end - 1 && !isJoin ? verbAt(this.to.forms, all, at) : undefined;
      const next = isJoin ? this.opening(all, at + 1) : verb && { start: at, verb };
      const hasSubject = next && next.verb.start > next.start;
      if (!next || (hasSubject && !next.verb.forms.some(({ shapes }) => patternOf(shapes[0]).subjects > 0))) continue;
      cut(at);
      [current, joint] = [next, all.slice(at, next.start)];
      at = next.verb.end - 1;
    }
    cut(all.length);
    return pieces;
  }
}
