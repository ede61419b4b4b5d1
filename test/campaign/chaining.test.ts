import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Campaign } from '../../src/campaign/folder/campaign';
import { resolvedTurn } from '../../src/campaign/history/replay';
import { ROOT } from '../support/cli';

const dirs = ['campaigns', 'test/format-2'].flatMap((within) =>
  readdirSync(join(ROOT, within)).map((name) => `${within}/${name}`),
);

// A replay hands each state on in memory, to save reading its file. That must make no difference.
test.each(dirs)('%s gives the same events and facts from a state in memory as from its file', async (dir) => {
  const told = (campaign, turn) => {
    const { events, facts } = resolvedTurn(campaign, turn).played.outcome;
    return { turn, events, facts };
  };
  const chained = await Campaign.open(join(ROOT, dir));
  expect(chained.resolvedTurns.length).toBeGreaterThan(2);
  for (const turn of chained.resolvedTurns) {
    expect(told(chained, turn)).toEqual(told(await Campaign.open(join(ROOT, dir)), turn));
  }
});
