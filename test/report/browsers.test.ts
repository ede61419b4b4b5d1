import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BROWSERS } from '../../scripts/browsers.mts';
import { ROOT } from '../support/cli';

// The bundler rewrites newer syntax for the oldest browsers, but not regular expressions, library calls or most CSS.
const compat = JSON.parse(readFileSync(require.resolve('@mdn/browser-compat-data'), 'utf8'));

/** Used only where they are found: the first two by the set-up page, and the rest by libraries. */
const GUARDED = /showDirectoryPicker|createWritable|captureStackTrace|moveBefore|(from|to)(Base64|Hex)/;
/** These have a prefixed twin, or a browser that ignores them loses only some speed or polish. */
const OPTIONAL_STYLES =
  /user-select|text-size-adjust|content-visibility|contain-intrinsic|field-sizing|scrollbar-width/;

function isLacking({ __compat }): boolean {
  return Object.entries(BROWSERS).some(([browser, oldest]) =>
    [__compat.support[browser]].flat().every(({ version_added, flags, prefix, alternative_name }) => {
      const since = Number.parseFloat(String(version_added).replace('≤', ''));
      return flags || prefix || alternative_name || !(since <= oldest);
    }),
  );
}

const featuresOf = (table) => Object.entries<object>(table).filter(([, feature]) => '__compat' in feature);

/** Globals as `Name`, static members as `Name.member`, and other members as `.member`, each with a pattern for its use. */
function lackingInScripts(): Map<string, RegExp> {
  const lacking = new Map([['lookbehind', /\(\?<[=!]/]]);
  const present = new Set();
  for (const [name, feature] of [...featuresOf(compat.api), ...featuresOf(compat.javascript.builtins)]) {
    // A minified name can have up to three letters.
    if (isLacking(feature) && name.length > 3)
      lacking.set(name, new RegExp(`new ${name}\\(|[^\\w.$ ]${name}[(.][\\w"]`));
    for (const [key, inner] of featuresOf(feature)) {
      const member = key.replace(/_static$/, '');
      if (!isLacking(inner)) present.add(member);
      else if (isLacking(feature) || GUARDED.test(member) || !/^[a-z][a-zA-Z0-9]*$/.test(member)) continue;
      else {
        lacking.set(`${name}.${member}`, new RegExp(`\\b${name}\\.${member}\\b`));
        // A call of a one-word name, such as `.union(`, may be of one of our own methods.
        if (/[A-Z]/.test(member)) lacking.set(`.${member}`, new RegExp(`\\.${member}\\(`));
      }
    }
  }
  for (const member of present) lacking.delete(`.${member}`);
  return lacking;
}

function lackingInStyles(): Map<string, RegExp> {
  const { selectors, types, properties } = compat.css;
  const named = (table, pattern) =>
    featuresOf(table).flatMap(([name, feature]) => (isLacking(feature) ? [[name, new RegExp(pattern(name))]] : []));
  return new Map([
    ...named(selectors, (name) => `:${name}[({ ]`).filter(([name]) => name !== 'backdrop'),
    ...named(properties, (name) => `[{;]${name}:`).filter(([name]) => !OPTIONAL_STYLES.test(name)),
    ...named({ ...types, ...types.color }, (name) => `[^\\w-]${name}\\(`),
  ]);
}

const LACKING = { js: [...lackingInScripts()], css: [...lackingInStyles()] };

function usesOfLacking(built: string, type: string): string[] {
  // The yaml library tries its lookbehinds, and has fallbacks.
  const text = built.replace(/try\{[\w$]+=new RegExp[^{}]*\}catch/g, '');
  const words = new Set(text.match(/[\w-]+/g));
  return LACKING[type].flatMap(([name, pattern]) => {
    const match = (name === 'lookbehind' || words.has(name.split('.').at(-1))) && pattern.exec(text);
    return match ? `${name}: ${text.slice(Math.max(0, match.index - 40), match.index + 40)}` : [];
  });
}

test.each([
  ['js', 'a.replace(/(?<=b)c/,"")'],
  ['js', 'a=URL.canParse(b)'],
  ['js', 'a=Object.groupBy(b,c)'],
  ['js', 'a=new OffscreenCanvas(1,1)'],
  ['js', 'a.isSubsetOf(b)'],
  ['css', 'a{text-wrap:balance}'],
  ['css', 'a:has(b){top:0}'],
  ['css', 'a{fill:color-mix(in srgb,red,#fff)}'],
])('the check finds what is too new in the %s %s', (type, text) => {
  expect(usesOfLacking(text, type)).not.toEqual([]);
});

test.each(readdirSync(join(ROOT, 'dist/web')))('%s uses nothing that the oldest browsers lack', (name) => {
  expect(usesOfLacking(readFileSync(join(ROOT, 'dist/web', name), 'utf8'), name.split('.')[1])).toEqual([]);
});
