import { fold } from '../names';

/** A word, a mark, or text in double quotes. */
export interface Token {
  /** As typed, but for the quotes. */
  text: string;
  /** As compared. Every arrow is "→" and every dash "-"; text in quotes is "". */
  word: string;
  /** White space stands before it. */
  spaced: boolean;
  /** From 1. */
  line: number;
  column: number;
}

const TOKEN =
  /"((?:[^"\\\n]|\\.){0,400})"|“([^“”\n]{0,400})”|(-{1,3}>|={1,2}>|[–—]>|>{1,2}|[→➔➜➡⇒⟶►▶»])|[\p{L}\p{N}\p{M}]+(?:['’_-][\p{L}\p{N}\p{M}]+)*|\.{2,}|\S/gu;
const WORD = /^$|^[\p{L}\p{N}]/u;

function unescaped(text: string): string {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text;
  }
}

export function tokensOf(text: string, line = 1): Token[] {
  return [...text.matchAll(TOKEN)].map((match) => {
    const [whole, straight, curly, arrow] = match;
    const place = { spaced: match.index === 0 || /\s/.test(text[match.index - 1]), line, column: match.index + 1 };
    if (straight !== undefined || curly !== undefined)
      return { text: curly ?? unescaped(straight), word: '', ...place };
    return { text: whole, word: arrow ? '→' : fold(whole) || '-', ...place };
  });
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text, spaced }, index) => (spaced && index > 0 ? ` ${text}` : text)).join('');
}

export function wordsOf(phrase: string): string[] {
  return tokensOf(phrase).map(({ word }) => word);
}

export function startsWith(tokens: readonly Token[], at: number, words: readonly string[]): boolean {
  return words.every((word, index) => tokens[at + index]?.word === word);
}

export function isWord(token: Token | undefined): boolean {
  return token !== undefined && WORD.test(token.word);
}
