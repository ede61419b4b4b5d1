import { inflateRawSync } from 'node:zlib';
import { unpack } from '../../src/report/page/pack';
import { Folder } from '../support/cli';

function started(scenario) {
  const folder = new Folder();
  folder.must(0, 'new', '.', '--scenario', scenario);
  return folder;
}

function dataOf(folder) {
  folder.must(0, 'edit', '--out', 'setup.html');
  const [, packed] = /<script id="data"[^>]*>([^<]*)/.exec(folder.read('setup.html'));
  return unpack(String(inflateRawSync(Buffer.from(packed, 'base64'))));
}

test('the page holds the two public files and no secret, and only the drawing is open once a turn waits', () => {
  const folder = started('blank').write({
    'turn-01/red.yaml':
      'turn: 1\nword: hush-hush\noperations: [{march: {units: 1A, to: valley}}, {sweep: valley}, {assault: valley}]\nactivate: all\n',
    'turn-01/orange.yaml': 'turn: 1\noperations: []\n',
    'turn-01/umpire.yaml': 'notes: hush-hush\nbattles: {red-3: manual}\n',
  });
  const data = dataOf(folder);
  expect(data).toMatchObject({
    campaign: { path: 'campaign.yaml', text: folder.read('campaign.yaml') },
    state: { path: 'turn-01/state.yaml', text: folder.read('turn-01/state.yaml') },
    drawingOnly: false,
    isExample: true,
  });
  const [secret] = /[0-9a-f]{32,}/.exec(folder.read('.secret/dice'));
  expect(JSON.stringify(data) + folder.read('setup.html')).not.toMatch(new RegExp(`hush-hush|${secret}`));
  folder.must(3, 'resolve');
  expect(dataOf(folder).drawingOnly).toBe(true);
});

test('where there is no campaign, the page starts from the blank one', () => {
  const data = dataOf(new Folder());
  expect([data.folder, data.isExample]).toEqual([undefined, true]);
  expect(data.campaign.text).not.toContain('seed:');
});

test('it refuses a game without a map, a file that is not YAML, and a wrong folder or name', () => {
  const mapless = started('yunnah');
  expect(mapless.must(2, 'edit', '--out', 'setup.html')).toContain('has no map');
  const folder = started('blank').write({ 'turn-01/state.yaml': 'turn: [1\n' });
  expect(folder.must(2, 'edit', '--out', 'setup.html')).toMatch(/state.yaml:1:\d+/);
  expect(folder.must(2, 'edit', 'elsewhere', '--out', 'setup.html')).toContain('no such folder');
  expect(folder.must(2, 'edit', '--out', 'campaign.yaml')).toContain('.html');
  expect([mapless.has('setup.html'), folder.has('setup.html')]).toEqual([false, false]);
});
