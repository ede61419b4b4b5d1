import { type Block, heading, table } from '../../../core/document';
import { capitalised, signed } from '../../../core/words';
import type { Event } from '../events';
import { operationTitle } from '../orders/types';
import { type Setup, SIDES, type Side, sideName } from '../rules/setup';
import type { State } from '../rules/state';
import { chaptersOf, ofType, type Scene, stepTitle } from './story';
import { statusOf } from './tell';
import { meterCause, rpCause } from './tell-aftermath';
import { controlCell, spaceName } from './words';

type Row = (string | number)[];

/** The rows that each scene gives, led by when it took place. */
function rowsOf(events: readonly Event[], rows: (scene: Scene) => Row[]): Row[] {
  return chaptersOf(events).flatMap(({ step, scenes }) =>
    scenes.flatMap((scene) => {
      const when = scene.head?.type === 'battle' ? `Battle ${scene.head.battle}` : step ? stepTitle(step) : '';
      return rows(scene).map((row) => [when, ...row]);
    }),
  );
}

function rpRows(setup: Setup, side: Side, scene: Scene): Row[] {
  const changes = ofType(scene.events, 'rp').filter((change) => change.side === side);
  const { head } = scene;
  const last = changes.at(-1);
  if (head?.type === 'order' && last) {
    const title = operationTitle(head.operation);
    const amount = changes.reduce((sum, change) => sum + change.amount, 0);
    const lost = changes.reduce((sum, change) => sum + change.lost, 0);
    return [
      [
        statusOf(scene) === 'failed' ? `PASS, for the failed ${title}` : title,
        signed(amount),
        signed(0 - lost),
        last.total,
      ],
    ];
  }
  return changes.map((change) => [
    capitalised(rpCause(setup, change) ?? ''),
    signed(change.amount),
    signed(0 - change.lost),
    change.total,
  ]);
}

/** Each row's changes take the total above it to its own. */
export function ledgers(setup: Setup, before: State, events: readonly Event[]): Block[] {
  const rp = SIDES.flatMap((side) => [
    heading(`${sideName(side)}'s RP`, 3),
    table(
      ['When', 'For', 'Change', 'Over the cap', 'RP'],
      [['Start', '', '', '', before.rp[side]], ...rowsOf(events, (scene) => rpRows(setup, side, scene))],
    ),
  ]);
  const meter = rowsOf(events, (scene) =>
    ofType(scene.events, 'meter').map((change) => [meterCause(setup, change), signed(change.amount), change.total]),
  );
  const control = rowsOf(events, (scene) =>
    ofType(scene.events, 'control').map(({ space, from, to, redSp, orangeSp }) => [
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
    heading('Propaganda Meter', 3),
    table(['When', 'For', 'Change', 'Meter'], [['Start', '', '', before.meter], ...meter]),
    ...(control.length > 0 ? [heading('Changes of control', 3)] : []),
    table(['After', 'Province', 'From', 'To', 'RED SP', 'ORANGE SP'], control),
  ];
}
