import { valueAt, withValueAt } from '../core/collections';
import type { CampaignBase, Change } from '../core/files';
import { fold, suggestion } from '../core/names';
import type { System } from '../core/system';
import type { Setup } from '../core/turn';
import type { Defaults } from '../core/upgrade';
import { quoted } from '../core/words';
import { ProblemList } from '../input/problem-list';
import { FORMAT, type Source } from '../input/source';
import { registry } from '../systems/registry';
import { Editor } from './edits';

/** campaign.yaml as it holds from one turn on. */
export interface Edition {
  fromTurn: number;
  file: CampaignBase;
  setup: Setup;
  /** The changes since the previous edition. */
  changes: readonly Change[];
}

export async function systemOf(campaign: Source): Promise<System> {
  const id = campaign.peek('system');
  const registered = registry.get(fold(id ?? ''));
  if (registered) return registered.load();
  const cause = id === undefined ? '"system" is missing from the file.' : `There is no system ${quoted(id)}.`;
  return campaign.refuse(['system'], `${cause} ${suggestion(id ?? '', [...registry.keys()])}`);
}

const SHARED_FORMER_DEFAULTS: Readonly<Record<number, Defaults>> = { 2: { 'first-state': 'exact' } };

/**
 * The defaults that a campaign was started with, where they have changed by format `upTo` and its file gives no value.
 * It goes on under them.
 */
export function formerDefaults({ upgrade }: System, file: CampaignBase, upTo = FORMAT): [string, Defaults[string]][] {
  const due = [...Object.entries(upgrade.formerDefaults), ...Object.entries(SHARED_FORMER_DEFAULTS)].filter(
    ([format]) => Number(format) >= (file.format ?? 1) && Number(format) < upTo,
  );
  // Of a default that has changed twice, the older value counts.
  return due
    .flatMap(([, values]) => Object.entries(values))
    .filter(([path], index, all) => all.findIndex(([other]) => other === path) === index)
    .filter(([path]) => valueAt(file, path.split('.')) === undefined);
}

/**
 * Every edition of a campaign, oldest first. Each is checked now, so that a bad change shows before its turn.
 * With `asOf`, their files are as the release of that format read them.
 */
export function readEditions(system: System, source: Source, asOf = FORMAT): Edition[] {
  const allProblems = new ProblemList();
  const problems = source.problems(allProblems);
  const format = system.files.formats.campaign;
  const { changes = [], ...written } = source.read(format);
  const first = formerDefaults(system, written, asOf).reduce<CampaignBase>(
    (file, [path, value]) => withValueAt(file, path.split('.'), value) as unknown as CampaignBase,
    written,
  );
  const editions: Edition[] = [
    { fromTurn: 0, file: first, setup: system.files.readSetup(first, problems), changes: [] },
  ];
  allProblems.refuseIfAny();

  for (const fromTurn of [...new Set(changes.map((change) => change['from-turn']))].sort((a, b) => a - b)) {
    const last = editions[editions.length - 1];
    const ids = system.views.subjects(last.setup);
    const editor = new Editor(last.file, format, ['format', 'system', 'changes'], ids, problems);
    const due = changes.filter((change) => change['from-turn'] === fromTurn);
    for (const edit of due) editor.apply({ edit, at: ['changes', changes.indexOf(edit)] });
    const file = editor.finish() ?? allProblems.refuse();
    editions.push({ fromTurn, file, setup: system.files.readSetup(file, editor.consequences), changes: due });
    allProblems.refuseIfAny();
  }
  return editions;
}

/** A system, and a campaign's editions under it. */
export interface Game {
  system: System;
  editions: readonly Edition[];
  /** Absent where the earlier turns are not at hand. */
  hasPapersBefore?(turn: number): boolean;
}

export function editionAt({ editions }: Game, turn: number): Edition {
  return editions.findLast((edition) => edition.fromTurn <= turn) ?? editions[0];
}
