import type { Path, Problems } from '../../../core/problems';
import type { BlueFile } from '../../../generated/sangin';
import { sideOf, type Table } from '../figures';
import type { Side } from '../tables';
import type { Action, Orders, Setup } from '../types';
import { named } from './entries';

type Written = NonNullable<BlueFile['activations']>[string][number];

export const NO_ORDERS: Orders = { activations: new Map(), surrender: false };

/** A name that is not found is reported, and the orders are then never played. */
function readAction({ names }: Setup, actor: string, written: Written, at: Path, problems: Problems): Action {
  if (typeof written === 'string') return { kind: written };
  const [key] = Object.keys(written);
  const pathTo = (field: string): Path =>
    typeof Object.values(written)[0] === 'string' ? [...at, key] : [...at, key, field];
  const find = (kind: 'figures' | 'vehicles' | 'weapons', text: string, field: string): string =>
    names[kind].get(text, pathTo(field), problems) ?? text;
  const other = (text: string, field: string): string => {
    const id = find('figures', text, field);
    if (id === actor) problems.add(pathTo(field), `${actor} cannot do this to itself. Name another figure.`);
    return id;
  };
  const weapon = (text: string | undefined): { weapon?: string } =>
    text === undefined ? {} : { weapon: find('weapons', text, 'with') };

  const { shoot, cqb, reload, move, mount, drive, spot = written.assess } = written;
  if (spot !== undefined) {
    const { at: target, ...declared } = typeof spot === 'string' ? { at: spot } : spot;
    return { kind: 'spot', target: other(target, 'at'), ...declared };
  }
  const attack = shoot ?? cqb;
  if (attack !== undefined) {
    const { at: target, with: arm, ...declared } = typeof attack === 'string' ? { at: attack } : attack;
    return { kind: shoot === undefined ? 'cqb' : 'shoot', target: other(target, 'at'), ...weapon(arm), ...declared };
  }
  if (move !== undefined) {
    const { to, ap = 1, run = false, with: casualty } = typeof move === 'string' ? { to: move } : move;
    return { kind: 'move', to, ap, run, ...(casualty !== undefined && { casualty: other(casualty, 'with') }) };
  }
  if (mount !== undefined) {
    const { vehicle, role = 'passenger' } = typeof mount === 'string' ? { vehicle: mount } : mount;
    return { kind: 'mount', vehicle: find('vehicles', vehicle, 'vehicle'), role };
  }
  return drive ? { kind: 'drive', ...drive } : { kind: 'reload', ...weapon(reload) };
}

export function readOrders(table: Table, side: Side, file: BlueFile, problems: Problems): Orders {
  const { setup } = table;
  const written = named(file.activations, ['activations'], setup.names.figures, problems);
  const activations = new Map<string, Action[]>();
  for (const id of setup.cards.keys()) {
    const entry = written.get(id);
    if (!entry) continue;
    const { value, path } = entry;
    if (sideOf(table, id) !== side)
      problems.add(path, `${id} is in the other force. Give orders only to your own figures.`);
    const actions = value.map((action, index) => readAction(setup, id, action, [...path, index], problems));
    if (actions.length > 0) activations.set(id, actions);
  }
  return { activations, surrender: file.surrender ?? false };
}
