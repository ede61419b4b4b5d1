import { refuseEntry } from '../../../../core/problems';
import { type Request, waitFor } from '../../../../core/requests';
import type { Fact } from '../../../../core/turn';
import type { Awaited, TurnStep } from '../../events';
import { releaseStrike } from '../../orders/red/airstrike';
import type { Space, State, Umpire } from '../../types';
import { exposeSurvivors, lapse, openBattle, simulate } from '../battles/fight';
import { traitsOf } from '../battles/kinds';
import { awaitsCommit, muster } from '../battles/muster';
import { checkObserved } from '../check-result';
import {
  forcesFact,
  phasesFact,
  redeploymentFact,
  scenarioFact,
  settledFacts,
  strikeFact,
  unsettledFact,
} from '../facts';
import { copyState } from '../position';
import { redeployers } from '../redeployment';
import { commitRequest, decisionRequest, pickRequest, redeployRequest, resultRequest } from '../requests';
import { type Strike, strikesOrdered } from '../strikes';
import { type Battle, hasRun, type Referee, spaceId, type Turn } from '../turn';
import { SIDES, type Side } from '../values';
import { applyObserved } from './by-hand';
import { checkChoices, checkRedeploy } from './check-choices';
import { inOrderFought, isByHand, type Mode, planBattles } from './plan';
import { buildScenario } from './scenario';

/** Follows umpire.yaml through one turn, and collects what people still owe and what they have been told. */
export class Umpiring implements Referee {
  /** Lazy, since a replay does not need them. */
  readonly facts: (() => Fact[])[] = [];
  private readonly requests: Request[] = [];
  /** Those that wait for a battle and have not been used. */
  private heldStrikes: Strike[] = [];
  private readonly unfinished: Battle[] = [];
  /** A battle that is still to be decided may change the phases, through its AIRSTRIKE. */
  private phasesMayChange = false;
  private readonly askedToCommit = new Set<number>();
  /** The spaces of unfinished battles as they were before them. */
  private readonly untouched = new Map<number, Space>();

  /** `heldIn` holds the spaces whose AIRSTRIKEs wait for a battle. */
  constructor(
    private readonly umpire: Umpire,
    private readonly heldIn: ReadonlySet<number>,
  ) {}

  holdsStrike(_: Turn, space: number): boolean {
    return this.heldIn.has(space);
  }

  beforeRedeployment(turn: Turn, side: Side): void {
    const state = copyState(turn.state);
    this.facts.push(() => [redeploymentFact(turn.setup, state, side)]);
    const isLate = turn.orders[side].redeploy === 'later';
    if (!isLate && !this.umpire.redeploy[side]) return;
    const movers = redeployers(turn, side);
    checkRedeploy(turn, this.umpire, side, movers);
    if (isLate && movers.length > 0) this.requests.push(redeployRequest(turn, side, movers));
    this.pause(turn, `${side}-redeployment`);
  }

  settleBattles(turn: Turn): void {
    const plan = planBattles(turn, this.umpire);
    checkChoices(turn, this.umpire, plan);
    this.freezePhases(turn, plan);
    if ([...plan.values()].includes('unpicked')) {
      const owing = SIDES.filter((side) => this.umpire.picks[side] === undefined);
      this.requests.push(...owing.map((side) => pickRequest(turn, side, [...plan.keys()])));
    }
    for (const battle of inOrderFought(turn.battles, plan)) {
      if (turn.state.meter > 0) this.settle(turn, battle, plan.get(battle) ?? 'simulated');
    }
    const told = turn.log?.length;
    this.facts.push(() => [...settledFacts(turn.log?.slice(0, told) ?? []), ...this.unfinished.map(unsettledFact)]);
    this.pause(turn, 'battles');
    if (turn.state.meter > 0) for (const space of this.heldIn) this.releaseStrikes(turn, space);
  }

  /** The position as a turn that waits has published it. */
  interim({ state }: Turn): State {
    return { ...state, spaces: state.spaces.map((space, index) => this.untouched.get(index) ?? space) };
  }

  private pause(turn: Turn, before: TurnStep): void {
    if (this.requests.length > 0) turn.log?.push({ type: 'paused', before });
    waitFor(this.requests);
  }

