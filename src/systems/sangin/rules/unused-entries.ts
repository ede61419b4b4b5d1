import type { Located } from '../../../core/entries';
import { fold } from '../../../core/names';
import { type Problem, umpireProblem } from '../../../core/problems';
import type { Action, ActionKind } from '../orders/types';
import type { Umpire } from '../types';
import { actionName, type Round, splitActionName } from './round';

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

/**
 * Answers that no course of the round could have needed. Others may go unused: they can be given ahead of their
 * question, and a correction can change what the round asks.
 */
export function unaskedAnswers({ setup, umpire, used, actions }: Round, isLive: (id: string) => boolean): Problem[] {
  const figures = [...setup.cards.keys()];
  const isPossible = (moment: string): boolean => {
    const { figure = '', index = 0 } = splitActionName(moment) ?? {};
    const id = setup.names.figures.find(figure);
    if (id !== undefined) return isLive(id) || actions.has(actionName(id, index));
    return figures.some((each) => `${moment} `.startsWith(`${fold(each)} `));
  };
  const isUnused = ({ path, value }: Located<object>): boolean =>
    !Object.keys(value).some((key) => used.has([...path, key].join('.')));
  const entries = [
    ...[...umpire.actions].filter(([name]) => !isLive(splitActionName(name)?.figure ?? name)),
    ...[...umpire.table].filter(([moment, entry]) => isUnused(entry) && !isPossible(moment)),
  ];
  return entries.map(([, { path }]) =>
    umpireProblem(path, 'The round never asks for this, so it would change nothing. Remove it.'),
  );
}
