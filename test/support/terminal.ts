import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BIN } from './cli';

const PATIENCE_MS = 60_000;
const ENDED = /\[ended with (\d+)\]/;
/** A prompt that waits for keys: from its mark to the corner that closes it. */
const PROMPT = /^[◆▲](?:(?!^[◆▲◇■])[\s\S])*^└.*(?:\n.*)?$(?![\s\S]*^[◆▲◇■])/m;

/** coin in a real terminal, on a tmux server of its own. Each method waits for what it needs to be on the screen. */
export class Terminal {
  private readonly socket = join(mkdtempSync(join(tmpdir(), 'coin-tmux-')), 'socket');
  /** The keys pressed so far. A paste is none, and neither is emptying a line before typing in it. */
  keyCount = 0;
  private pastes = 0;

  /** Runs `coin ...args` in a Folder, lets `drive` answer, and gives the exit code and all that was shown. */
  static run(folder, args, drive: (terminal: Terminal) => void) {
    const terminal = new Terminal();
    const script = '"$@"; echo "[ended with $?]"; read _';
    const command = ['sh', '-c', script, 'sh', process.execPath, BIN, ...args];
    try {
      terminal.tmux(
        'set',
        '-g',
        'history-limit',
        '20000',
        ';',
        'new-session',
        '-d',
        '-x',
        '160',
        '-y',
        '60',
        '-c',
        folder.dir,
        '-e',
        'TERM=xterm',
        ...command,
      );
      drive(terminal);
      const screen = terminal.until('the end', () => ENDED.test(terminal.screen) && terminal.screen);
      return { status: Number(ENDED.exec(screen)[1]), screen, keys: terminal.keyCount };
    } finally {
      spawnSync('tmux', ['-S', terminal.socket, 'kill-server']);
      rmSync(join(terminal.socket, '..'), { recursive: true });
    }
  }

  /** All that has been shown, also what has scrolled away. */
  get screen() {
    return this.tmux('capture-pane', '-p', '-J', '-S', '-').replace(/ +$/gm, '').trimEnd();
  }

  /** The text of the next prompt, or nothing once coin has ended. */
  next() {
    return this.until('a prompt', () => {
      const { screen } = this;
      return ENDED.test(screen) ? '' : (PROMPT.exec(screen)?.[0] ?? false);
    });
  }

  /** Types over whatever stands in a text prompt. An empty `text` takes the suggestion, or leaves the answer out. */
  type(question, text) {
    this.expect(question);
    this.tmux('send-keys', 'C-u');
    if (text !== '') this.keys('-l', '--', String(text));
    return this.submit('Enter');
  }

  /** Picks from a menu the line that starts with `label`. */
  choose(question, label) {
    for (let prompt = this.expect(question), moves = 0; !prompt.includes(`● ${label}`); moves++) {
      if (moves > 60) throw new Error(`There is no ${label} in:\n${prompt}`);
      const before = prompt;
      this.keys('Down');
      prompt = this.until('the cursor to move', () => this.next() !== before && this.next());
    }
    return this.submit('Enter');
  }

  /** Presses Enter alone, on a default that must start with `label`. */
  accept(label) {
    this.expect(`● ${label}`);
    return this.submit('Enter');
  }

  /** Narrows a long menu down by typing, and takes its first line. */
  search(question, text, label) {
    this.expect(question);
    this.keys('-l', '--', text);
    this.until(`${label} to be found`, () => this.next().includes(`${text}█`) && this.next().includes(`● ${label}`));
    return this.submit('Enter');
  }

  /** Ticks the lines that start with `labels`, in a list of boxes. */
  tick(question, ...labels) {
    const lines = this.expect(question).match(/(?<=[◻◼] ).*/g);
    const isWanted = (line) => labels.some((label) => `${line} `.startsWith(`${label} `));
    if (lines.filter(isWanted).length !== labels.length) throw new Error(`There is no ${labels} in ${lines}`);
    return this.submit(...lines.flatMap((line) => (isWanted(line) ? ['Space', 'Down'] : ['Down'])), 'Enter');
  }

  yesOrNo(question, isYes) {
    this.expect(question);
    return this.submit(isYes ? 'y' : 'n');
  }

  /** Pastes a message for `coin take`, and ends it. */
  paste(message) {
    this.waitFor('Paste the message', ++this.pastes).pasteAnywhere(message);
    this.keys('Enter', '.', 'Enter');
    return this;
  }

  giveUpPaste() {
    this.waitFor('Paste the message', ++this.pastes).keys('Escape');
    return this;
  }

  pasteAnywhere(text) {
    this.tmux('set-buffer', '--', text);
    this.tmux('paste-buffer');
  }

  waitFor(text, times = 1) {
    this.until(text, () => this.screen.split(text).length > times);
    return this;
  }

  /** Presses Esc, and waits until that prompt is given up. */
  back(question) {
    this.expect(question);
    const cancelled = () => this.screen.match(/^■/gm)?.length;
    const before = cancelled();
    this.keys('Escape');
    this.until('the prompt to be given up', () => cancelled() !== before);
    return this;
  }

  /** Presses Ctrl+C at the next prompt. */
  stop() {
    this.next();
    this.keys('C-c');
  }

  private expect(question) {
    const prompt = this.next();
    const isAsked = typeof question === 'string' ? prompt.includes(question) : question.test(prompt);
    if (!isAsked) throw new Error(`The prompt is not ${question}:\n${this.screen}`);
    return prompt;
  }

  /** Waits until the prompt is answered, or has shown a problem. */
  private submit(...keys) {
    const marks = (screen) => `${screen.match(/^◇/gm)?.length}${/^▲[\s\S]*/m.exec(screen)?.[0] ?? ''}`;
    const before = marks(this.screen);
    this.keys(...keys);
    this.until('the answer to be taken', () => {
      const { screen } = this;
      const now = marks(screen);
      return now !== before && (now.includes('▲') || Number.parseInt(now, 10) > (Number.parseInt(before, 10) || 0));
    });
    return this;
  }

  private keys(...keys) {
    this.keyCount += keys[0] === '-l' ? keys[2].length : keys.length;
    this.tmux('send-keys', ...keys);
  }

  private until(what, look) {
    for (const end = Date.now() + PATIENCE_MS; Date.now() < end; ) {
      const found = look();
      if (found !== false) return found;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15);
    }
    throw new Error(`Waited in vain for ${what}:\n${this.screen}`);
  }

  private tmux(...args) {
    const env = { ...process.env, LC_ALL: 'C.UTF-8' };
    const { status, stdout, stderr, error } = spawnSync('tmux', ['-u', '-f', '/dev/null', '-S', this.socket, ...args], {
      encoding: 'utf8',
      env,
    });
    if (status !== 0) throw new Error(`tmux ${args[0]}: ${error ?? stderr}`);
    return stdout;
  }
}
