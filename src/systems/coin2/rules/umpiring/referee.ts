import type { Path } from '../../../../core/problems';
import type { Request } from '../../../../core/requests';
import type { Fact } from '../../../../core/turn';
import { listed } from '../../../../core/words';
import type { Awaited, OperationKind } from '../../events';
import { writeState } from '../../files/state';
import { strike } from '../../orders/red/airstrike';
import { ORDER_NAMES, operationTitle, PASS, sideOfOrder } from '../../orders/types';
import { callsInStrikes, exposeSurvivors, lapse, openBattle, simulate } from '../battles/fight';
import { awaitsCommit, muster } from '../battles/muster';
import { SIDES, type Side } from '../setup';
import { type Battle, currentOrder, type Referee, spaceId, type Turn } from '../turn';
import { applySeen } from './by-hand';
import { forcesFact, phasesFact, redeploymentFact, strikeFact } from './facts';
import { type Mode, planBattles } from './plan';
import { commitRequest, decisionRequest, pickRequest, redeployRequest, resultRequest } from './requests';
import { buildScenario } from './scenario';
import { refuse, type Umpire } from './umpire';

interface Strike {
  order: string;
  space: number;
  held: boolean;
}

const ATTACKS: readonly OperationKind[] = ['assault', 'sortie', 'route-clearance', 'offensive', 'ambush'];

/** An attack may come to nothing, but to name any other order is a slip, which would have the real battle simulated. */
function refuseIfPeaceful({ orders }: Turn, name: string, path: Path, choices: string): void {
  const side = sideOfOrder(name);
  const { kind } = orders[side].operations[ORDER_NAMES[side].indexOf(name)] ?? PASS;
  if (ATTACKS.includes(kind)) return;
  refuse(
    path,
    `Order ${name} is ${operationTitle(kind)}, which starts no battle. ${choices} Correct or remove the name.`,
  );
}

/** Follows umpire.yaml through one turn, and collects what people still owe and what they have been told. */
export class Umpiring implements Referee {
  readonly requests: Request[] = [];
  readonly facts: Fact[] = [];
  private strikes: Strike[] = [];
  private readonly unfinished: Battle[] = [];

  /** `heldIn` holds the spaces whose AIRSTRIKEs wait for a battle. */
  constructor(
    private readonly umpire: Umpire,
    private readonly heldIn: ReadonlySet<number>,
  ) {}

  holdsStrike(turn: Turn, space: number): boolean {
    const held = this.heldIn.has(space);
    this.strikes.push({ order: currentOrder(turn), space, held });
    return held;
  }

  mayRedeploy(turn: Turn, side: Side): boolean {
    this.facts.push(redeploymentFact(turn, side));
    if (turn.orders[side].redeploy !== 'later') return true;
    this.requests.push(redeployRequest(side));
    turn.log?.push({ type: 'paused', before: `${side}-redeployment`, state: writeState(turn.setup, turn.state) });
    return false;
  }

  settleBattles(turn: Turn): boolean {
    const plan = planBattles(turn, this.umpire);
    const state = writeState(turn.setup, turn.state);
    this.checkMarks(turn, plan);
    this.freezePhases(turn, plan);
    if ([...plan.values()].includes('unpicked')) {
      const owing = SIDES.filter((side) => this.umpire.picks[side] === undefined);
      this.requests.push(...owing.map((side) => pickRequest(side, [...plan.keys()])));
    }
    for (const battle of turn.battles)
      if (turn.state.meter > 0) this.settle(turn, battle, plan.get(battle) ?? 'simulated');
    if (this.unfinished.length > 0) {
      turn.log?.push({ type: 'paused', before: 'battles', state });
      return false;
    }
    if (turn.state.meter > 0) for (const space of this.heldIn) this.releaseStrikes(turn, space);
    return true;
  }

  private checkMarks(turn: Turn, plan: ReadonlyMap<Battle, Mode>): void {
    const names = [...plan.keys()].map(({ name }) => name);
    const choices = names.length > 0 ? `This turn has ${listed(names)}.` : 'This turn has no battle.';
    for (const side of SIDES) {
      const pick = this.umpire.picks[side] ?? 'none';
      if (pick !== 'none' && !names.includes(pick))
        refuse(['picks', side], `There is no battle ${pick} to pick. ${choices}`);
    }
    for (const [name, { seen, mode, path }] of this.umpire.battles) {
      if (names.includes(name)) continue;
      if (seen) refuse(path, `There is no battle ${name}, so it cannot have a result. ${choices}`);
      if (mode === 'simulated') continue;
      refuseIfPeaceful(turn, name, path, choices);
      turn.log?.push({ type: 'no-battle', battle: name });
    }
    for (const [name, { path }] of this.umpire.forces) refuseIfPeaceful(turn, name, path, choices);
  }

