import { loadSource } from '../campaign/folder/read';
import { record, valueAt } from '../core/collections';
import type { CampaignBase, Change, StateBase } from '../core/files';
import type { Format, Schema } from '../core/format';
import type { Lab } from '../core/lab';
import { fold } from '../core/names';
import { messageText, type Problems, refuse } from '../core/problems';
import type { System } from '../core/system';
import { quoted } from '../core/words';
import { findBot } from '../engine/bots';
import { Editor } from '../engine/edits';
import type { Opening } from '../engine/turn';
import { branch, property } from '../input/yaml/conform';
import { toYaml } from '../input/yaml/write';
import type { Variant } from './arena';

/** What the command line asks for. */
export interface Design {
  /** By side. */
  bots: Record<string, string>;
  /** By side: the path of an order file. */
  plans: Record<string, string | undefined>;
  /** Each is `KEY=VALUE,KEY=VALUE`. These hold in every variant. */
  rules: readonly string[];
  /** Each makes a further variant. */
  compare: readonly string[];
}

/** One `KEY=VALUE`, and the option that gave it. */
export interface Setting {
  option: string;
  key: string;
  value: string;
}

const FIXED_KEYS = ['format', 'system', 'changes', 'seed', 'turn', 'result'];

function settingsOf(option: string, typed: string): Setting[] {
  // PowerShell passes the commas of an unquoted list on as spaces.
  return typed.split(/,|(?<==\s*[^\s=,]+)\s+(?=[^=,]+=)/).map((piece) => {
    const [, key, value] = /^\s*([^=]*[^=\s])\s*=\s*([^=]*[^=\s])\s*$/.exec(piece) ?? [];
    return key
      ? { option, key, value }
      : refuse(`${option} cannot be ${quoted(typed)}. Write KEY=VALUE, with commas between several.`);
  });
}

/** Keys that a game among bots goes without: it has dice of its own, no umpire and no folder. */
function omittedKeys(lab: Lab): string[] {
  return ['seed', 'background', ...lab.umpiredKeys];
}

/** The changes still to come, as far as they matter among bots. */
function laterChanges({ game, number }: Opening, lab: Lab): Change[] {
  const matters = (path: string): boolean => !omittedKeys(lab).includes(fold(path));
  return game.editions
    .flatMap(({ fromTurn, changes }) => (fromTurn > number ? changes : []))
    .map((change) => ({
      ...change,
      set: record(Object.entries(change.set ?? {}).filter(([path]) => matters(path))),
      remove: change.remove?.filter(matters) ?? [],
    }))
    .filter(({ set, remove, add }) => add || Object.keys(set).length + remove.length > 0);
}

/** Whether a dotted path leads to one value in files of this schema. An id may have dots of its own. */
function leadsToValue(schema: Schema, parts: readonly string[]): boolean {
  const object = branch(schema, 'object');
  if (!object || parts.length === 0) return !object && parts.length === 0;
  const found = property(object, parts[0]);
  const lengths = found?.fixed ? [1] : parts.map((_, index) => index + 1);
  return found !== undefined && lengths.some((length) => leadsToValue(found.schema, parts.slice(length)));
}

/** Whether a key means the position, as `red.rp` and `meter` do, and not the campaign, as `meter.top` does. */
function isStartingValue({ files: { formats }, sides }: System, key: string): boolean {
  const parts = key.split('.');
  return sides.includes(fold(parts[0])) || leadsToValue(formats.state.schema, parts);
}

/**
 * Applies settings to a file, and reads it with `read`. A problem is thrown under the name of the setting that caused
 * it.
 */
function readWithSettings<File, Read>(
  { game, edition }: Opening,
  file: File,
  format: Format<File>,
  settings: readonly (Setting & { path?: string })[],
  read: (file: File, problems: Problems) => Read,
): Read {
  const problems: Problems = {
    add([index = 0], message) {
      const { option, key, value } = settings[Number(index)];
      refuse(messageText(message), `${option} ${key}=${value}`);
    },
  };
  const editor = new Editor(file, format, FIXED_KEYS, game.system.views.subjects(edition.setup), problems);
  settings.forEach(({ key, path = key, value }, index) => {
    editor.apply({ edit: { reason: '', set: record([[path, value]]) }, at: [index] });
  });
  return read(editor.finish() as File, editor.consequences);
}

