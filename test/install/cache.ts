import * as fs from 'node:fs';
import { BIN, Folder, ROOT } from '../support/cli';

/** Runs coin with a code cache of its own. */
export class CachedCoin {
  readonly home = new Folder();
  readonly dir = this.home.path('coin');

  constructor(readonly bin = BIN) {}

  run(node = process.execPath, args = ['--version'], env = {}) {
    const { status, stdout, stderr } = this.home.run(node, [this.bin, ...args], {
      XDG_CACHE_HOME: this.home.dir,
      ...env,
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return stdout;
  }

  replay(node) {
    return this.run(node, ['replay', `${ROOT}/campaigns`]);
  }

  files() {
    return fs.readdirSync(this.dir).map((name) => `${this.dir}/${name}`);
  }

  /** A file is written again unless both coin and V8 accepted it, so these stay the same only for an accepted cache. */
  writtenAt() {
    return this.files().map((file) => fs.statSync(file, { bigint: true }).mtimeNs);
  }
}
