import { distance } from 'fastest-levenshtein';
import { lettered } from '../../core/letters';
import { fold } from '../../core/names';
import { type AnyShape, type Form, type SceneBase, termOf } from '../../core/orders/form';
import { verbWords } from '../../core/orders/sentence';
import { NUMBER, numberOf, type Term } from '../../core/orders/terms';
import { isWord, textOf, tokensOf } from '../../core/orders/tokens';
import { quoted } from '../../core/words';
import {
  COURTESIES,
  EVERYDAY,
  EVERYDAY_VERBS,
  FILLERS,
  FORCES,
  HEADING,
  IDIOMS,
  TELLING,
  TELLING_PHRASES,
} from './chat-words';
import { isCostNote } from './costs';
import { NO_SIGN } from './lines';

/** What a message is read against. */
export interface Addressee {
  position: SceneBase;
  forms: readonly Form[];
  turn: number;
  /** The ways to name the sender's side, and the other one. */
  side: readonly string[];
  enemy: readonly string[];
  /** The campaign's name, which is no place on its map. */
  campaign: string;
}

const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth'.split(
    ' ',
  );
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv'.split(' ');
const TURN = lettered(
  `\\b(?:(?:turn|week|day|round) ?(?:no\\.? ?|number |[#:=-] ?)?(?!\\d+ ?rp)(${NUMBER}|(?<= )[IVX]{2,4}|(?<= )[VX])(?: ?(?:of|/) ?\\d+)?|(${ORDINALS.join('|')}|\\d+(?:st|nd|rd|th))[ -](?:turn|round))(?![\\p{L}\\p{N}])`,
  'gi',
);
const TIME_OR_DATE =
  /\b\d{1,2}:\d\d(?: ?[ap]m)?\b|\b\d{1,2} ?[ap]m\b|\b\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}\b|\b(?:\d{1,2}(?:st|nd|rd|th)? )?(?:jan|feb|apr|jun|jul|aug|sep|oct|nov|dec)[a-z]*(?: \d{1,2}(?:st|nd|rd|th)?\b)?,?(?: \d{4})?/gi;
/** A telephone number, an address on the net, or a rank. */
const CONTACT = /\+?\d[\d ()-]{8,20}\d|\S{1,60}@\S{1,60}\.\w{2,}|https?:\S+|\b2i\/?c\b/gi;
const KINDS = new Map(Object.entries(TELLING).flatMap(([kind, words]) => words.map((word) => [word, kind] as const)));
const NAME_SPAN = 6;

export const FROM_THE_ENEMY = 'This reads as if it came from the other side.';

function termsIn(shapes: readonly AnyShape[]): Term<SceneBase, unknown>[] {
  return shapes.flatMap(({ slots }) =>
    Object.values(slots).flatMap((slot) => {
      if ('fixed' in slot) return [];
      if ('entries' in slot) return termsIn(slot.entries);
      return [termOf(slot)];
    }),
  );
}

