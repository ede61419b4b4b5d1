import { sum } from '../../../core/numbers';
import type { Entry } from '../../../core/system';
import { capitalised, counted, listed, signed } from '../../../core/words';
import type { Event, EventOf, Guards, Order } from '../events';
import { explain } from '../reasons';
import { isSite, missionName } from '../requests';
import { INSURRECTION, LOYALTY, RECON, SABOTAGE_NEEDS, TRAINING } from '../rules';
import type { Mission, Setup, Target } from '../types';
import { FATE_WORDS, initiativeCause } from './ledger';
import { ending, modelName, sideDoes, sideName, siteIs, targetName, unitName, unitNames } from './words';

const VERDICTS = { rebels: 'a Rebel victory', garrison: 'a Garrison victory', draw: 'a draw' };
const CHASES = { ...VERDICTS, rebels: "the Rebels' escape" };

function guardsLine(setup: Setup, { target, units }: Guards): string {
  return `${capitalised(targetName(target))}: ${unitNames(setup, units)}.`;
}

/** One event as a sentence or two. Payments have none: the report lists them in a table. */
function narrate(setup: Setup, event: Event): string | undefined {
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
    case 'briefed':
      return event.briefing.battle === 'operation'
        ? `The Garrison launches ${missionName(event.briefing.mission)}.`
        : undefined;
    case 'fought':
      return `${capitalised(missionName(event.mission))} ends in ${(event.chase ? CHASES : VERDICTS)[event.winner]}.`;
    case 'casualty':
      return (
        event.unscored &&
        `${unit} of the ${sideName(event.side)} is ${FATE_WORDS[event.fate]}, which moves no initiative (ruling ${event.unscored}).`
      );
    case 'initiative':
      return `${capitalised(initiativeCause(setup, event))}: initiative ${signed(event.amount)}, to ${event.now}.`;
    case 'crew-killed':
      return `The crew of ${unit} is captured and killed (Rebel Scum).`;
    case 'salvaged':
      return `${sideDoes(event.side, 'salvage')} ${unit}${event.green ? ', which gets a green crew' : ''}.`;
    case 'repair':
      return `${unit} will be in repair for ${counted(event.weeks, 'week')}${event.ruling ? ` (ruling ${event.ruling})` : ''}.`;
    case 'left-behind':
      return `The Garrison salvages what missed the lift-off: ${unitNames(setup, event.units)}.`;
    case 'cargo':
      return `The Garrison takes ${counted(event.tons, 'ton')} of Rebel cargo, which leaves ${event.left}.`;
    case 'damaged':
      return damaged(event);
    case 'destroyed':
      return `${siteIs(event.target)} destroyed.`;
    case 'palace':
      return event.ruined
        ? 'The Palace is destroyed, so the Insurrection fails (ruling ruined-palace).'
        : `Rebel infantry held the Palace for ${counted(event.held, 'turn')} in a row, and needed ${INSURRECTION.turns}.`;
    case 'rebuilding':
      return `The Garrison has ${targetName(event.target)} rebuilt${event.delay > 0 ? `, which takes this week and ${event.delay} more (ruling rebuild-delay)` : ' this week'}.`;
    case 'sabotage':
      return `The Rebels sacrifice ${unitNames(setup, event.units)} to sabotage ${targetName(event.target)} and roll ${listed(event.roll.map(String))}, needing ${SABOTAGE_NEEDS} or more: the work ${event.success ? 'is wrecked' : 'goes on'}.`;
    case 'rebuilt':
      return `${siteIs(event.target)} whole again.`;
    case 'trained':
      return `The Rebels train ${listed(event.units.map(({ unit: id, model }) => `${id} (${modelName(setup, model)})`))}; ${event.free} free${event.free > TRAINING.free ? ', as the PR Building is destroyed' : ''}.`;
    case 'joined':
      return `Survivors of the Uprising join the Rebels: ${unitNames(setup, event.units)} (ruling uprising-stays).`;
    case 'bought':
      return `${sideDoes(event.side, 'buy')} ${event.units.length} × ${modelName(setup, event.model)}${event.experienced ? ' with experienced crew' : ''} (${event.units.join(', ')}), ${event.weeks > 0 ? `in transit for ${counted(event.weeks, 'week')} (ruling import-weeks)` : 'ready next week'}.`;
    case 'ready':
      return `${unit} ${event.from === 'repair' ? 'is repaired' : 'arrives'}, and is ready next week.`;
    case 'blockaded':
      return `${unit} cannot land: ${explain({ why: 'air-superiority' })}.`;
    case 'refused':
      return `The ${sideName(event.side)} cannot ${attempted(setup, event)}: ${explain(event)}.`;
    case 'ended':
      return ending(event);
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
  return `${lead} overrun${by}${target === 'palace' ? ' (ruling empty-palace)' : ''}.`;
}

function damaged({ target, damage, left, lasts }: EventOf<'damaged'>): string {
  if (target === 'mines') return `The Mines lose ${counted(damage, 'building')}, which leaves ${left}.`;
  const after = lasts ? `which leaves ${left}` : 'which is mended at once (ruling damage-lasts)';
  return `${capitalised(targetName(target))} loses ${damage} CF, ${after}.`;
}

function attempted(setup: Setup, { order, subject = '' }: EventOf<'refused'>): string {
  const unit = (): string => unitName(setup, subject);
  const target = (): string => targetName(subject as Target);
  const phrases: Record<Order, () => string> = {
    deploy: () => `deploy ${unit()}`,
    informant: () => `pay an informant${subject && ` about ${target()}`}`,
    recon: () => `scout with ${unit()}`,
    attack: () => `attack ${target()}`,
    join: () => `send ${unit()}`,
    'go-on': () => 'go on to another target',
    artillery: () => 'use their artillery',
    uprising: () => 'raise an Uprising',
    'hot-drop': () => 'hot drop',
    operation: () => `launch ${missionName(subject as Mission)}`,
    rebuild: () => `rebuild ${target()}`,
    sabotage: () => `sabotage ${target()} as ordered`,
    train: () => 'train',
    recruit: () => 'recruit every extra platoon',
    arm: () => `arm every ${modelName(setup, subject)}`,
    buy: () => `buy ${modelName(setup, subject)} as ordered`,
    leave: () => 'leave Yunnah',
  };
  return phrases[order]();
}

function concerned(event: Event): string[] {
  if (event.type === 'deployed') {
    return [...event.guards.flatMap(({ target, units }) => [target, ...units]), ...event.reserve];
  }
  const about: string[] = [];
  if ('unit' in event && event.unit !== undefined) about.push(event.unit);
  if ('units' in event) about.push(...event.units.map((unit) => (typeof unit === 'string' ? unit : unit.unit)));
  if ('target' in event) about.push(event.target);
  if ('mission' in event && isSite(event.mission)) about.push(event.mission);
  if (event.type === 'palace') about.push('palace');
  if (event.type === 'refused' && event.subject !== undefined) about.push(event.subject);
  return about;
}

export function chronicle(setup: Setup, events: readonly Event[]): Entry[] {
  let fighters: string[] = [];
  return events.flatMap((event): Entry[] => {
    if (event.type === 'briefed')
      fighters = [...event.briefing.rebels, ...event.briefing.garrison].map(({ unit }) => unit);
    const text = narrate(setup, event);
    const about = [...concerned(event), ...(event.type === 'fought' ? fighters : [])];
    return text ? [{ text, about, ...(event.type === 'refused' && { failed: true }) }] : [];
  });
}
