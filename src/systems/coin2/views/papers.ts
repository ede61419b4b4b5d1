import {
  type Block,
  heading,
  linked,
  list,
  paragraph,
  section,
  strong,
  type Text,
  table,
} from '../../../core/document';
import { firstOf } from '../../../core/events';
import type { Paper } from '../../../core/system';
import { timed } from '../../../core/times';
import type { Outcome, TurnInput } from '../../../core/turn';
import { capitalised, counted, listed } from '../../../core/words';
import type { EventOf } from '../events';
import { type Traits, traitsOf } from '../rules/battles/kinds';
import { ROE } from '../rules/umpiring/umpire';
import { type Rules, SIDES, type Side, sideName } from '../rules/values';
import type { Coin2, Setup } from '../types';
import { awaitedText, forecastText, matchupLines, scenarioText } from './battle';
import { equipmentOfIfs } from './if-kits';
import { episodesOf } from './story';
import { battleTitle, cite, ifsText, spaceInfo, spaceName, vehiclesText } from './words';

type BattleEvent = EventOf<'battle'>;
type ScenarioEvent = EventOf<'scenario'>;

const TIME_LIMIT = '90 to 120 minutes';
const INACTIVE_SUPPLY = 20;

const OBJECTIVES: Record<Traits['stake'], Record<Side, string>> = {
  nothing: { red: 'Destroy as many IFs as possible.', orange: 'Survive. Neither side can win or lose an ASSAULT.' },
  outposts: {
    red: "Hold the camps, outposts and static objectives, and destroy ORANGE's forces.",
    orange: "Take the camps, outposts and static objectives, and destroy RED's forces.",
  },
  patrol: {
    red: 'Patrol to each of four objectives, clear it and hold it for 5 minutes.',
    orange: 'Inflict casualties on the patrol.',
  },
  convoy: { red: 'Bring as many trucks as possible to the exit area.', orange: 'Destroy the Convoy.' },
};

/** What holds in every battle. Only a campaign's first briefing has it. */
function standingRules({ 'by-hand': limits }: Rules): Block[] {
  return [
    ...section("RED's rules of engagement, in this and every later battle", [
      ...Object.values(ROE).map((breach) => `${capitalised(breach)}: -1 on the Propaganda Meter, once a battle.`),
      `Killing civilians: -1 for every ${limits['civilians-per-point']}. Destroying civilian vehicles: -1 for each.`,
      'Mortars may fire on urban areas.',
    ]),
    ...section('Fair play', [
      'Do not scout with support vehicles. A side that does loses them for the rest of the campaign.',
      'Do not block a bridge by destroying your own vehicles on it. A side that does loses further vehicles after the battle.',
    ]),
  ];
}

function stakes({ 'by-hand': limits, income }: Rules, battle: BattleEvent): string[] {
  const { stake } = traitsOf(battle);
  const lines = [
    'An MU keeps SP in proportion to the strength it has left. A vehicle with engine damage is lost unless, at the end, it is under tow by a recovery vehicle or within 1 km of a working CO vehicle.',
    `An IF that loses ${limits['if-eliminated']}% or more of its strength is eliminated.`,
  ];
  if (stake === 'outposts') {
    lines.push(
      "If the outposts are taken, RED's losses are doubled. If RED abandons them, it loses twice the simulated SP and ORANGE nothing.",
    );
  }
  if (stake === 'convoy') {
    lines.push(
      `With ${limits['trucks-depleted']}% of the trucks lost or short of the exit, ORANGE succeeds: the Convoy is depleted, or destroyed if depleted already, for ${income['convoy-depleted']} RP. With ${limits['trucks-destroyed']}% it is destroyed, for ${income['convoy-destroyed']} RP.`,
    );
  }
  if (stake !== 'nothing')
    lines.push(
      'If ORANGE fails, it loses one more IF, of the lowest level. If it succeeds and RED fails, the meter falls by 1.',
    );
  return lines;
}

function redBlocks(
  setup: Setup,
  { sides, space }: BattleEvent,
  { units, heldBack, airstrikes }: ScenarioEvent,
): Block[] {
  const rows = units.map(({ id, sp, percent, active }) => {
    const name = setup.unitNames.nameOf(id);
    const state = active
      ? 'ACTIVE'
      : `INACTIVE: ${INACTIVE_SUPPLY}% fuel and ammunition, dug in with emplacements and bunkers`;
    return [name === id ? id : `${id}, ${name}`, `${percent}%`, sp, state];
  });
  const convoy = `${sides.depleted ? 'depleted ' : ''}Convoy ${sides.convoy}`;
  const oppose = spaceInfo(setup, space).kind === 'province' ? '; after the battle the province is OPPOSE' : '';
  return [
    heading("RED's forces"),
    ...(rows.length > 0 ? [table(['MU', 'Strength', 'SP', 'Status'], rows)] : []),
    list([
      ...units.flatMap(({ id, vehicles }) => (vehicles ? `${id} fields ${vehiclesText(vehicles)}.` : [])),
      ...(sides.convoy ? [`The trucks of ${convoy}${units.length === 0 ? ', with no escort' : ''}.`] : []),
      ...heldBack.map((id) => `${id} is held back.`),
      ...(airstrikes > 0 ? [`${counted(airstrikes, 'airstrike')}${oppose}${cite('H9')}.`] : []),
    ]),
  ];
}