  /** While a held AIRSTRIKE may yet fall in its phase, the phases are provisional. */
  private freezePhases(turn: Turn, plan: ReadonlyMap<Battle, Mode>): void {
    const isSettled = (space: number): boolean =>
      [...plan].some(
        ([battle, mode]) => battle.space === space && callsInStrikes(battle) && (mode === 'manual' || mode === 'late'),
      );
    const open = this.strikes.filter(({ space, held }) => held && !isSettled(space));
    for (const { order, held } of this.strikes.filter((made) => !open.includes(made)))
      this.facts.push(strikeFact(order, held));
    if (open.length === 0) this.facts.push(phasesFact(turn));
    else turn.log?.push({ type: 'phases-provisional', strikes: open.map(({ order }) => order) });
  }

  private settle(turn: Turn, battle: Battle, mode: Mode): void {
    // Pieces stand still between battles, so only one in the same space can change this one's forces.
    const after = this.unfinished.filter(({ space }) => space === battle.space).map(({ name }) => name);
    if (awaitsCommit(turn, battle)) {
      const request = commitRequest(turn, battle);
      if (!this.requests.some(({ lines }) => lines === request.lines)) this.requests.push(request);
      this.await(turn, battle, 'commit', after);
    } else if (after.length === 0 && (mode === 'simulated' || mode === 'late')) {
      if (mode === 'late') turn.log?.push({ type: 'late', battle: battle.name });
      if (mode === 'late' && callsInStrikes(battle)) this.releaseStrikes(turn, battle.space);
      simulate(turn, battle);
    } else this.settleByPeople(turn, battle, mode, after);
  }

  private settleByPeople(turn: Turn, battle: Battle, mode: Mode, after: string[]): void {
    const mark = this.umpire.battles.get(battle.name);
    const forces = muster(turn, battle);
    if (typeof forces === 'string') {
      if (after.length > 0) this.await(turn, battle, 'earlier', after);
      else if (mark?.seen)
        refuse(
          mark.path,
          `Battle ${battle.name} lapses, as one side has nobody left to fight it. Take its result out.`,
        );
      else lapse(turn, battle, forces);
      return;
    }
    const simulated = openBattle(turn, battle, forces);
    let need: Awaited = mode === 'unpicked' ? 'pick' : 'earlier';
    if (mode === 'undecided') {
      need = 'decision';
      this.requests.push(decisionRequest(turn, battle));
    } else if (mode === 'manual') {
      const strikes = callsInStrikes(battle) ? this.takeStrikes(battle.space).length : 0;
      const scenario = buildScenario(turn, battle, forces, simulated, this.umpire.forces.get(battle.name), strikes);
      this.facts.push(forcesFact(turn, battle, forces, mark));
      if (mark?.seen && after.length === 0) {
        applySeen(turn, battle, forces, simulated, scenario, mark.seen);
        return;
      }
      if (!mark?.seen) {
        need = 'result';
        this.requests.push(resultRequest(turn, battle, scenario));
      }
    }
    if (mode === 'late' && callsInStrikes(battle)) this.takeStrikes(battle.space);
    this.await(turn, battle, need, after);
    // However it ends, none of the IFs that fight it stays hidden.
    exposeSurvivors({ ...turn, log: undefined }, battle, forces);
  }

  private await(turn: Turn, battle: Battle, need: Awaited, after: string[]): void {
    this.unfinished.push(battle);
    const { name, kind, space } = battle;
    turn.log?.push({ type: 'awaited', battle: name, kind, space: spaceId(turn, space), need, after });
  }

  private takeStrikes(space: number): Strike[] {
    const taken = this.strikes.filter((made) => made.held && made.space === space);
    this.strikes = this.strikes.filter((made) => !taken.includes(made));
    return taken;
  }

  /** Strikes that no scenario used are rolled after all (H9). */
  private releaseStrikes(turn: Turn, space: number): void {
    for (const { order } of this.takeStrikes(space)) {
      turn.log?.push({ type: 'strike-released', order, space: spaceId(turn, space) });
      strike(turn, order, space);
    }
  }
}
