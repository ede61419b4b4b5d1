import type { JSX } from 'preact';
import type { Pieces, Roster } from '../../core/editing';
import { fold } from '../../core/names';
import { quoted } from '../../core/words';
import { Choice } from '../kit/forms';
import { required, useKeys } from '../kit/hooks';
import { Desk, PickedCard } from '../kit/layout';
import { Legend } from '../kit/map-view';
import { Fields, FormField, useBinding, useLabel } from './fields';
import { Row, Typed } from './inputs';
import { entryOf } from './map-changes';
import {
  type Piece,
  piecesOf,
  withNewPiece,
  withoutPiece,
  withPieceAt,
  withPieceId,
  withPieceKey,
} from './piece-changes';
import { Checks, FinishedMap, SpaceList } from './preview';
import { useSession } from './session';
import { type EditedSpace, optionOf } from './spaces';

function mayStand({ standsIn }: Roster, { kind }: EditedSpace): boolean {
  return standsIn.some((id) => id === kind.id);
}

export function PiecesTab(): JSX.Element {
  const { editing, drawing, picked, pick } = useSession();
  const pieces = required(editing.pieces);
  const labelOf = useLabel();
  const bound = useBinding();
  useKeys({ Escape: () => pick() });
  const below = (
    <>
      <Checks />
      {pieces.rosters.map((roster) => (
        <RosterCard key={roster.noun} roster={roster} />
      ))}
      <section class="card">
        <h2>At the start</h2>
        {pieces.tracks.map((keys) => (
          <FormField key={keys.join()} label={labelOf(keys.join('-'))} {...bound('state', keys)} />
        ))}
      </section>
      {drawing && <Legend drawing={drawing} />}
    </>
  );
  return (
    <Desk pinned stage={<FinishedMap picks />} below={below}>
      {picked ? (
        <Holdings key={picked.id} space={picked} pieces={pieces} />
      ) : (
        <section class="card">
          <h2>Put the pieces down</h2>
          <p class="hint">Click a {editing.noun} on the map, or here, to say what stands in it.</p>
          <SpaceList />
        </section>
      )}
    </Desk>
  );
}

/** The pieces and markers in one space. */
function Holdings({ space, pieces }: { space: EditedSpace; pieces: Pieces }): JSX.Element {
  const { editing, working, map, pick, change, remove } = useSession();
  const keys = entryOf(editing, working, pieces.bySpace, space.id);
  const held = useBinding()('state', keys, 1);
  const button = (roster: Roster, piece: Piece): JSX.Element => {
    const isHere = map.find(piece.at) === space;
    const move = (): void => remove((each) => withPieceAt(each, roster, piece, isHere ? undefined : space.id));
    return (
      <button type="button" key={piece.id} aria-pressed={isHere} onClick={move}>
        {piece.id}
      </button>
    );
  };
  return (
    <PickedCard aria-label={`The picked ${editing.noun}`} title={space.name} onClose={pick}>
      {pieces.rosters
        .filter((roster) => mayStand(roster, space))
        .map((roster) => (
          <fieldset class="group" key={roster.noun}>
            <legend>
              {roster.noun}s <span class="hint">Press one to bring it here, or to take it off the map.</span>
            </legend>
            <div class="choices">
              {piecesOf(working, roster).map((piece) => button(roster, piece))}
              <button type="button" onClick={() => change((each) => withNewPiece(each, roster, space.id))}>
                New {roster.noun} here
              </button>
            </div>
          </fieldset>
        ))}
      <Fields
        {...held}
        lacks={space.kind.lacks}
        onChange={(inner, value) => held.onChange(inner, value || undefined)}
      />
    </PickedCard>
  );
}

function RosterCard({ roster }: { roster: Roster }): JSX.Element {
  const { working, map, picked, change } = useSession();
  const home = [picked, ...map.spaces].find((space) => space && mayStand(roster, space));
  return (
    <section class="card" aria-label={`${roster.noun}s`}>
      <div class="card-head">
        <h2>{roster.noun}s</h2>
        <button
          type="button"
          disabled={!home && !roster.listed}
          onClick={() => change((each) => withNewPiece(each, roster, home?.id))}
        >
          New {roster.noun}
        </button>
      </div>
      {piecesOf(working, roster).map((piece, index) => (
        <PieceFields key={index} roster={roster} piece={piece} />
      ))}
    </section>
  );
}

function PieceFields({ roster, piece }: { roster: Roster; piece: Piece }): JSX.Element {
  const { working, map, change, remove, showError } = useSession();
  const bound = useBinding();
  const { listed, noun, strength } = roster;
  const at = piece.placedAs ? map.find(piece.at) : undefined;
  const placed = piece.placedAs && [...roster.placed, piece.placedAs];
  const rename = (id: string): void => {
    const isTaken = piecesOf(working, roster).some((other) => other.id !== piece.id && fold(other.id) === fold(id));
    if (isTaken) showError(`Another ${noun} is called ${quoted(id)}. Give each its own id.`);
    else if (id) change((each) => withPieceId(each, roster, piece, id));
  };
  const spaces = map.spaces.filter((space) => mayStand(roster, space));
  return (
    <details class="group">
      <summary>
        {piece.id} <span class="hint">{placed ? `in ${at?.name ?? piece.at}` : 'off the map'}</span>
      </summary>
      {listed && (
        <Row label="Id" hint="What orders call it, and what its counter shows.">
          <Typed value={piece.id} onCommit={rename} />
        </Row>
      )}
      <Row label="Starts in">
        <Choice
          value={at?.id ?? String(piece.at ?? '')}
          options={[{ value: '', label: '(off the map)' }, ...spaces.map(optionOf)]}
          onChosen={(id) => remove((each) => withPieceAt(each, roster, piece, id || undefined))}
        />
      </Row>
      {listed && (
        <Fields
          {...bound('campaign', [listed, piece.id])}
          usual={[strength && { [strength.full]: strength.usual }]}
          onChange={(keys, value) => change((each) => withPieceKey(each, roster, piece, keys, value))}
        />
      )}
      {placed && <Fields {...bound('state', placed)} only={(key) => key !== 'at'} lacks={roster.lacks} />}
      <div class="choices">
        <button type="button" onClick={() => remove((each) => withoutPiece(each, roster, piece))}>
          Remove {piece.id}
        </button>
      </div>
    </details>
  );
}
