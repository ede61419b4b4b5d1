import type { Editing, Keys, SpaceKind } from '../../core/editing';
import { fold } from '../../core/names';
import type { Place } from '../../core/place';
import { capitalised } from '../../core/words';
import type { Reshape } from './outlines';
import { type EditedSpace, listOf, mapOf } from './spaces';
import type { WorkingCopy } from './working-copy';

/** The keys of a space that the drawing is made of. */
export const PLACE_KEYS = ['position', 'outline', 'path'] as const;

/** For `WorkingCopy.with`: keeps a space's entry when its last key is removed. */
const KEEP_SPACE = 2;

function idFor(name: string): string {
  return (name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-');
}

/** The first of "Province 1", "Province 2" and so on that is none of `taken`. */
export function firstFree(prefix: string, taken: readonly string[]): string {
  const used = new Set(taken.map(fold));
  let number = 1;
  while (used.has(fold(prefix + number))) number++;
  return prefix + number;
}

/** Changes only the keys that `place` has. One that it has as undefined is taken away. */
export function withPlace(editing: Editing, working: WorkingCopy, id: string, place: Place): WorkingCopy {
  return PLACE_KEYS.filter((key) => key in place).reduce((changed, key) => {
    const value = key === 'position' ? place.position : place[key]?.join(' ');
    return changed.with('campaign', [editing.spaces, id, key], value, KEEP_SPACE);
  }, working);
}

/** What `reshape` leaves alone stays as it was typed. */
export function withReshaped(editing: Editing, working: WorkingCopy, reshape: Reshape): WorkingCopy {
  return mapOf(editing, working).spaces.reduce((changed, space) => {
    const place = { ...space, ...reshape(space) };
    const differing = PLACE_KEYS.filter((key) => String(place[key]) !== String(space[key]));
    return withPlace(editing, changed, space.id, Object.fromEntries(differing.map((key) => [key, place[key]])));
  }, working);
}

/** With the picture of `other`, and its drawing of each space that both have. */
export function withDrawingOf(editing: Editing, working: WorkingCopy, other: WorkingCopy): WorkingCopy {
  const { spaces } = mapOf(editing, other);
  const drawn = withReshaped(editing, working, (space) => {
    const { position, outline, path } = spaces.find(({ id }) => id === space.id) ?? space;
    return { position, outline, path };
  });
  return ['background', 'draw-links'].reduce(
    (changed, key) => changed.with('campaign', [key], other.get('campaign', [key])),
    drawn,
  );
}

/** The new space comes last. */
export function withNewSpace(editing: Editing, working: WorkingCopy, kind: SpaceKind, place: Place): WorkingCopy {
  const taken = mapOf(editing, working).spaces.flatMap(({ id, name }) => [id, name]);
  const name = firstFree(`${capitalised(kind.noun)} `, taken);
  const keys = { name, kind: kind.id, ...kind.starts };
  return withPlace(editing, working.with('campaign', [editing.spaces, idFor(name)], keys), idFor(name), place);
}

/** Links two spaces under this key. Without a key, it unlinks them. */
export function withLink(editing: Editing, working: WorkingCopy, a: string, b: string, key?: string): WorkingCopy {
  const { find } = mapOf(editing, working);
  let changed = working;
  for (const link of editing.links) {
    for (const [from, to] of [
      [a, b],
      [b, a],
    ]) {
      const keys = [editing.spaces, from, link.key];
      const before = listOf(working.get('campaign', keys));
      const after = before.filter((written) => find(written)?.id !== to);
      if (from === a && link.key === key) after.push(to);
      if (String(after) === String(before)) continue;
      changed = changed.with('campaign', keys, after.length > 0 ? after : undefined, KEEP_SPACE);
    }
  }
  return changed;
}

/** The entries of state.yaml that have this space as their key, and the pieces that stand in it. */
export function mentionsOf(editing: Editing, working: WorkingCopy, id: string): { entries: Keys[]; pieces: Keys[] } {
  const { find } = mapOf(editing, working);
  const within = (table: Keys): Keys[] => working.keysIn('state', table).map((key) => [...table, key]);
  const tables = [editing.pieces?.bySpace ?? [], editing.state?.bySpace ?? []].flat();
  return {
    entries: tables.flatMap((table) => within([table])).filter((keys) => find(keys[1])?.id === id),
    pieces: (editing.pieces?.rosters.map(({ placed }) => placed) ?? editing.state?.forces ?? [])
      .flatMap(within)
      .filter((keys) => find(working.get('state', [...keys, 'at']))?.id === id),
  };
}

/** Where a table of state.yaml has this space, under its id or its name, or would have it. */
export function entryOf(editing: Editing, working: WorkingCopy, table: string, id: string): Keys {
  return mentionsOf(editing, working, id).entries.find((keys) => keys[0] === table) ?? [table, id];
}

/** Removes a space with its links. Whatever stood in it leaves the map. */
export function withoutSpace(editing: Editing, working: WorkingCopy, { id, links }: EditedSpace): WorkingCopy {
  const { entries, pieces } = mentionsOf(editing, working, id);
  let changed = working;
  for (const other of links.keys()) changed = withLink(editing, changed, id, other);
  for (const keys of [...entries, ...pieces]) changed = changed.with('state', keys, undefined, keys.length - 1);
  return changed.with('campaign', [editing.spaces, id], undefined, 1);
}

export function withoutSpaces(editing: Editing, working: WorkingCopy): WorkingCopy {
  return mapOf(editing, working).spaces.reduce(
    (changed, space) => withoutSpace(editing, changed, { ...space, links: new Map() }),
    working,
  );
}

/** Whether the campaign's `changes`, which the page cannot rewrite, may use this id. */
export function isUsedByChanges(working: WorkingCopy, id: string): boolean {
  return fold(JSON.stringify(working.get('campaign', ['changes']) ?? '')).includes(fold(id));
}

/** The other space that has this very id or name, if any. "Kesh Province" may stand beside "Kesh". */
export function namesake(spaces: readonly EditedSpace[], space: EditedSpace, text: string): EditedSpace | undefined {
  return spaces.find(({ id, name }) => id !== space.id && [id, name].map(fold).includes(fold(text)));
}

/** `name` must not be another space's. An id that was made of the old name follows it, where it can. */
export function withName(editing: Editing, working: WorkingCopy, space: EditedSpace, name: string): WorkingCopy {
  const id = idFor(name);
  const follows =
    id &&
    space.id === idFor(space.name) &&
    !isUsedByChanges(working, space.id) &&
    !namesake(mapOf(editing, working).spaces, space, id);
  return withIdAndName(editing, working, space, follows ? id : space.id, name);
}

/** Gives a space an id and a name that no other has, and rewrites every mention of it. */
export function withIdAndName(
  editing: Editing,
  working: WorkingCopy,
  space: EditedSpace,
  id: string,
  name: string,
): WorkingCopy {
  const { spaces, find } = mapOf(editing, working);
  const { entries, pieces } = mentionsOf(editing, working, space.id);
  let changed = working;
  for (const keys of spaces.flatMap((each) => editing.links.map(({ key }) => [editing.spaces, each.id, key]))) {
    const list = listOf(working.get('campaign', keys)).map((written) =>
      find(written)?.id === space.id ? id : written,
    );
    if (list.includes(id)) changed = changed.with('campaign', keys, list);
  }
  for (const keys of entries) changed = changed.withKey('state', keys, id);
  for (const keys of pieces) changed = changed.with('state', [...keys, 'at'], id);
  return changed
    .with('campaign', [editing.spaces, space.id, 'name'], name)
    .withKey('campaign', [editing.spaces, space.id], id);
}

/** Changes a space's kind, and removes the keys that the new kind may not have. */
export function withKind(editing: Editing, working: WorkingCopy, space: EditedSpace, kind: SpaceKind): WorkingCopy {
  const held = editing.pieces && entryOf(editing, working, editing.pieces.bySpace, space.id);
  let changed = working.with('campaign', [editing.spaces, space.id, 'kind'], kind.id);
  for (const keys of (kind.lacks ?? []).map((dotted) => dotted.split('.'))) {
    changed = changed.with('campaign', [editing.spaces, space.id, ...keys], undefined, KEEP_SPACE);
    if (held) changed = changed.with('state', [...held, ...keys], undefined, 1);
  }
  return changed;
}

/** Sets one of a space's own keys in campaign.yaml. */
export function withSpaceKey(
  editing: Editing,
  working: WorkingCopy,
  id: string,
  keys: Keys,
  value: unknown,
): WorkingCopy {
  const [key] = keys;
  const rivals = value && editing.sole?.includes(key) ? working.keysIn('campaign', [editing.spaces]) : [];
  const table = editing.overruledBy?.[key];
  let changed = table ? working.with('state', entryOf(editing, working, table, id), undefined) : working;
  for (const rival of rivals) changed = changed.with('campaign', [editing.spaces, rival, key], undefined, KEEP_SPACE);
  return changed.with('campaign', [editing.spaces, id, ...keys], value, KEEP_SPACE);
}
