import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';

let browser: Browser;
/** Script errors, refusals of the page's own policy, and requests for anything but the file itself. */
let faults: string[] = [];

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const found = faults;
  faults = [];
  expect(found).toEqual([]);
});
afterAll(() => browser?.close());

export async function open(file: string, hash = '', options: Parameters<Browser['newPage']>[0] = {}): Promise<Page> {
  const url = pathToFileURL(file).href;
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 }, ...options });
  page.setDefaultTimeout(15_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on(
    'request',
    (request) => /^data:/.test(request.url()) || request.url().startsWith(url) || faults.push(request.url()),
  );
  await page.goto(url + hash);
  return page;
}
