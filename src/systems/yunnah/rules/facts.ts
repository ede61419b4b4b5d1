import { isRecord } from '../../../core/collections';
import { fingerprint } from '../../../core/fingerprint';
import type { Path } from '../../../core/problems';
import { type Fact, factMaker } from '../../../core/turn';
import type { BattleResult, Strike } from '../types';
import { missionName } from './missions';

export const pin = factMaker(
  'Put back the choices, results, rolls and adjustments that stood when the papers went out, or run `coin undo`.',
);

/** Pins what a side was told. Both sides may see the stored facts, so `secret` goes in only as a checksum. */
export function secretFact(name: string, summary: string, secret: unknown, path: Path, fought = false): Fact {
  return pin(name, `${summary}, checksum ${fingerprint(JSON.stringify(secret))}`, path, { fought });
}

/** Whether a mission came to a battle. */
export function oppositionFact(battle: string, isOpposed: boolean): Fact {
  return pin(`opposition to ${battle}`, isOpposed ? 'a battle' : 'none', ['adjustments']);
}

/** A result in any order of its keys and units. What is zero or empty counts as left out. */
export function resultFact(battle: string, result: BattleResult, path: Path): Fact {
  const entries = (value: unknown, at: string): string[] => {
    if (Array.isArray(value)) return value.map((unit) => `${at} ${unit}`);
    if (isRecord(value)) return Object.entries(value).flatMap(([key, inner]) => entries(inner, `${at}.${key}`));
    return value ? [`${at} ${value}`] : [];
  };
  return secretFact(`result of ${battle}`, `winner ${result.winner}`, entries(result, '').sort(), path);
}

export function reportsFact(strike: string, reports: readonly unknown[] = []): Fact {
  return secretFact(`scouting before ${strike}`, reports.length > 0 ? 'reports sent' : 'none', reports, [
    'scouting',
    strike,
  ]);
}

export function choiceFact(name: string, strike?: Strike): Fact {
  const perks = [strike?.night, strike?.artillery, strike?.uprising, strike?.hotDrop].map(Boolean);
  const summary = strike ? missionName(strike.target) : 'no attack';
  const units = strike?.units.length ? strike.units.toSorted() : undefined;
  return secretFact(`choice of ${name}`, summary, [units, perks], ['strikes', name]);
}