function orangeBlocks(battle: BattleEvent, scenario: ScenarioEvent): Block[] {
  const defending = battle.attacker === 'red';
  let mix = 'The types are in proportion to the IFs that defend.';
  if (!defending)
    mix = scenario.chosen
      ? 'ORANGE chose the types.'
      : 'These are the strongest; ORANGE may ask the umpire for another mix.';
  return [
    heading("ORANGE's forces"),
    paragraph(`${scenarioText(battle, { ...scenario, heldBack: [], airstrikes: 0 })} ${mix} Between them they have:`),
    list(equipmentOfIfs(scenario.ifs, defending)),
    paragraph("Those marked ^ may deploy anywhere but around RED's camps, compounds and outposts. IFs have no medics."),
  ];
}

/** The forces for a host who cannot field them all. */
function scaledBlocks({ attacker }: BattleEvent, { scaled, units }: ScenarioEvent): Block[] {
  if (!scaled) return [];
  const { multiplier, vehicles, ifs } = scaled;
  const fielded = units.map(({ id }) => {
    const some = vehicles[id];
    return some
      ? `${id} fields ${vehiclesText(some)}.`
      : `${id} fields 1 in ${multiplier} of its vehicles, and the others count as left.`;
  });
  return [
    heading(`Scaled list, with a multiplier of ${multiplier}`),
    paragraph(
      `If the full forces are too large to host, field these. Report only what they lose, and both sides' losses are then multiplied by ${multiplier}.`,
    ),
    list(fielded),
    paragraph(`ORANGE fields ${ifsText(ifs)}, with:`),
    list(equipmentOfIfs(ifs, attacker === 'red')),
  ];
}

function scheduleLines({ umpire }: TurnInput<Coin2>, { battle }: BattleEvent): Text[] {
  const { time, host, link } = umpire.schedule.get(battle) ?? {};
  return [
    ...(time ? [[strong('Time:'), ' ', ...timed(time)]] : []),
    ...(host ? [[strong('Host:'), ` ${host}`]] : []),
    ...(link ? [[strong('Link:'), ' ', ...linked(link)]] : []),
  ];
}

/** Why the forces may yet change. */
function doubts(awaited: EventOf<'awaited'>, strikes: readonly string[]): string[] {
  const bombs = `Provisional: AIRSTRIKE ${listed(strikes)} may yet be made in its phase, and change these forces${cite('H9')}.`;
  return [
    ...(awaited.after.length > 0 ? [awaitedText({ ...awaited, need: 'earlier' })] : []),
    ...(strikes.length > 0 ? [bombs] : []),
  ];
}

function briefing(
  input: TurnInput<Coin2>,
  battle: BattleEvent,
  scenario: ScenarioEvent,
  provisos: readonly string[],
  isFirst: boolean,
): Paper {
  const { setup, state, umpire } = input;
  const { stake, pitched } = traitsOf(battle);
  const { terrain } = spaceInfo(setup, battle.space);
  const fades = pitched ? '; then the IFs break contact and fade away' : '';
  const penalties = SIDES.flatMap((side) =>
    [...state.penalties[side], ...umpire.penalties[side]].map((text) => `${sideName(side)}: ${text}`),
  );
  const blocks = [
    ...(provisos.length > 0 ? [paragraph(strong(provisos.join(' ')), ' Do not play it yet.')] : []),
    list([
      ...scheduleLines(input, battle),
      `Place: ${spaceName(setup, battle.space)}, ${terrain} terrain. ${sideName(battle.attacker)} attacks.`,
      `Time limit: ${TIME_LIMIT}${fades}.`,
      ...SIDES.map((side) => `${sideName(side)}'s objective: ${OBJECTIVES[stake][side]}`),
    ]),
    ...redBlocks(setup, battle, scenario),
    ...orangeBlocks(battle, scenario),
    ...scaledBlocks(battle, scenario),
    ...section('Penalties in force', penalties),
    ...(isFirst
      ? standingRules(setup.rules)
      : [paragraph("RED's rules of engagement and fair play are as in the first briefing.")]),
    ...section('What is at stake', stakes(setup.rules, battle)),
    heading('If it is not played in time'),
    list([
      ...matchupLines(setup, battle),
      forecastText(battle) +
        (scenario.airstrikes > 0 ? ' The AIRSTRIKE would be rolled first, and may change that.' : ''),
    ]),
  ];
  const title = `Briefing for battle ${battle.battle} of turn ${state.turn}: ${battleTitle(setup, battle)}`;
  return { name: battle.battle, document: { title, blocks } };
}

/** A briefing for each battle that waits to be fought by hand. */
export function papers(input: TurnInput<Coin2>, { events }: Outcome<Coin2>): Paper[] {
  const strikes = firstOf(events, 'phases-provisional')?.strikes ?? [];
  const waiting = episodesOf(events).flatMap(({ head, events: own }) => {
    const [scenario, awaited] = [firstOf(own, 'scenario'), firstOf(own, 'awaited')];
    return head?.type === 'battle' && scenario && awaited ? { head, scenario, awaited } : [];
  });
  // The first battle keeps the standing rules once it is settled, so that the other briefings do not change.
  const first = input.isBriefed ? undefined : firstOf(events, 'scenario');
  return waiting.map(({ head, scenario, awaited }) =>
    briefing(input, head, scenario, doubts(awaited, strikes), scenario === first),
  );
}
