import type { Page } from 'playwright-core';
import { copyOf, SHIPPED, twoProvinces } from '../map/shipped';
import { button, DEVICES, expectInSight, expectUsable, lettering, open, PHONE, press, published } from './browser';

/** Waits until these are the turn and the step that the page marks as current, and the report is that turn's. */
async function expectAt(page: Page, turn: number, step: string): Promise<void> {
  await page.locator('#turns [aria-current]', { hasText: new RegExp(`^${turn}$`) }).waitFor();
  await page.locator('#steps [aria-current]', { hasText: step }).waitFor();
  await page.locator('article h2', { hasText: new RegExp(`turn ${turn}$`) }).waitFor();
}

async function isWithin(
  page: Page,
  selector: string,
  frame = { x: 0, y: 0, ...page.viewportSize() },
): Promise<boolean> {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return x >= frame.x && y >= frame.y && x + width <= frame.x + frame.width && y + height <= frame.y + frame.height;
}

describe('the page of a whole campaign', () => {
  let file: string;
  beforeAll(() => {
    file = published(copyOf('karsu-highlands'));
  });

  test.each([
    ['', 15],
    ['#turn-99/nothing/%E0%A4%A', 15],
    ['#orders/red', 15],
    ['#turn-08', 8],
  ])('given the address "%s", opens at the end of turn %i', async (hash, turn) => {
    await expectAt(await open(file, hash), turn, 'Whole turn');
  });

  test('says that it lacks a turn that is asked for', async () => {
    const page = await open(file, '#turn-16');
    expect(await page.getByRole('alert').innerText()).toMatch(/^This page has no turn 16, so it shows turn 15/);
    await button(page, 'Previous turn').click();
    await page.getByRole('alert').waitFor({ state: 'detached' });
  });

  test('lists the units in order, by id, until Esc is pressed', async () => {
    const page = await open(file, '#turn-2/start');
    await page.click('#subjects summary');
    await page.locator('#subjects button').first().waitFor();
    expect(
      (await page.locator('#subjects .choices').last().locator('button').allInnerTexts())
        .slice(0, 3)
        .map((text) => text.slice(0, 2)),
    ).toEqual(['1A', '1B', '1C']);
    await page.keyboard.press('Escape');
    expect(await page.getAttribute('#subjects', 'open')).toBeNull();
  });

  test('shows the pieces where each phase left them', async () => {
    // RED's first order of turn 1 marches 1A, 1B and 1C from Ovash to Karsu City.
    const page = await open(file, '#turn-1/start');
    expect(await button(page, 'Previous step').isDisabled()).toBe(true);
    expect(await lettering(page, 'Ovash').allTextContents()).toContain('1A');
    await button(page, 'Next step').click();
    await expectAt(page, 1, 'Phase 1');
    expect(await lettering(page, 'Ovash').allTextContents()).not.toContain('1A');
    expect(await lettering(page, 'Karsu City').allTextContents()).toContain('1A');
    expect(await page.innerText('#step')).toMatch(/1A, 1B and 1C .* Karsu City/);
  });

  test('tells of a phase that has only attacks', async () => {
    const page = await open(file, '#turn-15/phase-4');
    expect(await page.innerText('#step')).toMatch(/AMBUSH[\s\S]*ASSAULT/);
  });

  test('steps by keys and buttons, and Back undoes each step and each pick', async () => {
    const page = await open(file, '#turn-3');
    await expectAt(page, 3, 'Whole turn');
    await page.keyboard.press('ArrowRight');
    await expectAt(page, 4, 'Start');
    await page.keyboard.press('Shift+ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    await expectAt(page, 3, 'Propaganda Turn');
    await button(page, '12').click();
    await button(page, 'Battles').click();
    await lettering(page, 'Ovash').last().click();
    await page.reload();
    await expectAt(page, 12, 'Battles');
    expect(await page.innerText('#subject h2')).toBe('Ovash');
    await page.goBack();
    await page.locator('#subject').waitFor({ state: 'detached' });
    await page.goBack();
    await expectAt(page, 12, 'Whole turn');
  });

  test('tells what is in a space, in sight however far the report was scrolled', async () => {
    const page = await open(file, '#turn-1/start');
    await page.locator('article h2').last().scrollIntoViewIfNeeded();
    await lettering(page, 'Ovash').filter({ hasText: 'Ovash' }).click();
    expect(await page.innerText('#subject')).toMatch(/MU 1A.*: 10 of 10 SP, ACTIVE/);
    expect(await isWithin(page, '#subject h2', { x: 0, y: 45, width: 1400, height: 855 })).toBe(true);
    await page.keyboard.press('ArrowRight');
    expect(await page.innerText('#subject')).not.toContain('MU 1A');
    expect(page.url()).toMatch(/#turn-1\/phase-1\/ovash$/);
    const name = await page.locator('text:text-is("Salt Flats")').boundingBox();
    await page.mouse.click(name.x, name.y + 40);
    expect(await page.innerText('#subject h2')).toBe('Salt Flats');
  });

  test('the list of spaces leaves the arrow keys and Esc to the page', async () => {
    const page = await open(file, '#turn-2/start');
    await press(page.locator('#subjects summary'));
    await press(button(page, 'Ovash'));
    await page.keyboard.press('ArrowRight');
    await expectAt(page, 2, 'Phase 1');
    expect(await page.innerText('#subject h2')).toBe('Ovash');
    await page.keyboard.press('Escape');
    expect(await page.isHidden('#subject')).toBe(true);
  });

  test('follows a unit through the campaign', async () => {
    const page = await open(file, '#turn-1/start/ovash');
    await page.locator('#subject').getByRole('button', { name: '1B' }).click();
    await page.keyboard.press('ArrowRight');
    expect(await page.innerText('#subject .choices')).toMatch(/It stands in\s+Karsu City/);
    await page.click('text=Through the campaign');
    await page.locator('.subject-history a').last().click();
    expect(page.url()).toMatch(/#turn-1\d\/whole-turn\/1B$/);
  });

  test('opens a cited ruling over the view, and returns to it', async () => {
    const page = await open(file, '#turn-15/battles');
    await page.locator('article a:text-is("E1")').first().click();
    expect(await page.innerText('dialog')).toMatch(/^Ruling E1[\s\S]*nearest/);
    await expectUsable(page);
    await page.keyboard.press('Escape');
    await page.waitForURL(/#turn-15\/battles$/);
    await expectAt(page, 15, 'Battles');
  });

  test('plots the meter from the start to the end, also after a reload', async () => {
    const page = await open(file, '#turn-2');
    await page.click('text=Plots');
    await page.reload();
    const points = page.locator('main > .plots .plot[aria-label="Propaganda Meter"] circle');
    await points.first().waitFor();
    expect(await points.count()).toBe(16);
    expect(await points.first().textContent()).toBe('Meter: 25 (after turn 0)');
    await expectUsable(page);
    await page.goBack();
    await expectAt(page, 2, 'Whole turn');
  });

  test('on a phone, zooms to the chosen space, and can be pinched and dragged', async () => {
    const page = await open(file, '#turn-12', PHONE);
    const name = 'text:text-is("Uzun Pass")';
    const width = async () => (await page.locator(name).boundingBox()).width;
    const whole = await width();
    await page.tap('#subjects summary');
    await button(page, 'Uzun Pass').tap();
    await button(page, 'Zoom in').tap();
    const frame = await page.locator('.viewport').boundingBox();
    expect(await width()).toBeGreaterThan(whole * 3);
    expect(await isWithin(page, name, frame)).toBe(true);
    await button(page, 'Whole map').tap();
    expect(await width()).toBeLessThan(whole * 1.1);
    const touch = await page.context().newCDPSession(page);
    const y = (await page.locator('.viewport').boundingBox()).y + 100;
    for (const [type, apart] of [
      ['touchStart', 20],
      ['touchMove', 40],
      ['touchMove', 60],
      ['touchEnd', 0],
    ]) {
      const touchPoints = apart ? [180 - apart, 180 + apart].map((x) => ({ x, y })) : [];
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    expect(await width()).toBeGreaterThan(whole * 2.5);
    const [top, scrolled] = [(await page.locator(name).boundingBox()).y, await page.evaluate('scrollY')];
    for (const [type, by] of [['touchStart', 0], ['touchMove', -30], ['touchMove', -60], ['touchEnd']]) {
      await touch.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: by === undefined ? [] : [{ x: 180, y: y + by }],
      });
    }
    expect((await page.locator(name).boundingBox()).y).toBeCloseTo(top - 60, 0);
    expect(await page.evaluate('scrollY')).toBe(scrolled);
  });

  test('on a phone, no table hides a column', async () => {
    const page = await open(file, '#turn-12', PHONE);
    await page.locator('table.stacked').first().waitFor();
    const hiding = await page
      .locator('table')
      .evaluateAll((all) => all.filter((table) => table.scrollWidth > table.clientWidth + 1).length);
    expect(hiding).toBe(0);
  });

  test.each(DEVICES)('is usable %s', async (_, device) => {
    const page = await open(file, '#turn-12/phase-4/karsu-city', device);
    await press(page.locator('.legend summary'));
    await expectUsable(page);
  });

  test('the notice to ask for a link stays if the script fails, and goes once it runs', async () => {
    const page = await open(file);
    const notice = page.getByText('Ask the coordinator for a link');
    await page.locator('#turns').waitFor();
    expect(await notice.count()).toBe(0);
    await page.addInitScript(`delete window.TextDecoder;
      for (const type of ['error', 'unhandledrejection'])
        addEventListener(type, (event) => { event.preventDefault(); window.hasFailed = true; });`);
    await page.reload();
    await page.waitForFunction(() => 'hasFailed' in window);
    await expectInSight(notice);
  });

  test('without scripts, still has every report, its rulings and the plots', async () => {
    const page = await open(file, '', { javaScriptEnabled: false });
    expect(await page.innerText('.note')).toContain('Ask the coordinator for a link');
    expect(await page.locator('article:visible').count()).toBe(15);
    expect(await page.locator('#turn-15 a[href="#ruling-E1"]').count()).toBeGreaterThan(0);
    expect(await page.innerText('#ruling-E1 + dd')).toContain('nearest');
    expect(await page.isVisible('.plot[aria-label="Propaganda Meter"]')).toBe(true);
  });
});

test.each(SHIPPED.filter((name) => name !== 'karsu-highlands'))(
  'every step of %s shows, and fits a phone',
  async (name) => {
    const page = await open(published(copyOf(name)), '#turn-1/start', PHONE);
    await page.locator('#steps').waitFor();
    const steps = await page.evaluate<{ width: number; text: number }[]>(`(async () => {
    const next = document.querySelector('[aria-label="Next step"]');
    const look = () => ({ width: document.documentElement.scrollWidth, text: document.querySelector('.stage').textContent.length });
    const steps = [look()];
    while (next.ariaDisabled !== 'true') {
      next.click();
      await new Promise(requestAnimationFrame);
      steps.push(look());
    }
    return steps;
  })()`);
    expect(steps.length).toBeGreaterThanOrEqual(2 * (await page.locator('#turns div button').count()));
    expect(steps.filter(({ width, text }) => width > 375 || text < 100)).toEqual([]);
  },
);

test('a campaign with no resolved turn shows its opening position', async () => {
  const page = await open(published(twoProvinces()));
  expect(await page.innerText('article')).toContain('No turn has been resolved yet');
  expect(await lettering(page, 'West').allTextContents()).toContain('1A');
});

test('in mid-turn, the page opens at the turn so far and takes no orders', async () => {
  const folder = copyOf('altar-valley').write({ 'turn-05/umpire.yaml': 'battles: {red-3: manual}' });
  folder.must(3, 'resolve');
  const page = await open(published(folder), '#orders/red', PHONE);
  await page.getByText('Turn 5 has begun, so its orders are closed.').waitFor();
  expect(await page.locator('nav[aria-label=Views] a').allInnerTexts()).toEqual(['History', 'Play a bot', 'Plots']);
  expect(await page.innerText('article')).toMatch(/^Altar Valley: turn 5, so far[\s\S]*Waiting for/);
  expect(await lettering(page, 'Nahrin').allTextContents()).toContain('ASSAULT');
  await expectUsable(page);
});

test('a result that is entered but not yet resolved leaves the turn so far on the page', async () => {
  const folder = copyOf('altar-valley').write({ 'turn-05/umpire.yaml': 'battles: {red-3: manual}' });
  folder.must(3, 'resolve');
  const page = await open(published(folder.write({ 'turn-05/umpire.yaml': 'notes: hush-hush' })));
  expect(await page.innerText('article')).toMatch(/^Altar Valley: turn 5, so far[\s\S]*Waiting for/);
  expect(await page.locator('article table').count()).toBeGreaterThan(0);
  expect(await page.content()).not.toContain('hush-hush');
});

test("a waiting turn's moves and losses are in a unit's history", async () => {
  const folder = twoProvinces().edit(
    'turn-01/state.yaml',
    /$/,
    'orange: {rp: 9}\nspaces: {west: {active: {L1R: 3}}, east: {active: {L1: 1}}}\n',
  );
  folder.edit('campaign.yaml', '{1A: {strength: 10}}', '{1A: {strength: 10}, 1B: {strength: 10}}');
  folder.edit('turn-01/state.yaml', 'units: {', 'units: {1B: {at: east}, ');
  folder.write({
    'turn-01/orange.yaml': 'turn: 1\noperations: [{offensive: west}, {offensive: east}]\n',
    'turn-01/red.yaml': 'turn: 1\noperations: []\nactivate: all\n',
    'turn-01/umpire.yaml': 'battles: {orange-2: manual}',
  });
  folder.must(3, 'resolve');
  const page = await open(published(folder), '#turn-1/so-far/1A');
  expect(await page.innerText('#subject')).toMatch(/In turn 1\s+SP of MU 1A: 10 → \d\./);
});

test("changes to the campaign and the open turn's adjustments are in a unit's history, as in `log` and `show`", async () => {
  const changes = 'changes: {from-turn: 2, reason: Winter, set: {units.1A.strength: 8, units.2A: {strength: 5}}}\n';
  const folder = twoProvinces({ keys: changes });
  folder.must(0, 'resolve');
  folder.write({ 'turn-02/umpire.yaml': 'adjustments: {when: before, reason: hush-hush, set: {red.units.1A.sp: 3}}' });
  const page = await open(published(folder), '#turn-2/umpire-before/1A');
  expect(await page.innerText('#subject')).toMatch(/3 of 8 SP[\s\S]*Winter.*drops from 10 SP[\s\S]*8 → 3/);
  expect(await page.innerText('main')).not.toContain('hush-hush');
  expect(JSON.parse(folder.must(0, 'show', '--json')).red.units['1A'].sp).toBe(3);
  folder.write({
    'turn-02/red.yaml': 'turn: 2\noperations: []\nactivate: all\n',
    'turn-02/orange.yaml': 'turn: 2\noperations: []\n',
  });
  folder.must(0, 'resolve');
  expect(folder.must(0, 'log', '2A')).toMatch(/Winter[\s\S]*2A\s+arrives/);
});

test('a unit that a change removes has that in its history', async () => {
  const folder = twoProvinces({ keys: 'changes: {from-turn: 2, reason: Recalled, remove: [units.1A]}\n' });
  folder.must(0, 'resolve');
  const page = await open(published(folder), '#turn-2/whole-turn/1A');
  expect(await page.innerText('#subject')).toMatch(/not on the map[\s\S]*In turn 2[\s\S]*Recalled/);
});

test('units whose long ids are much alike have labels that differ', async () => {
  const ids = ['1st', '2nd'].flatMap((nth) => ['A', 'B'].map((letter) => `${nth}-Guards-Company-${letter}`));
  const folder = twoProvinces()
    .edit('campaign.yaml', '1A: {strength: 10}', ids.map((id) => `${id}: {}`).join(', '))
    .write({ 'turn-01/state.yaml': `turn: 1\nred: {units: {${ids.map((id) => `${id}: {at: west}`).join(', ')}}}\n` });
  const west = lettering(await open(published(folder)), 'West');
  await west.first().waitFor();
  expect(await west.allTextContents()).toEqual(expect.arrayContaining(['1st…A', '1st…B', '2nd…A', '2nd…B']));
});

test('a Konrad regiment is followed with its division', async () => {
  const page = await open(published(copyOf('konrad-relief')), '#turn-1/start/PR6');
  expect(await page.innerText('#subject')).toMatch(
    /PR6.*armour[\s\S]*It stands in\s+Komárom[\s\S]*It is part of\s+3rd Panzer/,
  );
});

test('what is always 0 is not plotted', async () => {
  const page = await open(published(copyOf('sangin-village')), '#plots');
  await page.locator('main > .plots .plot').first().waitFor();
  expect(await page.locator('.plot[aria-label*=Tempo]').count()).toBe(0);
});

test("an umpire's adjustment is a step", async () => {
  const folder = twoProvinces();
  folder
    .write({ 'turn-01/umpire.yaml': 'adjustments: {reason: a breakdown, set: {red.units.1A.sp: 7}}' })
    .must(0, 'resolve');
  const page = await open(published(folder), '#turn-1/end-of-the-turn');
  await page.locator('#step').waitFor();
  expect(await lettering(page, 'East').allTextContents()).toContain('10');
  await page.keyboard.press('ArrowRight');
  expect(await page.innerText('#step')).toMatch(/a breakdown.*10 → 7/);
  expect(await lettering(page, 'East').allTextContents()).toContain('7');
});

test('a name that a sentence must quote has no quotes on its button', async () => {
  const page = await open(published(twoProvinces({ first: "St. Anne's" })), '#orders/red');
  await page.click('[data-kind=sweep]');
  expect(await page.locator('#plan .choices button').allInnerTexts()).toContain("St. Anne's");
});

test('names and notes stay text', async () => {
  const markup = '</script><!--<script><img src=x><b>"&amp;';
  const folder = twoProvinces({ name: markup, first: markup });
  folder.write({ 'turn-01/umpire.yaml': `notes: ${JSON.stringify(markup)}` }).must(0, 'resolve');
  const page = await open(published(folder), '#turn-1/phase-1/west');
  expect(await page.innerText('#subject h2')).toBe(markup);
  expect(await page.title()).toBe(markup);
  for (const part of ['article', '#step']) expect(await page.innerText(part)).toContain(markup);
  await page.goto(page.url().replace(/#.*/, '#orders/red'));
  await page.click('[data-kind=march]');
  for (const name of ['MUs', '1A']) await button(page, name).click();
  await page.click('#plan .legal');
  await page.locator('#receipt', { hasText: markup }).waitFor();
  expect(await page.locator('img, .prose b').count()).toBe(0);
});
