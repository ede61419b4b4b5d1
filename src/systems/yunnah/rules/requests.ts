import { idsOf } from '../../../core/names';
import { sum } from '../../../core/numbers';
import { type Choice, choicesNamed, choicesOf, countField, type Field, type Request } from '../../../core/requests';
import { listed } from '../../../core/words';
import type { Briefing, Operation, Site } from '../events';
import { affordsPerk, whyNoHotDrop, whyNoStrike, whyNotTarget } from '../orders/attack';
import type { Position, Strike, Unit } from '../types';
import { targetName, unitName } from '../views/words';
import { isChase, missionName, tallyOf } from './missions';
import { rosterOf } from './position';
import { ALL, INITIATIVE, OPERATION, SIDES, SITES, UPRISING_BONUS } from './values';
import type { Week } from './week';

const PERK_PRICE = `for ${INITIATIVE.perk} initiative`;

function unitChoices({ setup }: Position, units: readonly Unit[]): Choice[] {
  return choicesNamed(idsOf(units), (id) => unitName(setup, id));
}

/** `ordered` is the attack in the Rebels' orders. What is owed reads the same whoever has scouted. */
export function strikeRequest(week: Week, strike: string, ordered?: Strike): Request {
  const targets = [...SITES, 'garrison' as const].filter((target) => !whyNotTarget(week, target));
  const yesOrNo = (key: string, label: string, isOpen = true): Field[] =>
    isOpen ? [{ type: 'yes-no', path: [strike, key], label, optional: true }] : [];
  const units = unitChoices(week, week.fit('rebels'));
  const words: Choice[] = [{ value: 'none', label: 'no attack' }];
  if (ordered && !whyNoStrike(week, ordered)) words.push({ value: 'as-ordered', label: 'the attack in the orders' });
  return {
    who: 'rebels',
    what: `a choice of target for ${strike}`,
    under: ['strikes'],
    instead: { path: [strike], choices: words },
    fields: [
      { type: 'choice', path: [strike, 'target'], label: 'the target', choices: choicesOf(targets) },
      {
        type: 'choices',
        path: [strike, 'units'],
        label: 'the units, if not all',
        choices: units,
        none: ALL,
        optional: true,
      },
      ...yesOrNo('night', 'an attack at night'),
      ...yesOrNo('artillery', `artillery, ${PERK_PRICE}`, affordsPerk(week)),
      ...yesOrNo('uprising', `an Uprising, ${PERK_PRICE}`, affordsPerk(week)),
      ...yesOrNo('hot-drop', 'a hot drop', !whyNoHotDrop(week)),
      ...yesOrNo('go-on', 'going on to another target afterwards'),
    ],
  };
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
  const able = week.state.units.filter((unit) => week.scouts.has(unit.id) || !week.whyUnfit(unit.side, unit.id));
  const rebels = able.filter(({ side }) => side === 'rebels');
  const number = (key: string, label: string, most: number | undefined, optional = true): Field => {
    return { type: 'number', path: [battle, ...key.split('.')], label, least: 0, most, optional };
  };
  const units = (key: string, label: string, among: readonly Unit[], ofWrecks = false): Field => ({
    type: 'choices',
    path: [battle, key],
    label,
    choices: unitChoices(week, among),
    optional: true,
    ...(ofWrecks && { when: { path: [battle, 'destroyed'], is: idsOf(among) } }),
  });
  const tally = tallyOf(mission);
  const most = briefing.standing ?? sum(briefing.buildings ?? []);
  const winner = `the winner${isChase(briefing) ? ', which is the Rebels if they got away' : ''}`;
  const fields: (Field | false | undefined)[] = [
    { type: 'choice', path: [battle, 'winner'], label: winner, choices: choicesOf([...SIDES, 'draw']) },
    tally && number(tally, tally === 'damage' ? 'the CF that the target lost' : 'the buildings destroyed', most, false),
    mission === 'palace' &&
      number('held-turns', 'the most turns in a row for which Rebel infantry held it', undefined, false),
    isChase(briefing) && cargo > 0 && number('cargo-lost', 'the tons of cargo lost', cargo, false),
    mission === 'emergency-evacuation' &&
      units(
        'left-behind',
        'the Rebel units that missed the lift-off',
        rosterOf(week.state, 'rebels').filter(({ transit }) => transit === 0),
      ),
    week.rules['own-losses'] === 'damaged' && units('damaged', 'the Rebel units that were hit but fought on', rebels),
    units('withdrawn', 'the units that were forced to withdraw', able),
    units('destroyed', 'the units that were destroyed', able),
    units('captured', 'the destroyed Rebel units whose crews were on the board at the end', rebels, true),
    units(
      'salvage',
      'the destroyed units that the winner recovers',
      able.filter(({ model }) => model.type !== 'infantry'),
      true,
    ),
    support && number('support.po', 'the Po tanks of Divisional Support that were beaten', undefined),
    support?.behemothsFrom !== undefined &&
      number('support.behemoth', 'the Behemoths of Divisional Support that were beaten', undefined),
    battle !== OPERATION && number('uprising-lost', 'the platoons of an Uprising that were beaten', 6 + UPRISING_BONUS),
  ];
  const what = `the result of battle ${battle}, ${missionName(mission)}`;
  return { who: 'umpire', what, under: ['battles'], fields: fields.filter((field) => typeof field === 'object') };
}
