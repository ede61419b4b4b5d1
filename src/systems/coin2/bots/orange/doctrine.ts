import { ALL, type OrangeOrder, type OrangeOrders } from '../../orders/types';
import { total } from '../../rules/irregulars';
import type { Setup, State } from '../../types';
import type { KeptOrders, PlanningStyle } from '../planner';
import { attack } from './attacks';
import { liberate, rally, reinforce, tax } from './growth';
import { march } from './moves';
import { OrangePlanner } from './planner';
import { ORANGE } from './weights';

class OrangeDoctrine extends OrangePlanner {
  override write(given?: KeptOrders<OrangeOrder>): void {
    this.scout();
    super.write(given);
  }

  protected proposeOrders(): void {
    liberate(this);
    rally(this);
    tax(this);
    reinforce(this);
    march(this);
    attack(this);
  }

  /** Hidden IFs join a defence only where they would turn the odds. */
  finishOrders(): OrangeOrders {
    let commit: Map<number, number> | undefined;
    for (const { space, there, ifSp, threat } of this.theatre.provinces) {
      const attackers = there.activeSp + ORANGE.commitThreat * threat;
      if (attackers === 0 || total(there.underground) === 0 || ifSp < ORANGE.commitOdds * attackers) continue;
      commit ??= new Map();
      commit.set(space, ALL);
    }
    return { operations: this.operations, commit };
  }
}

/** ORANGE's orders by its heuristics. */
export function orangeDoctrine(
  setup: Setup,
  state: State,
  style: PlanningStyle,
  given?: KeptOrders<OrangeOrder>,
): OrangeOrders {
  const planner = new OrangeDoctrine(setup, state, 'orange', style);
  planner.write(given);
  return planner.finishOrders();
}
