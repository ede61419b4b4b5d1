import type { DiceFile } from '../generated/common';
import type { PlayedTurn, ReadTurn } from './turn';

export type RevealedSeal = DiceFile & { seed: string };

/** What a turn's rolls are drawn from. Open dice have no `seal`. */
export interface TurnDice {
  seed: string;
  seal?: RevealedSeal;
}

export interface Replayed {
  played: PlayedTurn;
  dice: TurnDice;
  /** Why the turn's report was corrected, each time that it was. */
  corrections?: string[];
}

export function wordsOf({ game, orderFiles }: ReadTurn): string[] {
  return game.system.sides.map((side) => String(orderFiles[side]?.word ?? '').normalize('NFC'));
}
