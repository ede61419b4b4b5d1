import { copyOf } from '../map/shipped';
import { Folder } from '../support/cli';
import { WebKit } from './webkit';

const browser = new WebKit();
beforeAll(() => browser.start());
afterEach(async () => expect(await browser.errors()).toEqual([]));
afterAll(() => browser.stop());

test("in WebKit the campaign's page steps, writes orders by the map, keeps them, and asks a bot", async () => {
  const folder = copyOf('altar-valley');
  folder.must(0, 'publish', '--out', 'page.html');
  await browser.open(folder.path('page.html'), '#turn-1/start');
  await browser.press('Next step');
  expect(await browser.read('#step h2')).toBe('Phase 1');

  await browser.press('Orders');
  await browser.press('I command RED');
  await browser.click('[data-kind=assault]');
  await browser.click('//*[name()="text"][.="Nahrin"]');
  await browser.press('Copy');
  const message = await browser.read('textarea', 'value');
  expect(message).toMatch(/^RED, turn 5\n1\. ASSAULT in Nahrin\n/);
  expect(await browser.errors()).toEqual([]);
  folder.remove('turn-05/red.yaml').must(0, 'take', '--side', 'red', Folder.with({ message }).path('message'));

  await browser.open(folder.path('page.html'), '#orders/red');
  expect(await browser.read('textarea', 'value')).toBe(message);
  await browser.press('Try it out');
  await browser.press('doctrine');
  expect(await browser.read('//pre[starts-with(., "ORANGE")][not(contains(., "1. PASS"))]')).toMatch(/^ORANGE, turn 5/);
});

test('in WebKit the lesson leads through a turn', async () => {
  const folder = new Folder();
  folder.must(0, 'learn');
  await browser.open(folder.path('learn.html'));
  await browser.press('I command RED');
  await browser.press('Start at turn 1');
  for (let phase = 1; phase <= 4; phase++) await browser.press('Give this order for me');
  await browser.press('Play the turn');
  await browser.press('On to turn 2');
  expect(await browser.read('#plan h2')).toMatch(/^Turn 2 of 15/);
});

test('in WebKit the set-up page traces a province, and keeps it', async () => {
  const folder = new Folder();
  folder.must(0, 'new', '.', '--scenario', 'blank');
  folder.must(0, 'edit');
  await browser.open(folder.path('setup.html'));
  await browser.press('Start on an empty sheet');
  await browser.press('Trace a new province');
  for (const [across, down] of ['22', '52', '55', '22']) await browser.click('.paper', [across / 10, down / 10]);
  expect(await browser.errors()).toEqual([]);
  await browser.open(folder.path('setup.html'), '#save');
  expect(await browser.read('pre')).toMatch(/name: Province 1[^}]*outline: "?\d+,\d+ \d+,\d+ \d+,\d+"?[\s}]/);
});
