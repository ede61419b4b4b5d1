import type { ErrorObject } from 'ajv';

export type SchemaType = 'string' | 'integer' | 'number' | 'boolean' | 'array' | 'object';

/** The part of JSON Schema that the files under schemas/ use, with references filled in. */
export interface Schema {
  type?: SchemaType | SchemaType[];
  /** A noun for messages: "operation" gives "There is no operation ...". */
  title?: string;
  /** Kept only for campaign.yaml and state.yaml. */
  description?: string;
  minimum?: number;
  maximum?: number;
  enum?: (string | number)[];
  /** For a list's item: what an empty `-` stands for. */
  default?: unknown;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  maxProperties?: number;
  items?: Schema;
  maxItems?: number;
  /** Each branch has a type of its own. */
  anyOf?: Schema[];
  /** Keywords that are normalised to this spelling, however they are typed. Other text is left unchanged. */
  'x-words'?: string[];
  /** Free text, which a comma does not split into a list. */
  'x-prose'?: boolean;
  /** An entry under a user's id may be left blank, as in a question that was pasted in, and then counts as absent. */
  'x-blanks'?: boolean;
  /**
   * A house rule as a sentence, in which braces stand for its value. Or a sentence for each value, with `*` for the
   * others and `none` for no value. That of a group of rules goes before those of its members.
   */
  'x-says'?: string | Record<string, string>;
  /** The message for breaking `maxItems` or `maxProperties`. */
  'x-too-many'?: string;
}

/** One kind of file: its schema and its precompiled validator. */
export interface Format<File> {
  schema: Schema;
  validate: ((data: unknown) => data is File) & { errors?: ErrorObject[] | null };
}
