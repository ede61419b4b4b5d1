import { sum } from '../../../core/collections';
import type { Path, Problems } from '../../../core/problems';
import { quoted } from '../../../core/words';
import type { Briefing, Tank } from '../events';
import type { BattleResult } from '../types';
import { FATES } from './casualties';
import { isChase, isSite, tallyOf } from './missions';
import { INSURRECTION, OPERATION, type UNIT_LISTS } from './values';
import type { Week } from './week';

type UnitList = (typeof UNIT_LISTS)[number];

/** Reports what this battle cannot have had. */
export function checkResult(week: Week, briefing: Briefing, result: BattleResult, problems: Problems): void {
  checkNumbers(briefing, result, problems);
  if (briefing.mission === 'palace' && result.damage !== briefing.standing) checkHold(result, problems);
  checkUnits(week, briefing, result, problems);
  if (result['go-on'] && briefing.battle === OPERATION)
    problems.add(['go-on'], 'The Rebels go on only after a strike of their own. Remove this line.');
}

/** A battle may outlast the rolls made beforehand, so a tank that can come at all can come in any number. */
function mostTanks({ support }: Briefing, tank: Tank): number | undefined {
  if (!support || (tank === 'behemoth' && !support.behemothsFrom)) return undefined;
  return Number.POSITIVE_INFINITY;
}

function checkNumbers(briefing: Briefing, result: BattleResult, problems: Problems): void {
  const { mission, standing, buildings, uprising, cargo } = briefing;
  const check = (path: Path, given: number | undefined, most: number | undefined, what: string): void => {
    if (!given || given <= (most ?? 0)) return;
    if (most === undefined) problems.add(path, `This battle has no ${what}. Remove this line.`);
    else problems.add(path, `This battle has only ${most} ${what}. Give ${most} or less.`);
  };
  const mines = mission === 'mines';
  const tally = tallyOf(mission);
  const attacker = isSite(mission) ? 'rebels' : 'garrison';
  if (tally && mission !== 'palace' && result.winner === attacker && result[tally] === undefined) {
    const what = tally === 'damage' ? 'how much CF the target lost' : 'how many buildings were destroyed';
    problems.add([tally], `The attackers won, so say ${what}. Give "${tally}", even if it is 0.`);
  }
  check(['damage'], result.damage, mines ? undefined : standing, 'CF of target to count');
  check(['buildings'], result.buildings, mines ? standing : buildings && sum(buildings), 'buildings to count');
  check(['held-turns'], result['held-turns'], mission === 'palace' ? Number.POSITIVE_INFINITY : undefined, 'Palace');
  check(['uprising-lost'], result['uprising-lost'], uprising?.platoons, 'Uprising platoons');
  check(['cargo-lost'], result['cargo-lost'], isChase(briefing) ? cargo : undefined, 'tons of cargo in a chase');
  check(['support', 'po'], result.support?.po, mostTanks(briefing, 'po'), 'Divisional Support');
  check(['support', 'behemoth'], result.support?.behemoth, mostTanks(briefing, 'behemoth'), 'Behemoths in support');
}

/** The campaign turns on this number, so it may be neither forgotten nor at odds with the winner. */
function checkHold({ winner, 'held-turns': held }: BattleResult, problems: Problems): void {
  if (winner === 'rebels' && held === undefined) {
    problems.add(['winner'], 'The Insurrection turns on how long the Palace was held. Add "held-turns".');
  } else if (winner !== 'rebels' && (held ?? 0) >= INSURRECTION.turns) {
    problems.add(
      ['winner'],
      `Rebels who hold the Palace for ${INSURRECTION.turns} turns have won. Change this or "held-turns".`,
    );
  }
}

function checkUnits(week: Week, briefing: Briefing, result: BattleResult, problems: Problems): void {
  const present = new Set([...briefing.rebels, ...briefing.garrison].map(({ unit }) => unit));
  const has = (list: UnitList, id: string): boolean => result[list]?.includes(id) ?? false;
  const each = (list: UnitList, whyNot: (id: string) => string | false): void => {
    result[list]?.forEach((id, index) => {
      const message = whyNot(id);
      if (message) problems.add([list, index], `${quoted(id)} ${message}`);
    });
  };
  const absent = (id: string): string | false => !present.has(id) && 'was not in this battle. Remove it.';
  const loyal = (id: string): string | false => week.unit(id)?.side !== 'rebels' && 'is not a Rebel unit. Remove it.';
  const whole = (id: string): string | false =>
    !has('destroyed', id) && 'was not destroyed. List it under "destroyed" too.';
  for (const [rank, fate] of FATES.entries()) {
    const worse = (id: string): string | undefined => FATES.slice(rank + 1).find((other) => has(other, id));
    each(fate, (id) => absent(id) || (worse(id) ? `is also under "${worse(id)}". List it only there.` : false));
  }
  each('captured', (id) => loyal(id) || whole(id));
  each('salvage', (id) => {
    if (result.winner === 'draw') return 'cannot be salvaged after a draw, as nobody holds the field. Remove it.';
    return (
      whole(id) || (week.unit(id)?.model.type === 'infantry' && 'is infantry, which leaves no salvage. Remove it.')
    );
  });
  each('left-behind', (id) => {
    if (briefing.mission !== 'emergency-evacuation') return 'can be left behind only in an evacuation. Remove it.';
    return loyal(id) || (has('destroyed', id) && 'was destroyed. List it under "salvage" if the Garrison won it.');
  });
  for (const id of Object.keys(result.repairs ?? {})) {
    const lost = has('destroyed', id) && !has('salvage', id);
    const message = absent(id) || (lost && 'was destroyed and not salvaged. Remove it.');
    if (message) problems.add(['repairs', id], `${quoted(id)} ${message}`);
  }
}
