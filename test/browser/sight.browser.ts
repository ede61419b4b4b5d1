// On a small phone, what matters stays in sight.
import { copyOf } from '../map/shipped';
import { Folder } from '../support/cli';
import { button, expectInSight, lettering, open, published, SMALL_IPHONE, SMALL_PHONE } from './browser';
import { give, ordersBox, started } from './commander';

test.each([SMALL_PHONE, SMALL_IPHONE])(
  'at a height of $viewport.height, the warning that MUs go INACTIVE is in sight under the map, and beside Copy',
  async (device) => {
    const page = await open(published(started()), '#orders/red', device);
    for (const order of [
      'MARCH > MUs > 2A > Done > Mirabad > Leave it out',
      'SWEEP > Mirabad > Done',
      'ASSAULT > Mirabad',
      'SUPPRESS > Mirabad > Done',
    ])
      await give(page, order);
    await expectInSight(page.locator('#plan .note', { hasText: 'INACTIVE next turn' }));
    await expectInSight(page.locator('.viewport'));
    await button(page, 'Copy').tap();
    await expectInSight(page.locator('#message .note', { hasText: 'INACTIVE next turn' }));
  },
);

test('a newcomer sees the advice, and learns why the game ended', async () => {
  const folder = started().edit('campaign.yaml', 'pool: 11', 'pool: 11\n  turns: 2');
  const page = await open(published(folder), '#play/red', SMALL_PHONE);
  await page.getByLabel('is played by').selectOption('pass');
  await button(page, 'Start at turn 1').tap();
  await page.locator('#advice b').waitFor();
  await give(page, 'MARCH > MUs > #1A > Done > @Shahrak > Leave it out');
  await expectInSight(page.locator('#advice'));
  await ordersBox(page).fill('LOGISTICS\nACTIVATE none');
  await button(page, 'Play the turn').tap();
  await button(page, 'On to turn 2').tap();
  await button(page, 'Take back turn 1').waitFor();
  expect(await page.innerText('#plan h2')).toBe('Turn 2 of 2: your orders as RED');
  await button(page, 'Play the turn').tap();
  await page.locator('#game', { hasText: 'It is a draw' }).waitFor();
  expect(await page.innerText('#game ul')).toMatch(/draw/);
});

test('orders that would leave the army asleep say how to wake it', async () => {
  const folder = started().edit('turn-01/state.yaml', /status: active/g, 'status: inactive');
  const page = await open(published(folder), '#orders/red', SMALL_PHONE);
  await give(page, 'LOGISTICS');
  const warning = page.locator('#plan .note', { hasText: 'ACTIVATE all' });
  await expectInSight(warning);
  await give(page, 'ACTIVATE > In a word > all');
  await warning.waitFor({ state: 'detached' });
});

describe('in the history', () => {
  let file: string;
  beforeAll(() => {
    file = published(copyOf('karsu-highlands'));
  });

  test('what is picked stays in sight, with counters that can be read', async () => {
    const page = await open(file, '#turn-1/phase-1', SMALL_PHONE);
    const expectRead = async (id) => {
      await expectInSight(page.locator('.viewport'));
      await expectInSight(page.locator('#subject h2'));
      const [label, frame] = await Promise.all(
        [`text:text-is("${id}"):below(:text-is("Karsu City"))`, '.viewport'].map((each) =>
          page.locator(each).first().boundingBox(),
        ),
      );
      expect(label.height).toBeGreaterThan(9);
      expect([label.y > frame.y, label.y + label.height < frame.y + frame.height]).toEqual([true, true]);
    };
    await lettering(page, 'Karsu City').first().tap();
    await expectRead('1A');
    await page.tap('#subjects summary');
    await page.locator('#subjects').getByRole('button', { name: /^1B/ }).tap();
    await expectRead('1B');
    expect(await page.innerText('#subject')).toMatch(/10 of 10 SP, ACTIVE/);
  });

  test('the next turn opens at its top', async () => {
    const page = await open(file, '#turn-2', SMALL_PHONE);
    await page.locator('article h2').last().scrollIntoViewIfNeeded();
    await button(page, 'Next turn').tap();
    await expectInSight(page.locator('.viewport'));
  });

  test('a laptop shows every turn and step', async () => {
    const page = await open(file, '#turn-12', { viewport: { width: 1280, height: 800 } });
    for (const strip of ['#turns', '#steps']) {
      for (const end of ['first', 'last']) await expectInSight(page.locator(`${strip} div button`)[end]());
    }
  });
});

test('the stamp covers no part of the map', async () => {
  const page = await open(published(copyOf('konrad-relief')), '#orders/german', SMALL_PHONE);
  const [stamp, map] = await Promise.all(['.stamp', '.viewport'].map((each) => page.locator(each).boundingBox()));
  expect(stamp.y + stamp.height).toBeLessThanOrEqual(map.y);
});

test("the lab's page fits, and tells five long settings apart", async () => {
  const folder = new Folder();
  folder.must(0, 'new', 'game', '--scenario', 'balanced');
  const settings = [1, 2, 3, 4, 5].map(
    (cost) => `costs.route-clearance=2,income.tax-per-population=2,costs.assault=${cost}`,
  );
  const compare = settings.flatMap((each) => ['--compare', each]);
  folder.must(
    0,
    'simulate',
    'game',
    '--games',
    '4',
    '--jobs',
    '1',
    '--red',
    'pass',
    '--orange',
    'pass',
    ...compare,
    '--html',
    'lab.html',
  );
  const page = await open(folder.path('lab.html'), '', SMALL_PHONE);
  const plots = await page
    .locator('.plot')
    .evaluateAll((all) =>
      all.map((plot) => [...plot.querySelectorAll('text')].map((text) => text.textContent).join('')),
    );
  for (const setting of settings) expect(plots.filter((text) => text.includes(setting))).toHaveLength(2);
  const colours = await page.locator('polyline').evaluateAll((all) => all.map((line) => line.getAttribute('stroke')));
  expect(new Set(colours).size).toBe(6);
  expect(
    await page
      .locator('table')
      .evaluateAll((all) => all.filter((table) => table.scrollWidth > table.clientWidth + 1).length),
  ).toBe(0);
});

test("the lab's page names the value that each plot is for", async () => {
  const folder = started();
  folder.must(
    0,
    ...'simulate --games 4 --jobs 1 --red pass --orange pass --vary pool=8..10:2 --html lab.html'.split(' '),
  );
  const page = await open(folder.path('lab.html'), '', SMALL_PHONE);
  const titles = await page.locator('.plot').evaluateAll((all) => all.map((plot) => plot.getAttribute('aria-label')));
  expect(titles.map((title) => title.endsWith('with pool=11'))).toEqual([false, true, true, true]);
  await page.getByRole('heading', { name: 'As the campaign stands, with pool=11' }).waitFor();
});
