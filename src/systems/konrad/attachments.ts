import { fold } from '../../core/names';
import type { AttachmentBar, Event } from './events';
import { unitOf } from './front';
import type { Attachment, Dsu, Orders, State } from './model';

export interface Allotment {
  given: Map<Attachment, Dsu>;
  refusals: Event[];
}

/** Hands out the attachments of both sides, as things stand at dawn. */
export function allot(state: State, sides: readonly Orders[]): Allotment {
  const allotment: Allotment = { given: new Map(), refusals: [] };
  for (const [dsu, order] of sides.flatMap((orders) => [...orders.dsus])) {
    for (const attachment of order.attach) {
      const why = attachmentBar(state, dsu, attachment) ?? (allotment.given.has(attachment) ? 'taken' : undefined);
      if (why) allotment.refusals.push({ type: 'not-attached', attachment: attachment.id, dsu: dsu.id, why });
      else allotment.given.set(attachment, dsu);
    }
  }
  return allotment;
}

function attachmentBar(state: State, dsu: Dsu, { level, corps }: Attachment): AttachmentBar | undefined {
  if (!unitOf(state, dsu)) return 'gone';
  if (dsu.mech && level !== 'airstrike') return 'mech';
  if (level === 'corps' && fold(corps ?? '') !== fold(dsu.corps ?? '')) return 'other-corps';
  return undefined;
}
