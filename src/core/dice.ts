import alea from 'seedrandom/lib/alea';
import { fold } from './names';
import { BadInput } from './problems';
import { counted } from './words';

export interface Roll {
  name: string;
  sides: number;
  faces: number[];
  /** The umpire gave it; it was not drawn from the seed. */
  given: boolean;
}

/** A turn's dice. A name always gives the same faces, whatever else was rolled, so each roll needs its own. */
export interface Dice {
  roll(name: string, sides: number): number;
  rollMany(name: string, count: number, sides: number): number[];
  isGiven(name: string): boolean;
}

export type GivenRolls = Readonly<Record<string, number | readonly number[]>>;

/** The turn's seed under open dice. */
export function openSeed(campaignSeed: string, turn: number): string {
  return `${campaignSeed}/${turn}`;
}

/** Stored campaigns replay only while this recipe stays as it is: see docs/dice.md. */
export class SeededDice implements Dice {
  /** The rolls made so far, in order. */
  readonly made: Roll[] = [];

  constructor(
    private readonly seed: string,
    private readonly given?: GivenRolls,
  ) {}

  roll(name: string, sides: number): number {
    return this.rollMany(name, 1, sides)[0];
  }

  rollMany(name: string, count: number, sides: number): number[] {
    const key = this.givenKey(name);
    const faces = key === undefined ? this.draw(name, count, sides) : this.takeGiven(key, count, sides);
    if (!this.made.some((roll) => roll.name === name)) this.made.push({ name, sides, faces, given: key !== undefined });
    return [...faces];
  }

  isGiven(name: string): boolean {
    return this.givenKey(name) !== undefined;
  }

  private draw(name: string, count: number, sides: number): number[] {
    const stream = alea(`${this.seed}/${name}`);
    const faces: number[] = [];
    while (faces.length < count) faces.push(1 + Math.floor(stream() * sides));
    return faces;
  }

  private givenKey(name: string): string | undefined {
    return this.given && Object.keys(this.given).find((key) => fold(key) === fold(name));
  }

  private takeGiven(key: string, count: number, sides: number): number[] {
    const faces = [this.given?.[key] ?? []].flat();
    if (faces.length === count && faces.every((face) => face <= sides)) return faces;
    const message = `This roll is ${count}d${sides}. Give ${counted(count, 'number')} from 1 to ${sides}.`;
    throw new BadInput([{ file: 'umpire', path: ['rolls', key], message }]);
  }
}

/** For previews, which must tell nothing of the turn's real dice. */
export const ALL_ONES: Dice = { roll: () => 1, rollMany: (_, count) => Array(count).fill(1), isGiven: () => false };
