import { SeededDice } from '../../core/dice';
import type { Problem } from '../../core/problems';
import type { Request } from '../../core/requests';
import type { Fact } from '../../core/turn';
import { listed, yamlWord } from '../../core/words';
import type { Battle } from './battle';
import type { Force } from './events';
import { ARMS, type BattleEntry, ids, type Sector } from './model';
import { enemyOf, VICTORY_HEXES } from './rules';

/** The next thing that a battle needs: hexes, then the defender's set-up, then the result. */
export function requestFor({ sector, entry, briefing, regiments }: Battle): Request | undefined {
  const under = entry ? entry.path.map(String) : ['battles', sector.id];
  const battle = `the battle in ${sector.name}`;
  if (!entry?.hexes.length) {
    const blanks = Array(VICTORY_HEXES).fill('""').join(', ');
    const lines = `hexes: [${blanks}]  # secret; on the defender's ground, like "12,7 crossroads"`;
    return { who: 'umpire', what: `the victory hexes of ${battle}`, under, lines };
  }
  if (!entry.defenderSetUp) {
    const lines = 'set-up: true  # once the umpire has it; this reveals the hexes';
    return { who: enemyOf(briefing.attacker), what: `the defender's set-up for ${battle}`, under, lines };
  }
  if (entry.held !== undefined) return undefined;
  const lines = [
    `held:  # victory hexes that the attacker holds, 0 to ${VICTORY_HEXES}`,
    "other-points: 0  # the attacker's net points from all else",
    'losses:',
    ...regiments.map((regiment) => {
      const arms = ARMS.filter((arm) => regiment[arm] > 0).map((arm) => `${arm}: 0`);
      return `  ${yamlWord(regiment.rsu.id)}: {${arms.join(', ')}}`;
    }),
    'disordered: []',
  ];
  return { who: 'umpire', what: `the result of ${battle}`, under, lines: lines.join('\n') };
}

/** From the defender's set-up on, neither the forces nor the hexes may change. */
export function factsOf({ sector, entry, briefing }: Battle): Fact[] {
  const path = entry?.path ?? ['battles', sector.id];
  const binding = entry?.defenderSetUp ?? false;
  const afresh = 'take out "set-up" and the result, resolve, and have the defender set up afresh';
  const forces = [briefing.attackers, briefing.defenders].map((side) => side.map(forceValue).join(' + '));
  const levels = briefing.scale.levels.map((step) => step.points).join('/');
  const facts: Fact[] = [
    {
      name: `battle in ${sector.id}`,
      value: `${briefing.night ? 'night' : 'day'}: ${forces.join(' against ')}; levels ${levels}`,
      binding,
      fought: true,
      path,
      mend: `Undo what changed the battle, or ${afresh}.`,
    },
  ];
  if (entry?.hexes.length) {
    const mend = `Put back the hexes chosen before the set-up, or ${afresh}.`;
    facts.push({
      name: `hexes in ${sector.id}`,
      value: checksum(entry.hexes),
      binding,
      path: [...path, 'hexes'],
      mend,
    });
  }
  return facts;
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

/** What an entry says that cannot be true of its battle. */
export function faultsOf({ sector, entry, regiments }: Battle): Problem[] {
  if (!entry) return [];
  const problems: Problem[] = [];
  const add = (keys: string[], message: string): void => {
    problems.push({ file: 'umpire', path: [...entry.path, ...keys], message });
  };
  const present = regiments.map(({ rsu }) => rsu);
  const named = { tank: [...entry.tank.keys()], losses: [...entry.losses.keys()], disordered: entry.disordered };
  for (const [key, rsus] of Object.entries(named)) {
    for (const rsu of rsus.filter((each) => !present.includes(each))) {
      add([key, rsu.id], `${rsu.id} is not in the battle in ${sector.name}. Name only ${listed(ids(present), 'or')}.`);
    }
  }
  for (const regiment of regiments) {
    for (const arm of ARMS) {
      if ((entry.losses.get(regiment.rsu)?.[arm] ?? 0) <= regiment[arm]) continue;
      const { id } = regiment.rsu;
      add(['losses', id, arm], `${id} has only ${regiment[arm]} SP of ${arm}. It cannot lose more than that.`);
    }
  }
  return problems;
}

export function strayEntries(entries: ReadonlyMap<Sector, BattleEntry>, battlefields: ReadonlySet<Sector>): Problem[] {
  return [...entries]
    .filter(([sector]) => !battlefields.has(sector))
    .map(([sector, { path }]) => ({
      file: 'umpire',
      path,
      message: `No battle is fought in ${sector.name} on this day. Take the entry out, or correct its sector.`,
    }));
}
