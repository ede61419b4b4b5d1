import { readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from 'playwright-core';
import type { Folder } from '../support/cli';

export const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 667 } };
/** What Safari's bars leave of that phone. */
export const SMALL_IPHONE = { ...PHONE, viewport: { width: 375, height: 548 } };
export const DESKTOP = { viewport: { width: 1400, height: 900 } };
export const DEVICES = [
  ['on a phone, by touch', PHONE],
  ['on a desktop, by keyboard', DESKTOP],
] as const;

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** A page draws the same words, and so the same dice and bots, in every run. */
const SEEDED = `{
  let state = 1;
  crypto.getRandomValues = (bytes) => bytes.map(() => (state = (state * 48271) % 2147483647));
}`;

/** Only a failure waits this long, so it is set for a machine that is busy with much else. */
const PATIENCE = 90_000;

let browser: Browser;
/** Script errors, refusals of the page's own policy, and requests for anything but a file that a test opened. */
let unwanted: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const found = unwanted;
  unwanted = [];
  expect(found).toEqual([]);
});
afterAll(() => browser?.close());

export async function open(file: string, hash = '', options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({
    ...DESKTOP,
    permissions: ['clipboard-read', 'clipboard-write'],
    ...options,
  });
  return openTab(context, file, hash);
}

/** The same page again, in a second tab of its browser. */
export function secondTab(page: Page): Promise<Page> {
  const url = new URL(page.url());
  return openTab(page.context(), fileURLToPath(url), url.hash);
}

async function openTab(context: BrowserContext, file: string, hash: string): Promise<Page> {
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  page.on('pageerror', (error) => unwanted.push(error.message));
  page.on('console', (message) => message.type() === 'error' && unwanted.push(message.text()));
  page.on('request', (request) => {
    const isOwn =
      /^(data|blob):/.test(request.url()) || (request.isNavigationRequest() && /^file:/.test(request.url()));
    if (!isOwn) unwanted.push(request.url());
  });
  await page.addInitScript(SEEDED);
  await visit(page, file, hash);
  return page;
}

/** Another page in the same browser, and so with the same storage. */
export async function visit(page: Page, file: string, hash = ''): Promise<void> {
  await page.goto('about:blank');
  await page.goto(pathToFileURL(file).href + hash);
}

export function published(folder: Folder): string {
  folder.must(0, 'publish', '--out', 'page.html');
  return folder.path('page.html');
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole('button', { name, exact: true }).first();
}

export function isPhone(page: Page): boolean {
  return page.viewportSize()?.width === PHONE.viewport.width;
}

/** Taps it on a phone. On a desktop it is reached with Tab alone, and pressed with Enter. */
export async function press(target: Locator): Promise<void> {
  const page = target.page();
  if (isPhone(page)) return target.tap();
  const element = await target.and(page.locator(':not(:disabled)')).elementHandle();
  for (let stops = 0; stops < 100; stops++) {
    const where = await element.evaluate((wanted) => wanted.compareDocumentPosition(document.activeElement));
    if (where === 0) return page.keyboard.press('Enter');
    const isBehind = (where & 4) !== 0;
    await page.keyboard.press(isBehind ? 'Shift+Tab' : 'Tab');
  }
  throw new Error(`Tab never reaches ${target}.`);
}

/** The lettering of a space's name and pieces. */
export function lettering(page: Page, space: string): Locator {
  return page.locator(`[data-space]:has(> title:text-is("${space}")) text`);
}

/** Waits for what a page puts off: a report is drawn a frame after its turn, and its tables are fitted two later. */
export function settled(page: Page): Promise<void> {
  return page.evaluate(`(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  })()`);
}

/** No serious or critical finding of axe-core, and nothing that sticks out sideways. */
export async function expectUsable(page: Page): Promise<void> {
  await settled(page);
  await page.evaluate(`window.axe || (() => { ${AXE} })()`);
  const findings =
    await page.evaluate(`axe.run({ resultTypes: ['violations'], preload: false }).then(({ violations }) =>
    violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => id + ': ' + nodes[0].html + ' ' + nodes[0].failureSummary))`);
  expect(findings).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(page.viewportSize().width);
}

/** Waits until both ends of an element are on the screen, with nothing over them. */
export async function expectInSight(target: Locator): Promise<void> {
  const isInSight = (element) => {
    const { left, top, width, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  };
  await target.page().waitForFunction(isInSight, await target.elementHandle());
}
