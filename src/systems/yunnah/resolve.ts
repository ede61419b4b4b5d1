import type { Dice } from '../../core/dice';
import { type Problem, refuseIfAny } from '../../core/problems';
import type { Outcome } from '../../core/turn';
import { deploy, payInformant, rollLoyalty } from './deployment';
import { concede } from './endings';
import type { Event } from './events';
import { advanceUnits, buy, collectIncome, enrolVolunteers, train } from './logistics';
import { playOperation } from './operations';
import { advanceRebuilding, loseFace, sabotage } from './rebuilding';
import { SIDES, SITES } from './rules';
import { idsOf, isReady, picker } from './state';
import { playStrikes } from './strikes';
import type { Input, RebelOrders, Sabotage, Umpire, Yunnah } from './types';
import { Week } from './week';

export function resolve(input: Input, dice: Dice): Outcome<Yunnah> {
  refuseSecondAnswers(input);
  const week = new Week(input, dice);
  concede(week, input.orders);
  const asked = week.halted ? [] : playMissions(week, input);
  if (!week.request) refuseUnused(week, input.umpire, asked);
  if (!week.halted) playLull(week, input);
  const { events, facts, request, state } = week;
  if (request) return { status: 'waiting', requests: [request], facts, ...withhold(events) };
  state.turn++;
  return { status: 'resolved', state, events, facts };
}

/** Returns the names of the strikes that were chosen in mid-week. */
function playMissions(week: Week, input: Input): string[] {
  const { rebels, garrison } = input.orders;
  const side = picker(week.state);
  week.tell({ type: 'pick', side, initiative: week.state.initiative });
  deploy(week, garrison);
  if (payInformant(week, garrison)) rollLoyalty(week);
  playOperation(week, input);
  if (side === 'rebels') return playStrikes(week, input);
  refuseStrike(week, rebels, input.state.initiative);
  return [];
}

/** Rebels who do not pick the mission neither scout nor attack. */
export function refuseStrike(week: Week, { scouting, attack }: RebelOrders, have: number): void {
  const reason = { why: 'garrison-picks', have } as const;
  for (const { unit } of scouting.recon) week.refuse('rebels', 'recon', reason, unit);
  for (const target of scouting.informant) week.refuse('rebels', 'informant', reason, target);
  if (attack) week.refuse('rebels', 'attack', reason, attack.target);
}

/** The rest of the week, once any fighting is over. */
function playLull(week: Week, { state, orders, umpire }: Input): void {
  sabotage(week, loseFace(week, orders.garrison.rebuild), orders.rebels.sabotage ?? umpire.sabotage);
  if (week.halted) return;
  train(week, orders.rebels.train);
  enrolVolunteers(week);
  for (const side of SIDES) buy(week, side, orders[side].buy);
  advanceUnits(week, idsOf(state.units.filter((unit) => !isReady(unit))));
  advanceRebuilding(week);
  collectIncome(week);
}

/** What a side's orders settle, umpire.yaml may not settle otherwise. */
function refuseSecondAnswers({ orders: { rebels, garrison }, umpire }: Input): void {
  const attempts = (plan?: Sabotage): string | undefined => plan && SITES.map((site) => plan[site] ?? 0).join();
  const answers = [
    ['if-attacked', garrison.ifAttacked, umpire.ifAttacked],
    ['if-hunted', rebels.ifHunted, umpire.ifHunted],
    ['sabotage', attempts(rebels.sabotage), attempts(umpire.sabotage)],
  ] as const;
  const message = "The side's orders already settle this. Remove this entry.";
  const problems = answers
    .filter(([, ordered, entered]) => ordered && entered && ordered !== entered)
    .map(([key]) => ({ file: 'umpire', path: ['decisions', key], message }));
  refuseIfAny(problems);
}

/** A choice or a result that the week never came to is a mistake, and must not be dropped in silence. */
function refuseUnused(week: Week, umpire: Umpire, asked: readonly string[]): void {
  const problems: Problem[] = [];
  for (const section of ['scouting', 'strikes', 'battles'] as const) {
    for (const [name, { key }] of umpire[section]) {
      if ((section === 'battles' ? week.fought : asked).includes(name)) continue;
      const cause = section === 'battles' ? `The week has no battle ${name}` : whyNotAsked(week, name);
      problems.push({ file: 'umpire', path: [section, key], message: `${cause}. Remove this entry.` });
    }
  }
  refuseIfAny(problems);
}

function whyNotAsked(week: Week, name: string): string {
  if (name === 'strike-1') return 'The Rebels have no report to read, so rebels.yaml alone decides strike-1';
  if (week.state.result) return `The campaign ends before ${name}`;
  return `The Rebels cannot go on to ${name}: that takes a strike before it, initiative above 0 and a unit fit to fight`;
}

/**
 * Splits the events of a waiting week. What the sides paid, saw, were refused and set up stays secret until the
 * week is over, except for what a battle that has been fought brought into the open.
 */
function withhold(all: readonly Event[]): { events: Event[]; secrets: Event[] } {
  const lastFought = all.findLastIndex((event) => event.type === 'fought');
  const isSecret = (event: Event, index: number): boolean => {
    if (event.type === 'initiative') return index > lastFought && ['artillery', 'uprising'].includes(event.cause);
    return ['credits', 'deployed', 'loyalty', 'scouted', 'briefed', 'refused'].includes(event.type);
  };
  const events = all
    .filter((event, index) => !isSecret(event, index))
    // Nobody was there to see who overran an undefended target.
    .map((event) => (event.type === 'undefended' ? { ...event, units: [] } : event));
  return { events, secrets: all.filter(isSecret) };
}
