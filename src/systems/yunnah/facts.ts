import { fingerprint } from '../../core/fingerprint';
import type { Path } from '../../core/problems';
import type { Fact } from '../../core/turn';
import { missionName } from './requests';
import type { Strike } from './types';

/**
 * Pins what a side was told. Facts are stored where both sides may see them, so `secret` goes in only as a
 * checksum. Its form is part of the format of frozen.yaml.
 */
export function told(name: string, summary: string, secret: unknown, path: Path, fought = false): Fact {
  return {
    name,
    value: `${summary}, checksum ${fingerprint(JSON.stringify(secret))}`,
    binding: true,
    fought,
    path,
    mend: 'Put back the choices, results, rolls and adjustments that stood when the papers went out.',
  };
}

export function reportsTold(strike: string, reports: readonly unknown[] = []): Fact {
  return told(`scouting before ${strike}`, reports.length > 0 ? 'reports sent' : 'none', reports, ['scouting', strike]);
}

export function choiceTold(name: string, strike?: Strike): Fact {
  const perks = [strike?.night, strike?.artillery, strike?.uprising, strike?.['hot-drop']].map(Boolean);
  const summary = strike ? missionName(strike.target) : 'no attack';
  return told(`choice of ${name}`, summary, [strike?.units?.toSorted(), perks], ['strikes', name]);
}