  /** While a held AIRSTRIKE may yet fall in its phase, the phases are provisional. */
  private freezePhases(turn: Turn, plan: ReadonlyMap<Battle, Mode>): void {
    const isDecided = (space: number): boolean =>
      [...plan].some(([battle, mode]) => battle.space === space && traitsOf(battle).pitched && isByHand(mode));
    const strikes = strikesOrdered(turn.orders).filter(({ phase }) => hasRun(turn, 'red', phase));
    this.heldStrikes = strikes.filter(({ space }) => this.heldIn.has(space));
    const open = this.heldStrikes.filter(({ space }) => !isDecided(space));
    this.phasesMayChange =
      open.length > 0 && [...plan.values()].some((mode) => mode === 'undecided' || mode === 'unpicked');
    const state = copyState(turn.state);
    this.facts.push(() => [
      ...strikes.flatMap((one) => (open.includes(one) ? [] : strikeFact(one.order, this.heldIn.has(one.space)))),
      ...(open.length === 0 ? [phasesFact(turn.setup, state)] : []),
    ]);
    if (open.length > 0) turn.log?.push({ type: 'phases-provisional', strikes: open.map(({ order }) => order) });
  }

  /** Any battle may end the campaign (K8), so none is settled, and published, while an earlier one is unfinished. */
  private get isHeldUp(): boolean {
    return this.unfinished.length > 0 || this.phasesMayChange;
  }

  private settle(turn: Turn, battle: Battle, mode: Mode): void {
    if (awaitsCommit(turn, battle)) {
      if (!this.askedToCommit.has(battle.space)) this.requests.push(commitRequest(turn, battle));
      this.askedToCommit.add(battle.space);
      this.await(turn, battle, 'commit');
    } else if (!this.isHeldUp && (mode === 'simulated' || mode === 'late')) {
      if (mode === 'late') turn.log?.push({ type: 'late', battle: battle.name });
      if (mode === 'late' && traitsOf(battle).pitched) this.releaseStrikes(turn, battle.space);
      simulate(turn, battle);
    } else this.settleByPeople(turn, battle, mode);
  }

  private settleByPeople(turn: Turn, battle: Battle, mode: Mode): void {
    const { name } = battle;
    const mark = this.umpire.battles.get(name);
    const forces = muster(turn, battle);
    const isProvisional = this.untouched.has(battle.space);
    if (typeof forces === 'string') {
      if (mark?.seen && !isProvisional) {
        refuseEntry(mark.path, `Battle ${name} lapses, as one side has nobody left to fight it. Take its result out.`);
      }
      const isAsked = this.phasesMayChange && mode === 'undecided';
      if (isAsked) this.requests.push(decisionRequest(turn, battle));
      // If a side picks it, it is fought later, when it may have its enemy.
      if (mode === 'unpicked') this.await(turn, battle, 'pick');
      else if (this.isHeldUp) this.await(turn, battle, isAsked ? 'decision' : 'earlier');
      else lapse(turn, battle, forces);
      return;
    }
    const simulated = openBattle(turn, battle, forces);
    const strikes = isByHand(mode) && traitsOf(battle).pitched ? this.takeStrikes(battle.space).length : 0;
    let need: Awaited = mode === 'unpicked' ? 'pick' : 'earlier';
    if (mode === 'undecided') {
      need = 'decision';
      this.requests.push(decisionRequest(turn, battle));
    } else if (mode === 'manual') {
      const scenario = buildScenario(turn, battle, forces, simulated, this.umpire.forces.get(name), strikes);
      const briefed = [forcesFact(turn, battle, forces, mark), scenarioFact(turn, battle, scenario, mark)];
      this.facts.push(() => briefed);
      if (mark?.seen && !isProvisional) checkObserved(turn, battle, scenario, mark.seen);
      if (!mark?.seen) {
        need = 'result';
        this.requests.push(resultRequest(turn, battle, forces, scenario));
      } else if (!this.isHeldUp) {
        applyObserved(turn, battle, forces, simulated, scenario, mark.seen);
        return;
      }
    }
    this.await(turn, battle, need);
    // However it ends, none of the IFs that fight it stays hidden.
    exposeSurvivors({ ...turn, log: undefined }, battle, forces);
  }

  private await(turn: Turn, battle: Battle, need: Awaited): void {
    const { name, kind, space } = battle;
    // Pieces stand still between battles, so only one in the same space can change this one's forces.
    const after = this.unfinished.filter((other) => other.space === space).map((other) => other.name);
    if (after.length === 0) this.untouched.set(space, copyState(turn.state).spaces[space]);
    this.unfinished.push(battle);
    turn.log?.push({ type: 'awaited', battle: name, kind, space: spaceId(turn, space), need, after });
  }

  private takeStrikes(space: number): Strike[] {
    const taken = this.heldStrikes.filter((held) => held.space === space);
    this.heldStrikes = this.heldStrikes.filter((held) => held.space !== space);
    return taken;
  }

  private releaseStrikes(turn: Turn, space: number): void {
    for (const { order } of this.takeStrikes(space)) releaseStrike(turn, order, space);
  }
}
