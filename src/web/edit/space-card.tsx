import type { ComponentChildren, JSX } from 'preact';
import { capitalised, quoted } from '../../core/words';
import { Fields } from './fields';
import { Choice, Row, Typed } from './inputs';
import { PLACE_KEYS, withKind, withLink, withName, withoutSpace, withSpaceKey } from './map-changes';
import { PickedCard } from './picked-card';
import { useSession } from './session';
import { type DraftSpace, lineOf } from './spaces';

interface Props {
  space: DraftSpace;
  /** It has just been added, and wants a name. */
  isFresh: boolean;
  linkTool: ComponentChildren;
  onClose(): void;
  /** The tools that draw it anew. */
  children: ComponentChildren;
}

export function SpaceCard({ space, isFresh, linkTool, onClose, children }: Props): JSX.Element {
  const { data, editing, change } = useSession();
  const remove = (): void => {
    change((draft) => withoutSpace(editing, draft, space));
    onClose();
  };
  return (
    <PickedCard onClose={onClose}>
      {!data.drawingOnly && (
        <>
          <SpaceFields space={space} isFresh={isFresh} />
          <Links space={space} linkTool={linkTool} />
        </>
      )}
      <div class="choices last">
        {children}
        {!data.drawingOnly && (
          <button type="button" onClick={remove}>
            Remove {editing.noun}
          </button>
        )}
      </div>
    </PickedCard>
  );
}

function SpaceFields({ space, isFresh }: Pick<Props, 'space' | 'isFresh'>): JSX.Element {
  const { editing, draft, map, change, complain } = useSession();
  const keys = [editing.spaces, space.id];
  const handled: readonly string[] = ['name', 'kind', ...PLACE_KEYS, ...editing.links.map(({ key }) => key)];
  // A course cannot become an outline.
  const kinds = editing.kinds.filter((kind) => !lineOf(space) || !kind.isRoad === !space.kind.isRoad);
  const rename = (name: string): void => {
    if ((map.find(name) ?? space) !== space)
      complain(`Another ${editing.noun} is called ${quoted(name)}. Give each its own name.`);
    else if (name) change((each) => withName(editing, each, space, name));
  };
  const written = draft.get('campaign', [...keys, 'kind']);
  return (
    <>
      <Row label="Name" wide>
        {(labels) => <Typed {...labels} value={space.name} isFresh={isFresh} onTaken={rename} />}
      </Row>
      {space.kind.id && (
        <Row label="Kind">
          {(labels) => (
            <Choice
              {...labels}
              value={String(written ?? space.kind.id)}
              options={kinds.map(({ id = '', noun }) => [id, capitalised(noun)])}
              onChosen={(id) =>
                change((each) => withKind(editing, each, space, kinds.find((kind) => kind.id === id) ?? space.kind))
              }
            />
          )}
        </Row>
      )}
      <Fields
        schema={draft.schema('campaign', keys)}
        value={draft.get('campaign', keys)}
        only={(key) => !handled.includes(key)}
        lacks={space.kind.lacks}
        onChange={(inner, value) => change((each) => withSpaceKey(editing, each, space.id, inner, value))}
      />
    </>
  );
}

function Links({ space, linkTool }: Pick<Props, 'space' | 'linkTool'>): JSX.Element {
  const { editing, map, layout, change } = useSession();
  const touches = layout.touches.get(space.id) ?? [];
  const link = (other: string, key?: string): void => change((draft) => withLink(editing, draft, space.id, other, key));
  const others = map.spaces.filter((other) => other !== space);
  const isNear = ({ id }: DraftSpace): boolean => space.links.has(id) || touches.includes(id);
  const [first, second] = editing.links;
  return (
    <fieldset class="group">
      <legend>Links</legend>
      <div class="links">
        {others.filter(isNear).map(({ id, name }) => {
          const key = space.links.get(id);
          const hint = key
            ? touches.includes(id) || !lineOf(space)
              ? undefined
              : 'They do not touch.'
            : 'They touch, but are not linked.';
          return (
            <Row key={id} label={name} hint={hint}>
              {(labels) =>
                second ? (
                  <Choice
                    {...labels}
                    value={key ?? ''}
                    options={[...editing.links.map((each) => [each.key, each.label] as const), ['', 'No link']]}
                    onChosen={(chosen) => link(id, chosen || undefined)}
                  />
                ) : (
                  <input
                    type="checkbox"
                    {...labels}
                    checked={!!key}
                    onChange={() => link(id, key ? undefined : first.key)}
                  />
                )
              }
            </Row>
          );
        })}
      </div>
      <div class="choices">
        <Choice
          aria-label="Add a link"
          value=""
          options={[
            ['', 'Add a link…'],
            ...others.filter((other) => !isNear(other)).map(({ id, name }) => [id, name] as const),
          ]}
          onChosen={(id) => link(id, first.key)}
        />
        {linkTool}
      </div>
    </fieldset>
  );
}
