import { readdirSync, readFileSync } from 'node:fs';
import { Folder, ROOT } from '../support/cli';
import { ATTACK, CAMPAIGN, hamlet, orders, played, sealedHamlet } from '../support/hamlet';

const names = (folder, reader) => readdirSync(folder.path(`outbox/${reader}`)).sort();
const texts = (folder, reader) =>
  names(folder, reader)
    .filter((name) => !/(\.png|page\.html)$/.test(name))
    .map((name) => folder.read(`outbox/${reader}/${name}`))
    .join('\n');

test("a turn opens with the seal, the deadline, new house rules and each side's orders, and git sees none of it", () => {
  const folder = sealedHamlet();
  const extra =
    'post-format: bbcode\ndeadline: Sundays\nchanges: {from-turn: 2, reason: agreed, set: {rules.pool: 24}}\n';
  folder.write({ 'campaign.yaml': folder.read('campaign.yaml') + extra });
  played(folder, 'pass').must(0, 'answer', '--set', 'deadline=Monday: https://example.org/t_2');

  const said = folder.must(0, 'post');
  expect(said).toMatch(/For everyone, in outbox.public[\s\S]*For RED alone, in outbox.red[\s\S]*For ORANGE alone/);
  expect(names(folder, 'public')).toEqual(
    ['01-map.png', '01-report.txt', '01-summary.txt', '02-map-at-start.png', '02-opening.txt', '02-page.html'].map(
      (end) => `turn-${end}`,
    ),
  );
  expect(readFileSync(folder.path('outbox/public/turn-01-map.png')).toString('latin1', 1, 4)).toBe('PNG');
  const opening = folder.read('outbox/public/turn-02-opening.txt');
  expect(opening).toContain('[b]Orders are due:[/b] Monday: [url]https://example.org/t_2[/url]');
  expect(opening).toContain(folder.yaml('turn-02/dice.yaml').hash);
  expect(opening).toContain('(agreed): The map can hold at most 24 IFs, not 30.');
  expect(texts(folder, 'red')).toMatch(/Sud Camp: RED-controlled[\s\S]*RED, turn 2\n1\. /);
  expect(texts(folder, 'orange')).toMatch(/Orders are due[\s\S]*ORANGE, turn 2\n1\. /);
  expect(folder.git('status', '--porcelain', '--untracked-files=all')).not.toContain('outbox');
});

describe('while a turn waits', () => {
  const ask = { 'campaign.yaml': `${CAMPAIGN}battles: ask\n`, ...orders(1, ATTACK) };

  test('nothing of the orders is posted before the turn is run', () => {
    const folder = hamlet().write(ask);
    folder.must(0, 'post');
    expect(names(folder, 'public')).toEqual(['turn-01-map-at-start.png', 'turn-01-opening.txt', 'turn-01-page.html']);
    expect(folder.coin('show', '--now', '--json').stdout).toContain('"at": "camp"');
    expect(folder.has('turn-01/frozen.yaml')).toBe(false);
  });

  test('the briefing and the position so far are public, without a form, and read on a phone', () => {
    const folder = hamlet().write(ask);
    folder.must(3, 'resolve');
    folder.must(0, 'answer', '--set', 'battles.red-2=manual');
    folder.must(0, 'post', '--format', 'discord');
    expect(folder.has('turn-01/briefing-red-2.md')).toBe(true);
    expect(texts(folder, 'public')).toMatch(/Briefing for battle red-2[\s\S]*Waiting for/);
    expect(texts(folder, 'public') + folder.read('turn-01/interim.md')).not.toMatch(/umpire\.yaml|^battles:/m);
    for (const name of names(folder, 'public').filter((each) => /briefing|summary/.test(each))) {
      const message = folder.read(`outbox/public/${name}`);
      expect(message.length).toBeLessThanOrEqual(2000);
      const fixedWidth = message.split('```').filter((_, index) => index % 2 === 1);
      expect(fixedWidth.join('\n')).not.toMatch(/.{45}/);
    }
    expect(JSON.parse(folder.coin('show', '--now', '--json').stdout).red.units['1A'].at).toBe('town');
    expect(JSON.parse(folder.coin('show', '--json').stdout).red.units['1A'].at).toBe('camp');
    expect(folder.must(0, 'map', '--now', '--out', 'now.svg')).toContain('turn 1, so far');

    folder.must(0, 'answer', '--set', 'battles.red-2=late');
    expect(folder.must(2, 'post')).toContain('Run `coin resolve` first');
    folder.must(0, 'resolve');
    folder.must(0, 'post', '--format', 'html');
    expect(names(folder, 'public').filter((name) => /so-far|briefing|txt/.test(name))).toEqual([]);
    folder.must(0, 'report', '--format', 'html', '--out', 'turn-1.html');
    expect(folder.read('turn-1.html')).toBe(folder.read('outbox/public/turn-01-report.html'));
  });
});

test('explain gives a ruling, also outside a campaign', () => {
  const row = /^\| J14 \| (.*?) \| ([^`*[|]*)/m.exec(readFileSync(`${ROOT}/docs/coin2-rulings.md`, 'utf8'));
  expect(new Folder().must(0, 'explain', '(ruling j14)')).toContain(
    `Coin 2, ruling J14: ${row[1]}\n\n${row[2].trim()}`,
  );
  expect(hamlet().must(2, 'explain', 'J99')).toContain('There is no ruling "J99" in Operation Coin 2');
});
