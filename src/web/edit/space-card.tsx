import type { ComponentChildren, JSX } from 'preact';
import type { Keys } from '../../core/editing';
import { capitalised, listed, quoted } from '../../core/words';
import { Choice } from '../kit/forms';
import { PickedCard } from '../kit/layout';
import { Fields, useBinding } from './fields';
import { Row, Typed } from './inputs';
import {
  isUsedByChanges,
  mentionsOf,
  namesake,
  PLACE_KEYS,
  withIdAndName,
  withKind,
  withLink,
  withName,
  withoutSpace,
  withSpaceKey,
} from './map-changes';
import { useSession } from './session';
import { type EditedSpace, lineOf, optionOf } from './spaces';

interface Props {
  space: EditedSpace;
  /** The space has just been added, so its name field gets the focus. */
  isFresh: boolean;
  linkTool: ComponentChildren;
  onClose(): void;
  /** The tools that draw it anew. */
  children: ComponentChildren;
}

const idAt = (keys: Keys): string => keys[keys.length - 1];

export function SpaceCard({ space, isFresh, linkTool, onClose, children }: Props): JSX.Element {
  const { data, editing, working, remove, showError } = useSession();
  // Without a Pieces tab, forces that left the map could not be put down again.
  const forces = editing.pieces ? [] : mentionsOf(editing, working, space.id).pieces;
  const removeSpace = (): void => {
    if (forces.length > 0) {
      showError(`First move ${listed(forces.map(idAt))} out of ${space.name}, under “Forces that start here”.`);
      return;
    }
    remove((each) => withoutSpace(editing, each, space));
    onClose();
  };
  return (
    <PickedCard aria-label={`The picked ${editing.noun}`} title={space.name} onClose={onClose}>
      {!data.drawingOnly && (
        <>
          <SpaceFields space={space} isFresh={isFresh} />
          <Links space={space} linkTool={linkTool} />
          {forces.length > 0 && <Forces space={space} forces={forces} />}
        </>
      )}
      <div class="choices last">
        {children}
        {!data.drawingOnly && (
          <button type="button" onClick={removeSpace}>
            Remove {editing.noun}
          </button>
        )}
      </div>
    </PickedCard>
  );
}

function Forces({ space, forces }: { space: EditedSpace; forces: readonly Keys[] }): JSX.Element {
  const { map, change } = useSession();
  return (
    <fieldset class="group">
      <legend>Forces that start here</legend>
      {forces.map((keys) => (
        <Row key={idAt(keys)} label={idAt(keys)}>
          <Choice
            value={space.id}
            options={map.spaces.map(optionOf)}
            onChosen={(id) => change((each) => each.with('state', [...keys, 'at'], id))}
          />
        </Row>
      ))}
    </fieldset>
  );
}

function SpaceFields({ space, isFresh }: Pick<Props, 'space' | 'isFresh'>): JSX.Element {
  const { editing, working, map, change, remove, showError } = useSession();
  const keys = [editing.spaces, space.id];
  const handled: readonly string[] = ['name', 'kind', ...PLACE_KEYS, ...editing.links.map(({ key }) => key)];
  // A traced road cannot become an area, nor an area a road.
  const kinds = editing.kinds.filter((kind) => !lineOf(space) || !kind.isRoad === !space.kind.isRoad);
  const isFree = (text: string): boolean => {
    const other = namesake(map.spaces, space, text);
    if (other) showError(`${quoted(text)} already means ${other.name}. Give each ${editing.noun} its own name and id.`);
    return text !== '' && !other;
  };
  const rename = (name: string): void => {
    if (isFree(name)) change((each) => withName(editing, each, space, name));
  };
  const setId = (id: string): void => {
    if (isUsedByChanges(working, space.id)) showError(`The changes in campaign.yaml use ${space.id}, so it must stay.`);
    else if (isFree(id)) change((each) => withIdAndName(editing, each, space, id, space.name));
  };
  const written = working.get('campaign', [...keys, 'kind']);
  return (
    <>
      <Row label="Name" wide>
        <Typed value={space.name} isFresh={isFresh} onCommit={rename} />
      </Row>
      {editing.showsIds && (
        <Row label="Id" hint="What orders and the map call it, such as C2.">
          <Typed value={space.id} onCommit={setId} />
        </Row>
      )}
      {space.kind.id && (
        <Row label="Kind">
          <Choice
            value={String(written ?? space.kind.id)}
            options={kinds.map(({ id = '', noun }) => ({ value: id, label: capitalised(noun) }))}
            onChosen={(id) =>
              remove((each) => withKind(editing, each, space, kinds.find((kind) => kind.id === id) ?? space.kind))
            }
          />
        </Row>
      )}
      <Fields
        {...useBinding()('campaign', keys)}
        only={(key) => !handled.includes(key)}
        lacks={space.kind.lacks}
        // A key that only one space may have is taken from another, which must not go unseen.
        onChange={(inner, value) =>
          (value && editing.sole?.includes(inner[0]) ? remove : change)((each) =>
            withSpaceKey(editing, each, space.id, inner, value),
          )
        }
      />
    </>
  );
}

function Links({ space, linkTool }: Pick<Props, 'space' | 'linkTool'>): JSX.Element {
  const { editing, map, layout, change } = useSession();
  const touches = layout.touches.get(space.id) ?? [];
  const link = (other: string, key?: string): void =>
    change((working) => withLink(editing, working, space.id, other, key));
  const others = map.spaces.filter((other) => other !== space);
  const isNear = ({ id }: EditedSpace): boolean => space.links.has(id) || touches.includes(id);
  const [first, second] = editing.links;
  const kinds = [...editing.links.map(({ key, label }) => ({ value: key, label })), { value: '', label: 'No link' }];
  return (
    <fieldset class="group">
      <legend>Links</legend>
      <div class={second ? undefined : 'links'}>
        {others.filter(isNear).map(({ id, name }) => {
          const key = space.links.get(id);
          const hint = key
            ? touches.includes(id) || !lineOf(space)
              ? undefined
              : 'They do not touch.'
            : 'They touch, but are not linked.';
          return (
            <Row key={id} label={name} hint={hint}>
              {second ? (
                <Choice value={key ?? ''} options={kinds} onChosen={(chosen) => link(id, chosen || undefined)} />
              ) : (
                <input type="checkbox" checked={!!key} onChange={() => link(id, key ? undefined : first.key)} />
              )}
            </Row>
          );
        })}
      </div>
      <div class="choices">
        <Choice
          aria-label="Add a link"
          value=""
          options={[{ value: '', label: 'Add a link…' }, ...others.filter((other) => !isNear(other)).map(optionOf)]}
          onChosen={(id) => link(id, first.key)}
        />
        {linkTool}
      </div>
    </fieldset>
  );
}
