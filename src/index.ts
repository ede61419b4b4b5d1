export { type Dice, type Roll, SeededDice } from './core/dice';
export type { StateBase } from './core/files';
export type { System } from './core/system';
export type { Outcome, Position, Request, TurnInput } from './core/turn';
export { tidy } from './engine/differences';
export { type Content, type Contents, playTurn, type TurnResult } from './engine/in-memory';
export { BadInput, type Problem } from './input/bad-input';
