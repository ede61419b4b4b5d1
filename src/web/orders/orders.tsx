import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pledgeOf, SHORTEST_WORD } from '../../engine/pledges';
import { idleMessage, type TrialTurn } from '../../engine/trial';
import { randomWord, writeMessage } from '../../input/messages/write';
import type { TurnStart } from '../../report/page/data';
import { addressOf } from '../kit/address';
import { isUnsaved, useStored } from '../kit/storage';
import { usePublished } from '../published';
import { BySide, possessive, type Seat } from '../sides';
import type { Turns } from '../turns';
import { type Draft, useDraft } from './draft';
import { OrderDesk } from './order-desk';

export function useOpenTurn(turns: Turns): TrialTurn {
  const { open } = usePublished();
  return useMemo(() => turns(open as TurnStart), []);
}

/** A side's real orders for the open turn, as they are kept on the device. */
export function useOwnMessage(turn: TrialTurn, side: string): [string, (text: string) => void] {
  return useStored(`${usePublished().key}/orders/${side}`, () => idleMessage(turn, side, randomWord()));
}

/** What was last copied, so that a later change does not pass for sent, nor break a pledge unnoticed. */
interface Copied {
  message?: string;
  pledged?: { pledge: string; message: string };
}

function Send({ draft }: { draft: Draft }): JSX.Element {
  const { side, envelope, text, isWhole } = draft;
  const { orders, word } = draft.message;
  const { key } = usePublished();
  const [copied, setCopied] = useStored<Copied>(`${key}/copied/${side}`, () => ({}));
  const [told, setTold] = useState<{ of: string; words: string }>();
  const written = isWhole ? writeMessage(envelope, orders, word) : undefined;

  const copy = async (isPledge: boolean): Promise<void> => {
    const sure = word !== undefined && (!isPledge || word.length >= SHORTEST_WORD) ? word : randomWord();
    const message = writeMessage(envelope, orders, sure);
    const pledged = isPledge ? { pledge: pledgeOf(envelope, orders, sure), message } : undefined;
    // A draft that was never touched is not yet kept, and would get another word with the next visit.
    if (message === text) draft.keep();
    else draft.replace(message);
    setCopied(pledged ? { ...copied, pledged } : { ...copied, message });
    const tell = (words: string): void => setTold({ of: message, words });
    try {
      await navigator.clipboard.writeText(pledged?.pledge ?? message);
      tell(
        pledged
          ? 'The pledge is copied. Post it, and send the message once both pledges are posted.'
          : 'Copied. Send it to the coordinator, and to nobody else.',
      );
    } catch {
      if (!pledged) document.querySelector('textarea')?.select();
      tell(`This browser would not copy it. Copy the ${pledged ? 'pledge below' : 'selected text'} by hand.`);
    }
  };
  const { pledged } = copied;
  const breaksPledge = pledged !== undefined && pledged.message !== written;
  return (
    <>
      <div class="choices">
        <button type="button" class="primary" disabled={!isWhole} onClick={() => copy(false)}>
          Copy
        </button>
        <button type="button" disabled={!isWhole || breaksPledge} onClick={() => copy(true)}>
          Pledge
        </button>
        <a class="button" href={addressOf('trial', side)}>
          Try it out
        </a>
      </div>
      <div role="status">
        {told?.of === text && <p class="coach">{told.words}</p>}
        {copied.message && copied.message !== written && (
          <p class="hint">This is no longer the message that you copied.</p>
        )}
        {pledged && (
          <p>
            Your pledge: <code class="pledge">{pledged.pledge}</code>
          </p>
        )}
        {breaksPledge && (
          <p class="note bad">
            This is not the message that you pledged, and only that one will be taken.{' '}
            <button type="button" class="quiet" onClick={() => draft.replace(pledged.message)}>
              Bring it back
            </button>
            , or, if you never posted it,{' '}
            <button type="button" class="quiet" onClick={() => setCopied({ message: copied.message })}>
              forget the pledge
            </button>
            .
          </p>
        )}
      </div>
      <p class="hint">
        {isUnsaved(`${key}/orders/${side}`)
          ? 'This browser does not let the page keep a draft. Copy your message before you leave.'
          : 'This page sends nothing. Your draft is kept on this device only.'}
      </p>
    </>
  );
}

function Writing({ side, turns }: Seat): JSX.Element {
  const turn = useOpenTurn(turns);
  const draft = useDraft(turn, side.id, ...useOwnMessage(turn, side.id));
  return (
    <OrderDesk draft={draft} title={`${possessive(side)} plan for turn ${turn.number}`} label="Orders" stamp="Plan">
      <Send draft={draft} />
    </OrderDesk>
  );
}

/** #orders/SIDE. */
export function Orders({ address }: { address: readonly string[] }): JSX.Element {
  return (
    <BySide address={address} title={`Write your orders for turn ${usePublished().open?.turn}`} View={Writing}>
      <p>
        Tap your orders together, then copy them as a message for the coordinator. They never leave this device until
        you send them.
      </p>
    </BySide>
  );
}
