import { fingerprint } from '../../../core/fingerprint';
import { type Fact, factMaker } from '../../../core/turn';
import type { Event } from '../events';
import { writeState } from '../files/state';
import type { BattleMark, Setup, State } from '../types';
import type { Forces } from './battles/muster';
import { type Counts, countsOf, IF_TYPES, merged } from './irregulars';
import { convoyId } from './position';
import { type Battle, spaceId, type Turn } from './turn';
import type { Scenario } from './umpiring/scenario';
import { type Side, sideName } from './values';

const briefed = factMaker(
  'This result was for other forces. Mark the battle "manual" and resolve to get a new briefing, or mark it "late".',
);

const published = factMaker(
  'That battle is published. Take back what changed it and make an adjustment, or reopen the turn with `coin undo`.',
);

function positionFact(setup: Setup, state: State, name: string, cause: string): Fact {
  const pieces = fingerprint(JSON.stringify(writeState(setup, { ...state, penalties: { red: [], orange: [] } })));
  const value = `RED ${state.rp.red} RP, ORANGE ${state.rp.orange} RP, meter ${state.meter}, pieces ${pieces}`;
  return factMaker(`${cause} Take back what changed it; an adjustment can be made "when: after" instead.`)(
    name,
    value,
    [],
  );
}

export function phasesFact(setup: Setup, state: State): Fact {
  return positionFact(setup, state, 'the position after the phases', 'That position is published.');
}

/** A side that redeploys later has seen ACTIVATE and the depletion rolls, so nothing before them may change. */
export function redeploymentFact(setup: Setup, state: State, side: Side): Fact {
  const name = `the position before ${sideName(side)}'s redeployment`;
  return positionFact(setup, state, name, 'The turn is published up to there.');
}

function ifsInWords(ifs: Counts): string {
  return ifs.flatMap((count, type) => (count > 0 ? `${count} ${IF_TYPES[type]}` : [])).join(', ');
}

export function strikeFact(order: string, held: boolean): Fact {
  const [value, howToFix] = held
    ? ['held for a battle fought by hand', 'Its kills are published, so the battle in that space stays simulated.']
    : ['made in its phase', 'To simulate the battle in that space after all, mark it "late".'];
  return factMaker(howToFix)(`AIRSTRIKE ${order}`, value, ['battles']);
}

/** The forces of a battle fought by hand. They bind once a result rests on them. */
export function forcesFact(turn: Turn, battle: Battle, forces: Forces, mark: BattleMark | undefined): Fact {
  const red = forces.units.map((unit) => {
    const { sp, active } = turn.state.units[unit];
    return `${turn.setup.units[unit].id} ${sp} SP${active ? '' : ' inactive'}`;
  });
  if (forces.convoy) red.push(convoyId(forces.convoy.number));
  const fought = mark?.seen !== undefined;
  const value = `${battle.kind} in ${spaceId(turn, battle.space)}, ${red.join(', ')} against ${ifsInWords(merged(forces.ifs))}`;
  return briefed(`battle ${battle.name}`, value, mark?.path ?? ['battles'], { binding: fought, fought });
}

/** Those of the forces that the briefing put into the scenario. They too bind once a result rests on them. */
export function scenarioFact(
  { setup }: Turn,
  { name }: Battle,
  scenario: Scenario,
  mark: BattleMark | undefined,
): Fact {
  const red = scenario.units.map((unit) => setup.units[unit].id).join(', ') || 'no MU';
  const value = `${red} against ${ifsInWords(scenario.ifs)}`;
  return briefed(`the scenario of ${name}`, value, mark?.path ?? ['battles'], { binding: mark?.seen !== undefined });
}

function battleFact(battle: string, about: string, value: string, binding: boolean): Fact {
  return published(`the ${about} of ${battle}`, value, ['battles', battle], { binding });
}

/** A battle may go from unfinished to settled, and never back. */
export function unsettledFact({ name }: Battle): Fact {
  return battleFact(name, 'progress', 'unfinished', true);
}

/** What an event adds to the outcome of the battle that it follows. */
function effectOf(event: Event): string[] {
  if (event.type === 'lapsed') return ['lapsed'];
  if (event.type === 'meter') return event.due > 0 ? [`meter ${event.amount}`] : [];
  if (event.type === 'convoy') return [`${event.convoy} ${event.fate}`];
  if (event.type !== 'losses') return [];
  const mus = event.units.map(({ id, lost }) => `${id} lost ${lost} SP`);
  return [`ORANGE lost ${ifsInWords(countsOf(event.ifs)) || 'nothing'}`, ...mus];
}

/** How each settled battle ended, which stands once a waiting turn has told it. */
export function settledFacts(events: readonly Event[]): Fact[] {
  const outcomes = new Map<string, string[]>();
  let effects: string[] = [];
  for (const event of events) {
    if (event.type === 'lapsed' || event.type === 'losses') {
      effects = [];
      outcomes.set(event.battle, effects);
    }
    effects.push(...effectOf(event));
  }
  return [...outcomes].flatMap(([battle, told]) => [
    battleFact(battle, 'outcome', told.join(', '), true),
    battleFact(battle, 'progress', 'settled', false),
  ]);
}
