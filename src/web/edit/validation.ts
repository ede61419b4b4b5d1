import type { Board } from '../../core/board';
import type { Editing } from '../../core/editing';
import { breadthFirst } from '../../core/graph';
import type { Problem } from '../../core/problems';
import type { System } from '../../core/system';
import { listed } from '../../core/words';
import { readEditions } from '../../engine/editions';
import { carryOver, readStoredState } from '../../engine/position';
import { Source } from '../../input/source';
import { orProblems } from '../kit/problems';
import { piecesOf } from './piece-changes';
import { type EditedSpace, mapOf } from './spaces';
import type { WorkingCopy } from './working-copy';

/** What coin's own reader makes of a draft. */
export interface Validation {
  problems: readonly Problem[];
  /** Sentences about what is valid, but seldom meant. */
  advice: string[];
  /** Absent while there are problems. */
  board?: Board;
}

/** The names of the spaces that no links join to the largest part of the map. */
function cutOff(spaces: readonly EditedSpace[]): string[] {
  const links = new Map(spaces.map(({ id, links }) => [id, [...links.keys()]]));
  const parts = spaces.map(({ id }) => breadthFirst(id, (each) => links.get(each) ?? []));
  const [largest] = parts.sort((a, b) => b.size - a.size);
  return spaces.filter(({ id }) => !largest.has(id)).map(({ name }) => name);
}

function generalAdvice(editing: Editing, working: WorkingCopy): string[] {
  const apart = cutOff(mapOf(editing, working).spaces);
  const unplaced = (editing.pieces?.rosters ?? []).flatMap((roster) =>
    piecesOf(working, roster).flatMap(({ id, placedAs }) => (placedAs ? [] : id)),
  );
  return [
    ...(apart.length > 0 ? [`No link joins ${listed(apart, 'or')} to the rest of the map.`] : []),
    ...(unplaced.length > 0 ? [`Put ${listed(unplaced)} down. A piece that is off the map counts as destroyed.`] : []),
  ];
}

export function validateFiles(system: System, editing: Editing, working: WorkingCopy): Validation {
  const { value: position, problems } = orProblems(() => {
    const campaign = new Source('campaign.yaml', working.texts.campaign);
    const game = { system, editions: readEditions(system, campaign) };
    return carryOver(game, readStoredState(game, new Source('state.yaml', working.texts.state)), campaign).snapshot;
  });
  if (!position) return { problems, advice: [] };
  const advice = [...generalAdvice(editing, working), ...(editing.advice?.(position) ?? [])];
  return { problems, advice, board: system.views.board?.(position) };
}