/** The campaign and the position under some settings. A rule's key stands under `rules:` unless it is a top-level one. */
function applySettings(
  opening: Opening,
  settings: readonly Setting[],
): { campaign: CampaignBase; file: StateBase; notes: string[] } {
  const { edition, position, game } = opening;
  const { files } = game.system;
  const starts = settings.filter(({ key }) => isStartingValue(game.system, key));
  const rules = settings
    .filter((setting) => !starts.includes(setting))
    .map((setting) => {
      const isTopLevel = property(files.formats.campaign.schema, setting.key.split('.')[0]);
      return { ...setting, path: isTopLevel ? setting.key : `rules.${setting.key}` };
    });
  const fitted =
    rules.length === 0
      ? { campaign: edition.file, setup: edition.setup, file: position.file, notes: [] }
      : readWithSettings(opening, edition.file, files.formats.campaign, rules, (campaign, problems) => {
          const setup = files.readSetup(campaign, problems);
          const carried = files.carryOver(edition.setup, setup, position.file);
          files.readState(setup, carried.file, problems);
          return { campaign, setup, ...carried };
        });
  if (starts.length === 0) return fitted;
  return readWithSettings(opening, fitted.file, files.formats.state, starts, (file, problems) => ({
    ...fitted,
    file: files.writeState(fitted.setup, files.readState(fitted.setup, file, problems)),
  }));
}

/** "pool=11": what a key is in the games as they were asked for. */
export function askedSetting(opening: Opening, design: Design, key: string): string {
  const { system } = opening.game;
  const settings = design.rules.flatMap((typed) => settingsOf('--rules', typed));
  const { campaign, file } = applySettings(
    opening,
    settings.filter((each) => !system.sides.includes(fold(each.key))),
  );
  const places = isStartingValue(system, key) ? [file] : [campaign, valueAt(campaign, ['rules']), system.usualRules];
  const [value] = places.flatMap((place) => valueAt(place, key.split('.')) ?? []);
  return value === undefined ? `${key} unchanged` : `${key}=${value}`;
}

function plansOf({ sides }: System, design: Design): Variant['plans'] {
  const plans: Variant['plans'] = {};
  for (const side of sides) {
    const path = design.plans[side];
    const source = path === undefined ? undefined : loadSource(path);
    plans[side] = source && { name: source.name, text: source.text };
  }
  return plans;
}

/** What the design asks for, with further settings. One whose key is a side names that side's bot. */
export function variantOf(
  opening: Opening,
  lab: Lab,
  design: Design,
  label: string,
  further: readonly Setting[],
): Variant {
  const { system } = opening.game;
  const settings = [...design.rules.flatMap((typed) => settingsOf('--rules', typed)), ...further];
  const isBot = ({ key }: Setting): boolean => system.sides.includes(fold(key));
  const bots = { ...design.bots };
  for (const { key, value } of settings.filter(isBot)) bots[fold(key)] = value;
  for (const side of system.sides) {
    findBot(lab.bots, bots[side]);
    bots[side] = fold(bots[side]);
  }
  const { campaign, file, notes } = applySettings(
    opening,
    settings.filter((setting) => !isBot(setting)),
  );
  const changes = laterChanges(opening, lab);
  const kept = Object.entries(campaign).filter(([key]) => !omittedKeys(lab).includes(key));
  const text = toYaml({ ...Object.fromEntries(kept), changes: changes.length > 0 ? changes : undefined });
  return { label, campaign: text, state: toYaml(file), bots, plans: plansOf(system, design), notes };
}

/** The variant that was asked for, then those to compare it with. */
export function variantsOf(opening: Opening, lab: Lab, design: Design): Variant[] {
  const first = variantOf(opening, lab, design, 'as asked', []);
  const { plans } = first;
  const unplanned = opening.game.system.sides.flatMap((side): Variant[] =>
    plans[side] ? [{ ...first, label: `without ${plans[side].name}`, plans: { ...plans, [side]: undefined } }] : [],
  );
  const compared = design.compare.map((typed) =>
    variantOf(opening, lab, design, typed, settingsOf('--compare', typed)),
  );
  return [first, ...unplanned, ...compared];
}
