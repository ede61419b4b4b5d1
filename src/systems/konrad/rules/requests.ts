import { choicesOf, countField, type Field, type Request } from '../../../core/requests';
import type { Regiment } from '../types';
import type { Battle } from './battle';
import { ARMS, enemyOf, VICTORY_HEXES } from './values';

/** The next thing that a battle needs: hexes, then the defender's set-up, then the result. */
export function requestFor({ sector, entry, briefing, regiments }: Battle): Request | undefined {
  const under = entry ? entry.path.map(String) : ['battles', sector.id];
  const battle = `the battle in ${sector.name}`;
  if (!entry?.hexes.length) {
    const label = "the secret victory hexes, on the defender's ground, like 12/7 crossroads";
    const fields: Field[] = [
      { type: 'text', path: ['weather'], label: 'the weather, for both briefings', optional: true },
      { type: 'text', path: ['notes'], label: 'a note for both briefings', optional: true },
      { type: 'text', path: ['hexes'], label, count: VICTORY_HEXES },
    ];
    return { who: 'umpire', what: `the victory hexes of ${battle}`, under, fields };
  }
  if (!entry.defenderSetUp) {
    const label = "whether the umpire has the defender's set-up, which reveals the hexes and both sides' RSUs";
    const fields: Field[] = [{ type: 'yes-no', path: ['set-up'], label }];
    return { who: enemyOf(briefing.attacker), what: `the defender's set-up for ${battle}`, under, fields };
  }
  if (entry.held !== undefined) return undefined;
  return { who: 'umpire', what: `the result of ${battle}`, under, fields: resultFields(regiments) };
}

function resultFields(regiments: readonly Regiment[]): Field[] {
  const tally = { type: 'number', optional: true, suggested: 0 } as const;
  const losses = regiments.flatMap((regiment) =>
    ARMS.filter((arm) => regiment[arm] > 0).map((arm): Field => {
      const label = `the ${arm} that ${regiment.rsu.id} lost`;
      return { ...tally, path: ['losses', regiment.rsu.id, arm], label, least: 0, most: regiment[arm] };
    }),
  );
  const choices = choicesOf(regiments.map(({ rsu }) => rsu.id));
  return [
    countField(['held'], 'the victory hexes that the attacker holds', VICTORY_HEXES),
    { ...tally, path: ['other-points'], label: "the attacker's net points from all else", least: -1e5, most: 1e5 },
    ...losses,
    { type: 'choices', path: ['disordered'], label: 'the RSUs that are out of good order', choices, optional: true },
  ];
}
