import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { buildSync } from 'esbuild';
import { registry } from '../src/systems/registry';

const SRC = join(__dirname, '../src');
const SYSTEMS = [...registry.keys()];
const files = readdirSync(SRC, { recursive: true })
  .map(String)
  .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('generated'));

/** What each layer may import besides itself. */
const INWARD = {
  core: [],
  systems: ['core', 'generated'],
  input: ['core'],
  report: ['core', 'generated/glyphs'],
  engine: ['core', 'generated/common', 'input', 'report', 'systems/registry'],
  web: ['core', 'input', 'report', 'engine', 'systems/registry'],
  campaign: ['core', 'generated', 'input', 'report', 'engine', 'systems/registry'],
  lab: ['core', 'input', 'report', 'engine', 'campaign', 'systems/registry'],
  cli: ['core', 'input', 'report', 'engine', 'campaign', 'lab', 'systems/registry', '../package.json'],
  'index.ts': ['core', 'input', 'engine'],
};

function importsOf(file) {
  const text = readFileSync(join(SRC, file), 'utf8');
  const names = [...text.matchAll(/(?:\bfrom |\bimport\(|^import )'([\w@.][^'\s]*)'/gm)].map((match) => match[1]);
  return names.map((name) => (name.startsWith('.') ? normalize(join(dirname(file), name)) : `package:${name}`));
}

const within = (path, folder) => `${path}/`.startsWith(`${folder}/`);

function offences(isWrong) {
  expect(files.length).toBeGreaterThan(100);
  return files.flatMap((file) =>
    importsOf(file).flatMap((target) => (isWrong(file, target) ? [`${file} → ${target}`] : [])),
  );
}

test('imports point inward', () => {
  const isOutward = (file, target) => {
    const [layer] = file.split('/');
    return !target.startsWith('package:') && ![layer, ...INWARD[layer]].some((folder) => within(target, folder));
  };
  expect(offences(isOutward)).toEqual([]);
});

test("only the registry imports a system, and no system another's formats", () => {
  const crosses = (file, target) =>
    file !== 'systems/registry.ts' &&
    SYSTEMS.some(
      (id) => (within(target, `systems/${id}`) || target === `generated/${id}`) && !within(file, `systems/${id}`),
    );
  expect(offences(crosses)).toEqual([]);
});

test('the core and the systems know nothing of files, terminals or clocks', () => {
  const isPure = (file) => within(file, 'core') || within(file, 'systems');
  expect(offences((file, target) => isPure(file) && /^package:(node:|chalk|commander)/.test(target))).toEqual([]);
  const impure = /\bprocess\.\w|Math\.random|Date\.now|new Date\(\)|\bconsole\.|toLocale|localeCompare/;
  expect(files.filter((file) => isPure(file) && impure.test(readFileSync(join(SRC, file), 'utf8')))).toEqual([]);
});

test('nothing outside systems/ names a system', () => {
  const names = new RegExp(`\\b(${SYSTEMS.join('|')})\\b`, 'i');
  expect(files.filter((file) => !within(file, 'systems') && names.test(readFileSync(join(SRC, file), 'utf8')))).toEqual(
    [],
  );
});

// The executable gives each system's chunk its own copy of core/, except for core/problems.ts. Jest has one copy of all.
test('no `instanceof` depends on a class that the executable has twice', () => {
  const textOf = (file) => readFileSync(join(SRC, file), 'utf8');
  const copied = files.filter((file) => within(file, 'core') && file !== 'core/problems.ts');
  const classes = copied.flatMap((file) => [...textOf(file).matchAll(/^export class (\w+)/gm)].map(([, name]) => name));
  expect(classes).toContain('Names');
  const tested = new RegExp(`instanceof (${classes.join('|')})\\b`);
  expect(files.filter((file) => tested.test(textOf(file)))).toEqual([]);
  // What `waitFor` throws is private to its copy, so only a system may catch it.
  expect(files.filter((file) => !within(file, 'systems') && textOf(file).includes('playUntilWait('))).toEqual([
    'core/requests.ts',
  ]);
});

test('every library that the product imports is among its dependencies', () => {
  const { dependencies } = require('../package.json');
  const isUndeclared = (_, target) =>
    /^package:(?!node:)/.test(target) && !Object.keys(dependencies).some((name) => within(target, `package:${name}`));
  expect(offences(isUndeclared)).toEqual([]);
});

test('no file imports itself by way of others, not even for a type', () => {
  const known = new Set(files);
  const fileOf = (target) => ['.ts', '.tsx', '/index.ts'].map((end) => target + end).find((file) => known.has(file));
  const done = new Set();
  const cycles = [];
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (trail.includes(file) || done.has(file)) return;
    for (const next of importsOf(file).flatMap((target) => fileOf(target) ?? [])) visit(next, [...trail, file]);
    done.add(file);
  };
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
});

test('reading, playing, reporting and drawing bundle for a browser', () => {
  const layers = ['input', 'engine', 'systems', 'report'];
  // A browser shows the SVG itself, and needs no native rasteriser.
  const entries = files.filter((file) => layers.some((layer) => within(file, layer)) && !file.endsWith('/png.ts'));
  const { metafile } = buildSync({
    stdin: { contents: entries.map((file) => `import './${file}';`).join('\n'), resolveDir: SRC },
    bundle: true,
    platform: 'browser',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  expect(Object.keys(metafile.inputs).length).toBeGreaterThan(entries.length);
  expect(Object.values(metafile.outputs).flatMap(({ imports }) => imports)).toEqual([]);
});
