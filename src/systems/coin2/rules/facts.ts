import { fingerprint } from '../../../core/fingerprint';
import type { Fact } from '../../../core/turn';
import type { Event } from '../events';
import { writeState } from '../files/state';
import type { Mark, Setup, State } from '../types';
import type { Forces } from './battles/muster';
import { type Counts, countsOf, IF_TYPES, merged } from './irregulars';
import { convoyId } from './position';
import { type Battle, spaceId, type Turn } from './turn';
import type { Scenario } from './umpiring/scenario';
import { type Side, sideName } from './values';

const OTHER_FORCES =
  'This result was for other forces. Mark the battle "manual" and resolve to get a new briefing, or mark it "late".';

const PUBLISHED =
  'That battle is published. Take back what changed it and make an adjustment, or reopen the turn with `coin undo`.';

function positionFact(setup: Setup, state: State, name: string, cause: string): Fact {
  const pieces = fingerprint(JSON.stringify(writeState(setup, { ...state, penalties: { red: [], orange: [] } })));
  return {
    name,
    value: `RED ${state.rp.red} RP, ORANGE ${state.rp.orange} RP, meter ${state.meter}, pieces ${pieces}`,
    binding: true,
    path: [],
    mend: `${cause} Take back what changed it; an adjustment can be made "when: after" instead.`,
  };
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
  return {
    name: `AIRSTRIKE ${order}`,
    value: held ? 'held for a battle fought by hand' : 'made in its phase',
    binding: true,
    path: ['battles'],
    mend: held
      ? 'Its kills are published, so the battle in that space stays simulated.'
      : 'To simulate the battle in that space after all, mark it "late".',
  };
}

/** The forces of a battle fought by hand. They bind once a result rests on them. */
export function forcesFact(turn: Turn, battle: Battle, forces: Forces, mark: Mark | undefined): Fact {
  const red = forces.units.map((unit) => {
    const { sp, active } = turn.state.units[unit];
    return `${turn.setup.units[unit].id} ${sp} SP${active ? '' : ' inactive'}`;
  });
  if (forces.convoy) red.push(convoyId(forces.convoy.number));
  const fought = mark?.seen !== undefined;
  return {
    name: `battle ${battle.name}`,
    value: `${battle.kind} in ${spaceId(turn, battle.space)}, ${red.join(', ')} against ${ifsInWords(merged(forces.ifs))}`,
    binding: fought,
    fought,
    path: mark?.path ?? ['battles'],
    mend: OTHER_FORCES,
  };
}

/** Those of the forces that the briefing put into the scenario. They too bind once a result rests on them. */
export function scenarioFact({ setup }: Turn, { name }: Battle, scenario: Scenario, mark: Mark | undefined): Fact {
  const red = scenario.units.map((unit) => setup.units[unit].id).join(', ') || 'no MU';
  return {
    name: `the scenario of ${name}`,
    value: `${red} against ${ifsInWords(scenario.ifs)}`,
    binding: mark?.seen !== undefined,
    path: mark?.path ?? ['battles'],
    mend: OTHER_FORCES,
  };
}

function battleFact(battle: string, about: string, value: string, binding: boolean): Fact {
  return { name: `the ${about} of ${battle}`, value, binding, path: ['battles', battle], mend: PUBLISHED };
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
