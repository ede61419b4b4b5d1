import { Folder } from '../support/cli';
import { open, PHONE, published } from './browser';
import { copied, give, taken } from './commander';

function commit(folder) {
  folder.git('add', '-A');
  folder.git('commit', '-m', 'Play on');
}

async function fromThePage(folder, side, ...orders) {
  const page = await open(published(folder), `#orders/${side}`, PHONE);
  for (const order of orders) await give(page, order);
  taken(folder, side, await copied(page));
}

/** Plays turns 2 to 4 of the traced campaign, in which T1 stands in Miyan and the IFs in Safed Koh. */
export async function playOn(home: Folder) {
  home.git('init');
  home.must(0, 'post');
  commit(home);

  // RED writes on the page and ORANGE on a phone, and their battle is fought by hand.
  await fromThePage(home, 'red', 'LOGISTICS', 'ACTIVATE > In a word > all');
  taken(home, 'orange', 'hi!\n\nmarch 3 from safed koh -> miyan (1rp), then offensive miyan\n\ncheers');
  home.must(0, 'answer', '--set', 'battles.orange-2=manual');
  home.must(3, 'resolve');
  home.must(0, 'post', '--format', 'discord');
  commit(home);

  // A stand-in enters the result, in a clone.
  const file = new Folder().path('campaign.handover');
  home.must(0, 'handover', '--out', file);
  const away = new Folder();
  away.git('clone', home.dir, '.');
  away.must(0, 'handover', '--from', file);
  const result = ['vehicles-lost.T1.T-62=5', 'ifs.L1=0, 90, 90', 'outposts=held', 'objectives.red=yes'];
  away.must(0, 'answer', '--set', ...[...result, 'objectives.orange=no'].map((each) => `battles.orange-2.${each}`));
  away.must(0, 'resolve');
  expect(away.yaml('latest.yaml').red.units.T1.sp).toBe(7);
  commit(away);

  for (const message of ['1) logistics\n2) march 1A to Miyan\nactivate all', 'Sweep Miyan. Activate T1 & 1A']) {
    taken(away, 'red', message);
    await fromThePage(away, 'orange', 'PASS');
    away.must(0, 'resolve');
    away.must(0, 'post');
    commit(away);
  }

  // The result was mistyped: no tank was lost.
  away.edit('turn-02/umpire.yaml', 'T-62: 5', 'T-62: 0');
  away.must(1, 'status');
  away.must(0, 'amend', 'turn-02', '--write', '--reason', 'a mistyped result');
  commit(away);
  home.git('pull', away.dir);
  expect(home.yaml('latest.yaml')).toMatchObject({ turn: 5, red: { units: { T1: { sp: 14 } } } });
  expect(home.read('turn-02/report.md')).toContain('a mistyped result');
  home.must(0, 'replay');
}
