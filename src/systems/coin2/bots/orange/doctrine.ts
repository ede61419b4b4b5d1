import { ALL, type OrangeOrder, type OrangeOrders } from '../../orders/types';
import { total } from '../../rules/irregulars';
import type { Setup, State } from '../../types';
import type { Given, Temper } from '../draft';
import { attack } from './attacks';
import { OrangeDraft } from './draft';
import { liberate, rally, reinforce, tax } from './growth';
import { march } from './moves';
import { ORANGE } from './weights';

class OrangeDoctrine extends OrangeDraft {
  override write(given?: Given<OrangeOrder>): void {
    this.scout();
    super.write(given);
  }

  protected consider(): void {
    liberate(this);
    rally(this);
    tax(this);
    reinforce(this);
    march(this);
    attack(this);
  }

  /** Hidden IFs join a defence only where they would turn the odds. */
  conclude(): OrangeOrders {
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

/** ORANGE's orders by its rules of thumb. */
export function orangeDoctrine(setup: Setup, state: State, temper: Temper, given?: Given<OrangeOrder>): OrangeOrders {
  const draft = new OrangeDoctrine(setup, state, 'orange', temper);
  draft.write(given);
  return draft.conclude();
}
