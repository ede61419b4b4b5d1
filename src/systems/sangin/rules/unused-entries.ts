import { type Problem, umpireProblem } from '../../../core/problems';
import type { Action, ActionKind } from '../orders/types';
import type { Umpire } from '../types';
import { type Round, splitActionName } from './round';

const BEARS_ON: Record<'modifiers' | 'moves' | 'blasts', { kinds: readonly ActionKind[]; noun: string }> = {
  modifiers: { kinds: ['spot', 'assess', 'shoot', 'area-fire', 'cqb'], noun: 'a spot check, a shot or a CQB attack' },
  moves: { kinds: ['move', 'run', 'drive'], noun: 'a move' },
  blasts: { kinds: ['shoot', 'area-fire'], noun: 'a shot' },
};

/** Entries that could change nothing, whatever the dice. `isOpen` picks figures whose actions are yet to be given. */
export function misplacedEntries(
  umpire: Umpire,
  actions: ReadonlyMap<string, Action>,
  isOpen: (id: string) => boolean,
): Problem[] {
  return (['modifiers', 'moves', 'blasts'] as const).flatMap((section) =>
    [...umpire[section]].flatMap(([name, { path }]) => {
      const { kinds, noun } = BEARS_ON[section];
      const kind = actions.get(name)?.kind;
      if (kind ? kinds.includes(kind) : isOpen(splitActionName(name)?.figure ?? name)) return [];
      const cause = kind ? `${name} is the action "${kind}"` : `There is no action ${name} in this round`;
      return umpireProblem(
        path,
        `${cause}, so this would change nothing. Put it under the name of ${noun}, or remove it.`,
      );
    }),
  );
}

/** Answers to questions that a finished round never put. */
export function unaskedAnswers({ umpire, used }: Round): Problem[] {
  const paths = [
    ...[...umpire.actions.values()].map(({ path }) => path),
    ...[...umpire.table.values()].flatMap(({ value, path }) =>
      Object.entries(value).flatMap(([key, answer]) => (answer === undefined ? [] : [[...path, key]])),
    ),
  ];
  const message = 'The round never asks for this, so it would change nothing. Remove it.';
  return paths.filter((path) => !used.has(path.join('.'))).map((path) => umpireProblem(path, message));
}
