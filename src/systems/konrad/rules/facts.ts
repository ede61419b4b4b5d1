import { SeededDice } from '../../../core/dice';
import { ofType } from '../../../core/events';
import { type Fact, factMaker } from '../../../core/turn';
import type { Event, Force } from '../events';
import type { Battle } from './battle';
import { ARMS } from './values';

const REOPEN = 'reopen the day for both sides with `coin undo`';
const pin = factMaker(`Put back what was told, or ${REOPEN}.`);

/** From the defender's set-up on, neither the forces nor the hexes may change. Until then the forces are secret. */
export function battleFacts({ sector, entry, briefing }: Battle): Fact[] {
  if (!entry?.hexes.length) return [];
  const { path, defenderSetUp: binding } = entry;
  const afresh = 'take out "set-up" and the result, resolve, and have the defender set up afresh';
  const howToFix = `Put back the hexes chosen before the set-up, or ${afresh}.`;
  const hexes = pin(`hexes in ${sector.id}`, checksum(entry.hexes), [...path, 'hexes'], { binding, howToFix });
  if (!binding) return [hexes];
  const forces = [briefing.attackers, briefing.defenders].map((side) => side.map(forceValue).join(' + '));
  const levels = briefing.scale.levels.map((step) => step.points).join('/');
  const value = `${briefing.night ? 'night' : 'day'}: ${forces.join(' against ')}; levels ${levels}`;
  const undo = `Undo what changed the battle, or ${REOPEN}.`;
  return [pin(`battle in ${sector.id}`, value, path, { fought: true, howToFix: undo }), hexes];
}

/** Who went where, which a waiting day tells everyone. `events` are those of the day's moves or of the night's. */
export function movesFact(events: readonly Event[], night: boolean): Fact {
  const moves = ofType(events, 'moved').map(({ dsu, through }) => `${dsu} ${through.join('-')}`);
  return pin(`movement by ${night ? 'night' : 'day'}`, moves, ['rolls']);
}

/** How the day's battles ended, which everyone is told while a night battle waits. `events` are those of the fighting. */
export function resultFacts(battles: readonly Battle[], events: readonly Event[]): Fact[] {
  const results = battles.map(({ sector, entry }) => {
    const own = events.filter((event) => 'sector' in event && event.sector === sector.id);
    const score = ofType(own, 'result').map(({ held, points }) => `${held} hexes, ${points} points`);
    const losses = ofType(own, 'fought').map(
      ({ rsu, lost, disordered }) => `${rsu} lost ${lost.infantry}/${lost.armour}${disordered ? ' disordered' : ''}`,
    );
    return pin(`result in ${sector.id}`, [...score, ...losses], entry?.path ?? ['battles']);
  });
  const retreats = ofType(events, 'retreated', 'morale').map((event) =>
    'rsu' in event ? `${event.rsu} rolled ${event.roll}` : `${event.dsu} ${event.through.join('-')}`,
  );
  return [...results, pin('retreat by day', retreats, ['rolls']), ...battles.flatMap(tallyFacts)];
}

/** The numbers of a result. One that was mistyped can be corrected, and the report then says so. */
function tallyFacts({ sector, entry, regiments }: Battle): Fact[] {
  if (!entry) return [];
  const tally = (keys: string[], what: string, value = 0): Fact =>
    pin(`${sector.id}.${keys.join('.')}`, String(value), [...entry.path, ...keys], {
      correctable: `${what} in ${sector.name}`,
    });
  return [
    tally(['held'], 'the hexes held', entry.held),
    tally(['other-points'], "the attacker's other points", entry.otherPoints),
    ...regiments.flatMap(({ rsu }) =>
      ARMS.filter((arm) => rsu.full[arm] > 0).map((arm) =>
        tally(['losses', rsu.id, arm], `the ${arm} that ${rsu.id} lost`, entry.losses.get(rsu)?.[arm]),
      ),
    ),
  ];
}

function forceValue({ dsu, from, supply, attachments, rsus }: Force): string {
  const regiments = rsus.map(
    ({ rsu, tank, infantry, armour, fp, disordered }) =>
      `${rsu}${tank ? ' tank' : ''} ${infantry}/${armour} fp ${fp}${disordered ? ' disordered' : ''}`,
  );
  const parts = [...regiments, ...attachments, `supply ${supply.percent}%`];
  return `${dsu}${from === undefined ? '' : ` from ${from}`} (${parts.join(', ')})`;
}

/** Long enough to catch a change, and so short that a great many sets of hexes share it. */
function checksum(hexes: readonly string[]): string {
  return `checksum ${new SeededDice(JSON.stringify(hexes.toSorted())).roll('hexes', 9999)}`;
}
