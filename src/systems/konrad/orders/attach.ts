import { fold } from '../../../core/names';
import { declareOrder, type Form, ofKind } from '../../../core/orders/form';
import type { AttachReason, Event } from '../events';
import { unitOf } from '../rules/front';
import type { Side } from '../rules/values';
import type { Order, OrderOf, Position, Scene } from '../types';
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
    price: () => 'Corps troops, Army troops and airstrikes, for today',
  });
}

export interface Allotment {
  /** The DSU of each attachment, by their ids. */
  given: Map<string, string>;
  skipped: Event[];
}

/** Hands out the attachments, as things stand at dawn. */
export function allot(position: Position, orders: readonly Order[]): Allotment {
  const { given, skipped }: Allotment = { given: new Map(), skipped: [] };
  for (const { dsu, attachments } of ofKind(orders, 'attach')) {
    for (const attachment of new Set(attachments)) {
      const reason = whyNotAttach(position, dsu, attachment) ?? (given.has(attachment) ? 'taken' : undefined);
      if (reason) skipped.push({ type: 'skipped', order: 'attach', attachment, dsu, reason });
      else given.set(attachment, dsu);
    }
  }
  return { given, skipped };
}

function whyNotAttach({ setup, state }: Position, id: string, attachment: string): AttachReason | undefined {
  const dsu = unitOf(state, id)?.dsu;
  const { level, corps = '' } = setup.names.attachments.find(attachment) ?? {};
  if (!dsu) return 'gone';
  if (dsu.mech && level !== 'airstrike') return 'mech';
  return level === 'corps' && fold(corps) !== fold(dsu.corps ?? '') ? 'other-corps' : undefined;
}
