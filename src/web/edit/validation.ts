import type { Board } from '../../core/board';
import type { Editing, Keys } from '../../core/editing';
import { fieldName } from '../../core/field-names';
import { breadthFirst } from '../../core/graph';
import type { Problem } from '../../core/problems';
import type { System } from '../../core/system';
import type { Position } from '../../core/turn';
import { listed } from '../../core/words';
import { type Difference, differences } from '../../engine/differences';
import { readEditions } from '../../engine/editions';
import { carryOver, readStoredState } from '../../engine/position';
import { Source } from '../../input/source';
import { orProblems } from '../kit/forms';
import { type EditedSpace, mapOf } from './spaces';
import type { FileId, WorkingCopy } from './working-copy';

/** The result of reading a draft as `coin check` would. */
export interface Validation {
  problems: readonly Problem[];
  /** Sentences about what is valid, but seldom meant. */
  advice: string[];
  /** Absent while there are problems, other than pieces that have yet to be put down. */
  board?: Board;
  usualRules?: object;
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
  return apart.length > 0 ? [`No link joins ${listed(apart, 'or')} to the rest of the map.`] : [];
}

function readPosition(system: System, texts: WorkingCopy['texts']): Position {
  const campaign = new Source('campaign.yaml', texts.campaign);
  const game = { system, editions: readEditions(system, campaign) };
  return carryOver(game, readStoredState(game, new Source('state.yaml', texts.state)), campaign).snapshot;
}

export function validateFiles(system: System, editing: Editing, working: WorkingCopy): Validation {
  const { value, problems } = orProblems(() => readPosition(system, working.texts));
  // The map is drawn before the pieces are put down, and is shown meanwhile.
  const unchecked = { ...system, files: { ...system.files, completeStart: undefined } };
  // Where the page cannot move them, they may stand in spaces that are gone, so the map is then shown without them.
  const state = editing.pieces ? working.texts.state : 'turn: 1';
  const position = value ?? orProblems(() => readPosition(unchecked, { ...working.texts, state })).value;
  if (!position) return { problems, advice: [] };
  const advice = [...generalAdvice(editing, working), ...(editing.advice?.(position) ?? [])];
  return { problems, advice, board: system.views.board?.(position), usualRules: editing.usualRules?.(position.setup) };
}

/** What `after` lacks that `before` had, in the game's words, apart from links and the drawing. */
export function lossesBetween({ views }: System, editing: Editing, before: WorkingCopy, after: WorkingCopy): string[] {
  const { find } = mapOf(editing, before);
  const nameOf = (id: string): string => find(id)?.name ?? id;
  const lostFrom = (file: FileId, keys: Keys): Difference[] =>
    differences(before.get(file, keys), after.get(file, keys), true).filter(({ now }) => now === undefined);
  const amount = (was: unknown): string => (typeof was === 'number' || typeof was === 'string' ? ` (${was})` : '');
  const ofSpaces = lostFrom('campaign', [editing.spaces]).flatMap(({ path: [id, key], was }) => {
    if (key === undefined) return nameOf(String(id));
    if (editing.links.some((link) => link.key === key)) return [];
    return `${String(key).replaceAll('-', ' ')} of ${nameOf(String(id))}${amount(was)}`;
  });
  const ofState = lostFrom('state', []).map(({ path, was }) => fieldName(views.fieldNames, path, nameOf) + amount(was));
  return [...ofSpaces, ...ofState];
}
