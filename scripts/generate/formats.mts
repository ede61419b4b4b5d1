// Builds types and precompiled validators from schemas/ into src/generated/.
import { writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import RefParser from '@apidevtools/json-schema-ref-parser';
import Ajv, { type SchemaObject } from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';
import { compile } from 'json-schema-to-typescript';

type Branching = SchemaObject & { anyOf?: SchemaObject[] };
type Change = (schema: SchemaObject) => SchemaObject;

/** Applies `change` to every schema within a schema, innermost first. */
function rewrite(schema: SchemaObject, change: Change): SchemaObject {
  if (typeof schema !== 'object') return schema;
  const { $defs, $schema, ...copy } = schema;
  const inner = (child: SchemaObject): SchemaObject => rewrite(child, change);
  if (copy.properties) {
    copy.properties = Object.fromEntries(
      Object.entries<SchemaObject>(copy.properties).map(([key, child]) => [key, inner(child)]),
    );
  }
  if (copy.additionalProperties) copy.additionalProperties = inner(copy.additionalProperties);
  if (copy.items) copy.items = inner(copy.items);
  if (copy.anyOf) copy.anyOf = copy.anyOf.map(inner);
  if (copy.allOf) copy.allOf = copy.allOf.map(inner);
  return change(copy);
}

/** A file may give one item for a list. The reader wraps it, so the program meets only the list. */
function listsOnly(schema: SchemaObject): SchemaObject {
  const { anyOf = [], ...rest }: Branching = schema;
  const list = anyOf.find((branch) => branch.type === 'array');
  if (!list) return schema;
  const kept = anyOf.filter((branch) => !isDeepStrictEqual(branch, list.items));
  return kept.length === 1 ? { ...kept[0], ...rest } : { ...rest, anyOf: kept };
}

/** Picks a branch by the value's type, so that ajv reports that branch's error and not every branch's. */
function branchByType(schema: SchemaObject): SchemaObject {
  const { anyOf, title, ...rest }: Branching = schema;
  if (!anyOf) return rest;
  const type = anyOf.map((branch) => branch.type);
  if (type.includes(undefined) || new Set(type).size < type.length) {
    throw new Error(`Each branch of an anyOf needs a type of its own: ${JSON.stringify(anyOf)}`);
  }
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema's keyword
  return { ...rest, type, allOf: anyOf.map((branch) => ({ if: { type: branch.type }, then: branch })) };
}

/** Gives each distinct part one validating function, where ajv would repeat its code at every use. */
function sharedIn(ajv: Ajv): Change {
  const ids = new Map<string, string>();
  return (schema) => {
    if (schema.if || schema.$ref) return schema;
    const text = JSON.stringify(schema);
    if (!ids.has(text)) {
      ids.set(text, `part${ids.size}`);
      ajv.addSchema(schema, ids.get(text));
    }
    return { $ref: ids.get(text) };
  };
}

/** What ajv's code passes around for its error messages and for changing the data. It is a quarter of that code. */
const UNUSED_BY_COIN = /schemaPath:"[^"]*",|, ?parentData\b[^{}]*?rootData(=data)?/g;

const withoutProse: Change = ({ description, examples, 'x-says': says, ...rest }) => rest;
const withoutTitle: Change = ({ title, ...rest }) => rest;
/** The type of a text lists its `x-words`, so that code can be held to them. */
const withWords: Change = (schema) => {
  const words: string[] | undefined = schema['x-words'];
  return words ? { ...schema, tsType: [...words.map((word) => `'${word}'`), '(string & {})'].join(' | ') } : schema;
};
const pascalCase = (name: string): string => name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());

/** A system's formats and their types, as `Files` and `Types` take them. Every schema but these three is a side's. */
function systemLines(names: readonly string[]): string[] {
  const shared = ['campaign', 'state', 'umpire'];
  const sides = names.filter((name) => !shared.includes(name));
  const formats = (some: string[]): string => some.map((name) => `${name}: ${name}Format`).join(', ');
  const types = (some: string[], suffix: string): string =>
    some.map((name) => `${name}${suffix}: ${pascalCase(name)}File`).join('; ');
  return [
    `export const formats = { ${formats(shared)}, orders: { ${formats(sides)} } };`,
    `export interface FileTypes { ${types(shared, 'File')}; orderFiles: { ${types(sides, '')} } }`,
  ];
}

export async function generateFormats(group: string, names: readonly string[]): Promise<void> {
  const ajv = new Ajv({
    allErrors: true,
    messages: false,
    allowUnionTypes: true,
    inlineRefs: false,
    code: { source: true, esm: true },
  });
  ajv.addVocabulary(['x-blanks', 'x-prose', 'x-words', 'x-too-many']);
  const shared = sharedIn(ajv);
  const lines = ['// Generated from schemas/ by `npm run generate`.', "import type { Format } from '../core/format';"];
  lines.push(`import * as validators from './${group}-validators';`);
  for (const name of names) {
    const schema = rewrite(await RefParser.dereference(`schemas/${group}/${name}.schema.json`), listsOnly);
    const bare = rewrite(schema, withoutProse);
    // `post` tells a house rule in the schema's words, and the set-up page shows descriptions beside its fields.
    const kept = name === 'campaign' || name === 'state' ? schema : bare;
    const type = `${pascalCase(name)}File`;
    ajv.addSchema(rewrite(rewrite(bare, branchByType), shared), name);
    lines.push(
      await compile(rewrite(rewrite(schema, withoutTitle), withWords), type, {
        bannerComment: '',
        format: false,
        ignoreMinAndMaxItems: true,
      }),
      `export const ${type[0].toLowerCase()}${pascalCase(name).slice(1)}Format: Format<${type}> = {`,
      `  schema: /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(kept))}),`,
      `  validate: validators.${pascalCase(name)} as unknown as Format<${type}>['validate'],`,
      '};',
    );
  }
  if (names.includes('campaign')) lines.push(...systemLines(names));
  const validators = standaloneCode(ajv, Object.fromEntries(names.map((name) => [pascalCase(name), name])));
  writeFileSync(`src/generated/${group}-validators.ts`, `// @ts-nocheck\n${validators.replace(UNUSED_BY_COIN, '')}\n`);
  writeFileSync(`src/generated/${group}.ts`, `${lines.join('\n')}\n`);
}
