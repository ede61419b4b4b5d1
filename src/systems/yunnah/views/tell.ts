import { sum } from '../../../core/collections';
import type { Names } from '../../../core/names';
import type { HistoryEntry } from '../../../core/system';
import { entryOf, idsUnder } from '../../../core/views';
import { capitalised, counted, listed, signed } from '../../../core/words';
import type { Event, EventOf, Guards } from '../events';
import { campaignUnits } from '../files/setup';
import { isSite, missionName } from '../rules/missions';
import { INSURRECTION, LOYALTY, RECON, SABOTAGE_NEEDS, SITES, TARGETS, TRAINING } from '../rules/values';
import type { Setup } from '../types';
import { FATE_WORDS, initiativeCause } from './ledger';
import { reasonText, tellSkipped } from './reasons';
import { cite, endingText, modelName, sideDoes, sideName, siteIs, targetName, unitName, unitNames } from './words';

const VERDICTS = { rebels: 'a Rebel victory', garrison: 'a Garrison victory', draw: 'a draw' };
const CHASES = { ...VERDICTS, rebels: "the Rebels' escape" };

function guardsLine(setup: Setup, { target, units }: Guards): string {
  return `${capitalised(targetName(target))}: ${unitNames(setup, units)}.`;
}

export function sentences(setup: Setup, events: readonly Event[]): string[] {
  return events.flatMap((event) => tell(setup, event) ?? []);
}

/** One event as a sentence or two. Briefings and payments have none: the report gives them in tables. */
export function tell(setup: Setup, event: Event): string | undefined {
  const unit = 'unit' in event && event.unit !== undefined ? unitName(setup, event.unit) : '';
  switch (event.type) {
    case 'pick':
      return `Initiative is ${event.initiative}. ${sideDoes(event.side, 'pick')} the mission.`;
    case 'deployed': {
      const posts = event.guards.map((guards) => guardsLine(setup, guards));
      const lead = posts.length > 0 ? 'The Garrison posts its guards.' : 'The Garrison guards no target.';
      return [lead, ...posts, `In reserve: ${unitNames(setup, event.reserve)}.`].join(' ');
    }
    case 'loyalty':
      return loyalty(event);
    case 'scouted':
      return scouted(setup, event);
    case 'strike':
      return `The Rebels ${event.strike === 'strike-1' ? 'attack' : 'go on to'} ${targetName(event.target)}.`;
    case 'no-strike':
      return `The Rebels choose ${event.strike === 'strike-1' ? 'not to attack' : 'to go no further'}.`;
    case 'undefended':
      return overrun(setup, event);
    case 'unspent':
      return event.order === 'sabotage'
        ? `No rebuilding of ${targetName(event.target)} begins, so the Rebels have nothing to sabotage.`
        : `There is no battle, so the Rebels spend nothing on ${event.order === 'uprising' ? 'an Uprising' : 'artillery'}.`;
    case 'launched':
      return `The Garrison launches ${missionName(event.mission)}.`;
    case 'unopposed':
      return `The Rebels have no unit fit to fight, so ${missionName(event.mission)} succeeds without a battle${cite('unopposed')}.`;
    case 'fought':
      if (event.failed && event.winner === 'rebels')
        return 'The Insurrection fails, although the Rebels hold the field.';
      return `${capitalised(missionName(event.mission))} ends in ${(event.chase ? CHASES : VERDICTS)[event.winner]}.`;
    case 'casualty':
      return (
        event.unscored &&
        `${unit} of the ${sideName(event.side)} is ${FATE_WORDS[event.fate]}, which moves no initiative${cite(event.unscored)}.`
      );
    case 'initiative':
      return `${capitalised(initiativeCause(setup, event))}: initiative ${signed(event.amount)}, to ${event.now}.`;
    case 'crew-killed':
      return `The crew of ${unit} is captured and killed (Rebel Scum).`;
    case 'salvaged':
      return `${sideDoes(event.side, 'salvage')} ${unit}${event.green ? ', which gets a green crew' : ''}.`;
    case 'repair':
      return `${unit} will be in repair for ${counted(event.weeks, 'week')}${cite(event.ruling)}.`;
    case 'left-behind':
      return `The Garrison salvages what missed the lift-off: ${unitNames(setup, event.units)}.`;
    case 'cargo':
      return `The Garrison takes ${counted(event.tons, 'ton')} of Rebel cargo, which leaves ${event.left}.`;
    case 'damaged':
      return damaged(event);
    case 'destroyed':
      return `${siteIs(event.target)} destroyed.`;
    case 'palace':
      if (event.ruined) return `The Palace is destroyed, so the Insurrection fails${cite('ruined-palace')}.`;
      return event.held === undefined
        ? `Rebel infantry did not hold the Palace for ${INSURRECTION.turns} turns in a row.`
        : `Rebel infantry held the Palace for ${counted(event.held, 'turn')} in a row, and needed ${INSURRECTION.turns}.`;
    case 'rebuilding':
      return `The Garrison begins to rebuild ${targetName(event.target)}, which takes this week${event.delay > 0 ? ` and ${event.delay} more${cite('rebuild-delay')}` : ''}.`;
    case 'sabotage':
      return `The Rebels sacrifice ${unitNames(setup, event.units)} to sabotage ${targetName(event.target)} and roll ${listed(event.roll.map(String))}, needing ${SABOTAGE_NEEDS} or more: the work ${event.success ? 'is wrecked' : 'goes on'}.`;
    case 'rebuilt':
      return `${siteIs(event.target)} whole again.`;
    case 'trained':
      return `The Rebels train ${listed(event.units.map(({ unit: id, model }) => `${id} (${modelName(setup, model)})`))}; ${event.free} free${event.free > TRAINING.free ? ', as the PR Building is destroyed' : ''}.`;
    case 'joined':
      return `Survivors of the Uprising join the Rebels: ${unitNames(setup, event.units)}${cite('uprising-stays')}.`;
    case 'bought':
      return `${sideDoes(event.side, 'buy')} ${event.units.length} × ${modelName(setup, event.model)}${event.experienced ? ' with experienced crew' : ''} (${event.units.join(', ')}), ${event.weeks > 0 ? `in transit for ${counted(event.weeks, 'week')}${cite('import-weeks')}` : 'ready next week'}.`;
    case 'ready':
      return `${unit} ${event.from === 'repair' ? 'is repaired' : 'arrives'}, and is ready next week.`;
    case 'blockaded':
      return `${unit} cannot land: ${reasonText({ reason: 'air-superiority' })}.`;
    case 'skipped':
      return tellSkipped(setup, event);
    case 'ended':
      return endingText(event);
    case 'briefed':
    case 'credits':
      return undefined;
  }
}

