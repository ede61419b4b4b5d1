import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Roll } from '../../core/dice';
import { fingerprint } from '../../core/fingerprint';
import type { Lab } from '../../core/lab';
import { isPhased, type Order } from '../../core/orders/form';
import { sentenceOf } from '../../core/orders/print';
import { range } from '../../core/orders/terms';
import type { Problem } from '../../core/problems';
import { capitalised, listed } from '../../core/words';
import { idleOrders, playTrial, type TrialTurn } from '../../engine/trial';
import type { TurnRecord } from '../../engine/turn';
import { withEntries } from '../../engine/umpire-entries';
import { randomWord } from '../../input/messages/write';
import { toYaml } from '../../input/yaml/write';
import type { PageSide } from '../../report/page/data';
import { type BotTask, useBot } from '../bots';
import { addressOf } from '../kit/address';
import { inColour } from '../kit/drawing';
import { Choice, orProblems, Problems } from '../kit/forms';
import { required } from '../kit/hooks';
import { useStored } from '../kit/store';
import { contentsOf, type Draft, draftOf, type SavedDraft, useDraft } from '../orders/draft';
import { OrderDesk } from '../orders/order-desk';
import { useOpenTurn, useOwnDraft } from '../orders/orders';
import { usePublished } from '../published';
import { BySide, possessive, type SideProps, trialOrders } from '../sides';
import { TrialView } from './trial-view';

/** What a commander supposes. The enemy's orders here never mix with that side's own draft. */
interface Supposed {
  enemy: SavedDraft;
  seed: string;
  /** The dice that were turned, by the roll's name. */
  rolls: Record<string, number[]>;
  /** The answers as umpire.yaml would hold them, and a fingerprint of the orders that they were given for. */
  answers?: { plan: string; umpire: string };
}

function EnemyDesk({ enemy, draft, back }: { enemy: PageSide; draft: Draft; back: string }): JSX.Element {
  const toTrial = (
    <a class="button primary" href={back}>
      Back to the trial
    </a>
  );
  return (
    <div style={inColour(enemy.colour)}>
      <OrderDesk
        draft={draft}
        title={`${possessive(enemy)} orders, as you suppose them`}
        label={`${possessive(enemy)} supposed message`}
        stamp="Trial"
        after={toTrial}
      />
    </div>
  );
}

/** Has a bot write the enemy's orders, in place of those that are there. */
function BotButtons({ draft, lab }: { draft: Draft; lab: Lab }): JSX.Element {
  const start = required(usePublished().open);
  const [task, setTask] = useState<BotTask>();
  const orders = useBot(task);
  useLayoutEffect(() => {
    if (!orders) return;
    setTask(undefined);
    draft.setOrders(orders);
  }, [orders]);
  return (
    <div class="choices" aria-live="polite">
      <span>{task ? 'The bot is thinking…' : 'Or ask a bot:'}</span>
      {[...lab.bots.keys()].map((bot) => (
        <button
          type="button"
          key={bot}
          aria-pressed={task?.bot === bot}
          onClick={() => setTask({ start, side: draft.side, bot, seed: randomWord() })}
        >
          {bot}
        </button>
      ))}
      {draft.undo && (
        <button type="button" onClick={draft.undo}>
          Undo
        </button>
      )}
    </div>
  );
}

/** What a roll is for: the order that it is named after, or else its name with the campaign's names for ids. */
function rollLabel(
  { game: { system }, position }: TrialTurn,
  name: string,
  orders: Record<string, readonly Order[]>,
): string {
  const [, side, phase] = /^(.+)-(\d)$/.exec(name) ?? [];
  const forms = system.orders.forms[side];
  const order = orders[side]?.filter((each) => isPhased(forms, each))[Number(phase) - 1];
  if (order) return `${system.sideName(side)}, phase ${phase}: ${sentenceOf(forms, position, order)}`;
  const [, what = name, id = ''] = /^(.+?)-(.+)$/.exec(name) ?? [];
  const subject = system.views.subjects(position.setup).nameOf(id) ?? id.replaceAll('-', ' ');
  return capitalised(subject ? `${what}: ${subject}` : what);
}

interface DiceProps {
  roll: Roll;
  label: string;
  onFaces(faces: number[]): void;
}

/** The dice of one roll, each to be turned to any face. */
function Dice({ roll: { name, sides, faces }, label, onFaces }: DiceProps): JSX.Element {
  return (
    <span class="roll" data-roll={name}>
      {label}{' '}
      <small class="hint">
        ({name}, d{sides})
      </small>
      {faces.map((face, die) => (
        <Choice
          key={die}
          aria-label={faces.length > 1 ? `${name}, die ${die + 1}` : name}
          value={String(face)}
          options={range(1, sides).map((each) => ({ value: String(each) }))}
          onChosen={(chosen) => onFaces(faces.with(die, Number(chosen)))}
        />
      ))}
    </span>
  );
}

/**
 * Plays the trial with the answers and the turned dice. If they do not fit, it drops the answers, and then the dice.
 */
function playFitting(
  play: (umpire: string) => TurnRecord,
  announced: string,
  answered: string,
  turned: Supposed['rolls'],
): { trial?: TurnRecord; problems: readonly Problem[]; umpire: string; rolls: Supposed['rolls'] } {
  const attempt = (umpire: string, rolls: Supposed['rolls']): ReturnType<typeof playFitting> => {
    const { value: trial, problems } = orProblems(() => play(withRolls(umpire, rolls)));
    return { trial, problems, umpire, rolls };
  };
  let result = attempt(answered, turned);
  if (!result.trial && answered !== announced) result = attempt(announced, turned);
  return result.trial ? result : attempt(announced, {});
}

