import type { ErrorObject } from 'ajv';
import { isRecord } from '../../core/collections';
import type { Format, Schema, SchemaType } from '../../core/format';
import { didYouMean, suggestion } from '../../core/names';
import { AT_KEY, type Path, type Problems } from '../../core/problems';
import { counted, listed, quoted } from '../../core/words';
import { branch, describeValue, fixedWord, property, wordsOf } from './conform';

/** A value that the validator refused, with the schema that it had to meet. */
interface InvalidValue {
  path: (string | number)[];
  value: unknown;
  schema: Schema;
}

function follow(error: ErrorObject, data: unknown, root: Schema): InvalidValue {
  const at: InvalidValue = { path: [], value: data, schema: root };
  for (const part of error.instancePath.split('/').slice(1)) {
    const key = part.replaceAll('~1', '/').replaceAll('~0', '~');
    const inList = Array.isArray(at.value);
    const inner = inList ? branch(at.schema, 'array')?.items : property(branch(at.schema, 'object') ?? {}, key)?.schema;
    at.path.push(inList ? Number(key) : key);
    at.value = (at.value as Record<string, unknown>)[key];
    at.schema = inner ?? {};
  }
  return at;
}

const keysOf = (schema: Schema): string[] => Object.keys(branch(schema, 'object')?.properties ?? {});

function expected(schema: Schema): string {
  const forms: Record<SchemaType, string> = {
    integer: 'a whole number',
    number: 'a number',
    boolean: 'yes or no',
    string: wordsOf(schema).join(', ') || 'a single name or text',
    array: branch(branch(schema, 'array')?.items ?? {}, 'integer') ? 'one or more numbers' : 'a list',
    object:
      keysOf(schema).length > 0 ? `keys and their values (${keysOf(schema).join(', ')})` : 'names with a value each',
  };
  const types = (Object.keys(forms) as SchemaType[]).filter((type) => branch(schema, type));
  return listed(
    types.map((type) => forms[type]),
    'or',
  );
}

function nameOf(path: Path): string {
  const key = path.findLast((part) => typeof part === 'string');
  if (key === undefined) return 'the file';
  return typeof path.at(-1) === 'number' ? `an item of ${quoted(key)}` : quoted(key);
}

/** In an item that is one word or one key, such as an operation, both are choices of the same kind. */
function unknownWord(typed: string, { schema, path }: InvalidValue, isKey: boolean): string {
  const object = branch(schema, 'object');
  const isChoice = object?.maxProperties === 1;
  if (isKey && fixedWord(typed, wordsOf(schema))) return `${quoted(typed)} takes no value. Write it alone.`;
  if (!isKey && fixedWord(typed, keysOf(schema))) return `${quoted(typed)} needs a value. Add a colon and the value.`;
  if (/^[^\s:]+:\S/.test(typed)) return `${quoted(typed)} is read as one word. Put a space after the colon.`;
  if (/^-\p{L}/u.test(typed)) return `${quoted(typed)} is read as one word. Put a space after the "-".`;
  const [first, ...rest] = typed.split(' ');
  if (rest.length > 0 && isChoice && fixedWord(first, keysOf(schema)))
    return `${quoted(typed)} is read as one word. Put a colon after ${quoted(first)}.`;
  const choices = isChoice ? [...keysOf(schema), ...wordsOf(schema)] : isKey ? keysOf(schema) : wordsOf(schema);
  const title = isKey && !isChoice ? 'key' : (schema.title ?? (isKey ? object : branch(schema, 'string'))?.title);
  const cause = title
    ? `There is no ${title} ${quoted(typed)} here.`
    : `${quoted(typed)} is no value for ${nameOf(path)}.`;
  const howToFix = isKey || isChoice ? suggestion(typed, choices) : didYouMean(typed, choices);
  return `${cause} ${howToFix ?? `Write ${expected(schema)}.`}`;
}

function explain({ keyword, params }: ErrorObject, at: InvalidValue): string {
  const { path, value, schema } = at;
  const name = nameOf(path);
  const tooMany = schema['x-too-many'] ?? branch(schema, Array.isArray(value) ? 'array' : 'object')?.['x-too-many'];
  switch (keyword) {
    case 'additionalProperties':
      return unknownWord(params.additionalProperty, at, true);
    case 'required':
      return `${quoted(params.missingProperty)} is missing from ${name}. Add it.`;
    case 'enum':
      if (typeof value === 'string') return unknownWord(value, at, false);
      return `${describeValue(value)} is no value for ${name}. Write ${listed(params.allowedValues.map(String), 'or')}.`;
    case 'minimum':
    case 'exclusiveMinimum':
      return `${value} is too low for ${name}. Write ${keyword === 'minimum' ? 'at least' : 'more than'} ${params.limit}.`;
    case 'maximum':
    case 'exclusiveMaximum':
      return `${value} is too high for ${name}. Write ${keyword === 'maximum' ? 'at most' : 'less than'} ${params.limit}.`;
    case 'multipleOf':
      return `${value} is no value for ${name}. Write a multiple of ${params.multipleOf}.`;
    case 'maxItems':
    case 'maxProperties':
      return tooMany ?? `There is too much in ${name}. Keep at most ${counted(params.limit, 'entry', 'entries')}.`;
    case 'minItems':
    case 'minProperties':
      return `There is too little in ${name}. Give at least ${counted(params.limit, 'entry', 'entries')}.`;
    case 'uniqueItems':
      return `${describeValue((value as unknown[])[params.i])} is listed twice in ${name}. Delete one.`;
    default:
      if (value === null) return `There is no value for ${name}. Write ${expected(schema)}.`;
      return `${name.replace(/^[at]/, (a) => a.toUpperCase())} cannot be ${describeValue(value)}. Write ${expected(schema)}.`;
  }
}

/** Points at the entry that is one too many, and not at all of them. */
function pathOf({ keyword, params }: ErrorObject, { path, value }: InvalidValue): Path {
  if (keyword === 'additionalProperties') return [...path, params.additionalProperty, AT_KEY];
  if (keyword === 'maxItems') return [...path, params.limit];
  if (keyword === 'maxProperties' && isRecord(value)) return [...path, Object.keys(value)[params.limit]];
  return path;
}

export function errorsIn(data: unknown, format: Format<unknown>): ErrorObject[] {
  return format.validate(data) ? [] : (format.validate.errors ?? []);
}

/** Checks conformed data against its schema, and says what is wrong without the schema's jargon. */
export function validate<File>(data: unknown, format: Format<File>, problems: Problems): data is File {
  const errors = errorsIn(data, format);
  const told = new Set<string>();
  for (const error of errors) {
    const isOfValue = error.keyword === 'type' || error.keyword === 'enum';
    if (error.keyword === 'if' || (isOfValue && told.has(error.instancePath))) continue;
    if (isOfValue) told.add(error.instancePath);
    const at = follow(error, data, format.schema);
    problems.add(pathOf(error, at), () => explain(error, at));
  }
  return errors.length === 0;
}
