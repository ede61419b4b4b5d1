import { idsOf } from '../../../core/names';
import { checkEntries, problemsBelow } from '../../../core/problems';
import { waitOn } from '../../../core/requests';
import type { Briefing } from '../events';
import type { BattleResult, Umpire } from '../types';
import { damageSite, takeCasualties } from './casualties';
import { checkResult } from './check-result';
import { checkEndings } from './endings';
import { resultFact, secretFact } from './facts';
import { isChase, isSite, missionName } from './missions';
import { standing } from './position';
import { resultRequest } from './requests';
import { CULL, INSURRECTION, SEARCH } from './values';
import type { Week } from './week';

/** Briefs a battle, and applies its result or waits for it. */
export function fight(week: Week, umpire: Umpire, briefing: Briefing): void {
  const { battle, mission } = briefing;
  const entry = umpire.battles.get(battle);
  week.tell({ type: 'briefed', briefing });
  const summary = `${missionName(mission)}${briefing.form ? ` (${briefing.form})` : ''}`;
  const path = entry?.path ?? ['battles', battle];
  week.facts.push(secretFact(`set-up of ${battle}`, summary, premise(briefing), path, entry !== undefined));
  const result = entry?.value ?? waitOn(resultRequest(week, briefing));
  checkEntries((problems) => checkResult(week, briefing, result, problemsBelow(path, problems)));
  week.facts.push(resultFact(battle, result, path));
  week.fought.push(battle);
  week.scouts.clear();
  const hasFailed = mission === 'palace' && !takesPalace(week, result);
  week.tell({
    type: 'fought',
    battle,
    mission,
    winner: result.winner,
    report: result.report,
    ...(isChase(briefing) && { chase: true }),
    ...(hasFailed && { failed: true }),
  });
  takeCasualties(week, briefing, result);
  settleMission(week, briefing, result);
}

/** What the players set up from. It is listed here, so that a new field in a briefing alters no stored fact. */
function premise(briefing: Briefing): unknown {
  const { night, hotDrop, artillery, informed, uprising, support, buildings, evacuation } = briefing;
  return [
    [...briefing.rebels, ...briefing.garrison].map(({ unit, model, start, arrival }) => [
      unit,
      model,
      start,
      arrival?.turn,
    ]),
    [night, hotDrop, artillery, informed].map(Boolean),
    support?.arrivals.map(({ turn, tank }) => [turn, tank]),
    [
      uprising?.platoons,
      briefing.standing,
      buildings,
      briefing.cargo,
      evacuation?.ships,
      briefing.mayHide,
      briefing.revealed,
    ],
  ];
}

export function settleMission(week: Week, briefing: Briefing, result: BattleResult): void {
  const { mission } = briefing;
  const buildings = result.buildings ?? 0;
  week.state.routed = false;
  if (mission === 'palace') settleInsurrection(week, result);
  else if (isSite(mission)) damageSite(week, mission, mission === 'mines' ? buildings : (result.damage ?? 0));
  else if (mission === 'cull-the-unrest') week.shift(buildings * CULL.perBuilding, { cause: 'cull', count: buildings });
  else if (mission === 'emergency-evacuation') settleEvacuation(week, result);
  else if (briefing.cargo !== undefined) settleSearch(week, briefing, result);
  checkEndings(week);
}

function takesPalace(week: Week, { damage = 0, 'held-turns': held = 0 }: BattleResult): boolean {
  return damage < standing(week, 'palace') && held >= INSURRECTION.turns;
}

function settleInsurrection(week: Week, result: BattleResult): void {
  const { damage = 0, 'held-turns': held } = result;
  const ruined = damage === standing(week, 'palace');
  const isTaken = takesPalace(week, result);
  if (!ruined) damageSite(week, 'palace', damage);
  week.tell({ type: 'palace', held, ruined });
  if (isTaken) week.end('rebels', 'insurrection');
  else if (ruined && week.rules['ruined-palace'] === 'garrison-wins') week.end('garrison', 'palace-ruined');
  else if (ruined) week.state.sites.palace = { damage: 0, rebuilding: 0 };
}

function settleSearch(week: Week, briefing: Briefing, result: BattleResult): void {
  const lost = result.winner === 'garrison';
  if (lost || isChase(briefing)) week.shift(SEARCH.withdrew, { cause: 'search-withdrew' });
  else if (result.winner === 'rebels') week.shift(SEARCH.won, { cause: 'search-won' });
  loseCargo(week, result);
  week.state.routed = lost;
}

function settleEvacuation(week: Week, result: BattleResult): void {
  const stranded = week.state.units.filter((unit) => result['left-behind']?.includes(unit.id));
  loseCargo(week, result);
  // A Garrison that was wiped out in the chase has lost, and takes no salvage.
  checkEndings(week, ['garrison']);
  if (week.isOver) return;
  for (const unit of stranded) unit.side = 'garrison';
  if (stranded.length > 0) week.tell({ type: 'left-behind', units: idsOf(stranded) });
  week.end('garrison', 'evacuation');
}

function loseCargo(week: Week, result: BattleResult): void {
  const { rebels, garrison } = week.state;
  const tons = result['cargo-lost'] ?? (result.winner === 'garrison' ? rebels.cargo : 0);
  if (tons === 0) return;
  rebels.cargo -= tons;
  garrison.cargo += tons;
  week.tell({ type: 'cargo', tons, left: rebels.cargo });
}
