import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readEditions } from '../../src/engine/editions';
import { carryOver, readStoredState } from '../../src/engine/position';
import { Source } from '../../src/input/source';

/** Every stored position of a campaign in which orders can be given. */
export function positionsIn(system, dir: string) {
  const source = (path: string) => new Source(path, readFileSync(join(dir, path), 'utf8'));
  const game = { system, editions: readEditions(system, source('campaign.yaml')) };
  return readdirSync(dir)
    .filter((name) => name.startsWith('turn-'))
    .map(
      (name) => carryOver(game, readStoredState(game, source(`${name}/state.yaml`)), source('campaign.yaml')).snapshot,
    )
    .filter(({ file }) => !file.result);
}
