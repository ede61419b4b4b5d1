import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Campaign } from '../../src/campaign/folder/campaign';
import { orderLines, withCorrections } from '../../src/campaign/history/correct';
import { replayTurn } from '../../src/campaign/history/replay';
import { Folder, ROOT } from '../support/cli';
import { ATTACK, CAMPAIGN, hamlet, orders, played, RESULT, sealedHamlet } from '../support/hamlet';

const fought = () => played(hamlet().write({ 'turn-01/umpire.yaml': RESULT }), ATTACK, 'logistics');
const WRITE = ['--write', '--reason', 'a slip'];

describe('amend corrects without an editor', () => {
  const original = fought();

  test('a result, with a preview that writes nothing', () => {
    const folder = original.copy();
    const args = ['amend', '1', '--set', 'battles.red-2.units.1A=7/10'];
    expect(folder.must(0, ...args)).toContain('SP of MU 1A: 10 → 7');
    expect(folder.contents()).toEqual(original.contents());
    folder.must(0, ...args, ...WRITE);
    expect(folder.yaml('turn-01/umpire.yaml').battles['red-2'].units).toEqual({ '1A': 70, '1B': 100 });
    expect(folder.yaml('turn-03/state.yaml').red.units['1A'].sp).toBe(7);
    folder.must(0, 'replay');
  });

  test.each([
    ['--set', 'battles.red-2.units.1A=130'],
    ['--order', 'red.1=march 1A to Nowhere'],
    ['--order', 'red.1=pass lol'],
    ['--order', 'red.9=pass'],
    ['--order', 'blue.1=pass'],
    ['--rule', 'pool=2'],
    ['--rule', 'poool=20'],
  ])('%s %s is refused, and nothing is written', (...correction) => {
    const folder = original.copy();
    expect(folder.must(2, 'amend', '1', ...correction, ...WRITE)).not.toContain('--pass-over');
    expect(folder.contents()).toEqual(original.contents());
  });

  test('an order, and the word that the dice took stays', () => {
    const folder = sealedHamlet().write(orders(1, '{march: {units: [1A], to: town}}'));
    folder.edit('turn-01/red.yaml', /$/, 'word: Tulip\n').must(0, 'resolve');
    folder.must(0, 'amend', '1', '--order', 'red.1=march 1B to Côte', ...WRITE);
    expect(folder.yaml('turn-02/state.yaml').red.units).toMatchObject({ '1A': { at: 'camp' }, '1B': { at: 'hill' } });
    expect(folder.yaml('turn-01/red.yaml').word).toBe('Tulip');
    folder.must(0, 'replay');
  });

  test('the orders of a side that was defaulted', () => {
    const folder = hamlet().write(orders(1)).remove('turn-01/orange.yaml');
    folder.write({ 'turn-01/umpire.yaml': 'defaulted: {orange: {reason: late}}\n' }).must(0, 'resolve');
    folder.must(0, 'amend', '1', '--order', 'orange.1=liberate Côte', ...WRITE);
    expect(folder.yaml('turn-02/state.yaml').spaces.hill.oppose).toBe(true);
    folder.must(0, 'replay');
  });

  test('the command that the preview names is accepted, also where a battle had other forces', () => {
    const folder = hamlet().write({ 'turn-02/umpire.yaml': RESULT.replaceAll('100', '50') });
    played(folder, 'logistics', ATTACK);
    const preview = folder.must(0, 'amend', '1', '--set', 'adjustments+={reason:  mines, add: {red.units.1A.sp: -1}}');
    const words = /coin (amend .*)/.exec(preview)[1].match(/"[^"]*"|\S+/g);
    expect(words).toContain('--keep-results');
    folder.must(0, ...words.map((word) => word.replaceAll('"', '')));
    expect(folder.yaml('turn-02/state.yaml').red.units['1A'].sp).toBe(9);
  });

  test('vehicles that a state only implies are counted', () => {
    const toe = CAMPAIGN.replace('1A: {strength: 10}', '1A: {strength: 10, toe: {BTR: 5, BRDM: 5}}');
    const result = RESULT.replace('units: {1A: 100, ', 'vehicles-lost: {1A: {BTR: 0, BRDM: 2}}, units: {');
    const folder = played(hamlet().write({ 'campaign.yaml': toe, 'turn-01/umpire.yaml': result }), ATTACK);
    const preview = folder.must(0, 'amend', '1', '--set', 'battles.red-2.vehicles-lost.1A.BTR=2');
    expect(preview).toContain('BTR counted as lost by MU 1A: 0 → 2');
    expect(preview).not.toContain('BRDM');
  });
});

