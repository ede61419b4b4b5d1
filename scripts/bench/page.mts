// npm run bench:page: times Karsu's page on a phone whose CPU is four times slower, and exits with 1 if a limit is missed.
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Locator, type Page } from 'playwright-core';
import { type Folder, reopened, shipped } from './folders.mts';
import { coin, scratch } from './measure.mts';

const RUNS = 5;
const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };

/** Notes when the map is first painted, how long each tap takes to be painted, and how late a timer comes at worst. */
const WATCH = `
  Object.assign(window, { slowestTap: 0, longestPause: 0 });
  new PerformanceObserver((list) => {
    for (const { duration, interactionId } of list.getEntries()) if (interactionId) slowestTap = Math.max(slowestTap, duration);
  }).observe({ type: 'event', durationThreshold: 16 });
  const look = () => {
    if (document.querySelector('[data-space]')) setTimeout(() => (window.mapShown = performance.now()));
    else requestAnimationFrame(look);
  };
  look();
  let last = performance.now();
  setInterval(() => {
    // Once the bot has answered, the page draws the trial, which is no part of the thinking.
    if (/thinking/.test(document.querySelector('.choices[aria-live]')?.textContent)) longestPause = Math.max(longestPause, performance.now() - last);
    last = performance.now();
  }, 20);`;

const times = new Map<string, { limit: number; ms: number[] }>();

function note(name: string, limit: number, ms: number): void {
  times.set(name, { limit, ms: [...(times.get(name)?.ms ?? []), ms] });
}

function published(folder: Folder, name: string): string {
  coin(folder(), 'publish', '--out', join(scratch, name));
  return join(scratch, name);
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });

async function open(name: string, file: string, address: string): Promise<Page> {
  const page = await browser.newPage(PHONE);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(WATCH);
  await page.goto(pathToFileURL(file).href + address);
  note(`${name}: the map shows`, 1500, Number(await (await page.waitForFunction('window.mapShown')).jsonValue()));
  return page;
}

async function tap(name: string, target: Locator): Promise<void> {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  await page.waitForTimeout(300);
  await page.evaluate('slowestTap = 0');
  await target.tap();
  await page.waitForTimeout(500);
  note(name, 100, await page.evaluate<number>('slowestTap'));
}

const button = (page: Page, name: string | RegExp): Locator => page.getByRole('button', { name }).first();

const karsu = shipped('karsu-highlands');
const [whole, lastTurn] = [published(karsu, 'whole.html'), published(reopened(karsu), 'last-turn.html')];
for (let run = 0; run < RUNS; run++) {
  let page = await open('History', whole, '');
  await tap('History: a step', button(page, 'Previous step'));
  await tap('History: a turn', button(page, 'Previous turn'));
  await tap('History: a space', page.locator('[data-space] text', { hasText: 'Karsu City' }));
  await page.close();

  page = await open('Orders', lastTurn, '#orders/red');
  await tap('Orders: a whole order', button(page, /^LOGISTICS/));
  await tap('Orders: an operation', button(page, /^MARCH/));
  await tap('Orders: its kind', button(page, 'MUs'));
  await tap('Orders: a counter', page.locator('#plan .legal').first());
  await tap('Orders: the end of a list', button(page, 'Done'));
  await tap('Orders: a space', page.locator('#plan .legal').first());
  await page.getByRole('link', { name: 'What if' }).tap();
  await button(page, 'search').tap();
  await page.getByText('The bot is thinking').waitFor();
  await page.getByText('Or ask a bot').waitFor();
  const pause = await page.evaluate<number>('longestPause');
  if (pause === 0) throw new Error('The bot answered before any pause could be timed.');
  note('What if: the longest pause while a bot thinks', 100, pause);
  await page.close();
}
await browser.close();

function printRow(name: string, value: number, limit: number, unit: string): void {
  if (value > limit) process.exitCode = 1;
  console.log(
    `| ${name} | ${Math.round(value)} ${unit} | ${value > limit ? '**missed:** ' : ''}at most ${limit} ${unit} |`,
  );
}

console.log(`| Karsu's page, the median of ${RUNS} runs | Measured | Limit |\n|---|---|---|`);
printRow('Its size', statSync(whole).size / 1000, 1200, 'kB');
for (const [name, { limit, ms }] of times) printRow(name, ms.toSorted((a, b) => a - b)[RUNS >> 1], limit, 'ms');
rmSync(scratch, { recursive: true });
