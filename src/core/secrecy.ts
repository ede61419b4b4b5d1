import type { Opaque, TurnInput, Types } from './turn';

export type HiddenValues = Readonly<Record<string, string>>;

/**
 * What one side keeps from the other until the campaign ends. A state file that says `hidden: true` leaves it out, and
 * a private hidden.yaml beside it holds it. The side's orders for the turn that led there stay private too.
 */
export interface Secrecy<T extends Types = Opaque> {
  side: T['side'];
  /** As a sentence names it: "the Garrison's guard posts". */
  what: string;
  extract(state: T['state']): HiddenValues;
  /** Returns a state that was read from its public file, with the hidden values put back. */
  restore(state: T['state'], values: HiddenValues): T['state'];
  /** Whether these orders build on the hidden values, so that the turn cannot be played without them. */
  isNeeded(input: TurnInput<T>): boolean;
}
