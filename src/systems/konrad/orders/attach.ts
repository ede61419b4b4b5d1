import { fold } from '../../../core/names';
import { declareOrder, type Form } from '../../../core/orders/form';
import type { AttachmentBar, Event } from '../events';
import { unitOf } from '../rules/front';
import type { Side } from '../rules/values';
import type { Attachment, Dsu, OrderOf, Orders, Scene, State } from '../types';
import { attachmentOf, dsuOf } from './terms';

export function attach(side: Side): Form {
  return declareOrder<Scene, OrderOf<'attach'>>({
    kind: 'attach',
    at: 'orders.{dsu}.attach',
    shapes: [
      {
        sentence: '{dsu} ATTACH {attachments}',
        slots: {
          dsu: { one: dsuOf(side), prompt: 'To which DSU?', leads: ['to'] },
          attachments: { many: attachmentOf(side), prompt: 'Which troops or airstrikes?' },
        },
      },
    ],
    verbs: ['get', 'give', 'assign'],
    price: () => 'Corps troops, Army troops and airstrikes, for today',
  });
}

export interface Allotment {
  given: Map<Attachment, Dsu>;
  skipped: Event[];
}

/** Hands out the attachments of both sides, as things stand at dawn. */
export function allot(state: State, sides: readonly Orders[]): Allotment {
  const allotment: Allotment = { given: new Map(), skipped: [] };
  for (const [dsu, order] of sides.flatMap((orders) => [...orders.dsus])) {
    for (const attachment of order.attach) {
      const reason = attachmentBar(state, dsu, attachment) ?? (allotment.given.has(attachment) ? 'taken' : undefined);
      if (reason)
        allotment.skipped.push({ type: 'skipped', order: 'attach', attachment: attachment.id, dsu: dsu.id, reason });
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
