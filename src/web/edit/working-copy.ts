import { isRecord, valueAt } from '../../core/collections';
import type { Keys } from '../../core/editing';
import type { Schema } from '../../core/format';
import { IGNORE_PROBLEMS } from '../../core/problems';
import type { Files } from '../../core/system';
import { Source } from '../../input/source';
import { branch, property } from '../../input/yaml/conform';
import { withKey, withoutEntry, withValue } from '../../input/yaml/edit';

export type FileId = 'campaign' | 'state';
export type Texts = Readonly<Record<FileId, string>>;

/** A comment within a value that was replaced or taken away gets a line of its own, where the change starts. */
function withLostComments(before: string, after: string): string {
  const [had, left] = [before, after].map((text) => [...new Source('', text).comments().values()]);
  const lost: string[] = [];
  for (const comment of had) {
    if (left.includes(comment)) left.splice(left.indexOf(comment), 1);
    else lost.push(comment);
  }
  const [old, lines] = [before.split('\n'), after.split('\n')];
  const at = lines.findIndex((line, index) => line !== old[index]);
  const indent = /^ */.exec(old[at] ?? '')?.[0];
  return lines.toSpliced(at, 0, ...lost.map((comment) => `${indent}#${comment}`)).join('\n');
}

/** The two files as they now stand. Each change is spliced into their text, so all else stays as it was typed. */
export class WorkingCopy {
  constructor(
    private readonly formats: Files['formats'],
    readonly texts: Texts,
    private readonly data: Partial<Record<FileId, unknown>> = {},
  ) {}

  /** The value at `keys`, converted to the schema's types. It need not be valid. */
  get(file: FileId, keys: Keys): unknown {
    this.data[file] ??= new Source(file, this.texts[file]).conformed(this.formats[file], IGNORE_PROBLEMS);
    return valueAt(this.data[file], keys);
  }

  equals({ texts }: WorkingCopy): boolean {
    return texts.campaign === this.texts.campaign && texts.state === this.texts.state;
  }

  keysIn(file: FileId, keys: Keys): string[] {
    const table = this.get(file, keys);
    return isRecord(table) ? Object.keys(table) : [];
  }

  schema(file: FileId, keys: Keys): Schema {
    const inner = (schema: Schema, key: string): Schema => property(branch(schema, 'object') ?? {}, key)?.schema ?? {};
    return keys.reduce(inner, this.formats[file].schema);
  }

  /**
   * Sets a value. `undefined` removes the entry and the tables that it leaves empty, except the first `kept` of
   * `keys`.
   */
  with(file: FileId, keys: Keys, value: unknown, kept = 0): WorkingCopy {
    const text = this.texts[file];
    if (JSON.stringify(value) === JSON.stringify(this.get(file, keys))) return this;
    if (value !== undefined) return this.withText(file, withValue(text, keys, value));
    const isLast =
      kept > 0 && keys.every((_, depth) => depth < kept || this.keysIn(file, keys.slice(0, depth)).length === 1);
    return this.withText(file, isLast ? withValue(text, keys.slice(0, kept), {}) : withoutEntry(text, keys));
  }

  withKey(file: FileId, keys: Keys, name: string): WorkingCopy {
    return keys.at(-1) === name ? this : this.withText(file, withKey(this.texts[file], keys, name));
  }

  private withText(file: FileId, text: string): WorkingCopy {
    return new WorkingCopy(
      this.formats,
      { ...this.texts, [file]: withLostComments(this.texts[file], text) },
      { ...this.data, [file]: undefined },
    );
  }
}
