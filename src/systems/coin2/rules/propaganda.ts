import { checkControl } from './control';
import { goUnderground, total } from './irregulars';
import { convoyId, garrisonSp, removeConvoy } from './position';
import { redeployIfs, redeployMus } from './redeployment';
import { beginStep, changeRp, isOver, logConvoy, lowerMeter, spaceId, type Turn } from './turn';
import { DIE, type Rules, type Side } from './values';

/** The five phases. MUs that stand down are struck from `paid`. Returns whether play goes on. */
export function playPropagandaTurn(turn: Turn, paid: boolean[]): boolean {
  sabotage(turn);
  gainResources(turn);
  depleteConvoys(turn);
  turn.referee?.beforeRedeployment(turn, 'red');
  redeployMus(turn, paid);
  if (!checkControl(turn)) return false;
  turn.referee?.beforeRedeployment(turn, 'orange');
  redeployIfs(turn);
  if (!checkControl(turn)) return false;
  resetSeason(turn);
  return !isOver(turn);
}

/** Every LoC is judged afresh, which is also the only way to repair one (J7, J8). */
function sabotage(turn: Turn): void {
  beginStep(turn, 'sabotage');
  for (const loc of turn.setup.locs) {
    const space = turn.state.spaces[loc];
    const { ifSp: orangeSp, sabotaged: was } = space;
    const redSp = garrisonSp(turn.state, loc, turn.rules['inactive-mus-guard-locs']);
    space.sabotaged = orangeSp > redSp;
    if (!was && orangeSp === 0) continue;
    const { sabotaged } = space;
    turn.log?.push({ type: 'sabotage', space: spaceId(turn, loc), sabotaged, was, redSp, orangeSp });
  }
}

/** What a side's aid bands add up to at this reading of the meter (C12). */
export function aid(rules: Rules, side: Side, meter: number): number {
  let rp = 0;
  for (const band of rules.aid[side]) if (side === 'red' ? meter >= band.meter : meter <= band.meter) rp += band.rp;
  return rp;
}

/** Aid goes by the meter before the season's point, and OPPOSE pays by the marker (C10, C11, C13). */
function gainResources(turn: Turn): void {
  beginStep(turn, 'resources');
  const { rules, state } = turn;
  let bases = 0;
  let markers = 0;
  for (const space of state.spaces) {
    bases += space.bases;
    if (space.oppose) markers++;
  }
  changeRp(turn, 'red', aid(rules, 'red', state.meter), 'aid', state.meter);
  changeRp(turn, 'orange', bases * rules.income['per-base'], 'bases', bases);
  changeRp(turn, 'orange', markers * rules.income['per-oppose'], 'oppose', markers);
  changeRp(turn, 'orange', aid(rules, 'orange', state.meter), 'aid', state.meter);
}

/** Depleted Convoys leave, and the others roll; any number of REPLENISHes modifies the roll once (F9-F11). */
function depleteConvoys(turn: Turn): void {
  beginStep(turn, 'depletion');
  const { rules, state, dice } = turn;
  const modifier = state.replenished ? rules['replenish-modifier'] : 0;
  for (const piece of state.convoys) {
    if (piece.depleted) {
      removeConvoy(state, piece);
      logConvoy(turn, piece, 'removed');
      continue;
    }
    const convoy = convoyId(piece.number);
    const space = spaceId(turn, piece.at);
    const name = `depletion-${convoy}`;
    const roll = dice.roll(name, DIE);
    const depleted = roll - modifier <= rules['depletion-roll'];
    piece.depleted = depleted;
    turn.log?.push({ type: 'depletion', convoy, space, roll, given: dice.isGiven(name), modifier, depleted });
  }
  state.replenished = false;
}

function resetSeason(turn: Turn): void {
  beginStep(turn, 'reset');
  const { spaces } = turn.state;
  turn.log?.push({ type: 'hidden', count: spaces.reduce((count, space) => count + total(space.active), 0) });
  for (const space of spaces) if (space.ifs > 0) goUnderground(space);
  lowerMeter(turn, turn.rules.meter.season, 'season');
}
