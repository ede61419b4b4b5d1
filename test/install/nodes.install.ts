// The one build, under each version of Node that users have.
import * as fs from 'node:fs';
import { nodeAt } from '../../scripts/tools';
import { CachedCoin } from './cache';

test.each(['20.19.0', '20', '22', '24'])('Node %s replays every shipped campaign, and accepts its cache', (version) => {
  const coin = new CachedCoin();
  const first = coin.replay(nodeAt(version));
  const made = coin.writtenAt();
  expect(made.length).toBeGreaterThan(5);
  expect(coin.replay(nodeAt(version))).toBe(first);
  expect(coin.writtenAt()).toEqual(made);
});

test('an upgrade of Node in the same place does not use the old cache, which V8 itself would accept', () => {
  const coin = new CachedCoin();
  const node = coin.home.path('node');
  fs.copyFileSync(nodeAt('20.19.0'), node);
  const first = coin.replay(node);
  const made = coin.writtenAt();
  fs.copyFileSync(nodeAt('20'), node);
  expect(coin.replay(node)).toBe(first);
  expect(coin.writtenAt().filter((time) => made.includes(time))).toEqual([]);
});
