import { isRecord, valueAt } from '../core/collections';
import { strong, type Text } from '../core/document';
import type { Schema } from '../core/format';
import { capitalised } from '../core/words';
import { branch, property } from '../input/yaml/conform';
import { oneLine } from '../input/yaml/write';
import { editionAt, type Game } from './editions';

function descriptions(schema: Schema | undefined, [key, ...rest]: readonly string[]): string[] {
  const object = schema && key !== undefined ? branch(schema, 'object') : undefined;
  const inner: (Schema & { description?: string }) | undefined = object && property(object, key)?.schema;
  return inner ? [inner.description?.replaceAll('`', '') ?? [], descriptions(inner, rest)].flat() : [];
}

function settingsIn(value: unknown, keys: readonly string[]): (readonly string[])[] {
  if (!isRecord(value)) return value === undefined ? [] : [keys];
  return Object.entries(value).flatMap(([key, inner]) => settingsIn(inner, [...keys, key]));
}

/** Each house rule that starts with `turn`, and what it means. In a campaign's first turn that is all of them. */
export function newHouseRules(game: Game, turn: number, isFirst: boolean): Text[] {
  const rulesAt = (number: number): unknown => valueAt(editionAt(game, number).file, ['rules']);
  const [before, now] = [isFirst ? undefined : rulesAt(turn - 1), rulesAt(turn)];
  const all = new Map([...settingsIn(now, []), ...settingsIn(before, [])].map((keys) => [keys.join('.'), keys]));
  const schema = game.system.files.formats.campaign.schema.properties?.rules;
  const inWords = (value: unknown): string =>
    typeof value === 'boolean' ? (value ? 'yes' : 'no') : oneLine(value).replaceAll('"', '');
  return [...all.values()].flatMap((keys) => {
    const [was, is] = [valueAt(before, keys), valueAt(now, keys)];
    if (inWords(was) === inWords(is)) return [];
    const name = capitalised(keys.join(', ').replaceAll('-', ' '));
    const value = is === undefined ? 'as in the rules again' : inWords(is);
    const earlier = was === undefined ? '' : ` (it was ${inWords(was)})`;
    return [[strong(`${name}: ${value}`), `${earlier}. ${descriptions(schema, keys).join(' ')}`.trimEnd()]];
  });
}
