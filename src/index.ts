export { BadInput, type Problem } from './campaign/bad-input';
export { type Content, type Contents, playTurn, type TurnResult } from './campaign/in-memory';
export { tidy } from './campaign/meaning';
export { type Dice, type Roll, SeededDice } from './core/dice';
export type { StateBase } from './core/files';
export type { System } from './core/system';
export type { Outcome, Position, Request, TurnInput } from './core/turn';
