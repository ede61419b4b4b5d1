export { type Dice, type Roll, SeededDice } from './core/dice';
export type { StateBase } from './core/files';
export { BadInput, type Problem } from './core/problems';
export type { Request } from './core/requests';
export type { System } from './core/system';
export type { Outcome, Position, TurnInput } from './core/turn';
export { omitEmptyDeep as tidy } from './engine/differences';
export { type Content, type Contents, playTurn, type TurnResult } from './engine/in-memory';
