import { sum } from '../../../core/collections';
import { paragraph, section, strong, type Text } from '../../../core/document';
import { firstOf, ofType } from '../../../core/events';
import type { TurnSummary } from '../../../core/system';
import { withReport } from '../../../core/views';
import type { BattleEvent, Event, Force } from '../events';
import { pointsToTake } from '../rules/levels';
import { ARMS, enemyOf, SIDES, type Side, type Strength } from '../rules/values';
import type { Input, Outcome, Setup } from '../types';
import { standing } from './position';
import { sentences, tell } from './tell';
import { dateOf, sectorName, sideName, strengthText } from './words';

/** The events of a battle's sector, from its start to the end of its phase. */
function aftermathOf(battle: BattleEvent, events: readonly Event[]): Event[] {
  const later = events.slice(events.indexOf(battle));
  const end = later.findIndex(({ type }) => type === 'phase');
  const phase = end < 0 ? later : later.slice(0, end);
  return phase.filter(
    (event) => (event.type === 'retreated' ? event.through[0] : 'sector' in event && event.sector) === battle.sector,
  );
}

function lossesOf(forces: readonly Force[], events: readonly Event[]): Strength {
  const rsus = forces.flatMap((force) => force.rsus.map(({ rsu }) => rsu));
  const fought = ofType(events, 'fought').filter(({ rsu }) => rsus.includes(rsu));
  const [infantry, armour] = ARMS.map((arm) => sum(fought.map(({ lost }) => lost[arm])));
  return { infantry, armour };
}

function forcesOf(battle: BattleEvent, side: Side): Force[] {
  return side === battle.attacker ? battle.attackers : battle.defenders;
}

function battleLine(setup: Setup, battle: BattleEvent, events: readonly Event[]): Text {
  const own = aftermathOf(battle, events);
  const results = sentences(setup, ofType(own, 'result'));
  if (results.length === 0) {
    return `${tell(setup, battle)} The ${sideName(battle.attacker)}s need ${pointsToTake(battle.scale, setup.rules)} points to take it.`;
  }
  // Losses may be left out of a result, so a side with none is not said to have lost nothing.
  const losses = [battle.attacker, enemyOf(battle.attacker)].flatMap((side) => {
    const lost = lossesOf(forcesOf(battle, side), own);
    return lost.infantry + lost.armour > 0 ? `The ${sideName(side)}s lose ${strengthText(lost)}.` : [];
  });
  const retreats = ofType(own, 'retreated').map((event) =>
    event.eliminated
      ? tell(setup, event)
      : `${event.dsu} retreats to ${sectorName(setup, event.through[event.through.length - 1])}.`,
  );
  const destroyed = sentences(setup, ofType(own, 'destroyed'));
  const line = [tell(setup, battle), ...results, ...losses, ...destroyed, ...retreats].join(' ');
  return withReport(line, firstOf(own, 'result')?.report);
}

/** What a side's DSUs did, or could not do, outside the battles. */
function deedsOf(setup: Setup, side: Side, events: readonly Event[]): string[] {
  const deeds = ofType(events, 'activated', 'released', 'moved', 'captured', 'division-replaced', 'skipped', 'supply');
  const sideOf = (event: (typeof deeds)[number]): Side | undefined =>
    setup.dsus.find(({ id }) => id === ('mech' in event ? event.mech : event.dsu))?.side;
  return sentences(
    setup,
    deeds.filter((event) => sideOf(event) === side),
  );
}

export function summarise({ setup, state }: Input, outcome: Outcome): TurnSummary {
  const { events } = outcome;
  const fought = ofType(events, 'battle');
  const battles = fought.map((battle) => battleLine(setup, battle, events));
  const contacts = ofType(events, 'contact').map(
    (contact) => `${tell(setup, contact)} Its RSUs stay secret until the defender has set up.`,
  );
  const moves = SIDES.flatMap((side) => section(`The ${sideName(side)}s`, deedsOf(setup, side, events), 3));
  const now = outcome.status === 'resolved' ? standing({ setup, state: outcome.state }) : 'The day is not over.';
  const losses = SIDES.flatMap((side) =>
    ARMS.map((arm) => [
      `${sideName(side)} ${arm}`,
      sum(fought.map((battle) => lossesOf(forcesOf(battle, side), aftermathOf(battle, events))[arm])),
    ]),
  );
  const summary = [
    ...sentences(setup, ofType(events, 'ended')).map((text) => paragraph(strong(text))),
    paragraph(strong(`${dateOf(state.turn)}.`), ` ${now}`),
    ...(moves.length > 0 ? moves : [paragraph('Nobody moves.')]),
    ...section('Battles', [...battles, ...contacts], 3),
  ];
  return { summary, battles, losses: Object.fromEntries(losses) };
}
