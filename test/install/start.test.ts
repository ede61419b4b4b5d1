import * as fs from 'node:fs';
import { version } from '../../package.json';
import { BIN, Folder, ROOT } from '../support/cli';
import { CachedCoin } from './cache';

const VERSION = `${version}\n`;

function expectAllWrittenAgain(coin, change) {
  const before = coin.writtenAt();
  change();
  expect(coin.writtenAt().filter((time) => before.includes(time))).toEqual([]);
}

describe('the code cache', () => {
  let coin: CachedCoin;
  beforeEach(() => {
    coin = new CachedCoin();
    coin.run();
  });

  test('is made by the first run, for the user alone, and accepted by the second', () => {
    const made = coin.writtenAt();
    expect(new Set(coin.files().map((file) => fs.statSync(file).mode & 0o777))).toEqual(new Set([0o600]));
    expect(coin.run()).toBe(VERSION);
    expect(coin.writtenAt()).toEqual(made);
  });

  test.each([
    ['damaged', (bytes) => bytes.fill(0xa5, bytes.length / 2)],
    ['cut short', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['empty', () => ''],
  ])('is replaced when it is %s', (_, damage) => {
    for (const file of coin.files()) fs.writeFileSync(file, damage(fs.readFileSync(file)));
    expectAllWrittenAgain(coin, () => expect(coin.run()).toBe(VERSION));
  });

  test('is not used when others could have written it', () => {
    for (const file of coin.files()) fs.chmodSync(file, 0o666);
    expectAllWrittenAgain(coin, () => coin.run());
  });

  // Only root can give a file away.
  (process.getuid() === 0 ? test : test.skip)('is not used when it belongs to another user', () => {
    for (const file of coin.files()) fs.chownSync(file, 1, 1);
    expectAllWrittenAgain(coin, () => coin.run());
  });

  test('is made again when V8 refuses it', () => {
    expectAllWrittenAgain(coin, () => coin.run(undefined, undefined, { NODE_OPTIONS: '--max-old-space-size=512' }));
  });

  test('loses its own old files, and no others', () => {
    coin.home.write({ 'coin/1.bytecode': '', 'coin/notes.txt': '' });
    for (const file of coin.files()) fs.utimesSync(file, 0, 0);
    coin.run(undefined, ['-V']);
    expect(['1.bytecode', 'notes.txt'].map((name) => coin.home.has(`coin/${name}`))).toEqual([false, true]);
  });
});

test('a changed program of the same length does not run from the old bytecode', () => {
  const copy = new Folder();
  for (const part of ['bin', 'dist/start.js', 'dist/cli'])
    fs.cpSync(`${ROOT}/${part}`, copy.path(part), { recursive: true });
  const coin = new CachedCoin(copy.path('bin/coin.js'));
  coin.run();
  const other = version.replace(/\d/g, '9');
  copy.edit('dist/cli/coin.js', `"${version}"`, `"${other}"`);
  expect(coin.run()).toBe(`${other}\n`);
});

test.each([
  ['cannot be made', { XDG_CACHE_HOME: BIN }],
  ['would be in the working folder', { XDG_CACHE_HOME: '', HOME: '' }],
])('coin runs without a cache when its folder %s', (_, env) => {
  const coin = new CachedCoin();
  expect(coin.run(undefined, undefined, env)).toBe(VERSION);
  expect(coin.home.contents()).toEqual({});
});

test('an unbuilt copy says how to build it, and does not claim that a result differs', () => {
  const source = Folder.with({ 'bin/coin.js': fs.readFileSync(BIN) });
  const { status, stderr } = source.run(process.execPath, ['bin/coin.js', 'replay']);
  expect(stderr).toContain(`has not been built. To build it, run "npm ci" in ${source.dir}`);
  expect(status).toBe(2);
});

test("a fault in coin itself ends with 70, and gives its place in coin's source", () => {
  const folder = Folder.with({ 'fault.cjs': "require('node:fs').readdirSync = () => null;" });
  const { status, stderr } = folder.run(process.execPath, ['-r', './fault.cjs', BIN, 'status']);
  expect(status).toBe(70);
  const [, line] = /at src\/campaign\/folder\/read\.ts:(\d+)/.exec(stderr);
  expect(fs.readFileSync(`${ROOT}/src/campaign/folder/read.ts`, 'utf8').split('\n')[line - 1]).toContain(
    'readdirSync(',
  );
});
