// Uses the page at the given address in Firefox, and prints what it saw.
import { launch } from 'puppeteer-core';

const timeout = 90_000;
const browser = await launch({
  browser: 'firefox',
  executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
  timeout,
});
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(timeout);
  const seen = { errors: [] };
  const read = async (selector, key = 'textContent') =>
    (await page.waitForSelector(selector)).evaluate((element, name) => element[name], key);
  const click = async (selector) => (await page.waitForSelector(selector)).click();
  page.on('pageerror', (error) => seen.errors.push(error.message));
  await page.setViewport({ width: 1400, height: 900 });

  await page.goto(`${process.argv[2]}#turn-1/start`);
  await click('[aria-label="Next step"]');
  seen.step = await read('#step h2');

  await click('a[href="#orders"]');
  await click('a[href="#orders/red"]');
  await click('[data-kind=assault]');
  await page.waitForSelector('#plan.making');
  await click('::-p-xpath(//*[name()="text"][.="Nahrin"])');
  await page.waitForSelector('#plan:not(.making)');
  seen.message = await read('textarea', 'value');
  await page.reload();
  seen.kept = await read('textarea', 'value');

  await click('a[href="#trial/red"]');
  await click('button::-p-text(doctrine)');
  await page.waitForFunction(
    () => !/1\. PASS\n2\. PASS/.test(document.querySelectorAll('.message-text')[1].textContent),
  );
  seen.enemy = await read('.message-text:has(+ [href$="/orange"])');
  console.log(JSON.stringify(seen));
} finally {
  await browser.close();
}
