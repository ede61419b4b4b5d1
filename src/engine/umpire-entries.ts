import { isRecord, record } from '../core/collections';
import type { Schema } from '../core/format';
import { fold } from '../core/names';
import { BadInput, IGNORE_PROBLEMS, messageText, type Problems, refuse } from '../core/problems';
import type { Request } from '../core/requests';
import { quoted } from '../core/words';
import type { Source } from '../input/source';
import { branch, conform, property } from '../input/yaml/conform';
import { withItem, withoutEntry, withValue } from '../input/yaml/edit';
import { type Answers, dottedPath, percentageOf, readAnswer, readFlow } from './answers';
import { editionAt, type Game } from './editions';
import { Editor } from './edits';

/** One change to umpire.yaml. Without a value, the entry is taken out. */
export interface UmpireEntry {
  keys: readonly string[];
  value?: unknown;
  /** The value joins the list that stands there. */
  isItem?: boolean;
}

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

/** Reads settings of the form PATH=VALUE, as answers to `requests` and other entries of a turn's `umpire` file. */
export function readSettings(
  game: Game,
  turn: number,
  umpire: Source,
  requests: readonly Request[],
  typed: readonly string[],
): { answered: Map<Request, Answers>; others: UmpireEntry[] } {
  const asked = requests.flatMap((request) => (request.fields ?? []).map((field) => ({ request, field })));
  const answered = new Map<Request, Answers>();
  const others: UmpireEntry[] = [];
  for (const setting of typed.map(readSetting)) {
    const { path, text, isItem } = setting;
    const own = asked.find(({ request, field }) => fold(dottedPath(request, field)) === fold(path));
    try {
      if (!own || isItem || text === '') others.push(entryOf(game, turn, umpire, setting));
      else answered.set(own.request, new Map(answered.get(own.request)).set(own.field, readAnswer(own.field, text)));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      refuse(error.problems[0].message, path);
    }
  }
  return { answered, others };
}

/**
 * The entries of umpire.yaml for a request's answers. If all were optional and left out, an empty entry marks it as
 * answered.
 */
export function entriesOf({ under, fields = [], instead }: Request, answers: Answers): UmpireEntry[] {
  if (answers.size === 0) return [{ keys: [...under, ...(instead?.path ?? fields[0].path.slice(0, 1))], value: {} }];
  return fields.flatMap((field) =>
    answers.has(field) ? [{ keys: [...under, ...field.path], value: answers.get(field) }] : [],
  );
}

/** The text of umpire.yaml with these entries. Every other line stays as it is. */
export function withEntries(text: string, entries: readonly UmpireEntry[]): string {
  return entries.reduce((edited, { keys, value, isItem }) => {
    if (value === undefined) return withoutEntry(edited, keys);
    return (isItem ? withItem : withValue)(edited, keys, value);
  }, text);
}
