import { isRecord, record, withValueAt } from '../core/collections';
import type { Edit } from '../core/files';
import type { Format, Schema } from '../core/format';
import { fold, type Names, suggestion } from '../core/names';
import type { Path, Problems } from '../core/problems';
import { AT_KEY, dotted, messageText } from '../core/problems';
import { quoted } from '../core/words';
import { branch, conform, findDuplicateKey, property } from '../input/yaml/conform';
import { duplicateKeyMessage, Quoted } from '../input/yaml/parse';
import { validate } from '../input/yaml/validate';

/** An edit, and where it stands in its file. */
export interface PlacedEdit<Kind extends Edit = Edit> {
  edit: Kind;
  at: Path;
}

/** Where a dotted path leads. */
export interface Target {
  keys: string[];
  schema: Schema;
  value: unknown;
}

/** Applies the umpire's adjustments to a state file, or a campaign's changes to the campaign file. */
export class Editor<File> {
  private data: unknown;
  private readonly touched: { keys: readonly string[]; at: Path }[] = [];

  /** `fixed` are top-level keys that no edit may touch. `ids` lets a path use a name for an id. */
  constructor(
    file: File,
    private readonly format: Format<File>,
    private readonly fixed: readonly string[],
    private readonly ids: Names<string>,
    private readonly problems: Problems,
  ) {
    this.data = file;
  }

  /** The data so far, which is valid only once `finish` says so. */
  get current(): unknown {
    return this.data;
  }

  apply({ edit, at }: PlacedEdit): void {
    if (!edit.set && !edit.add && !edit.remove) this.problems.add(at, 'This changes nothing. Add set, add or remove.');
    const twice = findDuplicateKey(Object.keys(edit.set ?? {}));
    if (twice !== undefined) this.problems.add([...at, 'set', twice, AT_KEY], duplicateKeyMessage(twice));
    for (const [index, typed] of (edit.remove ?? []).entries()) this.remove(typed, [...at, 'remove', index]);
    for (const [typed, value] of Object.entries(edit.set ?? {})) this.set(typed, value, [...at, 'set', typed]);
    for (const [typed, amount] of Object.entries(edit.add ?? {})) this.add(typed, amount, [...at, 'add', typed]);
  }

  /** The edited file, unless it is no longer valid. */
  finish(): File | undefined {
    const data = conform(this.data, this.format.schema, [], this.consequences);
    return validate(data, this.format, this.consequences) ? data : undefined;
  }

  /** Collects problems in the edited file, and reports each at the edit that most likely caused it. */
  get consequences(): Problems {
    return {
      add: (path, message) => {
        const shared = ({ keys }: { keys: readonly string[] }): number =>
          keys.filter((key, i) => key === path[i]).length;
        const cause = this.touched.toSorted((a, b) => shared(a) - shared(b)).at(-1);
        this.problems.add(
          cause?.at ?? [],
          () => `This leaves ${dotted(path) || 'the file'} wrong. ${messageText(message)}`,
        );
      },
    };
  }

  private remove(typed: string, at: Path): void {
    const target = this.follow(typed, at);
    if (target?.value !== undefined) this.put(target, undefined, at);
    else if (target) this.problems.add(at, `There is nothing at ${quoted(typed)} to remove. Check the path.`);
  }

  private set(typed: string, value: unknown, at: Path): void {
    const target = this.follow(typed, at);
    if (!target) return;
    if (value === null) this.problems.add(at, `There is no value for ${quoted(typed)}. Give one, or use remove.`);
    // Nested keys mean the same as a dotted path, so the entries beside them stay.
    else if (isRecord(value) && !(value instanceof Quoted) && isRecord(target.value)) {
      for (const [key, inner] of Object.entries(value)) this.set(`${typed}.${key}`, inner, [...at, key]);
    } else this.put(target, conform(value, target.schema, at, this.problems), at);
  }

  private add(typed: string, amount: number, at: Path): void {
    const target = this.follow(typed, at);
    if (!target) return;
    // In a state an absent number is zero; in a campaign it is a default, which only the rules know.
    const value = target.value ?? (this.fixed.includes('turn') ? 0 : undefined);
    const isNumber = branch(target.schema, 'integer') ?? branch(target.schema, 'number');
    if (isNumber && typeof value === 'number') this.put(target, value + amount, at);
    else this.problems.add(at, `There is no number at ${quoted(typed)} to add to. Use set.`);
  }

  private put({ keys }: Target, value: unknown, at: Path): void {
    this.data = withValueAt(this.data, keys, value);
    this.touched.push({ keys, at });
  }

  follow(typed: string, at: Path): Target | undefined {
    const target: Target = { keys: [], schema: this.format.schema, value: this.data };
    const parts = typed.split('.').map((part) => part.trim());
    while (parts.length > 0) {
      const object = branch(target.schema, 'object');
      const found = object && property(object, parts[0]);
      if (!found) {
        const choices = Object.keys(object?.properties ?? {});
        const howToFix = object ? suggestion(parts[0], choices) : `Set ${target.keys.join('.')} as a whole.`;
        this.problems.add(
          [...at, AT_KEY],
          `There is no ${quoted(parts[0])} in ${target.keys.join('.') || 'the file'}. ${howToFix}`,
        );
        return undefined;
      }
      const here = record(Object.entries(isRecord(target.value) ? target.value : {}));
      const [key, length] = found.fixed ? [found.key, 1] : this.idAmong(parts, Object.keys(here));
      parts.splice(0, length);
      target.keys.push(key);
      target.schema = found.schema;
      target.value = here[key];
    }
    if (!this.fixed.includes(target.keys[0])) return target;
    this.problems.add(at, `${quoted(target.keys[0])} cannot be changed in this way. Delete this line.`);
    return undefined;
  }

  /** Finds the id at the start of a dotted path, and how many parts it spans, since an id may contain dots. */
  private idAmong(parts: readonly string[], present: readonly string[]): [string, number] {
    for (let length = Math.min(parts.length, 8); length > 0; length--) {
      const start = parts.slice(0, length).join('.');
      const id = present.includes(start)
        ? start
        : (present.find((key) => fold(key) === fold(start)) ?? this.ids.find(start));
      if (id !== undefined) return [id, length];
    }
    return [parts[0], 1];
  }
}
