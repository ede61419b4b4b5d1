import { loadSource } from '../campaign/folder/read';
import type { CampaignBase, Change, StateBase } from '../core/files';
import type { Lab } from '../core/lab';
import { fold } from '../core/names';
import type { Problems } from '../core/problems';
import { messageText, refuse } from '../core/problems';
import { record } from '../core/record';
import { quoted } from '../core/words';
import { Editor } from '../engine/edits';
import type { Opening } from '../engine/turn';
import { property } from '../input/yaml/conform';
import { toYaml } from '../input/yaml/write';
import { botOf } from './bots';
import type { Trial } from './trial';

/** What the command line asks for. */
export interface Design {
  /** By side. */
  bots: Record<string, string>;
  /** By side: the path of an order file. */
  plans: Record<string, string | undefined>;
  /** Each is `KEY=VALUE,KEY=VALUE`. These hold in every trial. */
  rules: readonly string[];
  /** Each makes a further trial. */
  compare: readonly string[];
}

interface Setting {
  option: string;
  key: string;
  value: string;
}

function settingsOf(option: string, typed: string): Setting[] {
  return typed.split(',').map((piece) => {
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

/** The campaign and the position under house rules. A key stands under `rules:` unless it is a top-level one. */
function underRules(
  { game: { system }, edition, position }: Opening,
  settings: readonly Setting[],
): { campaign: CampaignBase; file: StateBase; notes: string[] } {
  if (settings.length === 0) return { campaign: edition.file, file: position.file, notes: [] };
  const format = system.files.formats.campaign;
  const problems: Problems = {
    add([index = 0], message) {
      const { option, key, value } = settings[Number(index)];
      refuse(messageText(message), `${option} ${key}=${value}`);
    },
  };
  const ids = system.views.subjects(edition.setup);
  const editor = new Editor(edition.file, format, ['format', 'system', 'changes', 'seed'], ids, problems);
  settings.forEach(({ key, value }, index) => {
    const path = property(format.schema, key.split('.')[0]) ? key : `rules.${key}`;
    editor.apply({ edit: { reason: '', set: record([[path, value]]) }, at: [index] });
  });
  // Any problem has been thrown by now.
  const campaign = editor.finish() as CampaignBase;
  const setup = system.files.readSetup(campaign, editor.consequences);
  const carried = system.files.carryOver(edition.setup, setup, position.file);
  system.files.readState(setup, carried.file, editor.consequences);
  return { campaign, ...carried };
}

/** The trial that was asked for, then those to compare it with. */
export function trialsOf(opening: Opening, lab: Lab, design: Design): Trial[] {
  const { sides } = opening.game.system;
  const changes = laterChanges(opening, lab);
  const common = design.rules.flatMap((typed) => settingsOf('--rules', typed));
  const plans: Trial['plans'] = {};
  for (const side of sides) {
    const path = design.plans[side];
    const source = path === undefined ? undefined : loadSource(path);
    plans[side] = source && { name: source.name, text: source.text };
  }

  const trialOf = (label: string, settings: readonly Setting[]): Trial => {
    const bots = { ...design.bots };
    for (const { key, value } of settings) if (sides.includes(fold(key))) bots[fold(key)] = value;
    for (const side of sides) {
      botOf(lab, bots[side]);
      bots[side] = fold(bots[side]);
    }
    const { campaign, file, notes } = underRules(opening, [
      ...common,
      ...settings.filter(({ key }) => !sides.includes(fold(key))),
    ]);
    const kept = Object.entries(campaign).filter(([key]) => !omittedKeys(lab).includes(key));
    const text = toYaml({ ...Object.fromEntries(kept), changes: changes.length > 0 ? changes : undefined });
    return { label, campaign: text, state: toYaml(file), bots, plans, notes };
  };

  const first = trialOf('as asked', []);
  const unplanned = sides.flatMap((side): Trial[] =>
    plans[side] ? [{ ...first, label: `without ${plans[side].name}`, plans: { ...plans, [side]: undefined } }] : [],
  );
  return [first, ...unplanned, ...design.compare.map((typed) => trialOf(typed, settingsOf('--compare', typed)))];
}
