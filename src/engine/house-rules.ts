import { isRecord, valueAt } from '../core/collections';
import type { Schema } from '../core/format';
import type { Ruling } from '../core/rulings';
import type { System } from '../core/system';
import { capitalised, counted, listed, signed } from '../core/words';
import { branch, property } from '../input/yaml/conform';
import { canonicalJson } from './differences';
import type { Edition } from './editions';

type Keys = readonly string[];

/** The schema of each group that leads to a rule, and then the rule's own. */
function schemasTo(schema: Schema | undefined, [key, ...rest]: Keys): Schema[] {
  const object = schema && key !== undefined ? branch(schema, 'object') : undefined;
  const inner = object && property(object, key)?.schema;
  return inner ? [inner, ...schemasTo(inner, rest)] : [];
}

/** `unit` is what a sentence has between its braces: `%`, `+` for a modifier, or a noun to count. */
function valueInWords(value: unknown, unit: string, schema?: Schema): string {
  if (Array.isArray(value)) return listed(value.map((item) => valueInWords(item, unit, schema?.items)));
  if (isRecord(value)) return String(schema?.['x-says']).replace(/\{\.(\w+)\}/g, (_, key) => String(value[key]));
  if (typeof value !== 'number') return String(value);
  if (unit === '+') return signed(value);
  if (unit === '%') return `${value}%`;
  return (unit ? counted(value, unit) : String(value)).replace(/\B(?=(\d{3})+(?: |$))/g, ',');
}

/** The sentence that is written for this very value, such as one of a rule's choices. */
function ownSentence(says: Schema['x-says'], value: unknown): string | undefined {
  const isNone = value === undefined || (Array.isArray(value) && value.length === 0);
  return typeof says === 'object' ? says[isNone ? 'none' : String(value)] : undefined;
}

/** A rule as players are told it: "ASSAULT now costs 4 RP, not 5." `keys` is its path below `rules`. */
export function ruleInWords(system: System, keys: Keys, value: unknown, was?: unknown): string {
  const groups = schemasTo(system.files.formats.campaign.schema, ['rules', ...keys]);
  const schema = groups.pop();
  const says = schema?.['x-says'];
  const own = ownSentence(says, value);
  const lead = groups.map((group) => group['x-says']).filter((part) => typeof part === 'string');
  if (own) return `${capitalised([...lead, own].join(' '))}.`;
  if (value === undefined) return `${capitalised([...lead, 'the rulebook holds again'].join(' '))}.`;
  const [, before, unit, after] =
    /^(.*)\{(.*)\}(.*)$/.exec(typeof says === 'string' ? says : (says?.['*'] ?? '')) ?? [];
  const hasWas = was !== undefined && !Array.isArray(was) && !ownSentence(says, was);
  const earlier = hasWas ? `, not ${valueInWords(was, /\w/.test(unit) ? '' : unit)}` : '';
  return `${capitalised([...lead, before].join(' '))}${valueInWords(value, unit, schema)}${after}${earlier}.`;
}

function settingsIn(value: unknown, keys: Keys): Keys[] {
  if (!isRecord(value)) return value === undefined ? [] : [keys];
  return Object.entries(value).flatMap(([key, inner]) => settingsIn(inner, [...keys, key]));
}

/** A rule's value in an edition. Without an edition, its usual value. */
function ruleIn(system: System, edition: Edition | undefined, keys: Keys): unknown {
  return valueAt(edition?.file, ['rules', ...keys]) ?? valueAt(system.usualRules, keys);
}

function changedRules(system: System, now: Edition, before?: Edition): Keys[] {
  const settings = [now, before].flatMap((edition) => settingsIn(valueAt(edition?.file, ['rules']), []));
  return [...new Map(settings.map((keys) => [keys.join('.'), keys])).values()].filter(
    (keys) => canonicalJson(ruleIn(system, now, keys)) !== canonicalJson(ruleIn(system, before, keys)),
  );
}

/** A sentence for each rule in which an edition differs from the one `before`, or else from the usual rules. */
export function houseRules(system: System, now: Edition, before?: Edition): string[] {
  return changedRules(system, now, before).map((keys) =>
    ruleInWords(system, keys, ruleIn(system, now, keys), ruleIn(system, before, keys)),
  );
}

/** The system's rulings, with this campaign's numbers and choices. */
export function rulingsUnder(system: System, edition: Edition): Ruling[] {
  const changed = changedRules(system, edition);
  return system.rulings().map(({ id, subject, text, marks = [] }) => {
    const rulesUnder = (name: string): Keys[] => changed.filter((keys) => `${keys.join('.')}.`.startsWith(`${name}.`));
    const fitted = marks.reduceRight((rest, { rule, at, length }) => {
      const [keys] = length > 0 ? rulesUnder(rule) : [];
      const number = keys && valueInWords(ruleIn(system, edition, keys), text[at] === '+' ? '+' : '');
      return number ? rest.slice(0, at) + number + rest.slice(at + length) : rest;
    }, text);
    // A ruling that is named after a rule may speak only of "this many", and leave the number to the campaign.
    const own = marks.length === 0 ? [id] : [];
    const isNumber = own.length > 0 && typeof ruleIn(system, edition, own) === 'number';
    const unmarked = isNumber
      ? [own]
      : [...own, ...marks.flatMap(({ rule, length }) => (length > 0 ? [] : rule))].flatMap(rulesUnder);
    const notes = unmarked.map((keys) => ruleInWords(system, keys, ruleIn(system, edition, keys)));
    return { id, subject, text: [fitted, ...(notes.length > 0 ? ['In this campaign:', ...notes] : [])].join(' ') };
  });
}
