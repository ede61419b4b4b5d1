import type { JSX, TargetedSubmitEvent } from 'preact';
import { useErrorBoundary, useMemo } from 'preact/hooks';
import { momentOf } from '../../engine/chapter';
import { randomWord } from '../../input/messages/write';
import { orProblems } from '../kit/forms';
import { Sentences } from '../kit/prose';
import { otherBases, stored, useStored } from '../kit/store';
import { usePublished } from '../published';
import { BySide, type SideProps } from '../sides';
import { Stage } from '../stage';
import { type BotGame, GameTurn, newRound } from './game-turn';

function topicOf({ side }: SideProps): string {
  return `game/${side.id}`;
}

/** The games that were begun under other rules, and whose positions can be played under these. */
function otherGames(props: SideProps, rulesKey: string): BotGame[] {
  const games = otherBases(rulesKey, topicOf(props)).flatMap(
    (basis) => stored<BotGame>(`${basis}/${topicOf(props)}`) ?? [],
  );
  return games.filter((game) => orProblems(() => game.rounds.map(({ start }) => props.turns(start))).value);
}

function NewGame({ onStart, ...props }: SideProps & { onStart(game: BotGame): void }): JSX.Element {
  const { side, enemy, turns, lab } = props;
  const { engine, start, open, rulesKey } = usePublished();
  const others = useMemo(() => otherGames(props, rulesKey), []);
  const first = useMemo(() => turns(start), []);
  const view = useMemo(() => momentOf(engine, '', first.position).view, []);
  const begin = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const bot = String(new FormData(event.currentTarget).get('bot'));
    const from = event.submitter?.getAttribute('value') === 'open' && open ? open : start;
    onStart({ bot, seed: randomWord().slice(0, 5), rounds: [newRound(turns, from, side.id)] });
  };
  return (
    <Stage view={view} stamp="Practice">
      {others.map((other, index) => (
        <section class="card" key={index}>
          <p>You began a game under other rules, and reached turn {other.rounds.at(-1)?.start.turn}.</p>
          <button type="button" onClick={() => onStart(other)}>
            Go on with it, under these rules
          </button>
        </section>
      ))}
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

function Game(props: SideProps): JSX.Element {
  const [game, setGame] = useStored<BotGame>(`${usePublished().rulesKey}/${topicOf(props)}`);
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
  if (!game) return <NewGame {...props} onStart={setGame} />;
  return <GameTurn key={`${game.seed}/${game.rounds.length}`} {...props} game={game} onGame={setGame} />;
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
