import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { idleOrders, type TrialTurn } from '../../engine/trial';
import { randomWord } from '../../input/messages/write';
import { required } from '../kit/hooks';
import { isUnsaved, otherBases, stored, useStored } from '../kit/store';
import type { Turns } from '../published';
import { usePublished } from '../published';
import { BySide, possessive, type SideProps } from '../sides';
import { type Draft, draftOf, type SavedDraft, useDraft } from './draft';
import { OrderDesk } from './order-desk';
import { type Copied, Send } from './send';

/** What the device keeps of a side's real orders for one turn. */
function topicOf(turn: TrialTurn, what: 'orders' | 'copied' | 'seen', side: string): string {
  return `${turn.number}/${what}/${side}`;
}

export function useOpenTurn(turns: Turns): TrialTurn {
  const { open } = usePublished();
  return useMemo(() => turns(required(open)), []);
}

/** A side's real orders for the open turn. */
export function useOwnDraft(turn: TrialTurn, side: string): [SavedDraft, (saved: SavedDraft) => void] {
  const [saved, save] = useStored<SavedDraft>(`${usePublished().turnKey}/${topicOf(turn, 'orders', side)}`);
  const untouched = useMemo(() => draftOf(turn, side, idleOrders(turn, side), { word: randomWord() }), []);
  return [saved ?? untouched, save];
}

interface OfferProps {
  draft: Draft;
  copied: Copied;
  onCopied(copied: Copied): void;
}

/** Offers the side's orders for this turn that were written under other dice, as before the turn was undone. */
function OtherDrafts({ draft, copied, onCopied }: OfferProps): JSX.Element | null {
  const { turn, side } = draft;
  const { turnKey } = usePublished();
  const [seen = [], setSeen] = useStored<string[]>(`${turnKey}/${topicOf(turn, 'seen', side)}`);
  const pledgedUnder = (basis: string): Copied['pledged'] =>
    stored<Copied>(`${basis}/${topicOf(turn, 'copied', side)}`)?.pledged;
  const bases = otherBases(turnKey, topicOf(turn, 'orders', side));
  const basis = bases.find((each) => !seen.includes(each));
  // Version 2 kept only the text.
  const found = stored<SavedDraft | string>(`${basis}/${topicOf(turn, 'orders', side)}`);
  if (!basis || !found) {
    // A pledged message stays within reach, since only it will be taken if the pledge was posted.
    const hidden = bases.filter((each) => ![undefined, copied.pledged?.pledge].includes(pledgedUnder(each)?.pledge));
    const show = (): void => setSeen(seen.filter((each) => !hidden.includes(each)));
    return hidden.length === 0 ? null : (
      <div class="panel">
        <button type="button" class="quiet" onClick={show}>
          Show the orders that you pledged on another page
        </button>
      </div>
    );
  }
  const pledged = pledgedUnder(basis);
  const text = pledged?.message ?? (typeof found === 'string' ? found : found.text);
  const hide = (): void => setSeen([...seen, basis]);
  const use = (): void => {
    // The old word may have been published, so only a pledge keeps it.
    if (pledged || typeof found === 'string') draft.type(text, true);
    else draft.replace({ ...found, word: draft.word });
    if (pledged && !copied.pledged) onCopied({ ...copied, pledged });
    hide();
  };
  return (
    <section class="card offer" id="other-draft">
      <h2>{pledged ? 'You pledged these orders' : 'You wrote these orders'} on another page</h2>
      <p class="hint">That was an earlier page of this campaign, or the page of another one.</p>
      <pre class="message-text">{text}</pre>
      <div class="choices">
        <button type="button" class="primary" onClick={use}>
          Use them here
        </button>
        <button type="button" onClick={hide}>
          They do not belong here
        </button>
      </div>
    </section>
  );
}

function Writing({ side, turns }: SideProps): JSX.Element {
  const { turnKey } = usePublished();
  const turn = useOpenTurn(turns);
  const draft = useDraft({ turn, side: side.id }, ...useOwnDraft(turn, side.id));
  const [copied = {}, onCopied] = useStored<Copied>(`${turnKey}/${topicOf(turn, 'copied', side.id)}`);
  const props = { draft, copied, onCopied };
  return (
    <>
      <OtherDrafts {...props} />
      <OrderDesk draft={draft} title={`${possessive(side)} plan for turn ${turn.number}`} label="Orders" stamp="Plan">
        <Send {...props} />
        <p class="hint">
          {isUnsaved(`${turnKey}/${topicOf(turn, 'orders', side.id)}`)
            ? 'This browser does not let the page keep a draft. Copy your message before you leave.'
            : 'This page sends nothing. Your draft is kept on this device only.'}
        </p>
      </OrderDesk>
    </>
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
