import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Campaign } from '../../src/campaign/folder/campaign';
import { labOf } from '../../src/lab/bots';
import { ROOT } from '../support/cli';
import { commonestShare } from './support';

describe.each(['altar-valley', 'altar-valley-umpired', 'balanced', 'karsu-highlands'])('in %s', (name) => {
  test.each([
    ['doctrine', 48],
    ['search', 32],
  ])("no draft of %s's is more than a quarter of those for a position", async (bot, seeds) => {
    const dir = join(ROOT, 'campaigns', name);
    const campaign = await Campaign.open(dir);
    const lab = await labOf(campaign.system);
    const turns = readdirSync(dir).flatMap((entry) => /^turn-(\d+)$/.exec(entry)?.[1] ?? []);
    const positions = turns.map((turn) => campaign.opening(Number(turn)).position).filter(({ file }) => !file.result);
    const shares = positions.flatMap((position) =>
      campaign.system.sides.map((side) => commonestShare(lab.bots.get(bot), position, side, seeds, 150)),
    );
    expect(shares.length).toBeGreaterThan(0);
    expect(Math.max(...shares)).toBeLessThanOrEqual(0.25);
  });
});
