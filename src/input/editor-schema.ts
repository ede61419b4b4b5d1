import { isRecord } from '../core/collections';
import { BOOLEANS } from './yaml/conform';

/** A pattern for a fixed word in any letter case, with or without a mark between its parts. */
function anyCasePattern(word: string): string {
  const letters = word
    .replace(/[^\w-]/g, '\\$&')
    .replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);
  return letters.replaceAll('-', '[ _-]?');
}

const anyOfWords = (words: readonly string[]): object => ({
  type: 'string',
  pattern: `^(${words.map(anyCasePattern).join('|')})$`,
});

function lenient(schema: Record<string, unknown>): object {
  const { type, description, properties } = schema;
  const either = (other: object): object => ({ description, anyOf: [schema, other] });
  if (type === 'boolean') return either(anyOfWords([...BOOLEANS.keys()]));
  if (type === 'integer' || type === 'number') return either({ type: 'string', pattern: '^[+-]?[0-9.]+$' });
  if (type === 'string' && Array.isArray(schema.enum)) return either(anyOfWords(schema.enum));
  // An editor takes an id such as 101 for a number.
  if (type === 'string') return { ...schema, type: ['string', 'number', 'boolean'] };
  if (type !== 'object' || !isRecord(properties)) return schema;
  const required = (schema.required ?? []) as string[];
  const entries = Object.entries(properties as Record<string, Record<string, unknown>>).map(
    ([key, inner]) =>
      [
        key,
        required.includes(key) ? inner : { description: inner.description, anyOf: [inner, { type: 'null' }] },
      ] as const,
  );
  return {
    ...schema,
    properties: Object.fromEntries(entries),
    patternProperties: Object.fromEntries(entries.map(([key]) => [`^${anyCasePattern(key)}$`, {}])),
  };
}

/** A schema's text for an editor, which must not mark as wrong what coin reads: `yes`, capitals, an empty value. */
export function editorSchema(text: string): string {
  const schema = JSON.parse(text, (_, value) =>
    isRecord(value) && typeof value.type === 'string' ? lenient(value) : value,
  );
  return `${JSON.stringify(schema, null, 2)}\n`;
}
