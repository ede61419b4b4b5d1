import type { Dice } from './dice';
import { BadInput, type Path } from './problems';
import type { Opaque, Outcome, TurnInput, Types } from './turn';

/** A turn that an earlier release played, as today's rules take it. */
export interface OldTurn<T extends Types = Opaque> {
  /** Read with its problems ignored, since today's readers may refuse an entry that the earlier release took. */
  input: TurnInput<T>;
  umpireFile: T['umpireFile'];
  dice: Dice;
  /** Absent if today's rules refuse the turn's files. */
  outcome?: Outcome<T>;
  /** The next position as it was stored. Absent if the turn is waiting. */
  stored?: T['state'];
}

/** A rule that an earlier release had wrong. */
export interface RulesFix<T extends Types = Opaque> {
  /** What holds now, as a sentence. It is the reason of the adjustment that keeps the published result. */
  reason: string;
  /** Whether the fix can have changed this turn. A difference that no fix explains is treated as tampering. */
  affects(turn: OldTurn<T>): boolean;
}

/** Values by their dotted paths in campaign.yaml. */
export type Defaults = Readonly<Record<string, string | number | boolean>>;

/** What has changed in a system from one format to the next. */
export interface Upgrade<T extends Types = Opaque> {
  /** The old values of the defaults that have changed, under the newest format that had them. */
  formerDefaults: Readonly<Record<number, Defaults>>;
  /**
   * By key of umpire.yaml: the value that replaces a withdrawn entry, where simply deleting it would not make the turn
   * ask again.
   */
  reopened?: Readonly<Record<string, string>>;
  /** Loads the rules fixes, under the newest format whose release had the rule wrong. */
  fixes: Readonly<Record<number, () => Promise<readonly RulesFix<T>[]>>>;
}

/** Runs `play`, and returns the paths in umpire.yaml of any entries that it rejects. */
export function refusedIn(play: () => void): Path[] {
  try {
    play();
    return [];
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return error.problems.map(({ path = [] }) => path);
  }
}
