import { cpSync, readdirSync } from 'node:fs';
import { Campaign } from '../../src/campaign/folder/campaign';
import { resultPosts } from '../../src/campaign/post';
import { ordersOfMessage } from '../../src/engine/message';
import { guidePost, openingPosts } from '../../src/engine/opening-posts';
import { positionKnownTo } from '../../src/engine/turn';
import { toPosts } from '../../src/report/discord';
import { toText } from '../../src/report/text';
import { Folder, ROOT } from '../support/cli';
import { ATTACK, CAMPAIGN, hamlet, orders, played, sealedHamlet } from '../support/hamlet';

const PLAYED = [
  'balanced',
  'altar-valley-umpired',
  'konrad-relief',
  'firefly-sarband',
  'yunnah-sindh',
  'sangin-village',
];

/** The text of the one file of a reader whose name holds `part`. */
function posted(folder, reader, part) {
  const names = readdirSync(folder.path(`outbox/${reader}`)).filter((name) => name.includes(part));
  expect(names).toHaveLength(1);
  return folder.read(`outbox/${reader}/${names[0]}`);
}

describe.each(PLAYED)('in every turn of %s', (name) => {
  const open = () => Campaign.open(`${ROOT}/campaigns/${name}`);

  test('the summary fits two messages uncut, and cites nothing', async () => {
    const campaign = await open();
    for (const turn of campaign.resolvedTurns) {
      const messages = toPosts(resultPosts(campaign, turn)[0].message);
      expect(messages.length).toBeLessThanOrEqual(2);
      expect(messages.join('\n')).not.toMatch(/cut short|\(rulings? |undefined|:\*\* *$|rules\./m);
    }
  });

  test("a side gets one message, whose example is taken as it stands and is not the enemy's to see", async () => {
    const campaign = await open();
    for (const turn of campaign.turnFolders) {
      const opening = campaign.opening(turn);
      const [notice, ...own] = openingPosts(opening, undefined, false);
      expect(own.map(({ reader }) => reader)).toEqual(campaign.system.sides);
      expect(notice.message.blocks.map(({ kind }) => kind)).not.toContain('code');
      for (const { reader, message } of own) {
        expect(toPosts(message)).toHaveLength(1);
        const { text } = message.blocks.find((block) => block.kind === 'code');
        const { orders: taken } = ordersOfMessage(opening, reader, { name: 'example', text });
        const book = campaign.system.orders;
        for (const [index, order] of taken.entries()) {
          if (book.forms[reader].find(({ kind }) => kind === order.kind).required) continue;
          expect(book.runs(book.scene(positionKnownTo(opening, reader), reader, taken.slice(0, index)), order)).toBe(
            true,
          );
        }
        expect(toText(guidePost(opening, reader).message)).not.toMatch(/Not possible|undefined/);
      }
    }
  });
});

test("RED's example wakes its INACTIVE MUs, and earns no warning", () => {
  const folder = hamlet().write({
    ...orders(1),
    'turn-01/red.yaml': 'turn: 1\noperations: [pass]\nactivate: none\n',
  });
  folder.must(0, 'resolve');
  folder.must(0, 'post', '--format', 'discord');
  const [, example] = posted(folder, 'red', 'how-to-order').split('```');
  expect(example).toContain('ACTIVATE all');
  expect(folder.write({ 'red.txt': example }).must(0, 'take', '--side', 'red', 'red.txt')).toContain('No warnings');
});

test('the summary says who did what, what a battle cost, and why the meter moved', () => {
  const result =
    '{units: {1A: 50, 1B: 100}, ifs: {L1: [0, 0, 0, 100]}, roe: [mosque], civilians: 12, report: "https://example.org/aar"}';
  const folder = hamlet().write({
    ...orders(1, ATTACK, '{rally: beyond}'),
    'turn-01/umpire.yaml': `battles: {red-2: ${result}}\npenalties: {orange: No technicals}\n`,
  });
  folder.must(0, 'post');
  expect(posted(folder, 'public', 'opening')).toContain('ORANGE has a lasting penalty from now on: No technicals');
  expect(posted(folder, 'red', 'guide')).toContain('ASSAULT (5 RP)');
  folder.must(0, 'resolve');
  folder.must(0, 'post');
  const summary = posted(folder, 'public', 'summary');
  expect(summary).toContain('Phase 1, RALLY: beyond recruits 1 IF.');
  expect(summary).toContain('Phase 1, MARCH: 1A and 1B move from Sud Camp to Бáзар.');
  expect(summary).toMatch(/ASSAULT in Бáзар .* ORANGE loses 3 IFs and RED 5 SP\. Report: https:\/\/example.org\/aar/);
  expect(summary).toMatch(
    /Meter 25 → 22\.\n\n- Down 1 as RED broke the rules .* a mosque\.\n- Down 2 as RED killed 12 civilians/,
  );
  expect(summary).toContain('No technicals');
  expect(posted(folder, 'orange', 'turn-02')).toContain('Your penalty: No technicals');
});

test.each([
  ['konrad-relief', 'turn-02', 'battles.B2'],
  ['firefly-sarband', 'turn-02', 'engagements.pass'],
  ['yunnah-sindh', 'turn-03', 'battles.strike-1'],
])('a battle of %s links to its after-action report', (name, turn, battle) => {
  const folder = new Folder();
  cpSync(`${ROOT}/campaigns/${name}`, folder.dir, { recursive: true });
  folder.must(0, 'amend', turn, '--set', `${battle}.report=https://example.org/aar`, '--write', '--reason', 'a link');
  folder.must(0, 'post', turn, '--format', 'bbcode');
  expect(posted(folder, 'public', 'summary')).toMatch(/\. Report: \[url.*https:\/\/example.org\/aar/);
});

test('a coming rule is announced, and a coming unit only when it comes', () => {
  const changes = `changes:
  - {from-turn: 2, reason: agreed, set: {rules.costs.assault: 4}}
  - {from-turn: 2, reason: a surprise, set: {units.1B.strength: 12}}\n`;
  const folder = hamlet().write({ 'campaign.yaml': CAMPAIGN + changes });
  folder.must(0, 'post');
  expect(posted(folder, 'public', 'opening')).toContain('Coming in turn 2 (agreed): ASSAULT now costs 4 RP, not 5.\n');
  played(folder, 'pass').must(0, 'post');
  expect(posted(folder, 'public', 'opening')).toContain('not 5. Strength of 1B is now 12, not 10.');
});

test("the posts link to the campaign's page, which is kept up to date, and refuse an address that is none", () => {
  const folder = hamlet().write({ 'campaign.yaml': `${CAMPAIGN}page: https://example.org/hamlet/\n` });
  folder.must(0, 'post');
  expect(posted(folder, 'orange', 'how-to-order')).toContain('https://example.org/hamlet/#orders/orange');
  played(folder, 'pass').must(0, 'post');
  expect(folder.read('index.html')).toContain('1 turn played');
  expect(folder.edit('campaign.yaml', 'https://', '').must(2, 'post')).toMatch(/^campaign\.yaml:15:7: /);
});

test('only a side that owes orders is reminded', () => {
  const folder = hamlet().write({ 'turn-01/red.yaml': orders(1)['turn-01/red.yaml'] });
  folder.must(0, 'post', '--remind');
  expect(posted(folder, 'orange', 'reminder')).toContain('still waiting for your orders for turn 1');
  expect(readdirSync(folder.path('outbox/red')).join()).not.toContain('reminder');
});

test('a reopened turn is announced with why and its new seal, until it is played', () => {
  const folder = played(sealedHamlet(), 'pass');
  folder.must(0, 'undo', '--reason', 'orders were in my spam folder');
  folder.must(0, 'post');
  expect(posted(folder, 'public', 'reopened')).toContain('Why: orders were in my spam folder');
  expect(posted(folder, 'public', 'opening')).toContain(folder.yaml('turn-01/dice.yaml').hash);
  folder.must(0, 'resolve');
  expect(folder.must(0, 'post')).not.toContain('reopened');
});

test('each correction is announced with what it changed', () => {
  const folder = played(hamlet(), '{march: {units: [1A], to: hill}}', 'pass');
  folder.edit('turn-01/red.yaml', '1A', '1B').must(0, 'amend', 'turn-01', '--write', '--reason', 'I misread 1B');
  folder.edit('turn-01/red.yaml', 'hill', 'town').must(0, 'amend', 'turn-01', '--write', '--reason', 'and the place');
  folder.must(0, 'post');
  expect(posted(folder, 'public', 'correction.')).toMatch(
    /I misread 1B[\s\S]*1A: Côte → Sud Camp[\s\S]*1B: Sud Camp → Côte/,
  );
  expect(posted(folder, 'public', 'correction-2.')).toMatch(/and the place[\s\S]*1B: Côte → Бáзар/);
  expect(posted(folder, 'public', 'correction-2-report')).toContain('Hamlet: turn 1');
});

test("the last turn's closing post looks back on the battles, the losses and the meter", () => {
  const folder = hamlet().write({
    'campaign.yaml': `${CAMPAIGN}rules: {turns: 2}\n`,
    'turn-01/umpire.yaml': 'battles: {red-2: {units: {1A: 50, 1B: 100}, ifs: {L1: [0, 0, 0, 100]}, civilians: 5}}\n',
  });
  played(folder, ATTACK, 'pass').must(0, 'post');
  const closing = posted(folder, 'public', 'closing');
  expect(closing).toMatch(/a draw after turn 2[\s\S]*25 → 24 → 24\n[\s\S]*ORANGE's IFs: 3\n- RED's SP: 5\n\n/);
  expect(closing).toContain('Turn 1: ASSAULT in Бáзар');
  expect(readdirSync(folder.path('outbox/red'))).toEqual([]);
});

test("the answer to a message is filed for its side in the campaign's format, in place of the last one", () => {
  const folder = hamlet().write({
    'campaign.yaml': `${CAMPAIGN}post-format: bbcode\n`,
    'first.txt': '1. Logistics\nActivate all\nunless it rains\n',
    'second.txt': '1. March 1A to Côte\nActivate all\n',
  });
  folder.must(2, 'take', '--side', 'red', 'first.txt');
  expect(posted(folder, 'red', 'reply')).toMatch(/^\[u\]\[b\]Hamlet[\s\S]*not taken[\s\S]*unless it rains/);
  folder.must(0, 'take', '--side', 'red', 'second.txt');
  expect(readdirSync(folder.path('outbox/red'))).toEqual(['turn-01-receipt.txt']);
  folder.must(0, 'post');
  expect(posted(folder, 'red', 'receipt')).toContain('MARCH 1A to Côte');
  expect(Object.keys(folder.in('outbox').contents()).filter((name) => name.includes('receipt'))).toHaveLength(1);
});

test("a reply that quotes the enemy's message is withdrawn once that is taken as the enemy's", () => {
  const folder = hamlet().write({ 'mail.txt': 'Pass\nWe strike at dawn next week\n' });
  folder.must(2, 'take', '--side', 'red', 'mail.txt');
  expect(posted(folder, 'red', 'reply')).toContain('strike at dawn');
  folder.must(0, 'take', '--side', 'orange', '--pass-over', 'mail.txt');
  folder.must(0, 'post');
  expect(Object.values(folder.in('outbox/red').contents()).join()).not.toContain('strike at dawn');
});
