// Times guided mode from each key to the next prompt, in a terminal that util-linux's `script` provides.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { BIN, env, NODE } from './measure.mts';

const PROMPT = /◆[^◆]*└[^◆]*$/;
const NEXT_PROMPT = /[◇■][\s\S]*(◆[^◆]*└[^◆]*$|Paste the message)/;

export interface Key {
  label: string;
  ms: number;
}

export class Guided {
  private readonly keys: Key[] = [];
  private readonly child: ChildProcessWithoutNullStreams;
  private output = '';

  private constructor(cwd: string) {
    const command = 'stty cols 160 rows 60; exec "$NODE" "$BIN"';
    const terminal = { ...env, NODE, BIN, TERM: 'xterm', SHELL: '/bin/sh' };
    this.child = spawn('script', ['--quiet', '--command', command, '/dev/null'], { cwd, env: terminal });
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.output += text;
    });
  }

  /** Starts `coin` in a campaign, lets `drive` press keys, and stops it. */
  static async run(cwd: string, drive: (guided: Guided) => Promise<void>): Promise<Key[]> {
    const guided = new Guided(cwd);
    try {
      await guided.until(PROMPT);
      await drive(guided);
    } finally {
      // A second Ctrl+C is needed where the first only leaves a submenu. coin saves its code cache as it ends.
      const stopping = setInterval(() => guided.child.stdin.write('\x03'), 200);
      await once(guided.child, 'exit');
      clearInterval(stopping);
    }
    return guided.keys;
  }

  /** The question that waits for an answer. */
  get prompt(): string {
    return PROMPT.exec(this.shown)?.[0] ?? '';
  }

  /** Picks the line of a menu that starts with `label`. */
  async choose(label: string, awaited = NEXT_PROMPT): Promise<void> {
    for (let moves = 0; !this.shown.slice(this.shown.lastIndexOf('● ')).startsWith(`● ${label}`); moves++) {
      if (moves > 30) throw new Error(`There is no ${label} in:\n${this.shown}`);
      await this.press('Down', '\x1b[B', /● [^\n]*\n/);
    }
    await this.press(label, '\r', awaited);
  }

  /** Picks a step that draws maps and pages. It is timed until its command shows, since that has rows of its own. */
  async start(label: string): Promise<void> {
    await this.choose(label, /^> coin/m);
    await this.until(NEXT_PROMPT);
  }

  back(): Promise<void> {
    return this.press('Esc', '\x1b');
  }

  async type(text: string): Promise<void> {
    if (text) await this.press('Typing', text, /█/);
    await this.press('An answer', '\r');
  }

  async paste(message: string): Promise<void> {
    this.child.stdin.write(`${message}\n`);
    // As long as a person takes to reach for the full stop.
    await sleep(300);
    await this.press('The end of a paste', '.\n', PROMPT);
  }

  private get shown(): string {
    return stripVTControlCharacters(this.output);
  }

  private async press(label: string, keys: string, awaited = NEXT_PROMPT): Promise<void> {
    this.output = '';
    const start = performance.now();
    this.child.stdin.write(keys);
    await this.until(awaited);
    this.keys.push({ label, ms: performance.now() - start });
  }

  private async until(pattern: RegExp): Promise<void> {
    const signal = AbortSignal.timeout(60_000);
    while (!pattern.test(this.shown)) {
      await once(this.child.stdout, 'data', { signal }).catch(() => {
        throw new Error(`Waited in vain for ${pattern}:\n${this.shown}`);
      });
    }
  }
}