function withRolls(umpire: string, rolls: Supposed['rolls']): string {
  return withEntries(
    umpire,
    Object.entries(rolls).map(([name, value]) => ({ keys: ['rolls', name], value })),
  );
}

function Trial({ side, enemy, turns, lab, rest }: SideProps): JSX.Element {
  const turn = useOpenTurn(turns);
  const [own] = useOwnDraft(turn, side.id);
  const { secrecy } = turn.game.system;
  const announced = turn.umpire.source.text;
  const fresh = (enemyDraft: SavedDraft): Supposed => ({
    enemy: enemyDraft,
    seed: randomWord().slice(0, 5),
    rolls: {},
  });
  const untouched = useMemo(() => fresh(draftOf(turn, enemy.id, idleOrders(turn, enemy.id))), []);
  const [supposed = untouched, suppose] = useStored<Supposed>(
    `${usePublished().turnKey}/${turn.number}/trial/${side.id}`,
  );
  const mine = useMemo(() => contentsOf(turn, side.id, own), [own]);
  const theirs = useDraft({ turn, side: enemy.id, against: mine.orders }, supposed.enemy, (saved) =>
    suppose({ ...supposed, enemy: saved }),
  );
  const plan = fingerprint(JSON.stringify([announced, mine.orders, theirs.orders]));
  const play = (umpire: string): TurnRecord =>
    playTrial(turn, { ...trialOrders(side, mine), ...trialOrders(enemy, theirs) }, umpire, supposed.seed);
  const isWriting = rest[0] === enemy.id;
  const answered = supposed.answers?.plan === plan ? supposed.answers.umpire : announced;
  const played = useMemo(
    () => (isWriting ? undefined : playFitting(play, announced, answered, supposed.rolls)),
    [supposed, mine, isWriting],
  );
  if (!played) return <EnemyDesk enemy={enemy} draft={theirs} back={addressOf('trial', side.id)} />;

  const { trial, problems, umpire, rolls } = played;
  const message = (of: PageSide, text: string, address: string): JSX.Element => (
    <div style={inColour(of.colour)}>
      <pre class="message-text">{text.replace(/^Word:.*$/m, '').trim()}</pre>
      <a class="button" href={address}>
        Change {possessive(of)} orders
      </a>
    </div>
  );
  const choose = (nextUmpire: string, nextRolls: Supposed['rolls']): void =>
    suppose({
      ...supposed,
      rolls: nextRolls,
      answers: nextUmpire === announced ? undefined : { plan, umpire: nextUmpire },
    });
  const hasChosen = umpire !== announced || Object.keys(rolls).length > 0;
  const setAside = [
    ...(supposed.answers && supposed.answers.umpire !== umpire ? ['answers'] : []),
    ...(Object.keys(rolls).length < Object.keys(supposed.rolls).length ? ['dice'] : []),
  ];
  const orders = { [side.id]: mine.orders, [enemy.id]: theirs.orders };
  const setUp = (
    <section class={`card trial${trial ? '' : ' welcome'}`} id="trial">
      <h2>A trial of turn {turn.number}</h2>
      <p class="hint">Nothing here is the real turn. It knows neither the enemy's orders nor the real dice.</p>
      <Problems problems={problems.map(({ file, message }) => ({ message: file ? `${file}: ${message}` : message }))} />
      {secrecy && turn.position.file.hidden && (
        <p class="note">
          This page does not know {secrecy.what}. A trial has only those that you write into the orders below.
        </p>
      )}
      {trial && setAside.length > 0 && (
        <p class="note">The {listed(setAside)} that you chose before do not fit this trial, and are left out.</p>
      )}
      {message(side, mine.text, addressOf('orders', side.id))}
      {message(enemy, theirs.text, addressOf('trial', side.id, enemy.id))}
      {lab && <BotButtons draft={theirs} lab={lab} />}
      <h3>Dice</h3>
      {trial?.played.rolls.length === 0 && <p>No roll is needed.</p>}
      <div class="choices">
        {trial?.played.rolls.map((roll) => (
          <Dice
            key={roll.name}
            roll={roll}
            label={rollLabel(turn, roll.name, orders)}
            onFaces={(faces) => choose(umpire, { ...rolls, [roll.name]: faces })}
          />
        ))}
      </div>
      {(hasChosen || Boolean(trial?.played.rolls.length)) && (
        <button type="button" onClick={() => suppose(fresh(supposed.enemy))}>
          {hasChosen ? 'Forget my rolls and answers' : 'Roll again'}
        </button>
      )}
    </section>
  );
  if (!trial) return setUp;
  const state = trial.played.next && (
    <details class="card" id="foretold">
      <summary>The position after it, as state.yaml</summary>
      <pre>{toYaml(trial.played.next.file)}</pre>
    </details>
  );
  return (
    <TrialView
      turn={turn}
      trial={trial}
      stamp="Trial"
      playWith={(text) => play(withRolls(text, rolls))}
      onUmpire={(text) => choose(text, rolls)}
      below={state}
    >
      {setUp}
    </TrialView>
  );
}

/** #trial/SIDE plays that side's draft against supposed orders, which are written at #trial/SIDE/ENEMY. */
export function WhatIf({ address }: { address: readonly string[] }): JSX.Element {
  return (
    <BySide address={address} title="What if?" View={Trial}>
      <p>Play your orders on trial against what you think the enemy will do, and see each step. Nothing is sent.</p>
    </BySide>
  );
}
