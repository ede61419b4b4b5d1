import { fold } from '../../core/names';
import { NUMBER, numberOf } from '../../core/orders/terms';
import { opponentIn } from '../../core/sides';
import { quoted } from '../../core/words';
import { ORDINALS } from './numbering';
import type { Envelope } from './types';

// Headings, greetings and farewells: the closed list of words that are harmless, since they can say nothing of an order.

const UNIT_OF_TIME = '(?:turn|week|day|round)';
const TURN = new RegExp(
  `\\b${UNIT_OF_TIME} ?(?:no\\.? ?|number |[#:=-] ?)?(${NUMBER})(?: ?(?:of|/) ?\\d+)?\\b|\\b(${ORDINALS.join('|')}|\\d+(?:st|nd|rd|th))[ -]${UNIT_OF_TIME}\\b`,
  'gi',
);
const HEADING =
  /^(?:orders?|operations?|ops?|actions?|phases?|side|hq|commander|costs?|balance|left|notes?|details|targets?|units|for|of|the|my|ours?|mine|s)$/;
/** Before a colon, these only sort the orders. */
export const SECTION = /^(?:mission|moves|movements?|dispositions|deployments?|spending|(?:army|corps) troops)$/i;
const LEADS_TO_ORDERS =
  /^(?:here (?:are|is)|here's|these are) |(?: are)? (?:as follows|below)$|\b(?:this|the) (?:turn|week|round)\b/g;
const READER = '(?: (?:all|everyone|there|umpire|ump|ref|coordinator|gm|boss))?';
const GREETING = '(?:hi|hiya|hello|hey|yo|dear|greetings|(?:good )?(?:morning|afternoon|evening))';
const FAREWELL =
  '(?:(?:many )?thanks|thank you|thx|ty|ta|cheers|(?:(?:kind|best|warm) )?regards|best(?: wishes)?|all the best|good luck|gl|gl ?hf|bye)';
const COURTESY = new RegExp(`^(?:${GREETING}|${FAREWELL})${READER}$`);
const GREETS_BY_NAME = new RegExp(`^${GREETING} [a-z]+$`, 'i');

export function sideWords({ system }: Envelope, side: string): string[] {
  const words = [side, ...fold(system.sideName(side)).split(' '), ...(system.orders.vocabulary.sides?.[side] ?? [])];
  return words.filter((word) => !HEADING.test(word));
}

function turnOf([, number, ordinal = '']: RegExpMatchArray): number {
  if (number) return numberOf(number.toLowerCase());
  return ORDINALS.indexOf(ordinal.toLowerCase()) + 1 || Number.parseInt(ordinal, 10);
}

function wordsOf(text: string): string[] {
  return text.split(/[ ,.:;!/|#()[\]']+/).filter(Boolean);
}

/** Another player's name is not harmless: the message may be theirs. Nor is a name that a unit or a place has too. */
function withoutSender({ system, position, player }: Envelope, words: readonly string[]): readonly string[] {
  if (!player || system.views.subjects(position.setup).find(player)) return words;
  const name = wordsOf(fold(player));
  const at = words.findIndex((_, start) => name.every((word, index) => words[start + index] === word));
  return at < 0 ? words : words.toSpliced(at, name.length, 'commander');
}

/** A heading or a signature with the game, the side, the sender and the turn, or the head of a table. */
export function isHeading(envelope: Envelope, text: string, side = envelope.side): boolean {
  const { system, campaign, turn } = envelope;
  const own = sideWords(envelope, side);
  const titles = [campaign, system.title].map(fold);
  const bare = fold(text.replace(TURN, (...match) => (turnOf(match) === turn ? ' orders ' : ' ? ')));
  const words = withoutSender(envelope, wordsOf(bare.replace(LEADS_TO_ORDERS, ' ')));
  // Alone, "T1" or a word of the campaign's name could be a name in the game.
  const isTitle = titles.includes(bare) || words.some((word) => word === 'orders' || own.includes(word));
  const known = isTitle
    ? [
        ...own,
        'team',
        'deployment',
        'dispositions',
        'moves',
        'plan',
        `t${turn}`,
        ...titles.flatMap((title) => title.split(/[ ,.:']+/)),
      ]
    : [];
  const money = new RegExp(`^(?:${system.orders.vocabulary.money ?? 'cost'})$`);
  return words.length > 0 && words.every((word) => HEADING.test(word) || known.includes(word) || money.test(word));
}

/** A plain greeting or farewell. The words that open a message may also name its reader. */
export function isCourtesy(text: string, opensMessage: boolean): boolean {
  return COURTESY.test(fold(text)) || (opensMessage && GREETS_BY_NAME.test(text) && / [A-Z][a-z]+$/.test(text));
}

/** What is wrong with text that names another turn, or is the other side's heading. */
export function misaddressed(envelope: Envelope, text: string): string | undefined {
  const { system, side, turn } = envelope;
  const wrong = [...text.matchAll(TURN)].find((match) => turnOf(match) !== turn);
  if (wrong) return `This says ${quoted(wrong[0])}, but the open turn is ${turn}.`;
  const enemy = opponentIn(system.sides)(side);
  const isTheirs = isHeading(envelope, text, enemy) && !isHeading(envelope, text);
  return isTheirs ? `This names ${system.sideName(enemy)}, which is the other side.` : undefined;
}
