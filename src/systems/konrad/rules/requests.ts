import { idsOf } from '../../../core/names';
import { type Problems, problemsBelow } from '../../../core/problems';
import { choicesOf, countField, type Field, onRequest, type Request, reportField } from '../../../core/requests';
import { capitalised, listed } from '../../../core/words';
import type { Force } from '../events';
import type { BattleEntry, Sector } from '../types';
import { type Battle, hasArmour } from './battle';
import { ARMS, enemyOf, type Side, VICTORY_HEXES } from './values';

/** Who plays some DSUs in a battle. */
export function playersOf(forces: readonly Force[], side: Side): string[] {
  return [...new Set(forces.map(({ commander }) => commander ?? `${capitalised(side)} HQ`))];
}

/** The next thing that a battle needs: the weather and the hexes, then the defender's set-up, then the result. `weather` is that of another battle today. */
export function requestFor(joined: Battle, weather?: string): Request | undefined {
  const { sector, entry, briefing } = joined;
  const under = entry ? entry.path.map(String) : ['battles', sector.id];
  const battle = `the battle in ${sector.name}`;
  if (!entry?.hexes.length) {
    const label = "the secret victory hexes, on the defender's ground, like 12/7 crossroads";
    const fields: Field[] = [
      { type: 'text', path: ['weather'], label: 'the weather, for both briefings', optional: true, suggested: weather },
      { type: 'text', path: ['hexes'], label, count: VICTORY_HEXES },
      onRequest({ type: 'text', path: ['notes'], label: 'a note for both briefings' }),
      ...tankFields(joined),
    ];
    const inTrial = { hexes: Array.from({ length: VICTORY_HEXES }, (_, index) => `hex ${index + 1}`) };
    return { who: 'umpire', what: `the weather and the victory hexes of ${battle}`, under, fields, inTrial };
  }
  if (!entry.defenderSetUp) {
    const players = playersOf(briefing.defenders, enemyOf(briefing.attacker));
    const label = `whether you have the set-up of ${listed(players)} (yes reveals the hexes and both sides' RSUs)`;
    const fields: Field[] = [{ type: 'yes-no', path: ['set-up'], label }];
    const what = `the defender's set-up for ${battle}`;
    return { who: 'umpire', players, what, under, fields, inTrial: { 'set-up': true } };
  }
  if (entry.held !== undefined) return undefined;
  return { who: 'umpire', what: `the result of ${battle}`, under, fields: resultFields(joined) };
}

/** Only an RSU of both arms can be in doubt. Those in reserve are offered too, since who fights is still secret. */
function tankFields({ attackers, defenders }: Battle): Field[] {
  const rsus = [...attackers.keys(), ...defenders].flatMap(({ regiments }) => regiments.map(({ rsu }) => rsu));
  return rsus
    .filter(({ full }) => full.infantry > 0 && full.armour > 0)
    .map(({ id, tank }) => {
      const label = `whether ${id} counts as a tank RSU here; it usually ${tank ? 'does' : 'does not'}`;
      return onRequest({ type: 'yes-no', path: ['tank', id], label });
    });
}

function resultFields({ regiments, briefing }: Battle): Field[] {
  const tally = { type: 'number', optional: true, suggested: 0 } as const;
  const losses = regiments.flatMap((regiment) =>
    ARMS.filter((arm) => regiment[arm] > 0).map((arm): Field => {
      const label = `the ${arm} that ${regiment.rsu.id} lost`;
      const together = `the infantry and the armour that ${regiment.rsu.id} lost`;
      return { ...tally, path: ['losses', regiment.rsu.id, arm], label, together, least: 0, most: regiment[arm] };
    }),
  );
  const recovers = 'whether the attacker gets armour replacements if it takes the sector, as it usually does';
  const choices = choicesOf(regiments.map(({ rsu }) => rsu.id));
  return [
    countField(['held'], 'the victory hexes that the attacker holds', VICTORY_HEXES),
    { ...tally, path: ['other-points'], label: "the attacker's net points from all else", least: -1e5, most: 1e5 },
    ...losses,
    { type: 'choices', path: ['disordered'], label: 'the RSUs that are out of good order', choices, optional: true },
    ...(hasArmour(briefing.attackers)
      ? [onRequest({ type: 'yes-no', path: ['armour-recovery'], label: recovers })]
      : []),
    onRequest(reportField()),
  ];
}

/** Reports what an entry says that cannot be true of its battle. */
export function checkResult({ sector, entry, regiments }: Battle, problems: Problems): void {
  if (!entry) return;
  const { add } = problemsBelow(entry.path, problems);
  const present = regiments.map(({ rsu }) => rsu);
  const named = { tank: [...entry.tank.keys()], losses: [...entry.losses.keys()], disordered: entry.disordered };
  for (const [key, rsus] of Object.entries(named)) {
    for (const rsu of rsus.filter((each) => !present.includes(each))) {
      add(
        [key, rsu.id],
        `${rsu.id} is not in the battle in ${sector.name}. Name only ${listed(idsOf(present), 'or')}.`,
      );
    }
  }
  for (const regiment of regiments) {
    for (const arm of ARMS) {
      if ((entry.losses.get(regiment.rsu)?.[arm] ?? 0) <= regiment[arm]) continue;
      const { id } = regiment.rsu;
      add(['losses', id, arm], `${id} has only ${regiment[arm]} SP of ${arm}. It cannot lose more than that.`);
    }
  }
}

export function checkFought(
  entries: ReadonlyMap<Sector, BattleEntry>,
  battlefields: ReadonlySet<Sector>,
  problems: Problems,
): void {
  for (const [sector, { path }] of entries) {
    if (battlefields.has(sector)) continue;
    problems.add(path, `No battle is fought in ${sector.name} on this day. Take the entry out, or correct its sector.`);
  }
}
