import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { Folder } from '../support/cli';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, which has Safari's engine, on a screen of its own. Playwright drives only its own build, so this speaks WebDriver. */
export class WebKit {
  private driver: ChildProcess;
  private address: string;

  async start(): Promise<void> {
    const port = await freePort();
    const { dir } = new Folder();
    const env = {
      ...process.env,
      XDG_DATA_HOME: dir,
      XDG_CACHE_HOME: dir,
      LIBGL_ALWAYS_SOFTWARE: '1',
      NO_AT_BRIDGE: '1',
    };
    const driver = ['dbus-run-session', process.env.WEBKIT ?? '/usr/bin/WebKitWebDriver', `--port=${port}`];
    this.driver = spawn('xvfb-run', ['-a', '-s', '-screen 0 1500x1100x24', ...driver], {
      env,
      stdio: 'ignore',
      detached: true,
    });
    await once(this.driver, 'spawn');
    this.address = `http://127.0.0.1:${port}`;
    while (!(await this.send('GET', '/status').catch(() => false))) {
      if (this.driver.exitCode !== null)
        throw new Error('WebKitWebDriver did not start. See .ci/run for what it needs.');
      await sleep(100);
    }
    const capabilities = { alwaysMatch: { timeouts: { implicit: 90_000 } } };
    this.address += `/session/${(await this.send('POST', '/session', { capabilities })).sessionId}`;
    await this.send('POST', '/window/rect', { width: 1400, height: 950 });
  }

  async stop(): Promise<void> {
    await this.send('DELETE', '').catch(() => undefined);
    // The driver, its message bus and the screen are one process group.
    if (this.driver?.pid && this.driver.exitCode === null) process.kill(-this.driver.pid);
  }

  /** Opens a page afresh, and listens for its errors from then on. */
  async open(file: string, hash = ''): Promise<void> {
    for (const url of ['about:blank', pathToFileURL(file).href + hash]) await this.send('POST', '/url', { url });
    await this.run(`window.errors = [];
      for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
        addEventListener(type, (event) => errors.push(String(event.message ?? event.reason ?? event.violatedDirective)));`);
  }

  errors(): Promise<string[]> {
    return this.run('return errors');
  }

  /** Waits for an element, by a CSS selector or an XPath, and gives one of its properties. */
  async read(selector: string, property = 'textContent'): Promise<string> {
    return this.run('return arguments[0][arguments[1]]', await this.find(selector), property);
  }

  /** With the mouse, on the middle of the element, or at these shares of its width and height. */
  async click(selector: string, [across, down] = [0.5, 0.5]): Promise<void> {
    const { x, y, width, height } = await this.run(
      `const [element] = arguments;
      if (!element.closest('svg')) element.scrollIntoView({ block: 'center' });
      return element.getBoundingClientRect().toJSON()`,
      await this.find(selector),
    );
    const actions = [
      { type: 'pointerMove', x: Math.round(x + width * across), y: Math.round(y + height * down) },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    await this.send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    // The page may scroll in answer, in its next frames.
    const script = 'requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(arguments[0], 100)))';
    await this.send('POST', '/execute/async', { script, args: [] });
  }

  press(name: string): Promise<void> {
    return this.click(`//*[self::button or self::a][normalize-space()="${name}" or @aria-label="${name}"]`);
  }

  private find(value: string): Promise<object> {
    return this.send('POST', '/element', { using: value.startsWith('/') ? 'xpath' : 'css selector', value });
  }

  private run(script: string, ...args: unknown[]) {
    return this.send('POST', '/execute/sync', { script, args });
  }

  private async send(method: string, path: string, body?: object) {
    const response = await fetch(this.address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} ${JSON.stringify(body)}`);
    return value;
  }
}
