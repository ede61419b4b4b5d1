import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { envelopeOf } from '../../engine/message';
import { pledgeOf, SHORTEST_WORD } from '../../engine/pledges';
import { randomWord } from '../../input/messages/write';
import { addressOf } from '../kit/address';
import { Dialog } from '../kit/layout';
import { type Draft, draftOf, readTyped } from './draft';

/** What was last copied, so that a later change does not pass for sent, nor break a pledge unnoticed. */
export interface Copied {
  message?: string;
  pledged?: { pledge: string; message: string };
}

interface Props {
  draft: Draft;
  copied: Copied;
  onCopied(copied: Copied): void;
}

/** Copies the message or its pledge. */
export function Send({ draft, copied, onCopied }: Props): JSX.Element {
  const { turn, side, text, orders, word } = draft;
  const envelope = envelopeOf(turn, side);
  const [status, setStatus] = useState<{ of: string; words: string }>();
  const [isForgetting, setForgetting] = useState(false);
  const isWhole = draft.problems.length === 0;
  const written = isWhole ? draftOf(turn, side, orders, draft).text : undefined;
  const { pledged } = copied;
  // A space that was renamed changes the message, and not its pledge.
  const breaksPledge =
    pledged && pledged.message !== written && !(isWhole && pledgeOf(envelope, orders, word ?? '') === pledged.pledge);

  const copy = async (isPledge: boolean): Promise<void> => {
    const finalWord = word !== undefined && (!isPledge || word.length >= SHORTEST_WORD) ? word : randomWord();
    const message = draftOf(turn, side, orders, { ...draft, word: finalWord }).text;
    // The coordinator gets only the text, so the pledge is of what coin will read in it.
    const read = readTyped(turn, side, message);
    if (read.problems.length > 0) return draft.type(message, true);
    const pledge = isPledge ? pledgeOf(envelope, read.orders, finalWord) : undefined;
    // This also stores a draft that was never touched, which would get another word with the next visit.
    draft.setOrders(orders, finalWord);
    onCopied(pledge ? { ...copied, pledged: { pledge, message } } : { ...copied, message });
    const showStatus = (words: string): void => setStatus({ of: message, words });
    try {
      await navigator.clipboard.writeText(pledge ?? message);
      if (pledge) showStatus('The pledge is copied. Post it, and send the message once both pledges are posted.');
      else if (!breaksPledge) showStatus('Copied. Send it to the coordinator, and to nobody else.');
    } catch {
      if (!pledge) document.querySelector('textarea')?.select();
      showStatus(`This browser would not copy it. Copy the ${pledge ? 'pledge below' : 'selected text'} by hand.`);
    }
  };
  const forget = (): void => {
    setForgetting(false);
    onCopied({ ...copied, pledged: undefined });
  };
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
        {status?.of === text && !breaksPledge && <p class="coach">{status.words}</p>}
        {copied.message && copied.message !== written && (
          <p class="hint">This is no longer the message that you copied.</p>
        )}
        {breaksPledge && (
          <p class="note bad">
            {copied.message === written && 'Do not send what you copied. '}
            This is not the message that you pledged, and only that one will be taken.{' '}
            <button type="button" class="quiet" onClick={() => draft.type(pledged.message, true)}>
              Bring it back
            </button>
            , or, if you never posted it,{' '}
            <button type="button" class="quiet" onClick={() => setForgetting(true)}>
              forget the pledge
            </button>
            .
          </p>
        )}
        {pledged && (
          <p>
            Your pledge: <code class="pledge">{pledged.pledge}</code>
          </p>
        )}
      </div>
      {isForgetting && (
        <Dialog title="Forget the pledge?" onClose={() => setForgetting(false)}>
          <p>If you have posted it, only this message will be taken, and nobody else has a copy:</p>
          <pre class="message-text">{pledged?.message}</pre>
          <button type="button" onClick={forget}>
            I never posted it: forget it
          </button>
        </Dialog>
      )}
    </>
  );
}
