import { isRecord, record } from '../core/collections';
import type { Schema } from '../core/format';
import { fold } from '../core/names';
import { BadInput, IGNORE_PROBLEMS, messageText, type Problems, refuse } from '../core/problems';
import type { Answer, Field, Request, UmpireEntry } from '../core/requests';
import { quoted } from '../core/words';
import type { Source } from '../input/source';
import { branch, conform, property } from '../input/yaml/conform';
import { withItem, withoutEntry, withValue } from '../input/yaml/edit';
import { type Answers, answerText, dottedPath, percentageOf, readAnswer, readFlow, storedAnswers } from './answers';
import { editionAt, type Game } from './editions';
import { Editor } from './edits';

export type { UmpireEntry };

/** PATH=VALUE, or PATH+=VALUE, taken apart. */
interface Setting {
  path: string;
  text: string;
  isItem: boolean;
}

export function readSetting(typed: string): Setting {
  const [, path, plus, text] =
    /^([^=]+?)(\+?)=(.*)$/s.exec(typed) ?? refuse(`${quoted(typed)} is not PATH=VALUE, as in rolls.red-2=4.`);
  return { path: path.trim(), text: text.trim(), isItem: plus === '+' };
}

/** Any percentage may be typed as a strength. */
function withPercentages(value: unknown, schema: Schema): unknown {
  const items = branch(schema, 'array')?.items;
  const object = branch(schema, 'object');
  if (Array.isArray(value)) return value.map((item) => withPercentages(item, items ?? schema));
  if (isRecord(value) && object) {
    const inner = (key: string): Schema => property(object, key)?.schema ?? {};
    return record(Object.entries(value).map(([key, each]) => [key, withPercentages(each, inner(key))]));
  }
  const number = branch(schema, 'number') ?? (/%/.test(String(value)) ? branch(schema, 'integer') : undefined);
  const isPercentage = number && 'maximum' in number && number.maximum === 100;
  return isPercentage && typeof value === 'string' ? (percentageOf(value) ?? value) : value;
}

export function readValue(text: string, schema: Schema): unknown {
  const isFlow = /^[[{]/.test(text) && schema.type !== 'string';
  const conformed = (value: unknown): unknown => conform(value, schema, [], IGNORE_PROBLEMS);
  const value = conformed(withPercentages(conformed(isFlow ? (readFlow(text) ?? []) : text), schema));
  return !isFlow && Array.isArray(value) && value.length === 1 ? value[0] : value;
}

/** Converts a `--set` that answers no request into a change to the turn's umpire.yaml. */
function entryOf(game: Game, turn: number, umpire: Source, { path, text, isItem }: Setting): UmpireEntry {
  const { files, views } = game.system;
  const problems: Problems = { add: (_, message) => refuse(messageText(message)) };
  const data = umpire.conformed(files.formats.umpire, IGNORE_PROBLEMS);
  const ids = views.subjects(editionAt(game, turn).setup);
  const target = new Editor<unknown>(data, files.formats.umpire, [], ids, problems).follow(path, []);
  const { keys, schema, value } = target ?? refuse('There is no such entry.');
  if (text === '') return value === undefined ? refuse('There is nothing here to take out. Give a value.') : { keys };
  if (!isItem) return { keys, value: readValue(text, schema) };
  const items = branch(schema, 'array')?.items ?? refuse('This is not a list. Write = in place of +=.');
  return { keys, value: readValue(text, items), isItem };
}

/** PATH={a: 1, b: 2} as PATH.a=1 and PATH.b=2. */
function leavesOf(path: string, value: unknown): Setting[] {
  if (!isRecord(value)) return [{ path, text: answerText((value ?? '') as Answer), isItem: false }];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(`${path}.${key}`, inner));
}

/** Reads settings of the form PATH=VALUE, as answers to `requests` and other entries of a turn's `umpire` file. */
export function readSettings(
  game: Game,
  turn: number,
  umpire: Source,
  requests: readonly Request[],
  typed: readonly string[],
): { answered: Map<Request, Answers>; others: UmpireEntry[] } {
  const asked = new Map<string, { request: Request; field: Field }>();
  for (const request of requests.toReversed())
    for (const field of (request.fields ?? []).toReversed())
      asked.set(fold(dottedPath(request, field)), { request, field });
  const ownerOf = ({ path, text, isItem }: Setting): ReturnType<typeof asked.get> =>
    isItem || text === '' ? undefined : asked.get(fold(path));
  const answered = new Map<Request, Answers>();
  const others: UmpireEntry[] = [];
  const read = (setting: Setting): void => {
    const { path, text, isItem } = setting;
    const own = ownerOf(setting);
    const isGroup =
      !own && !isItem && text.startsWith('{') && [...asked.keys()].some((each) => each.startsWith(`${fold(path)}.`));
    const leaves = isGroup ? leavesOf(path, readFlow(text)) : [];
    if (own) answered.set(own.request, new Map(answered.get(own.request)).set(own.field, readAnswer(own.field, text)));
    else if (leaves.length > 0 && leaves.every(ownerOf)) leaves.forEach(readAt);
    else others.push(entryOf(game, turn, umpire, setting));
  };
  const readAt = (setting: Setting): void => {
    try {
      read(setting);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      const [{ file, message }] = error.problems;
      refuse(message, file && asked.has(fold(file)) ? file : setting.path);
    }
  };
  typed.map(readSetting).forEach(readAt);
  return { answered, others };
}

/**
 * The entries of umpire.yaml for a request's answers. If all were optional and left out, an empty entry marks it as
 * answered.
 */
export function entriesOf(request: Request, answers: Answers): UmpireEntry[] {
  const { under, fields = [], instead } = request;
  const stored = storedAnswers(request, answers);
  if (stored.length === 0) return [{ keys: [...under, ...(instead?.path ?? fields[0].path.slice(0, 1))], value: {} }];
  return stored.map(([{ path }, value]) => ({ keys: [...under, ...path], value }));
}

/** The entries that bring umpire.yaml back to `file`, once `entries` have been made in it. */
export function reverseOf(file: unknown, entries: readonly UmpireEntry[]): UmpireEntry[] {
  const reversed = entries.map(({ keys }): UmpireEntry => {
    let [value, depth] = [file, 0];
    for (; depth < keys.length && (depth === 0 || isRecord(value)); depth++) {
      const wanted = fold(keys[depth]);
      value = Object.entries(value ?? {}).find(([key]) => fold(key) === wanted)?.[1];
    }
    return { keys: keys.slice(0, depth), value };
  });
  return [...new Map(reversed.map((entry) => [JSON.stringify(entry.keys), entry])).values()];
}

/** The text of umpire.yaml with these entries. Every other line stays as it is. */
export function withEntries(text: string, entries: readonly UmpireEntry[]): string {
  return entries.reduce((edited, { keys, value, isItem }) => {
    if (value === undefined) return withoutEntry(edited, keys);
    return (isItem ? withItem : withValue)(edited, keys, value);
  }, text);
}
