import { sum } from '../../../core/collections';
import { type Block, list, table } from '../../../core/document';
import { counted, listed } from '../../../core/words';
import type { Arrival, Briefing, Placing, Side, Site, Skills, Support } from '../events';
import { classOf } from '../rules/casualties';
import { isSite } from '../rules/missions';
import {
  ALERT,
  CULL,
  INSURRECTION,
  MINE_BOUNTY,
  OPERATION,
  PARK_SHEETS,
  SEARCH,
  SUPPORT,
  TANKS,
  TARGETS,
  UPRISING_BONUS,
} from '../rules/values';
import type { Model, Setup } from '../types';
import { cite, credits, targetName, unitLabel } from './words';

const LOST_WITH: Partial<Record<Site, string>> = {
  starport: 'the Garrison loses Air Superiority',
  'geothermal-plant': "the Garrison's Elastic Defense comes a turn later, and Divisional Support sends no Behemoths",
  'pr-building': 'training gives one more free platoon',
};

/** What destroying a site brings. */
export function reward(site: Site): string {
  if (site === 'mines') return `${credits(MINE_BOUNTY)} a building`;
  if (site === 'palace') return `nothing, as it must be held; an attack takes ${INSURRECTION.initiative} initiative`;
  return `${TARGETS[site].initiative} initiative; ${LOST_WITH[site]}`;
}

function siteTerms(site: Site, standing = 0): string[] {
  if (site === 'palace') {
    return [
      `The Palace, in the southern ranges, is one building with ${standing} CF standing. It must not be destroyed.`,
      `The Rebels win the campaign if their infantry enters it and keeps it from the Garrison for ${INSURRECTION.turns} turns in a row.`,
    ];
  }
  const ground: Record<typeof site, string> = {
    starport: `The Starport is hardened buildings with ${standing} CF standing in all.`,
    'geothermal-plant': `The Geothermal Plant is a light building with ${standing} CF standing.`,
    'pr-building': `The PR Building, in downtown Sindh, has ${standing} CF standing.`,
    mines: `The Mines, in the northern mountains, are ${counted(standing, 'building')} of ${TARGETS.mines.size} CF.`,
  };
  return [ground[site], `Destroying ${targetName(site)} gives the Rebels ${reward(site)}.`];
}

function stakes({ cargo, form }: Briefing): string[] {
  if (cargo === undefined) return [];
  const initiative =
    form === 'flee'
      ? `Fleeing costs them ${-SEARCH.withdrew} initiative, however it ends.`
      : `They gain ${SEARCH.won} initiative if they win, and lose ${-SEARCH.withdrew} if they withdraw.`;
  return [`The Rebels' ${counted(cargo, 'ton')} of cargo are at stake. ${initiative}`];
}

/** The mission as both sides know it. */
export function terms(briefing: Briefing): string[] {
  const light = briefing.battle === OPERATION ? [] : [`The Rebels attack by ${briefing.night ? 'night' : 'day'}.`];
  return [...missionTerms(briefing), ...light];
}

function missionTerms(briefing: Briefing): string[] {
  const { mission, form, cargo = 0, buildings = [], evacuation } = briefing;
  const chase = 'A chase. The Rebels move their equipment by the cargo carrier rules.';
  if (isSite(mission)) return siteTerms(mission, briefing.standing);
  if (mission === 'search-and-destroy') {
    return [form === 'flee' ? chase : 'A stand-up fight in the wilderness.', ...stakes(briefing)];
  }
  if (mission === 'cull-the-unrest') {
    return [
      `Nominate ${sum(buildings)} buildings of ${CULL.cf} CF (2d6: ${buildings.join(' + ')}). Each one destroyed costs the Rebels ${-CULL.perBuilding} initiative.`,
      'Platoons raised on Yunnah set up in the buildings. The other Rebel units come by Elastic Defense.',
    ];
  }
  if (evacuation) {
    return [
      chase,
      `They make for ${counted(evacuation.ships, 'drop ship')} on the far board, contracted for ${evacuation.tons} tons, of which ${cargo} are cargo${cite('dropship-tons')}.`,
      'The Garrison keeps whatever misses the lift-off, and the campaign ends.',
    ];
  }
  if (form === 'defend')
    return ['The Garrison sets up on its half of the board, and some of its units may be caught unready.'];
  return [
    'A stand-up fight. The Garrison brings every unit and gives up Divisional Support.',
    'The Rebels set up on their half of the board, and may hide half of their units there.',
    ...stakes(briefing),
  ];
}

export function supportTerms(support: Support | undefined): string[] {
  if (!support) return [];
  const { from, behemothsFrom, faces } = support;
  const upgrade = behemothsFrom
    ? `from turn ${behemothsFrom} it is a Behemoth`
    : 'no Behemoths come, as the Geothermal Plant is destroyed';
  const rolls =
    faces.length > 0
      ? `The umpire holds the rolls up to turn ${from + faces.length - 1}${cite('support-rolled-to')}; later ones are made at the table.`
      : 'Roll at the table.';
  return [
    `Divisional Support: on each turn from turn ${from}, a d6 roll of ${SUPPORT.needs} brings a 4/5 ${TANKS.po.name} to the Garrison's edge, under forced withdrawal; ${upgrade}. ${rolls}`,
  ];
}

