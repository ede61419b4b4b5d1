import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Lesson } from '../../core/system';
import { idleOrders, playTrial, type TrialTurn } from '../../engine/trial';
import type { TurnRecord } from '../../engine/turn';
import { toYaml } from '../../input/yaml/write';
import type { TurnStart } from '../../report/page/data';
import { useBot } from '../bots';
import { Dialog } from '../kit/layout';
import { Sentences } from '../kit/prose';
import { contentsOf, draftOf, type SavedDraft, useDraft } from '../orders/draft';
import { OrderDesk } from '../orders/order-desk';
import type { Turns } from '../published';
import { usePublished } from '../published';
import { type SideProps, trialOrders } from '../sides';
import { TrialView } from '../trial/trial-view';
import { Advice, useAdvice } from './coach';

/** One turn of a game: its start, orders and answers. It has been played once it has the `enemy`'s orders. */
interface Round {
  start: TurnStart;
  own: SavedDraft;
  enemy?: SavedDraft;
  umpire?: string;
}

export interface BotGame {
  bot: string;
  seed: string;
  /** At least one. The last is the one that is shown. */
  rounds: readonly Round[];
}

export function newRound(turns: Turns, start: TurnStart, side: string): Round {
  const turn = turns(start);
  return { start, own: draftOf(turn, side, idleOrders(turn, side)) };
}

interface Props extends SideProps {
  game: BotGame;
  onGame(game: BotGame | undefined): void;
}

interface RoundProps extends Props {
  turn: TrialTurn;
  round: Round;
  onRound(round: Round): void;
  /** "Turn 3 of 15". */
  title: string;
  lesson: Lesson;
  /** The buttons that leave the turn. */
  children: ComponentChildren;
}

function Writing({ side, enemy, lab, game, turn, round, onRound, title, lesson, children }: RoundProps): JSX.Element {
  const { start } = round;
  const { seed } = game;
  const isFirst = game.rounds.length === 1;
  const draft = useDraft({ turn, side: side.id }, round.own, (own) => onRound({ ...round, own }));
  // The adviser and the enemy's bot both think while the player does. The bot is given the position, and nothing of the player's orders.
  const advised = useBot(lab && { start, seed, side: side.id, bot: lab.defaultBot });
  const reply = useBot({ start, seed, side: enemy.id, bot: game.bot });
  const order = useAdvice(draft, isFirst ? advised : undefined);
  // Orders that change while the bot still thinks are not played until the button is pressed again.
  const [sent, send] = useState<SavedDraft>();
  const isReady = sent === round.own;
  useLayoutEffect(() => {
    if (isReady && reply) onRound({ ...round, enemy: draftOf(turn, enemy.id, reply) });
  }, [isReady, reply]);
  const after = (
    <section class="card" id="game">
      <div class="choices">
        <button type="button" class="primary" disabled={draft.problems.length > 0} onClick={() => send(round.own)}>
          {isReady ? 'The bot is thinking…' : 'Play the turn'}
        </button>
        <button type="button" disabled={!advised} onClick={() => advised && draft.setOrders(advised)}>
          Let the adviser write it all
        </button>
        {children}
      </div>
    </section>
  );
  return (
    <OrderDesk
      draft={draft}
      title={`${title}: your orders as ${side.name}`}
      label="Orders"
      stamp="Practice"
      advised={order?.kind}
      advice={isFirst && <Advice draft={draft} lesson={lesson} order={order} />}
      after={after}
    />
  );
}

function whyItEnded({ played: { game, position, outcome } }: TurnRecord): string[] {
  const endings = outcome.events.filter(({ type }) => type === 'ended');
  return game.system.views.chronicle(position.setup, endings).map(({ text }) => text);
}

function Played(props: RoundProps & { reply: SavedDraft }): JSX.Element {
  const { side, enemy, turns, game, onGame, turn, round, reply, onRound, title, lesson, children } = props;
  const { umpire = round.start.umpire } = round;
  const playWith = (answers: string): TurnRecord =>
    playTrial(
      turn,
      {
        ...trialOrders(side, contentsOf(turn, side.id, round.own)),
        ...trialOrders(enemy, contentsOf(turn, enemy.id, reply)),
      },
      answers,
      `${game.seed}/${turn.number}`,
    );
  const trial = useMemo(() => playWith(umpire), [round]);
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
      playWith={playWith}
      onUmpire={(text) => onRound({ ...round, umpire: text })}
    >
      <section class="card plan" id="game">
        <h2>{winner ? `The game is over. ${ending}` : `${title}: ${next ? 'played' : 'so far'}`}</h2>
        {winner && <Sentences texts={whyItEnded(trial)} />}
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
  const { views } = usePublished().engine;
  const lesson = views.lesson(turn.position, side.id);
  const title = useMemo(() => views.board?.(turn.position).subtitle ?? `Turn ${turn.number}`, []);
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
  const children = (
    <>
      {kept.length > 0 && (
        <button type="button" onClick={takeBack}>
          Take back turn {turn.number - (isPlayed ? 0 : 1)}
        </button>
      )}
      <button type="button" onClick={() => setQuitting(true)}>
        New game
      </button>
    </>
  );
  const onRound = (next: Round): void => onGame({ ...game, rounds: rounds.with(-1, next) });
  const shared = { ...props, turn, round, onRound, title, lesson, children };
  return (
    <div ref={top} tabIndex={-1} class="game">
      {round.enemy ? <Played {...shared} reply={round.enemy} /> : <Writing {...shared} />}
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