describe('a house rule', () => {
  test('holds from its turn on, and can be dropped again', () => {
    const folder = played(hamlet(), 'pass');
    folder.must(2, 'amend', '2', '--rule', 'rp-cap=9', '--write');
    folder.must(0, 'amend', '2', '--rule', 'rp-cap=9', ...WRITE);
    folder.must(2, 'amend', '3', '--rule', 'rp-cap=9', ...WRITE);
    folder.must(0, 'amend', '3', '--rule', 'rp-cap=', ...WRITE);
    expect(folder.yaml('campaign.yaml').changes).toEqual([
      { 'from-turn': 2, reason: 'a slip', set: { 'rules.rp-cap': 9 } },
      { 'from-turn': 3, reason: 'a slip', remove: ['rules.rp-cap'] },
    ]);
    folder.write(orders(2)).must(0, 'resolve');
    // RED passes up to the cap of 9, and pays 1 RP for each of its three MUs.
    expect(folder.yaml('turn-03/state.yaml').red.rp).toBe(6);
    folder.must(0, 'replay');
  });

  test.each([
    ['pool: 2', 2],
    ['rp-cap: 20', 1],
  ])('%s, edited into campaign.yaml, is pointed to changes:', (rule, exit) => {
    const folder = played(hamlet(), 'pass').edit('campaign.yaml', /$/, `rules: {${rule}}\n`);
    expect(folder.must(exit, 'status')).toContain('coin amend turn-02 --rule');
  });

  test('is not suspected where a rules fix stops a campaign of the first release', () => {
    const folder = new Folder(join(ROOT, 'test/format-1/fixes/coin2-battle-order')).copy();
    expect(folder.must(2, 'status')).not.toContain('--rule');
  });

  test('is not set for the whole campaign where that would change a played turn', () => {
    const folder = played(hamlet(), 'pass');
    expect(folder.must(2, 'edit', '--set', 'rules.rp-cap=20')).toContain('would change turn 1');
    folder.must(0, 'edit', '--set', 'deadline=Sunday, 20:00 #1', 'post-format=Discord');
    expect(folder.yaml('campaign.yaml')).toMatchObject({ deadline: 'Sunday, 20:00 #1', 'post-format': 'discord' });
    expect(folder.yaml('campaign.yaml').rules).toBeUndefined();
  });
});

test.each([
  ['balanced', 'orange', 'red'],
  ['balanced', 'red', 'orange'],
  ['yunnah', 'rebels', 'garrison'],
  ['firefly', 'coalition', 'insurgents'],
  ['konrad', 'soviet', 'german'],
  ['sangin', 'blue', 'red'],
])("a surrender in %s by %s needs none of the winner's orders", (scenario, loser, winner) => {
  const folder = new Folder();
  folder.must(0, 'new', '.', '--scenario', scenario);
  folder.write({ 'note.txt': 'We surrender.\n' }).must(0, 'take', '--side', loser, 'note.txt');
  expect(JSON.parse(folder.coin('status', '--json').stdout)).toMatchObject({ next: 'coin resolve turn-01' });
  folder.must(0, 'resolve');
  expect(folder.yaml('turn-02/state.yaml').result).toEqual({ winner, reason: 'surrender' });
  expect(folder.read('turn-01/report.md')).not.toMatch(/defaulted/);
  folder.must(0, 'replay');
  folder.must(0, 'post');
  folder.must(0, 'publish');
});

test('a reply to a waiting turn is pointed to its question, and never to undo', () => {
  const folder = new Folder();
  folder.must(0, 'new', '.', '--scenario', 'yunnah');
  const take = (exit, side, text) => folder.write({ 'note.txt': text }).must(exit, 'take', '--side', side, 'note.txt');
  take(0, 'garrison', 'Deploy Awesome to the mines');
  take(0, 'rebels', 'Scout the mines with Raven');
  folder.must(3, 'resolve');
  for (const side of ['rebels', 'garrison']) {
    const refusal = take(2, side, 'Attack the mines with Griffin at night');
    expect(refusal).toMatch(/Owed by .*Rebels.*`coin answer`/);
    expect(refusal).not.toContain('undo');
  }
});

test.each(readdirSync(join(ROOT, 'campaigns')))('in %s, an order that is typed again changes nothing', async (name) => {
  const campaign = await Campaign.open(join(ROOT, 'campaigns', name));
  for (const turn of campaign.resolvedTurns.slice(0, 4)) {
    const order = campaign.system.sides
      .filter((side) => campaign.has(turn, side))
      .flatMap((side) =>
        orderLines(campaign, turn, side)
          .slice(0, 1)
          .map((line) => `${side}.1=${line.replace('1. ', '')}`),
      );
    const corrected = withCorrections(campaign, turn, { order });
    expect(corrected.drafts.size).toBe(order.length);
    expect(replayTurn(corrected, turn).discrepancy).toBeUndefined();
  }
});
