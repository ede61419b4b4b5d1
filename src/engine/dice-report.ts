import { type Block, code, codeBlock, heading, list, paragraph, type Text, table } from '../core/document';
import { didYouMean, fold } from '../core/names';
import { quoted } from '../core/words';
import { SHORTEST_WORD } from './pledges';
import { isReplacedByAdjustment } from './position';
import { type PlayedTurn, type RevealedSeal, type TurnRecord, wordsOf } from './turn';

/** Matches a word that survives every output format and forum unchanged. */
const PLAIN_WORD = /^(?=.{1,60}$)[\p{L}\p{N}]+(?:[ -][\p{L}\p{N}]+)*$/u;

/** Whether some format would alter the word even in a code block, or it has invisible characters. */
function isUnfitToCopy(word: string): boolean {
  return /[[<`\p{C}]|[^\S ]| {2}|^ | $|@(everyone|here)|.{200}/iu.test(word);
}

function hex(text: string): string {
  return Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Prints an unusual dice word so that it gives the same bytes when copied from any format. */
function spelledOut(side: string, word: string): Block[] {
  if (word === '' || PLAIN_WORD.test(word)) return [];
  if (!isUnfitToCopy(word)) return [paragraph(`The word of ${side}:`), codeBlock(word)];
  return [
    paragraph(`The word of ${side}, as UTF-8 bytes in hex, since it would not survive copying:`),
    codeBlock(hex(word)),
  ];
}

/** A sentence for each roll that the umpire gave under a name that the finished turn did not use. */
export function unusedRolls({ umpire, rolls, next }: PlayedTurn): string[] {
  const names = rolls.map(({ name }) => name);
  const used = new Set(names.map(fold));
  const unused =
    next && !isReplacedByAdjustment(umpire.file)
      ? Object.keys(umpire.file.rolls ?? {}).filter((name) => !used.has(fold(name)))
      : [];
  const drawn = rolls.filter(({ given }) => !given).map(({ name }) => name);
  return unused.map((name) => {
    const near = didYouMean(name, drawn);
    return `The roll given as ${quoted(name)} is ignored: the turn made no roll of that name.${near ? ` ${near}` : ''}`;
  });
}

/**
 * A pledge is a hash of the orders and the word, so with the word anyone could try secret orders until it fits.
 * A turn that was reopened no longer records its first pledges, but they are still public.
 */
function isWordSecret({ game, outcome, umpire }: PlayedTurn, seal: RevealedSeal, side: string, word: string): boolean {
  if (side !== game.system.secrecy?.side || !outcome.secrets) return false;
  return umpire.file.pledges?.[side] !== undefined || (seal.replaced !== undefined && word.length >= SHORTEST_WORD);
}

/** All that is needed to check a turn's rolls. */
export function diceBlocks({ played, dice: { seal, seed } }: TurnRecord): Block[] {
  const { system } = played.game;
  const rolls = played.rolls.map(({ name, sides, faces, given }) => [
    name,
    `${faces.length > 1 ? faces.length : ''}d${sides}`,
    faces.join(', '),
    given ? 'given by the umpire' : 'drawn from the seed',
  ]);
  const rollBlock =
    rolls.length > 0 ? table(['Roll', 'Dice', 'Result', 'Source'], rolls) : paragraph('No roll was needed.');
  if (!seal) return [heading('Dice'), paragraph("The dice are open; the turn's seed is ", code(seed), '.'), rollBlock];
  const words = wordsOf(played).map((word, index) => {
    const side = system.sides[index];
    return [system.sideName(side), isWordSecret(played, seal, side, word) ? undefined : word] as const;
  });
  const inShort = (word?: string): string => {
    if (word === undefined) return 'secret until the campaign ends';
    return word === '' ? 'none' : PLAIN_WORD.test(word) ? `"${word}"` : 'as below';
  };
  const when = seal.late
    ? 'Hash (made only once the orders were in, so it proves nothing): '
    : 'Hash sealed beforehand: ';
  const lines: Text[] = [
    [when, code(seal.hash)],
    ['Revealed seed: ', code(seal.seed)],
    `Words: ${words.map(([side, word]) => `${side} ${inShort(word)}`).join(', ')}`,
    ["The turn's seed: ", code(seed)],
  ];
  return [heading('Dice'), list(lines), ...words.flatMap(([side, word = '']) => spelledOut(side, word)), rollBlock];
}
