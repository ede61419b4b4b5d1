import type { Dice } from '../../core/dice';
import { fold } from '../../core/names';
import type { Request } from '../../core/requests';
import type { Fact } from '../../core/turn';
import type { Event, InitiativeCause, Order, Payment, Reason } from './events';
import { copyState, rosterOf, sortUnits } from './state';
import type { Ending, Model, Position, Rules, Setup, Side, Site, State, Target, Unit } from './types';

/** One week as it is played: the changing state, and what has been told. */
export class Week implements Position {
  readonly setup: Setup;
  readonly rules: Rules;
  readonly state: State;
  readonly events: Event[] = [];
  readonly facts: Fact[] = [];
  request?: Request;

  /** Where each Garrison unit stands guard. */
  readonly posts = new Map<string, Site>();
  /** Present if the Garrison paid its informant. */
  loyalty?: { success: boolean };
  readonly struck: Target[] = [];
  readonly fought: string[] = [];
  /** Units forced to withdraw so far. */
  readonly withdrawn = new Set<string>();
  /** Units that scouted, and so miss the next battle. */
  readonly scouts = new Set<string>();
  /** Uprising platoons that join the roster when the fighting is over. */
  volunteers = 0;

  constructor(
    position: Position,
    readonly dice: Dice,
  ) {
    this.setup = position.setup;
    this.rules = position.setup.rules;
    this.state = copyState(position.state);
  }

  /** The week waits for someone, or the campaign is over. */
  get halted(): boolean {
    return this.request !== undefined || this.state.result !== undefined;
  }

  tell(event: Event): void {
    this.events.push(event);
  }

  refuse(side: Side, order: Order, reason: Reason, subject?: string): void {
    this.tell({ type: 'refused', side, order, ...(subject !== undefined && { subject }), ...reason });
  }

  end(winner: Ending['winner'], reason: Ending['reason']): void {
    this.state.result = { winner, reason };
    this.tell({ type: 'ended', winner, reason });
  }

  shift(amount: number, cause: InitiativeCause): void {
    if (amount === 0) return;
    this.state.initiative += amount;
    this.tell({ type: 'initiative', amount, now: this.state.initiative, ...cause });
  }

  earn(side: Side, payment: Payment, amount = payment.count * payment.each): void {
    if (amount === 0) return;
    this.state[side].credits += amount;
    this.tell({ type: 'credits', side, amount, now: this.state[side].credits, ...payment });
  }

  pay(side: Side, payment: Payment): void {
    this.earn(side, payment, -payment.count * payment.each);
  }

  /** How many of `wanted` the side can pay for. The rest are refused. */
  affordable(side: Side, order: Order, wanted: number, each: number, subject?: string): number {
    const have = this.state[side].credits;
    if (wanted * each <= have) return wanted;
    this.refuse(side, order, { why: 'credits', need: wanted * each, have }, subject);
    return Math.floor(have / each);
  }

  unit(id: string): Unit | undefined {
    return this.state.units.find((unit) => unit.id === id);
  }

  /** The side's units that can fight now, or those of `named` that can. The others that were named are refused. */
  muster(side: Side, order: Order, named: readonly string[] | undefined): Unit[] {
    for (const id of named ?? []) {
      const reason = this.whyUnfit(side, id);
      if (reason) this.refuse(side, order, reason, id);
    }
    return this.fit(side).filter((unit) => !named || named.includes(unit.id));
  }

  fit(side: Side): Unit[] {
    return rosterOf(this.state, side).filter((unit) => !this.hindrance(unit));
  }

  whyUnfit(side: Side, id: string): Reason | undefined {
    const unit = this.unit(id);
    return unit?.side === side ? this.hindrance(unit) : { why: 'gone' };
  }

  raise(side: Side, model: Model): Unit {
    const taken = new Set(
      [...this.setup.units, ...this.state.units.map(({ id }) => [id, { name: id }] as const)].flatMap(
        ([id, { name }]) => [fold(id), fold(name)],
      ),
    );
    let id: string;
    do id = `${model.weapon ? 'platoon' : model.id}-${++this.state[side].raised}`;
    while (taken.has(fold(id)));
    return this.enlist({ id, side, model, crew: 'regular', repair: 0, transit: 0 });
  }

  enlist(unit: Unit): Unit {
    this.state.units.push(unit);
    sortUnits(this.setup, this.state.units);
    return unit;
  }

  remove(unit: Unit): void {
    this.state.units = this.state.units.filter((other) => other !== unit);
  }

  private hindrance(unit: Unit): Reason | undefined {
    if (unit.transit > 0) return { why: 'transit' };
    if (unit.repair > 0) return { why: 'repair' };
    if (this.withdrawn.has(unit.id) && !this.rules['withdrawn-go-on']) return { why: 'withdrawn' };
    return this.scouts.has(unit.id) ? { why: 'scouting' } : undefined;
  }
}
