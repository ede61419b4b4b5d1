import { readFileSync, writeFileSync } from 'node:fs';
import { open } from './browser';
import { HEIGHT, picture, WIDTH } from './traced-map';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
export const card = (page) => page.getByRole('region', { name: /^The picked/ });
export const field = (within, name) => within.getByLabel(name, { exact: true }).filter({ visible: true }).first();
export const checks = (page) => page.getByRole('region', { name: 'Checks' }).innerText();

export async function tab(page, name) {
  await page.getByRole('link', { name, exact: true }).click();
  await page.locator('nav [aria-current]', { hasText: name }).waitFor();
}

export async function type(within, name, text) {
  await field(within, name).fill(String(text));
  await field(within, name).press('Enter');
}

export async function pageOf(folder, options = {}) {
  folder.must(0, 'edit', '--out', 'setup.html');
  const page = await open(folder.path('setup.html'), '', options);
  await page.getByRole('main').waitFor();
  return page;
}

export async function loadPicture(page) {
  await page.getByLabel(/^Load a/).setInputFiles({ name: 'My map (1).PNG', mimeType: 'image/png', buffer: picture() });
  await page.getByText(`${WIDTH} by ${HEIGHT} pixels`).waitFor();
}

/** Where a pixel of the picture is on the screen. */
export async function onScreen(page, [x, y]) {
  const box = await page.locator('.backdrop image').boundingBox();
  return [box.x + (x * box.width) / WIDTH, box.y + (y * box.height) / HEIGHT];
}

/** No hand is exact. */
export async function clickAll(page, points) {
  for (const [index, point] of points.entries()) {
    const [x, y] = await onScreen(page, point);
    await page.mouse.click(x + (index % 3) - 1, y + (index % 2) * 2 - 1);
  }
}

export async function drag(page, handle, dx, dy) {
  const { x, y, width, height } = await handle.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 3 });
  await page.mouse.up();
}

/** Downloads each file, and moves it to where the page says that it goes. */
export async function downloadAll(page) {
  await tab(page, 'Save');
  await page.locator('.saved').first().waitFor();
  const names = [];
  for (const row of await page.locator('.saved').all()) {
    const [download] = await Promise.all([page.waitForEvent('download'), row.getByRole('button').click()]);
    names.push(download.suggestedFilename());
    await download.saveAs(`${await row.locator('.path').innerText()}/${download.suggestedFilename()}`);
  }
  return names;
}

/** No test can work the browser's folder dialog, so this stands in for it, and for the handles that it gives. */
export async function offerFolder(page, folder) {
  await page.exposeFunction('bytesAt', (path) => (folder.has(path) ? [...readFileSync(folder.path(path))] : null));
  await page.exposeFunction('putAt', (path, bytes) => writeFileSync(folder.path(path), Buffer.from(bytes)));
  await page.evaluate(`{
    const directory = (within) => ({
      name: 'chosen',
      getDirectoryHandle: async (name) => directory(within + name + '/'),
      async getFileHandle(name, { create }) {
        let bytes = await bytesAt(within + name);
        if (!bytes && !create) throw new DOMException('', 'NotFoundError');
        const write = async (content) => (bytes = [...new Uint8Array(await new Blob([content]).arrayBuffer())]);
        return {
          getFile: async () => new Blob([new Uint8Array(bytes)]),
          createWritable: async () => ({ write, close: () => putAt(within + name, bytes) }),
        };
      },
    });
    window.showDirectoryPicker = async () => directory('');
  }`);
}

export async function saveIntoFolder(page) {
  await tab(page, 'Save');
  await press(page, 'Save into the folder');
  return page.getByRole('status').locator('.note').innerText();
}