export function supportRolls(support: Support | undefined): string[] {
  if (!support?.faces.length) return [];
  const tanks = listed(support.arrivals.map(({ turn, tank }) => `a ${TANKS[tank].name} on turn ${turn}`));
  return [
    `Divisional Support rolls from turn ${support.from}: ${support.faces.join(' ')}. That brings ${tanks || 'no tank'}.`,
  ];
}

function rebelNotes({
  hotDrop,
  artillery,
  uprising,
  mayHide,
  rebels,
  battle,
}: Briefing): (string | false | undefined)[] {
  return [
    /^strike-[^1]/.test(battle) && 'No ammunition counts as spent in the earlier strikes of this week.',
    hotDrop && 'They may use the hot drop rules.',
    artillery &&
      'Rebel Artillery: a 4/7 battery of 3 Arrow IV launchers with cluster rounds, 10 maps away. A spotting roll of 2 or 3 ends its fire for this battle.',
    uprising &&
      `Uprising: ${uprising.platoons} (d6: ${uprising.roll}, + ${UPRISING_BONUS}) 4/7 XCF rifle foot platoons set up hidden at the target, after the Garrison has deployed.`,
    mayHide !== undefined &&
      `They may hide ${mayHide} of their ${counted(rebels.length, 'unit')}${cite('hidden-half')}.`,
  ];
}

function garrisonNotes({ form, informed, allowance, revealed, garrison }: Briefing): (string | false | undefined)[] {
  const away = informed ? 'sets up hidden, thanks to the informant' : 'is away, and comes by Elastic Defense';
  const wakes = informed ? 'may start up in any end phase' : `starts up on ${ALERT.wakes}+ in an end phase`;
  return [
    form === 'defend' &&
      `Once the Garrison has deployed, the umpire gives a d6 for each unit. On a ${ALERT.elastic} it ${away}. On a ${ALERT.shutdown} it is shut down, and ${wakes}.`,
    allowance !== undefined &&
      `The informant lets extra units hide on the Garrison's half: up to the guards' ${allowance} tons, or any one unit. Within that, it may swap them at the table.`,
    (form === 'defend' || garrison.some(({ arrival }) => arrival)) &&
      'A guard of another target that has yet to arrive may instead stay in an Artillery Park.',
    revealed !== undefined &&
      `Once the Rebels have deployed, the informant reveals ${counted(revealed, 'hidden unit')} (a d6) of the Garrison's choice.`,
  ];
}

function arrivalSum({ turn, sum: parts }: Arrival): string {
  if (!parts) return `turn ${turn}, on the low-altitude map`;
  const { base, mp, slow, jump, blackout } = parts;
  const speed = slow ? `(${mp} MP - ${slow})` : jump ? `(${mp} MP + ${jump} jump)` : `${mp} MP`;
  const floor = base - mp + slow - jump < 1 ? ', at least 1' : '';
  const late = blackout ? `, + ${blackout} for the Geothermal Plant` : '';
  return `turn ${turn}: ${base} - ${speed}${floor}${late}`;
}

function start({ start: kind, arrival, alert, halfFuel }: Placing): string {
  const words = {
    board: 'on the board',
    hidden: 'hidden',
    elastic: arrival && `arrives ${arrivalSum(arrival)}`,
    park: `in an Artillery Park, ${PARK_SHEETS} map sheets away`,
    shutdown: 'shut down',
    buildings: 'in the buildings',
  };
  return `${alert ? `rolled ${alert}; ` : ''}${words[kind]}${halfFuel ? ', with half fuel' : ''}`;
}

export function modelLine(model: Model): string {
  if (model.weapon) return `${model.name} (28 men with XCF gear, no anti-mech skill)`;
  return `${model.name} (${model.tons} t ${model.type === 'infantry' ? '' : `${classOf(model)} `}${model.type})`;
}

export const SKILLS_HEADING = 'Gunnery/piloting';

/** Infantry pilots nothing. */
export function skillsText(model: Model, { gunnery, piloting }: Skills): string {
  return `${gunnery}/${model.type === 'infantry' ? '-' : piloting}`;
}

/** One side's part of a set-up sheet. */
export function forceSheet(setup: Setup, briefing: Briefing, side: Side): Block[] {
  const notes = side === 'rebels' ? rebelNotes(briefing) : garrisonNotes(briefing);
  const rows = briefing[side].map((placing) => {
    const model = setup.models.find(placing.model) as Model;
    return [unitLabel(setup, placing.unit), modelLine(model), skillsText(model, placing), start(placing)];
  });
  return [
    table(['Unit', 'Model', SKILLS_HEADING, 'Starts'], rows),
    list(notes.filter((note) => typeof note === 'string')),
  ];
}
