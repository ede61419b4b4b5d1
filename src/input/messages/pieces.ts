import { patternOf, titleOf } from '../../core/orders/pattern';
import { AUXILIARIES, type Verb, verbAt } from '../../core/orders/sentence';
import { isWord, startsWith, type Token, textOf, tokensOf } from '../../core/orders/tokens';
import type { Addressee, Chat } from './chat';
import { FILLER_PHRASES, FILLERS, PLEASANTRY } from './chat-words';
import { isCostNote, withoutAccount } from './costs';
import type { Line } from './lines';
import { leadingNumber, type Numbering, nextNumber, trailingNumber } from './numbering';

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

const BULLET = /^(?:[•·▪▫◦●‣○■□►▶➡➤➢☐]|[-–—+→](?=\s|\p{L})|-+>|=>|[a-e][.)](?=\s))\s*/u;
const THEN = '(?:then|next|after that|afterwards|followed by|finally|lastly|last of all|last)';
const BOUNDARY =
  /[;|]|(?<!\.|\bvs|\bmax)[.!]+(?<!\.\.)(?=\s|$)|,? (?:and )?(?=(?:then|after that|followed by)\b)|(?<=\S)(?:, ?| +)(?=(?:phase|op) ?\d)/i;
const FOLLOWS = new RegExp(`^(?:and )?${THEN}\\b`, 'i');
const POLITE =
  /(?:,? (?:please|pls|plz|thanks|thank you|thx|ta|cheers|lol|this turn|operation|op|provinces|in (?:that|this) order|only))+$/i;
