import { isMap, isScalar, isSeq } from 'yaml';
import type { Schema } from '../../core/format';
import { branch, property } from './conform';
import { keyText } from './parse';
import type { TextProblem } from './text';

const MESSAGE =
  'The text is cut off at this "#", which starts a comment. Put the whole text in straight quotes; or, if a comment is meant, put two spaces before the "#".';

/** Each place where a "#" in free text was taken for the start of a comment. */
export function findTruncations(text: string, node: unknown, schema: Schema): TextProblem[] {
  if (isSeq(node))
    return node.items.flatMap((item) => findTruncations(text, item, branch(schema, 'array')?.items ?? schema));
  const inner = branch(schema, 'array')?.items;
  if (isMap(node)) {
    const object = branch(schema, 'object') ?? (inner && branch(inner, 'object')) ?? {};
    return node.items.flatMap(({ key, value }) =>
      findTruncations(text, value, property(object, keyText(key))?.schema ?? {}),
    );
  }
  const string = branch(schema, 'string') ?? (inner && branch(inner, 'string'));
  if (!isScalar(node) || node.type !== 'PLAIN' || !node.range || !string || string.enum) return [];
  const [start, end] = node.range;
  const cut = string['x-prose'] || /^[“‘„«]/.test(text[start]) ? /^ ?#/ : /^ ?#\d/;
  const after = text.slice(end, end + 3);
  return cut.test(after) && (end > start || /#\S/.test(after))
    ? [{ offset: end + after.indexOf('#'), message: MESSAGE }]
    : [];
}
