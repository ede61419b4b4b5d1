import type { Editing, SpaceKind } from '../../core/editing';
import { Names } from '../../core/names';
import { type Place, type Point, readPlace } from '../../core/place';
import { IGNORE_PROBLEMS } from '../../core/problems';
import type { Choice } from '../../core/requests';
import type { WorkingCopy } from './working-copy';

/** A space as the draft has it, whether or not the draft is valid. */
export interface EditedSpace extends Place {
  id: string;
  name: string;
  kind: SpaceKind;
  /** The key of each link, by the neighbour's id, on whichever end it is listed. */
  links: Map<string, string>;
}

export interface EditedMap {
  spaces: readonly EditedSpace[];
  /** The space that a file means by this id or name. */
  find(written: unknown): EditedSpace | undefined;
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function mapOf(editing: Editing, working: WorkingCopy): EditedMap {
  const names = new Names<EditedSpace>(editing.noun, [editing.noun, ...editing.kinds.flatMap(({ id }) => id ?? [])]);
  const own = (id: string, key: string): unknown => working.get('campaign', [editing.spaces, id, key]);
  const spaces = working.keysIn('campaign', [editing.spaces]).map((id) => {
    const points = (key: string): string | undefined => {
      const written = own(id, key);
      return written === undefined ? undefined : [written].flat(2).join(' ');
    };
    const position = listOf(own(id, 'position')).map(Number).filter(Number.isFinite);
    const space: EditedSpace = {
      id,
      name: String(own(id, 'name') ?? id),
      kind: editing.kinds.find((kind) => kind.id === own(id, 'kind')) ?? editing.kinds[0],
      links: new Map(),
      ...readPlace({ position, outline: points('outline'), path: points('path') }, [], IGNORE_PROBLEMS),
    };
    names.add(id, space.name, space);
    return space;
  });
  const find = (written: unknown): EditedSpace | undefined => names.find(String(written));
  for (const space of spaces) {
    for (const { key } of editing.links) {
      for (const other of listOf(own(space.id, key)).map(find)) {
        if (!other || other === space) continue;
        space.links.set(other.id, key);
        other.links.set(space.id, key);
      }
    }
  }
  return { spaces, find };
}

export function optionOf({ id, name }: EditedSpace): Choice {
  return { value: id, label: name };
}

/** An area's outline, or a road's path. */
export function lineOf(space: Place): readonly Point[] | undefined {
  return space.outline ?? space.path;
}
