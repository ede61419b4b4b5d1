import type { Page } from 'playwright-core';
import { copyOf, SHIPPED, twoProvinces } from '../map/shipped';
import type { Folder } from '../support/cli';
import { open } from './browser';

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

function published(folder: Folder): string {
  folder.must(0, 'publish', '--out', 'page.html');
  return folder.path('page.html');
}

/** Waits until these are the turn and the step that the page marks as current. */
async function expectAt(page: Page, turn: number, step: string): Promise<void> {
  await page.locator('#turns [aria-current]', { hasText: new RegExp(`^${turn}$`) }).waitFor();
  await page.locator('#steps [aria-current]', { hasText: step }).waitFor();
  expect(await page.locator('article:visible > h2:first-child').innerText()).toMatch(new RegExp(`turn ${turn}$`));
}

function lettering(page: Page, space: string): Promise<string[]> {
  return page.locator(`#map [data-space]:has(> title:text-is("${space}")) text`).allTextContents();
}

describe('the page of a whole campaign', () => {
  let file: string;
  beforeAll(() => {
    file = published(copyOf('karsu-highlands'));
  });

  test.each(['', '#turn-99/nothing/%E0%A4%A'])('opens at the end, given the address "%s"', async (hash) => {
    const page = await open(file, hash);
    await expectAt(page, 15, 'Whole turn');
    expect(await page.isDisabled('#step-on')).toBe(true);
  });

  test('shows the pieces where each phase left them', async () => {
    // RED's first order of turn 1 marches 1A, 1B and 1C from Ovash to Karsu City.
    const page = await open(file, '#turn-1/start');
    expect(await page.isDisabled('#step-back')).toBe(true);
    expect(await lettering(page, 'Ovash')).toContain('1A');
    await page.click('#step-on');
    await expectAt(page, 1, 'Phase 1');
    expect(await lettering(page, 'Ovash')).not.toContain('1A');
    expect(await lettering(page, 'Karsu City')).toContain('1A');
    expect(await page.innerText('#step')).toMatch(/1A, 1B and 1C .* Karsu City/);
  });

  test('steps by keys, buttons and links', async () => {
    const page = await open(file, '#turn-3');
    await page.keyboard.press('ArrowRight');
    await expectAt(page, 4, 'Start');
    await page.keyboard.press('Shift+ArrowLeft');
    await page.keyboard.press('ArrowLeft');
    await expectAt(page, 3, 'Propaganda Turn');
    await page.click('#turn-on');
    await expectAt(page, 4, 'Whole turn');
    await page.click('#turns a:text-is("12")');
    await expectAt(page, 12, 'Whole turn');
    await page.click('#steps a:text-is("Battles")');
    await expectAt(page, 12, 'Battles');
    await page.reload();
    await expectAt(page, 12, 'Battles');
    await page.goBack();
    await expectAt(page, 12, 'Whole turn');
  });

  test('tells what is in a picked space, and follows it from step to step', async () => {
    const page = await open(file, '#turn-1/start');
    await page.click('#map [data-space] text:text-is("Ovash")');
    expect(await page.innerText('#space')).toContain('MU 1A: 10 of 10 SP, ACTIVE');
    await page.keyboard.press('ArrowRight');
    expect(await page.innerText('#space')).not.toContain('MU 1A:');
    expect(page.url()).toMatch(/#turn-1\/phase-1\/ovash$/);
    const name = await page.locator('#map text:text-is("Salt Flats")').boundingBox();
    await page.mouse.click(Number(name?.x), Number(name?.y) + 40);
    expect(await page.innerText('#space h2')).toBe('Salt Flats');
    await page.keyboard.press('Escape');
    expect(await page.isHidden('#space')).toBe(true);
  });

  test('plots the meter from the start to the end', async () => {
    const page = await open(file, '#turn-2');
    await page.click('text=Plots');
    await expectAt(page, 2, 'Whole turn');
    const points = await page.locator('.plot[aria-label="Propaganda Meter"] circle').allTextContents();
    expect(points).toHaveLength(16);
    expect(points[0]).toBe('Meter: 25 (after turn 0)');
    for (const name of ['Resource Points', 'Strength Points', 'OPPOSE population']) {
      expect(await page.isVisible(`.plot[aria-label="${name}"]`)).toBe(true);
    }
  });

  test('on a phone, zooms the map and picks a space from a list', async () => {
    const page = await open(file, '#turn-12', PHONE);
    await page.tap('#zoom');
    expect((await page.locator('#map > svg').boundingBox())?.width).toBeGreaterThan(1000);
    await page.selectOption('#pick', 'Timber Road');
    expect(await page.innerText('#space')).toContain('MU 1B');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  test('without scripts, still has every report', async () => {
    const page = await open(file, '', { javaScriptEnabled: false });
    expect(await page.locator('article:visible').count()).toBe(15);
  });
});

test.each(SHIPPED)('every step of %s shows, and fits a phone', async (name) => {
  const page = await open(published(copyOf(name)), '#turn-1/start', PHONE);
  const steps = await page.evaluate<{ width: number; text: number }[]>(`(() => {
    const [on, stage] = ['#step-on', '#map, #position'].map((selector) => document.querySelector(selector));
    const look = () => ({ width: document.documentElement.scrollWidth, text: stage.textContent.length });
    const steps = [look()];
    while (!on.disabled) steps.push((on.click(), look()));
    return steps;
  })()`);
  expect(steps.length).toBeGreaterThanOrEqual(2 * (await page.locator('article').count()));
  expect(steps.filter(({ width, text }) => width > 360 || text < 100)).toEqual([]);
});

test('a campaign with no resolved turn shows its opening position', async () => {
  const page = await open(published(twoProvinces()));
  expect(await lettering(page, 'West')).toContain('1A');
  expect(await page.innerText('article')).toContain('No turn has been resolved yet');
});

test('names and notes stay text', async () => {
  const markup = '</script><!--<script><img src=x><b>"&amp;';
  const folder = twoProvinces({ name: markup, first: markup });
  folder.write({ 'turn-01/umpire.yaml': `notes: ${JSON.stringify(markup)}` }).must(0, 'resolve');
  const page = await open(published(folder), '#turn-1/phase-1/west');
  expect(await page.title()).toBe(markup);
  expect(await page.innerText('#space h2')).toBe(markup);
  for (const part of ['article', '#step']) expect(await page.innerText(part)).toContain(markup);
  expect(await page.locator('img, main b').count()).toBe(0);
});
