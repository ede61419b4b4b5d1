import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Roll } from '../../core/dice';
import { fingerprint } from '../../core/fingerprint';
import type { Lab } from '../../core/lab';
import { range } from '../../core/orders/terms';
import { idleMessage, playTrial, type TrialTurn } from '../../engine/trial';
import type { TurnRecord } from '../../engine/turn';
import { withEntries } from '../../engine/umpire-entries';
import { randomWord } from '../../input/messages/write';
import { toYaml } from '../../input/yaml/write';
import type { PageSide, TurnStart } from '../../report/page/data';
import { type BotTask, useBot } from '../bots';
import { addressOf } from '../kit/address';
import { Choice } from '../kit/choice';
import { inColour } from '../kit/colours';
import { orProblems, Problems } from '../kit/problems';
import { useStored } from '../kit/storage';
import { useDraft } from '../orders/draft';
import { OrderDesk } from '../orders/order-desk';
import { useOpenTurn, useOwnMessage } from '../orders/orders';
import { usePublished } from '../published';
import { BySide, possessive, type Seat, sentBy } from '../sides';
import { TrialView } from './trial-view';

/** What a commander supposes. The enemy's orders here never mix with that side's own draft. */
interface Supposed {
  enemy: string;
  seed: string;
  /** The chosen rolls and the answers, as umpire.yaml would hold them. */
  umpire: string;
}

interface EnemyProps {
  turn: TrialTurn;
  enemy: PageSide;
  text: string;
  onText(text: string): void;
}

function EnemyDesk({ turn, enemy, text, onText, back }: EnemyProps & { back: string }): JSX.Element {
  const toTrial = (
    <a class="button primary" href={back}>
      Back to the trial
    </a>
  );
  return (
    <div style={inColour(enemy.colour)}>
      <OrderDesk
        draft={useDraft(turn, enemy.id, text, onText)}
        title={`${possessive(enemy)} orders, as you suppose them`}
        label={`${possessive(enemy)} supposed message`}
        stamp="Trial"
        after={toTrial}
      />
    </div>
  );
}

function BotButtons({ enemy, onText, lab }: EnemyProps & { lab: Lab }): JSX.Element {
  const start = usePublished().open as TurnStart;
  const [task, setTask] = useState<BotTask>();
  const text = useBot(task);
  useLayoutEffect(() => {
    if (text === undefined) return;
    setTask(undefined);
    onText(text);
  }, [text]);
  return (
    <div class="choices" aria-live="polite">
      <span>{task ? 'The bot is thinking…' : 'Or ask a bot:'}</span>
      {[...lab.bots.keys()].map((bot) => (
        <button
          type="button"
          key={bot}
          aria-pressed={task?.bot === bot}
          onClick={() => setTask({ start, side: enemy.id, bot, seed: randomWord() })}
        >
          {bot}
        </button>
      ))}
    </div>
  );
}

/** The dice of one roll, each to be turned to any face. */
function Dice({ roll: { name, sides, faces }, onFaces }: { roll: Roll; onFaces(faces: number[]): void }): JSX.Element {
  return (
    <span class="roll">
      {name}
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

function Trial({ side, enemy, turns, lab, rest }: Seat): JSX.Element {
  const turn = useOpenTurn(turns);
  const [own] = useOwnMessage(turn, side.id);
  const announced = turn.umpire.source.text;
  const fresh = (): Supposed => ({
    enemy: idleMessage(turn, enemy.id),
    seed: randomWord().slice(0, 5),
    umpire: announced,
  });
  const [supposed, suppose] = useStored(`${usePublished().key}/trial/${side.id}/${fingerprint(announced)}`, fresh);
  const { seed, umpire } = supposed;
  const playWith = (answers: string): TurnRecord =>
    playTrial(turn, sentBy({ side, enemy }, own, supposed.enemy), answers, seed);
  const isWriting = rest[0] === enemy.id;
  const played = useMemo(() => (isWriting ? undefined : orProblems(() => playWith(umpire))), [supposed, isWriting]);
  const props = { turn, enemy, text: supposed.enemy, onText: (text: string) => suppose({ ...supposed, enemy: text }) };
  if (!played) return <EnemyDesk {...props} back={addressOf('trial', side.id)} />;

  const { value: trial, problems } = played;
  const message = (of: PageSide, text: string, address: string): JSX.Element => (
    <div style={inColour(of.colour)}>
      <pre class="message-text">{text.replace(/^Word:.*$/m, '').trim()}</pre>
      <a class="button" href={address}>
        Change {possessive(of)} orders
      </a>
    </div>
  );
  const setUmpire = (text: string): void => suppose({ ...supposed, umpire: text });
  const setRoll = ({ name }: Roll, value: number[]): void =>
    setUmpire(withEntries(umpire, [{ keys: ['rolls', name], value }]));
  const setUp = (
    <section class={`card trial${trial ? '' : ' welcome'}`} id="trial">
      <h2>A trial of turn {turn.number}</h2>
      <p class="hint">Nothing here is the real turn. It knows neither the enemy's orders nor the real dice.</p>
      <Problems problems={problems.map(({ file, message }) => ({ message: file ? `${file}: ${message}` : message }))} />
      {message(side, own, addressOf('orders', side.id))}
      {message(enemy, supposed.enemy, addressOf('trial', side.id, enemy.id))}
      {lab && <BotButtons {...props} lab={lab} />}
      <h3>Dice</h3>
      {trial?.played.rolls.length === 0 && <p>No roll is needed.</p>}
      <div class="choices">
        {trial?.played.rolls.map((roll) => (
          <Dice key={roll.name} roll={roll} onFaces={(faces) => setRoll(roll, faces)} />
        ))}
      </div>
      {(umpire !== announced || Boolean(trial?.played.rolls.length)) && (
        <button type="button" onClick={() => suppose({ ...fresh(), enemy: supposed.enemy })}>
          {umpire === announced ? 'Roll again' : 'Forget my rolls and answers'}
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
      umpire={umpire}
      playWith={playWith}
      onUmpire={setUmpire}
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
