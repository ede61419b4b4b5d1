import { type Block, heading, table } from '../../../core/document';
import { ofType } from '../../../core/events';
import { capitalised, signed } from '../../../core/words';
import type { Event, EventOf } from '../events';
import { operationTitle } from '../orders/types';
import { SIDES, type Side, sideName } from '../rules/values';
import type { Setup, State } from '../types';
import { chaptersOf, type Episode, netRp, rpChanges, statusOf, stepTitle } from './story';
import { meterCause, rpCause } from './tell-aftermath';
import { controlCell, spaceName } from './words';

type Row = (string | number)[];

/** The rows that each episode gives, led by when it took place. */
function rowsOf(events: readonly Event[], rows: (episode: Episode) => Row[]): Row[] {
  return chaptersOf(events).flatMap(({ step, episodes }) =>
    episodes.flatMap((episode) => {
      const when = episode.head?.type === 'battle' ? `Battle ${episode.head.battle}` : step ? stepTitle(step) : '';
      return rows(episode).map((row) => [when, ...row]);
    }),
  );
}

function rpRows(setup: Setup, side: Side, episode: Episode): Row[] {
  const changes = rpChanges(episode.events, side);
  const { head } = episode;
  const row = (cause: string, { amount, lost, total }: EventOf<'rp'>): Row => [
    cause,
    signed(amount),
    signed(0 - lost),
    total,
  ];
  const net = netRp(changes);
  if (head?.type !== 'order' || !net)
    return changes.map((change) => row(capitalised(rpCause(setup, change) ?? ''), change));
  const title = operationTitle(head.operation);
  return [row(statusOf(episode) === 'failed' ? `PASS, for the failed ${title}` : title, net)];
}

/** A track that changed once or never needs no table: the report has said so where it happened. */
function ledger(title: string, head: readonly string[], start: number, rows: readonly Row[]): Block[] {
  const opening = ['Start', ...head.slice(2).map(() => ''), start];
  return rows.length > 1 ? [heading(title, 3), table(head, [opening, ...rows])] : [];
}

/** Each row's changes take the total above it to its own. */
export function ledgers(setup: Setup, before: State, events: readonly Event[]): Block[] {
  const rp = SIDES.flatMap((side) => {
    const rows = rowsOf(events, (episode) => rpRows(setup, side, episode));
    return ledger(`${sideName(side)}'s RP`, ['When', 'For', 'Change', 'Over the cap', 'RP'], before.rp[side], rows);
  });
  const meter = rowsOf(events, (episode) =>
    ofType(episode.events, 'meter').map((change) => [meterCause(setup, change), signed(change.amount), change.total]),
  );
  const control = rowsOf(events, (episode) =>
    ofType(episode.events, 'control').map(({ space, from, to, redSp, orangeSp }) => [
      spaceName(setup, space),
      controlCell(from),
      controlCell(to),
      redSp,
      orangeSp,
    ]),
  );
  return [
    heading('Ledgers'),
    ...rp,
    ...ledger('Propaganda Meter', ['When', 'For', 'Change', 'Meter'], before.meter, meter),
    ...(control.length > 1
      ? [heading('Changes of control', 3), table(['After', 'Province', 'From', 'To', 'RED SP', 'ORANGE SP'], control)]
      : []),
  ];
}
