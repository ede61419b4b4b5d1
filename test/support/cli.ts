import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';

export const ROOT = join(__dirname, '../..');
export const BIN = join(ROOT, 'bin/coin.js');

const scratch = fs.mkdtempSync(join(tmpdir(), 'coin-test-'));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

/** A folder to run the executable in. */
export class Folder {
  constructor(readonly dir = fs.mkdtempSync(join(scratch, 'case-'))) {}

  static with(files) {
    return new Folder().write(files);
  }

  coin(...args) {
    return this.run(process.execPath, [BIN, ...args]);
  }

  /** Runs a command that must end with `status`, and gives all that it printed. */
  must(status, ...args) {
    const result = this.coin(...args);
    if (result.status !== status) throw new Error(`coin ${args.join(' ')} ended with ${result.status}:\n${result.all}`);
    return result.all;
  }

  git(...args) {
    const result = this.run('git', ['-c', 'user.name=Umpire', '-c', 'user.email=umpire@example.org', ...args]);
    if (result.status !== 0) throw new Error(result.all);
    return result.stdout;
  }

  run(program, args, env = {}) {
    const { FORCE_COLOR, ...inherited } = process.env;
    const result = spawnSync(program, args, { cwd: this.dir, encoding: 'utf8', env: { ...inherited, ...env } });
    return { ...result, all: result.stdout + result.stderr };
  }

  path(name) {
    return join(this.dir, name);
  }

  in(name) {
    return new Folder(this.path(name));
  }

  has(name) {
    return fs.existsSync(this.path(name));
  }

  read(name) {
    return fs.readFileSync(this.path(name), 'utf8');
  }

  yaml(name) {
    return parse(this.read(name));
  }

  write(files) {
    for (const [name, content] of Object.entries<string | Buffer>(files)) {
      fs.mkdirSync(dirname(this.path(name)), { recursive: true });
      fs.writeFileSync(this.path(name), content);
    }
    return this;
  }

  edit(name, from, to) {
    const text = this.read(name);
    if (text.replace(from, to) === text) throw new Error(`${name} has no ${from}`);
    return this.write({ [name]: text.replace(from, to) });
  }

  remove(name) {
    fs.rmSync(this.path(name), { recursive: true });
    return this;
  }

  copy() {
    const copy = new Folder();
    fs.cpSync(this.dir, copy.dir, { recursive: true });
    return copy;
  }

  /** Every file's text by its path, without git's own, and without coin's private copies and records. */
  contents(): Record<string, string> {
    const names = fs.readdirSync(this.dir, { recursive: true }).map(String).sort();
    const files = names.filter(
      (name) =>
        !/^\.git\/|^\.secret\/(kept|written|checked|handovers|turn-)/.test(name) &&
        fs.statSync(this.path(name)).isFile(),
    );
    return Object.fromEntries(files.map((name) => [name, this.read(name)]));
  }
}
