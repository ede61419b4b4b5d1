import type { Optic, Role } from '../rules/values';

export interface Declared {
  target: string;
  optic?: Optic;
  torch: boolean;
}

export interface Fired {
  weapon?: string;
  suppressive: boolean;
}

interface Moved {
  to: string;
  ap: number;
}

interface Particulars {
  spot: Declared;
  assess: Declared;
  aim: object;
  shoot: Declared & Fired;
  'area-fire': Fired & { place: string };
  reload: { weapon?: string };
  cqb: { target: string; weapon?: string };
  move: Moved & { run: boolean; casualty?: string };
  run: Moved;
  stance: { stance: string };
  recover: object;
  tempo: object;
  hide: object;
  'blend-in': object;
  mount: { vehicle: string; role: Role };
  dismount: object;
  drive: { speed: number; to?: string };
  hold: object;
}

export type ActionKind = keyof Particulars;
export type ActionOf<Kind extends ActionKind> = {
  [Each in Kind]: { kind: Each; figure: string } & Particulars[Each];
}[Kind];
export type Action = ActionOf<ActionKind>;

export type SideOrder = Action | { kind: 'live' | 'surrender' };

export type Orders = readonly SideOrder[];
