import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Lesson } from '../../core/system';
import { idleMessage, playTrial, type TrialTurn } from '../../engine/trial';
import type { TurnRecord } from '../../engine/turn';
import { toYaml } from '../../input/yaml/write';
import type { TurnStart } from '../../report/page/data';
import { useBot } from '../bots';
import { Dialog } from '../kit/card';
import { Sentences } from '../kit/prose';
import { useDraft } from '../orders/draft';
import { OrderDesk } from '../orders/order-desk';
import { usePublished } from '../published';
import { type Seat, sentBy } from '../sides';
import { TrialView } from '../trial/trial-view';
import type { Turns } from '../turns';
import { Advice, useAdvice } from './coach';

/** One turn of a game: where it starts, and the texts that decide it. It is played once it has the bot's. */
interface Round {
  start: TurnStart;
  own: string;
  enemy?: string;
  umpire?: string;
}

export interface BotGame {
  bot: string;
  seed: string;
  /** At least one. The last is the one that is shown. */
  rounds: readonly Round[];
}

export function newRound(turns: Turns, start: TurnStart, side: string): Round {
  return { start, own: idleMessage(turns(start), side) };
}

interface Props extends Seat {
  game: BotGame;
  onGame(game: BotGame | undefined): void;
}

interface RoundProps extends Props {
  turn: TrialTurn;
  round: Round;
  onRound(round: Round): void;
  lesson: Lesson;
  /** The buttons that leave the turn. */
  children: ComponentChildren;
}

function Writing({ side, enemy, lab, game, turn, round, onRound, lesson, children }: RoundProps): JSX.Element {
  const { start } = round;
  const { seed } = game;
  const isFirst = game.rounds.length === 1;
  const draft = useDraft(turn, side.id, round.own, (own) => onRound({ ...round, own }));
  // Both think while the player does. The bot is given the position, and nothing of the player's orders.
  const advised = useBot(lab && { start, seed, side: side.id, bot: lab.defaultBot });
  const reply = useBot({ start, seed, side: enemy.id, bot: game.bot });
  const order = useAdvice(draft, isFirst ? advised : undefined);
  // Orders that change while the bot still thinks are not played until the button is pressed again.
  const [sent, send] = useState<string>();
  const isReady = sent === round.own;
  useLayoutEffect(() => {
    if (isReady && reply) onRound({ ...round, enemy: reply });
  }, [isReady, reply]);
  const after = (
    <section class="card" id="game">
      <div class="choices">
        <button type="button" class="primary" disabled={!draft.isWhole} onClick={() => send(round.own)}>
          {isReady ? 'The bot is thinking…' : 'Play the turn'}
        </button>
        <button type="button" disabled={!advised} onClick={() => advised && draft.replace(advised)}>
          Let the adviser write it all
        </button>
        {children}
      </div>
    </section>
  );
  return (
    <OrderDesk
      draft={draft}
      title={`Turn ${turn.number}: your orders as ${side.name}`}
      label="Orders"
      stamp="Practice"
      advised={order?.kind}
      advice={isFirst && <Advice draft={draft} lesson={lesson} order={order} />}
      after={after}
    />
  );
}

function Played({ side, enemy, turns, game, onGame, turn, round, onRound, lesson, children }: RoundProps): JSX.Element {
  const { umpire = round.start.umpire } = round;
  const playWith = (answers: string): TurnRecord =>
    playTrial(turn, sentBy({ side, enemy }, round.own, round.enemy ?? ''), answers, `${game.seed}/${turn.number}`);
  const trial = useMemo(() => playWith(umpire), [umpire]);
  const next = trial.played.next?.file;
  const goOn = (state: string): void =>
    onGame({
      ...game,
      rounds: [...game.rounds, newRound(turns, { turn: turn.number + 1, state, umpire: '' }, side.id)],
    });
  const winner = next?.result?.winner;
  const ending =
    winner === side.id ? 'You have won.' : winner === enemy.id ? `${enemy.name} has won.` : 'It is a draw.';
  return (
    <TrialView
      turn={turn}
      trial={trial}
      stamp="Practice"
      umpire={umpire}
      playWith={playWith}
      onUmpire={(text) => onRound({ ...round, umpire: text })}
    >
      <section class="card plan" id="game">
        <h2>{winner ? `The game is over. ${ending}` : `Turn ${turn.number} ${next ? 'is played' : 'so far'}`}</h2>
        <div class="choices">
          {next && !winner && (
            <button type="button" class="primary" onClick={() => goOn(toYaml(next))}>
              On to turn {next.turn}
            </button>
          )}
          {children}
        </div>
        {game.rounds.length === 1 && (
          <div class="coach">
            <p>Press › above the map to watch the turn step by step. The report below explains every number.</p>
            <Sentences texts={lesson.turn} />
          </div>
        )}
      </section>
    </TrialView>
  );
}

/** The last turn of a game against a bot: its orders are being written, or it has been played. */
export function GameTurn(props: Props): JSX.Element {
  const { side, turns, game, onGame } = props;
  const { rounds } = game;
  const round = rounds[rounds.length - 1];
  const turn = useMemo(() => turns(round.start), []);
  const lesson = usePublished().engine.views.lesson(turn.position, side.id);
  const [isQuitting, setQuitting] = useState(false);
  const isPlayed = round.enemy !== undefined;
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    top.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [isPlayed]);

  const kept = isPlayed ? rounds : rounds.slice(0, -1);
  const takeBack = (): void => {
    const { start, own } = kept[kept.length - 1];
    onGame({ ...game, rounds: kept.with(-1, { start, own }) });
  };
  const View = isPlayed ? Played : Writing;
  return (
    <div ref={top} tabIndex={-1} class="game">
      <View
        {...props}
        turn={turn}
        round={round}
        onRound={(next) => onGame({ ...game, rounds: rounds.with(-1, next) })}
        lesson={lesson}
      >
        {kept.length > 0 && (
          <button type="button" onClick={takeBack}>
            Take back turn {turn.number - (isPlayed ? 0 : 1)}
          </button>
        )}
        <button type="button" onClick={() => setQuitting(true)}>
          New game
        </button>
      </View>
      {isQuitting && (
        <Dialog title="Start a new game?" onClose={() => setQuitting(false)}>
          <p>This one will be gone.</p>
          <button type="button" class="primary" onClick={() => onGame(undefined)}>
            Give up this game
          </button>
        </Dialog>
      )}
    </div>
  );
}
