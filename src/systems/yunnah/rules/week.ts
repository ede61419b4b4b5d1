import type { Dice } from '../../../core/dice';
import { fold } from '../../../core/names';
import type { Fact } from '../../../core/turn';
import type { Ending, Event, InitiativeCause, Obstacle, Operation, OrderPart, Payment, Side, Target } from '../events';
import type { Model, Position, Rules, Setup, State, Unit } from '../types';
import { copyState, rosterOf, sortUnits } from './position';
import { ALL } from './values';

/** One week as it is played: the changing state, and what has been told. */
export class Week implements Position {
  readonly setup: Setup;
  readonly rules: Rules;
  readonly state: State;
  readonly events: Event[] = [];
  readonly facts: Fact[] = [];

  /** Present if the Garrison paid its informant. */
  loyalty?: { success: boolean };
  readonly struck: Target[] = [];
  /** The operation that the Garrison has launched. */
  operation?: Operation;
  readonly fought: string[] = [];
  /** The strikes and decisions that umpire.yaml could answer. */
  readonly asked = new Set<string>();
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

  /** The week so far, to try a strike in. */
  copy(): Week {
    const { struck, withdrawn, scouts } = this;
    return Object.assign(new Week(this, this.dice), { struck: [...struck], withdrawn, scouts });
  }

  get isOver(): boolean {
    return this.state.result !== undefined;
  }

  tell(event: Event): void {
    this.events.push(event);
  }

  skip(side: Side, order: OrderPart, obstacle: Obstacle, subject?: string): void {
    this.tell({ type: 'skipped', side, order, ...(subject !== undefined && { subject }), ...obstacle });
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

  /** How many of `wanted` the side can pay for. The rest are skipped. */
  affordable(side: Side, order: OrderPart, wanted: number, each: number, subject?: string): number {
    const have = this.state[side].credits;
    if (wanted * each <= have) return wanted;
    this.skip(side, order, { reason: 'credits', need: wanted * each, have }, subject);
    return Math.floor(have / each);
  }

  unit(id: string): Unit | undefined {
    return this.state.units.find((unit) => unit.id === id);
  }

  /** As `fit`, and skips each unit that was named and cannot go. */
  muster(side: Side, ids: readonly string[] = []): Unit[] {
    for (const id of ids) {
      const obstacle = id !== ALL && this.whyUnfit(side, id);
      if (obstacle) this.skip(side, 'join', obstacle, id);
    }
    return this.fit(side, ids);
  }

  /** The side's units that can fight now: all, or those among `ids`. */
  fit(side: Side, ids: readonly string[] = []): Unit[] {
    const isWanted = ({ id }: Unit): boolean => ids.length === 0 || ids.includes(ALL) || ids.includes(id);
    return rosterOf(this.state, side).filter((unit) => isWanted(unit) && !this.hindrance(unit));
  }

  whyUnfit(side: Side, id: string): Obstacle | undefined {
    const unit = this.unit(id);
    return unit?.side === side ? this.hindrance(unit) : { reason: 'gone' };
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

  private hindrance(unit: Unit): Obstacle | undefined {
    if (unit.transit > 0) return { reason: 'transit' };
    if (unit.repair > 0) return { reason: 'repair' };
    if (this.withdrawn.has(unit.id) && !this.rules['withdrawn-go-on']) return { reason: 'withdrawn' };
    return this.scouts.has(unit.id) ? { reason: 'scouting' } : undefined;
  }
}