function loyalty({ roll, initiative, success }: EventOf<'loyalty'>): string {
  const total = `${roll}, less ${initiative} initiative, is ${roll - initiative}`;
  const needs = `${LOYALTY.needs} or more, or a natural ${LOYALTY.always}`;
  return `The Garrison pays an informant. A roll of ${total}; it needs ${needs}. The informant ${success ? 'delivers' : 'fails'}.`;
}

function scouted(setup: Setup, { unit, target, roll, seen }: EventOf<'scouted'>): string {
  if (unit === undefined) return `An informant reports on ${targetName(target)}.`;
  const sent = `${unitName(setup, unit)} scouts ${targetName(target)}`;
  if (!roll) return `${sent} with its Beagle probe, which needs no roll.`;
  const outcome = seen ? 'it returns with a report' : 'it is missing until after the next battle, and brings no report';
  return `${sent} and rolls ${roll.join(' + ')} = ${sum(roll)}, needing ${RECON.needs}: ${outcome}.`;
}

/** The attackers are not named while the week is open. */
function overrun(setup: Setup, { target, units }: EventOf<'undefended'>): string {
  const lead =
    target === 'garrison' ? 'The Garrison has no unit fit to fight, and is' : `${siteIs(target)} undefended, and`;
  const by = units.length > 0 ? ` by ${unitNames(setup, units)}` : '';
  return `${lead} overrun${by}${cite(target === 'palace' && 'empty-palace', target === 'garrison' && 'unopposed')}.`;
}

function damaged({ target, damage, left, lasts }: EventOf<'damaged'>): string {
  if (target === 'mines') return `The Mines lose ${counted(damage, 'building')}, which leaves ${left}.`;
  const after = lasts ? `which leaves ${left}` : `which is mended at once${cite('damage-lasts')}`;
  return `${capitalised(targetName(target))} loses ${damage} CF, ${after}.`;
}

const NAMING = ['unit', 'units', 'target', 'guards', 'reserve', 'subject'];

export function chronicle(setup: Setup, events: readonly Event[]): HistoryEntry[] {
  let fighters: string[] = [];
  return events.flatMap((event) => {
    if (event.type === 'briefed') fighters = idsUnder(['rebels', 'garrison', 'unit'], event.briefing);
    const about = idsUnder(NAMING, event);
    if (event.type === 'palace') about.push('palace');
    if (event.type === 'fought') about.push(...[event.mission].filter(isSite), ...fighters);
    return entryOf(event, tell(setup, event), about);
  });
}

export function subjects(setup: Setup): Names<string> {
  const names = campaignUnits(setup, 'unit or target');
  for (const site of SITES) names.add(site, TARGETS[site].name, site);
  return names;
}