function everydayIn(text: string): string | undefined {
  const words: string[] = text.toLowerCase().match(/[\p{L}']+/gu) ?? [];
  const first = words.find((word) => !/^(?:oh|and|so|then|please|pls|just|now)$/.test(word)) ?? '';
  const found = words.filter((word) => EVERYDAY.has(word));
  if (EVERYDAY_VERBS.has(first) && !/^get (?:outlook|well)/i.test(text.trim())) return first;
  return found.length + Number(words.some((word) => FORCES.has(word))) > 1 ? found[0] : undefined;
}

/** Judges text that is no order: a greeting, a remark, a signature. It errs towards sending the message back. */
export class Chat {
  private readonly terms: Term<SceneBase, unknown>[];
  private readonly actors: Term<SceneBase, unknown>[];
  private readonly verbs: string[];
  private partsOnce?: string[];

  constructor(private readonly to: Addressee) {
    const terms = [...new Set(to.forms.flatMap(({ shapes }) => termsIn(shapes)))];
    this.terms = terms.filter(({ isName }) => isName);
    this.actors = terms.filter(({ isName, acts }) => isName || acts);
    this.verbs = verbWords(to.forms).filter(
      (verb) =>
        !FILLERS.has(verb) &&
        !EVERYDAY_VERBS.has(verb.replace(/e?s$/, '')) &&
        !EVERYDAY_VERBS.has(verb.replace(/s$/, '')),
    );
  }

  /** The longer words of all names, by which people also call things. */
  private get parts(): string[] {
    const { position } = this.to;
    this.partsOnce ??= [
      ...new Set(
        this.terms.flatMap(
          (term) => term.all?.(position).flatMap((value) => fold(term.say(position, value)).split(/\P{L}+/u)) ?? [],
        ),
      ),
    ].filter((word) => word.length > 3 && !this.isHeading(word));
    return this.partsOnce;
  }

  /** A word of "RED, turn 5", which stays harmless on a map that has a Red Fort. */
  private isHeading(word: string): boolean {
    return HEADING.has(word) || this.to.side.includes(word);
  }

  isName(text: string): boolean {
    return this.terms.some((term) => term.find(this.to.position, text) !== undefined);
  }

  /** Whether the text could be the subject of an order. */
  canAct(text: string): boolean {
    return this.actors.some(
      (term) => (term.isName || /\p{L}{2}/u.test(text)) && term.find(this.to.position, text) !== undefined,
    );
  }

  /** The turn that the text names, if that is not the open one. */
  wrongTurn(text: string): string | undefined {
    for (const [said, number, ordinal = ''] of text.matchAll(TURN(text))) {
      const turn = number
        ? ROMAN.indexOf(number.toLowerCase()) + 1 || numberOf(number.toLowerCase())
        : ORDINALS.indexOf(ordinal.toLowerCase()) + 1 || Number.parseInt(ordinal, 10);
      if (turn !== this.to.turn) return `This says ${quoted(said)}, but the open turn is ${this.to.turn}.`;
    }
    return undefined;
  }

  /** A name or an operation, also in part or misspelt. */
  named(text: string): string | undefined {
    const { campaign } = this.to;
    const at = text.toLowerCase().indexOf(campaign.toLowerCase());
    const [short] = campaign.split(' ');
    // A heading may call the campaign by its first word.
    const isTitle =
      /\b(?:turn|orders)\b/i.test(text) &&
      !this.isName(short) &&
      !this.isName(/\S+ \S+/.exec(text.slice(text.indexOf(short)))?.[0] ?? '');
    const rest = at < 0 ? text.replace(isTitle ? short : '', '') : text.slice(0, at) + text.slice(at + campaign.length);
    const tokens = tokensOf(rest.replace(/["“”]/g, ' '));
    for (const [start, token] of tokens.entries()) {
      if (!isWord(token) || token.text === 'a' || token.word === 'i') continue;
      const spans = Array.from({ length: Math.min(NAME_SPAN, tokens.length - start) }, (_, more) =>
        textOf(tokens.slice(start, start + more + 1)),
      );
      const name = spans.find((span) => this.isName(span.replace(/['’]s$/, '')));
      if (name) return `${quoted(name)} is a name`;
      const pair = `${token.word}${tokens[start + 1]?.word ?? ''}`;
      for (const word of token.word.replace(/'s$/, '').split(' ')) {
        const isNear = (known: string): boolean =>
          known === word ||
          (Math.min(word.length, known.length) > 4 &&
            word.length < 40 &&
            word[0] === known[0] &&
            distance(word, known) <= (known.length > 7 ? 2 : 1));
        const stem = word.replace(/(?:ing|ed)$/, '');
        if (
          this.verbs.some(
            (verb) => isNear(verb) || verb === pair || (stem !== word && [stem, `${stem}e`].includes(verb)),
          )
        ) {
          return `${quoted(token.text)} could be an order`;
        }
        if (this.parts.some(isNear)) return `${quoted(token.text)} could be a name`;
      }
    }
    return undefined;
  }

  /** Why the text could bear on the orders, if it could. */
  bearing(text: string): string | undefined {
    const { turn, enemy } = this.to;
    const wrongTurn = this.wrongTurn(text);
    if (wrongTurn) return wrongTurn;
    const heading = this.isName(`T${turn}`) ? `(?<=(?:${this.to.side.join('|')}|orders?(?: for)?)\\W{1,3})` : '\\b';
    const shortTurn = new RegExp(`${heading}T0?${turn}\\b`, 'i');
    const plain = text
      .replaceAll('’', "'")
      .replace(TURN(text), ' turn ')
      .replace(shortTurn, ' turn ')
      .replace(TIME_OR_DATE, ' ')
      .replace(CONTACT, ' ');
    const all = tokensOf(plain.replace(/["“”]/g, ' '))
      .filter(isWord)
      .flatMap(({ word }) => word.split(' '));
    if (all.every((word) => this.isHeading(word)) && !NO_SIGN.test(text) && !text.includes('?')) return undefined;
    if (
      all.some((word) => enemy.includes(word)) &&
      (all.length <= 2 || all.some((word) => /^(orders?|turn|here|from)$/.test(word)))
    ) {
      return FROM_THE_ENEMY;
    }
    const rest = plain.replace(IDIOMS(plain), ' ');
    if (isCostNote(rest)) return undefined;
    const isLedger = /\b(?:rps?|total|balance|funds)\b/i.test(rest);
    const told = tokensOf(rest.replace(/["“”]/g, ' ').replace(/\bp\. ?s\b/gi, 'ps')).flatMap(({ text: typed, word }) =>
      word.split(' ').map((part) => {
        const isNumber = !isLedger && /^\p{L}?\d/u.test(part);
        const kind = KINDS.get(part.replace(/(?<=\w)'s$/, '')) ?? (part.endsWith("n't") ? 'a negation' : undefined);
        return kind || isNumber
          ? `${quoted(typed)} could be ${kind ? `part of ${kind}` : 'an amount or a phase'}`
          : undefined;
      }),
    );
    const phrase =
      TELLING_PHRASES.exec(rest)?.[0] ?? everydayIn(rest) ?? NO_SIGN.exec(rest)?.[0] ?? /\?|\*|→|->/.exec(rest)?.[0];
    const cause = told.find(Boolean) ?? this.named(rest) ?? (phrase && `${quoted(phrase)} could change what is meant`);
    return cause && `${cause}, but it is not within an order.`;
  }

  /** Whether text that has no bearing is plainly no slip of an order, where it stands among the orders. */
  isAside(text: string): boolean {
    const { side, campaign } = this.to;
    const own = [...side, ...fold(campaign).split(' ')];
    const all = tokensOf(text)
      .filter(isWord)
      .map(({ word }) => word.replace(/'s$/, ''));
    const isKnown = (word: string): boolean =>
      COURTESIES.has(word) || HEADING.has(word) || own.includes(word) || /^t?\d+$/.test(word);
    return all.every(isKnown) || isCostNote(text) || /\brps?\b/i.test(text);
  }
}
