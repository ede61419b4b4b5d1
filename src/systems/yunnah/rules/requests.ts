import { sum } from '../../../core/collections';
import { idsOf } from '../../../core/names';
import {
  type Choice,
  choicesNamed,
  choicesOf,
  countField,
  type Field,
  onRequest,
  optional,
  type Request,
  reportField,
} from '../../../core/requests';
import { listed } from '../../../core/words';
import type { Briefing, Operation, Side, Site, Tank } from '../events';
import { affordsPerk, whyNoHotDrop, whyNoStrike, whyNotTarget } from '../orders/attack';
import { whyNoScout } from '../orders/recon';
import type { Position, Strike, Unit } from '../types';
import { credits, targetName, unitName } from '../views/words';
import { isChase, missionName, tallyOf } from './missions';
import { rosterOf } from './position';
import { ALL, INFORMANT_FEE, INITIATIVE, OPERATION, SIDES, SITES, UPRISING_BONUS } from './values';
import type { Week } from './week';

const MOST_REPAIR_WEEKS = 52;
const PERK_PRICE = `for ${INITIATIVE.perk} initiative`;

function unitChoices({ setup }: Position, units: readonly Unit[]): Choice[] {
  return choicesNamed(idsOf(units), (id) => unitName(setup, id));
}

/** What is owed reads the same whoever has scouted, and whether or not the Rebels are about to. */
function targetOwed(strike: string): Pick<Request, 'who' | 'what'> {
  return { who: 'rebels', what: `a choice of target for ${strike}` };
}

export function scoutingRequest(week: Week, strike: string): Request {
  const choices = choicesOf(SITES);
  const scouts = week.fit('rebels').filter(({ model }) => !whyNoScout(model));
  const label = `the targets to ask informants about, for ${credits(INFORMANT_FEE)} each`;
  const fields: Field[] = [
    ...scouts.map(
      ({ id }): Field => ({
        type: 'choice',
        path: [strike, 'scouts', id],
        label: `the target that ${unitName(week.setup, id)} scouts`,
        choices,
      }),
    ),
    { type: 'choices', path: [strike, 'informant'], label, choices },
  ];
  return { ...targetOwed(strike), under: ['scouting'], fields: fields.map((field) => optional(field)) };
}

/** `ordered` is the attack in the Rebels' orders. The prompts start from it, so that only what changes is entered. */
export function strikeRequest(week: Week, strike: string, ordered: Strike | undefined, mayScout: boolean): Request {
  const targets = [...SITES, 'garrison' as const].filter((target) => !whyNotTarget(week, target));
  const yesOrNo = (key: string, label: string, isOrdered?: boolean, isOpen = true): Field[] =>
    isOpen ? [optional({ type: 'yes-no', path: [strike, key], label, suggested: isOrdered || undefined })] : [];
  const fit = week.fit('rebels');
  const named = fit.filter(({ id }) => ordered?.units.includes(id));
  const fields: Field[] = [
    {
      type: 'choice',
      path: [strike, 'target'],
      label: 'the target',
      choices: choicesOf(targets),
      suggested: targets.find((target) => target === ordered?.target),
    },
    optional({
      type: 'choices',
      path: [strike, 'units'],
      label: 'the units that go, unless all do',
      choices: unitChoices(week, fit),
      none: ALL,
      suggested: idsOf(named.length > 0 ? named : fit),
    }),
    ...yesOrNo('night', 'an attack at night', ordered?.night),
    ...yesOrNo('artillery', `artillery, ${PERK_PRICE}`, ordered?.artillery, affordsPerk(week)),
    ...yesOrNo('uprising', `an Uprising, ${PERK_PRICE}`, ordered?.uprising, affordsPerk(week)),
    ...yesOrNo('hot-drop', 'a hot drop', ordered?.hotDrop, !whyNoHotDrop(week)),
    ...yesOrNo('go-on', 'going on to another target afterwards', ordered?.goOn),
  ];
  const words: Choice[] = [{ value: 'none', label: 'no attack' }];
  if (ordered && !whyNoStrike(week, ordered)) words.push({ value: 'as-ordered', label: 'the attack in the orders' });
  if (mayScout && targets.length > 0)
    words.push({ value: 'scout-first', label: 'a scout or an informant, before the choice' });
  const instead = { path: [strike], choices: words };
  return { ...targetOwed(strike), under: ['strikes'], instead, fields: targets.length > 0 ? fields : [] };
}

export function stanceRequest(): Request {
  const choices = [
    { value: 'defend', label: 'in the base, with Divisional Support' },
    { value: 'stand-up', label: 'in the field, without it' },
  ];
  const fields: Field[] = [{ type: 'choice', path: ['if-attacked'], label: 'how the Garrison fights', choices }];
  return { who: 'garrison', what: 'an answer to the attack on it', under: ['decisions'], fields };
}

