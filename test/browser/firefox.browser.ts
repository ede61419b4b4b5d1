import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { copyOf } from '../map/shipped';
import { Folder } from '../support/cli';

test('in Firefox the page steps, writes orders by the map, keeps them, and asks a bot', async () => {
  const folder = copyOf('altar-valley');
  folder.must(0, 'publish', '--out', 'page.html');
  // Playwright drives only its own build of Firefox, and Puppeteer does not load under Jest.
  const { stdout } = await promisify(execFile)(process.execPath, [
    join(__dirname, 'firefox.mjs'),
    pathToFileURL(folder.path('page.html')).href,
  ]);
  const { errors, step, message, kept, enemy } = JSON.parse(stdout);
  expect(errors).toEqual([]);
  expect(step).toBe('Phase 1');
  expect(message).toMatch(/^RED, turn 5\n1\. ASSAULT in Nahrin\n/);
  expect(kept).toBe(message);
  expect(enemy).toMatch(/^ORANGE, turn 5\n1\. /);
  folder.remove('turn-05/red.yaml').must(0, 'take', '--side', 'red', Folder.with({ message }).path('message'));
});
