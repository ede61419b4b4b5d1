import type { JSX } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { momentOf } from '../../engine/chapter';
import { randomWord } from '../../input/messages/write';
import { Sentences } from '../kit/prose';
import { useStored } from '../kit/storage';
import { usePublished } from '../published';
import { BySide, type Seat } from '../sides';
import { Stage } from '../stage';
import { type BotGame, GameTurn, newRound } from './game-turn';

function NewGame({ side, enemy, turns, lab, onStart }: Seat & { onStart(game: BotGame): void }): JSX.Element {
  const { engine, start, open } = usePublished();
  const first = useMemo(() => turns(start), []);
  const view = useMemo(() => momentOf(engine, '', first.position).view, []);
  const begin = (event: SubmitEvent): void => {
    event.preventDefault();
    const bot = String(new FormData(event.target as HTMLFormElement).get('bot'));
    const from = (event.submitter as HTMLButtonElement).value === 'open' && open ? open : start;
    onStart({ bot, seed: randomWord().slice(0, 5), rounds: [newRound(turns, from, side.id)] });
  };
  return (
    <Stage view={view} stamp="Practice">
      <form class="card plan" onSubmit={begin}>
        <h2>Play {side.name} against a bot</h2>
        <div class="coach">
          <Sentences texts={engine.views.lesson(first.position, side.id).aim} />
        </div>
        <label class="field">
          {enemy.name} is played by
          <select name="bot">
            {[...(lab?.bots.keys() ?? [])].map((bot) => (
              <option key={bot} selected={bot === lab?.defaultBot}>
                {bot}
              </option>
            ))}
          </select>
          <span class="hint">The further down the list, the better it plays.</span>
        </label>
        <div class="choices">
          <button type="submit" class="primary">
            Start at turn {first.number}
          </button>
          {open && open.turn !== first.number && (
            <button type="submit" value="open">
              Play on from turn {open.turn}
            </button>
          )}
        </div>
      </form>
    </Stage>
  );
}

function Game(seat: Seat): JSX.Element {
  const [game, setGame] = useStored<BotGame | undefined>(`${usePublished().key}/play/${seat.side.id}`, () => undefined);
  // A kept game may no longer play, as under a later release of coin. It must not bar the way to a new one.
  const [error, forget] = useErrorBoundary();
  if (error) {
    const restart = (): void => {
      setGame(undefined);
      forget();
    };
    return (
      <section class="card welcome" role="alert">
        <p>This game cannot go on: {error.message}</p>
        <button type="button" onClick={restart}>
          New game
        </button>
      </section>
    );
  }
  if (!game) return <NewGame {...seat} onStart={setGame} />;
  return <GameTurn key={game.rounds.length} {...seat} game={game} onGame={setGame} />;
}

/** #play/SIDE is a game against a bot, which is kept on the device. */
export function Play({ address }: { address: readonly string[] }): JSX.Element {
  return (
    <BySide address={address} title="Learn the game against a bot" View={Game}>
      <p>
        An adviser leads you through the first turn, and you can take back any turn. It is only practice: no campaign is
        changed.
      </p>
    </BySide>
  );
}