/** What is owed reads the same whichever of the two is open. With neither, nothing is. */
export function operationRequests(mission: Operation, open: { flight: boolean; artillery: boolean }): Request[] {
  const fields: Field[] = [];
  const choices = choicesOf(['fight', 'flee']);
  if (open.flight) fields.push({ type: 'choice', path: ['if-hunted'], label: 'what the Rebels do', choices });
  if (open.artillery) fields.push({ type: 'yes-no', path: ['defensive-artillery'], label: `artillery, ${PERK_PRICE}` });
  return fields.length > 0
    ? [{ who: 'rebels', what: `an answer to ${missionName(mission)}`, under: ['decisions'], fields }]
    : [];
}

export function sabotageRequest(sites: readonly Site[], most: number): Request {
  return {
    who: 'rebels',
    what: `a number of sabotage attempts at ${listed(sites.map(targetName))}`,
    under: ['decisions'],
    instead: { path: ['sabotage'], choices: [{ value: 'none', label: 'no sabotage' }] },
    fields: sites.map((site) =>
      countField(
        ['sabotage', site],
        `attempts at ${targetName(site)}, each for ${INITIATIVE.sabotage} initiative and a platoon`,
        most,
      ),
    ),
  };
}

/** It gives away no force and no perk, which are secret until the battle is fought: all units that could fight are offered. */
export function resultRequest(week: Week, briefing: Briefing): Request {
  const { battle, mission, support, cargo = 0 } = briefing;
  const ableOf = (side: Side): Unit[] =>
    rosterOf(week.state, side).filter(({ id }) => week.scouts.has(id) || !week.whyUnfit(side, id));
  const [rebels, able] = [ableOf('rebels'), SIDES.flatMap(ableOf)];
  const number = (key: string, label: string, most?: number): Field =>
    countField([battle, ...key.split('.')], label, most);
  const units = (key: string, label: string, among: readonly Unit[]): Field =>
    optional({ type: 'choices', path: [battle, key], label, choices: unitChoices(week, among) });
  const wrecks = (key: string, label: string, among: readonly Unit[]): Field =>
    optional(
      { type: 'choices', path: [battle, key], label, choices: unitChoices(week, among), subset: true },
      { path: [battle, 'destroyed'], is: idsOf(among) },
    );
  // What moves nothing under these rules, or is unlikely to have happened, is asked only on request.
  const askedIf = (matters: boolean, field: Field): Field => (matters ? optional(field) : onRequest(field));
  const repair = ({ id }: Unit): Field => {
    const label = `the weeks of repair for ${unitName(week.setup, id)}, if not the usual`;
    const when = { path: [battle], among: ['damaged', 'withdrawn', 'salvage'], is: [id] };
    return onRequest(countField([battle, 'repairs', id], label, MOST_REPAIR_WEEKS), when);
  };
  const onWorld = rosterOf(week.state, 'rebels').filter(({ transit }) => transit === 0);
  const machines = able.filter(({ model }) => model.type !== 'infantry');
  const { rules } = week;
  const mayCome = (kind: Tank): boolean => !support?.faces.length || support.arrivals.some(({ tank }) => tank === kind);
  const tally = tallyOf(mission);
  const most = briefing.standing ?? sum(briefing.buildings ?? []);
  const winner = `the winner${isChase(briefing) ? ', which is the Rebels if they got away' : ''}`;
  const fields: (Field | false | undefined)[] = [
    { type: 'choice', path: [battle, 'winner'], label: winner, choices: choicesOf([...SIDES, 'draw']) },
    tally && number(tally, tally === 'damage' ? 'the CF that the target lost' : 'the buildings destroyed', most),
    mission === 'palace' && number('held-turns', 'the most turns in a row for which Rebel infantry held it'),
    isChase(briefing) && cargo > 0 && number('cargo-lost', 'the tons of cargo lost', cargo),
    mission === 'emergency-evacuation' && units('left-behind', 'the Rebel units that missed the lift-off', onWorld),
    askedIf(rules['own-losses'] === 'damaged', units('damaged', 'the units that were hit but fought on', able)),
    units('withdrawn', 'the units that were forced to withdraw', able),
    units('destroyed', 'the units that were destroyed', able),
    wrecks('captured', 'the destroyed Rebel units whose crews were on the board at the end', rebels),
    wrecks('salvage', 'the destroyed units that the winner recovers', machines),
    ...able.map(repair),
    onRequest(reportField(battle)),
    support && askedIf(mayCome('po'), number('support.po', 'the Po tanks of Divisional Support that were beaten')),
    support?.behemothsFrom !== undefined &&
      askedIf(mayCome('behemoth'), number('support.behemoth', 'the Behemoths of Divisional Support that were beaten')),
    ...(battle === OPERATION
      ? []
      : [
          askedIf(
            rules['infantry-scores'] || rules['uprising-stays'],
            number('uprising-lost', 'the platoons of an Uprising that were beaten', 6 + UPRISING_BONUS),
          ),
          optional({
            type: 'yes-no',
            path: [battle, 'go-on'],
            label: 'whether the Rebels go on, if they have not said so yet',
          }),
        ]),
  ];
  const what = `the result of battle ${battle}, ${missionName(mission)}`;
  return { who: 'umpire', what, under: ['battles'], fields: fields.filter((field) => typeof field === 'object') };
}