const JOINS = new Set([',', 'and', '&', '+', '/', '→']);
/** The most tokens that stand before a verb. */
const LONGEST_SUBJECT = 24;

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

  isName(tokens: readonly Token[]): boolean {
    return this.chat.isName(textOf(tokens));
  }

  areNames(tokens: readonly Token[]): boolean {
    const text = textOf(tokens)
      .replace(AUXILIARIES, '')
      .replace(/(?: ?[:-])+$/, '');
    const isName = (name: string): boolean => [name, name.replace(/^the /i, '')].some((each) => this.chat.canAct(each));
    return (
      isName(text) ||
      text.split(/, and |, ?| and | ?[&+/] ?/).every((part) => isName(part) || part.split(' ').every(isName))
    );
  }

  /** Where an order starts, past words that add nothing. */
  private opening(tokens: readonly Token[], start = 0): { start: number; verb: Verb } | undefined {
    for (let at = start; at < Math.min(tokens.length, start + 10); at++) {
      const verb = this.verbFrom(tokens, at);
      if (verb) return { start: at, verb };
      const { word } = tokens[at];
      const phrase = FILLER_PHRASES.find((words) => startsWith(tokens, at, words));
      if (phrase) at += phrase.length - 1;
      else if (!FILLERS.has(word) && !this.to.side.includes(word) && !(at > start && /^[,:]$/.test(word))) break;
    }
    return undefined;
  }

  private startsOrder(text: string): boolean {
    return this.opening(tokensOf(text.slice(0, 300).replace(/^\([^()]*\)\s*/, ''))) !== undefined;
  }

  private numbering(text: string): Numbering | undefined {
    // In a game whose units are numbers, "101: move" numbers no phase.
    const isUnit = this.chat.isName(/^\d+\b/.exec(text)?.[0] ?? '');
    return isUnit ? undefined : leadingNumber(text, (rest) => this.startsOrder(rest));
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
    const inner = phase ? [...head.matchAll(nextNumber(phase))] : [];
    const next = inner.find((gap) => {
      const rest = text.slice(gap.index + gap[0].length);
      const { phases = [], length = 0 } = this.numbering(rest) ?? {};
      return phases[0] === (phase ?? 0) + 1 && this.startsOrder(rest.slice(length));
    });
    if (next) return [next.index, next.index + next[0].length];
    // A greeting or a heading may lead straight into the orders.
    const intro =
      this.startsOrder(text) || /^(?:\w+ )?word\b/i.test(text)
        ? undefined
        : [...head.slice(0, 120).matchAll(/[:,] | [-–—] /g)].find((gap) => {
            const rest = text.slice(gap.index + gap[0].length);
            const mayLead = gap.index < end && (gap[0] !== ', ' || PLEASANTRY.test(text.slice(0, gap.index)));
            return mayLead && (this.startsOrder(rest) || this.numbering(rest));
          });
    if (intro) return [intro.index, intro.index + intro[0].length];
    return [end, end + (hard?.[0].length ?? 0)];
  }

  piecesOf(line: Line, afterBlank: boolean): Piece[] {
    const pieces: Piece[] = [];
    let joint: Token[] | undefined = afterBlank ? undefined : [];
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
      }));
      rest = rest.slice(next).trimStart();
    }
    return pieces;
  }

  /** A few words that say nothing of the order that they stand beside. */
  private isRemark(text: string): boolean {
    const isPhrase =
      /\p{L}.* .*\p{L}|\p{L}!$|^(?:sorry|ouch|finally|sadly|yay|lol|obviously|hooray|naturally|gulp|boom)\W*$/iu.test(
        text,
      );
    const goesOn = /\d|^\s*(?:and|with|to(?! the)|from|for an?|by|in (?!(?:that )?order|priority))\b/i.test(text);
    return isPhrase && !goesOn && !this.chat.bearing(text);
  }

  /** The text without its costs in brackets and its remarks, which go to `remarks`. */
  private withoutRemarks(text: string, remarks: string[]): string {
    const taken = (remark: string): string => {
      remarks.push(remark.trim());
      return ' ';
    };
    return text
      .replace(/\(([^()]{0,200})\)|\[([^[\]]{0,200})\]/g, (whole, round, square) => {
        const inner: string = round ?? square;
        if (isCostNote(inner) || this.isRemark(inner)) return taken(whole);
        return `(${inner
          .split(/[,;]/)
          .filter((part) => !/rp|cost/i.test(part) || !isCostNote(part))
          .join(',')})`;
      })
      .replace(/ (?:[-–—]|\/\/) ([^-–—"]{1,200})$/, (whole, tail) => (this.isRemark(tail) ? taken(whole) : whole));
  }

  /** Mends two ways to start an order: "Activate-V1", and a numbered "Build a Base" that lacks its verb. */
  private withVerb(text: string, isItem: boolean): string {
    const { forms } = this.to;
    const [glued, verb] = /^(\p{L}+)-(?=\S)/u.exec(text) ?? [];
    if (glued && verbAt(forms, tokensOf(verb), 0) && !this.startsOrder(text))
      return `${verb}: ${text.slice(glued.length)}`;
    const implied = isItem && forms.find(({ implied }) => implied?.test(text));
    return implied ? `${titleOf(implied)} ${text.replace(new RegExp(`\\(${titleOf(implied)}\\)`, 'i'), '')}` : text;
  }

  private piecesIn(text: string, given: Pick<Piece, 'line' | 'phases' | 'isListed' | 'joint'>): Piece[] {
    const remarks: string[] = [];
    let bare = this.withVerb(this.withoutRemarks(text, remarks).trim(), given.isListed || given.phases !== undefined)
      // A number in a column of its own could be a count as well as a cost.
      .replace(/(?<=\p{L}) {3,}(?=\d+$)/u, ' ? ')
      .replace(/^[+-]?\d+ ?rps?\s*[-:]\s*/i, '');
    if (this.startsOrder(bare)) bare = bare.replace(/ n (?=\w)/g, ' and ').replace(/(?<=\d) only(?=,)/g, '');
    const trailing = given.phases || !this.startsOrder(bare) ? undefined : trailingNumber(bare);
    bare = bare.slice(0, bare.length - (trailing?.length ?? 0));
    const place = { ...given, phases: trailing?.phases ?? given.phases };
    const [all, unpriced] = [bare, withoutAccount(bare)].map((each) =>
      tokensOf(each.replace(POLITE, ''), place.line.number),
    );
    const first = this.opening(all);
    const follows = FOLLOWS.test(bare);
    if (!first) return [{ ...place, text, tokens: all, unpriced, follows, remarks: all.length === 0 ? remarks : [] }];
    const pieces: Piece[] = [];
    let [current, joint] = [first, place.joint];
    const cut = (end: number): void => {
      const { start, verb } = current;
      pieces.push({
        ...(pieces.length === 0
          ? { ...place, remarks, follows }
          : {
              line: place.line,
              isListed: false,
              remarks: [],
              follows: FOLLOWS.test(textOf(joint ?? []).replace(/^, ?/, '')),
            }),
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
