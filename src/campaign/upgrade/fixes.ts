import { SeededDice } from '../../core/dice';
import { IGNORE_PROBLEMS } from '../../core/problems';
import type { State } from '../../core/turn';
import type { ReadTurn } from '../../engine/turn';
import { ProblemList } from '../../input/problem-list';
import type { Campaign } from '../folder/campaign';
import { fixesSince } from '../folder/former-format';

/** A turn as an earlier release took it, which is also with entries of umpire.yaml that are refused today. */
export function readOldTurn(campaign: Campaign, turn: number): ReadTurn {
  const { umpire } = campaign.opening(turn);
  const { rolls, adjustments, defaulted } = umpire.file;
  const common = Object.entries({ rolls, adjustments, defaulted }).filter(([, value]) => value);
  const read = campaign.readWithOverrides(turn, { umpire: Object.fromEntries(common) });
  const answers = campaign.system.files.readUmpire(read.position, umpire.file, IGNORE_PROBLEMS);
  return { ...read, umpire, input: { ...read.input, umpire: answers } };
}

/**
 * The reason of each rules fix that can have changed a turn which the release of `format` played.
 * `stored` is its result, if it has one.
 */
export async function fixesAffecting(
  { game: { system }, input, umpire }: ReadTurn,
  seed: string,
  format: number,
  stored?: State,
): Promise<string[]> {
  const fixes = (await Promise.all(fixesSince(system, format).map((load) => load()))).flat();
  const dice = (): SeededDice => new SeededDice(seed, umpire.file.rolls);
  const outcome = new ProblemList().attempt(() => system.resolve(input, dice()));
  const met = fixes.filter((fix) => fix.affects({ input, umpireFile: umpire.file, dice: dice(), outcome, stored }));
  return met.map(({ reason }) => reason);
}
