import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ORANGE_OPERATIONS, RED_OPERATIONS } from '../../src/systems/coin2/orders';

const DIR = join(__dirname, '../../src/systems/coin2');
const MOST_FILES = 7;

// An operation works without an entry in the vocabulary, which only adds commanders' words for it.
const sources = readdirSync(DIR, { recursive: true })
  .map(String)
  .filter((file) => file.endsWith('.ts') && !file.startsWith('bots') && !file.endsWith('vocabulary.ts'))
  .map((file) => ({ file, text: readFileSync(join(DIR, file), 'utf8').replace(/counted\(.*?\)/g, '') }));

/** Its kind as a string, a key or a member, which the words of a sentence or a comment are not. */
function naming(kind: string): RegExp {
  // A Convoy is also a piece, which most of the rules know.
  if (kind === 'convoy') return /(kind|operation)(:| [=!]==) 'convoy'|^ +convoy: \d|red\/convoy'/m;
  return new RegExp(`'${kind}'|\\.${kind}\\b|(^ *|[{,] )${kind}[:,]`, 'm');
}

test.each(Object.keys({ ...RED_OPERATIONS, ...ORANGE_OPERATIONS }))(
  `outside the bots, the code of at most ${MOST_FILES} files names %s`,
  (kind) => {
    const files = sources.filter(({ text }) => naming(kind).test(text)).map(({ file }) => file);
    expect(files).toContain(join('orders', 'index.ts'));
    expect(files.length > MOST_FILES ? files : []).toEqual([]);
  },
);
