import type { Adjustment, StateBase, UmpireBase } from '../core/files';
import { dotted, IGNORE_PROBLEMS, messageText } from '../core/problems';
import type { Position, Setup, State } from '../core/turn';
import { ProblemList } from '../input/problem-list';
import type { Source } from '../input/source';
import { type Difference, differences } from './differences';
import { editionAt, type Game } from './editions';
import { Editor } from './edits';

/** A position in the engine's form and as the file that coin would write for it. */
export interface Snapshot extends Position {
  file: StateBase;
}

export interface AppliedAdjustment extends Adjustment {
  differences: Difference[];
}

export function snapshotOf({ system }: Game, setup: Setup, state: State): Snapshot {
  return { setup, state, file: system.files.writeState(setup, state) };
}

/** Round-trips a state through its file form, so that it is exactly what the next turn will read. */
export function asStored({ system: { files } }: Game, setup: Setup, state: State): Snapshot {
  const file = files.writeState(setup, state);
  return { setup, state: files.readState(setup, file, IGNORE_PROBLEMS), file };
}

/**
 * A stored state. It is read under the edition of the turn that wrote it, so that a change from its own turn on
 * leaves the file as it was. With `turn`, the file must be of that turn.
 */
export function readStoredState(game: Game, source: Source, turn?: number): Snapshot {
  const file = source.read(game.system.files.formats.state);
  const allProblems = new ProblemList();
  const problems = source.problems(allProblems);
  if (turn !== undefined && file.turn !== turn) {
    problems.add(
      ['turn'],
      `This is the state of turn ${file.turn}, in the folder of turn ${turn}. Correct one of them.`,
    );
  }
  const { files } = game.system;
  const { setup, file: campaign } = editionAt(game, (turn ?? file.turn) - 1);
  const isStart = file.turn === 1 && campaign['first-state'] !== 'exact';
  const state = files.readState(setup, (isStart && files.completeStart?.(setup, file, problems)) || file, problems);
  allProblems.refuseIfAny();
  return snapshotOf(game, setup, state);
}

/** How two states differ, field by field. A value that a file only implies is not passed off as zero. */
export function stateDifferences({ system }: Game, setup: Setup, was: StateBase, now: StateBase): Difference[] {
  const written = differences(was, now, true);
  const { spellOut } = system.files;
  if (!spellOut || written.length === 0) return written;
  const holderOf = ({ path }: Difference): string => JSON.stringify(path.slice(0, -1));
  const changed = new Set(written.map(holderOf));
  const spelt = differences(spellOut(setup, was), spellOut(setup, now), true);
  const found = spelt.filter((difference) => changed.has(holderOf(difference)));
  return found.length > 0 ? found : written;
}

/** Fits a stored state to the edition of its own turn. `campaign` is where a state that does not fit is reported. */
export function carryOver(game: Game, stored: Snapshot, campaign: Source): { snapshot: Snapshot; notes: string[] } {
  const { setup, fromTurn } = editionAt(game, stored.file.turn);
  if (setup === stored.setup) return { snapshot: stored, notes: [] };
  const { file, notes } = game.system.files.carryOver(stored.setup, setup, stored.file);
  const state = game.system.files.readState(setup, file, {
    add: (path, message) => {
      const cause = messageText(message);
      campaign.refuse(['changes'], `The changes from turn ${fromTurn} leave ${dotted(path)} wrong. ${cause}`);
    },
  });
  return { snapshot: snapshotOf(game, setup, state), notes };
}

/** Whether an adjustment replaces the whole turn. `upgrade` does that to a turn that today's rules cannot finish. */
export function isReplacedByAdjustment({ adjustments = [] }: UmpireBase): boolean {
  return adjustments.some(({ when }) => when === 'instead');
}

/** Applies those of the umpire's adjustments that are due `when`. */
export function adjust(
  game: Game,
  snapshot: Snapshot,
  when: NonNullable<Adjustment['when']>,
  umpire: { file: UmpireBase; source: Source },
): { snapshot: Snapshot; applied: AppliedAdjustment[] } {
  const all = umpire.file.adjustments ?? [];
  const due = all.filter((adjustment) => (adjustment.when ?? 'after') === when);
  if (due.length === 0) return { snapshot, applied: [] };

  const { files, views } = game.system;
  const allProblems = new ProblemList();
  const ids = views.subjects(snapshot.setup);
  const editor = new Editor(
    snapshot.file,
    files.formats.state,
    ['format', 'turn'],
    ids,
    umpire.source.problems(allProblems),
  );
  const applied = due.map((edit) => {
    const before = editor.current;
    // A turn that was not played may have changed nothing.
    if (when !== 'instead' || edit.set || edit.add || edit.remove)
      editor.apply({ edit, at: ['adjustments', all.indexOf(edit)] });
    return { ...edit, when, differences: differences(before, editor.current, true) };
  });
  const file = editor.finish() ?? allProblems.refuse();
  if (when === 'before' && file.result && !snapshot.file.result) {
    editor.consequences.add(['result'], 'A campaign ends after a turn, not before it. Write "when: after".');
  }
  const state = files.readState(snapshot.setup, file, editor.consequences);
  allProblems.refuseIfAny();
  return { snapshot: snapshotOf(game, snapshot.setup, state), applied };
}
