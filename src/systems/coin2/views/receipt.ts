import { type Block, heading, list, paragraph } from '../../../core/document';
import type { Position } from '../../../core/turn';
import { counted, listed } from '../../../core/words';
import type { Event } from '../events';
import { ALL, ALL_PASS, type OrangeOrders, type Orders, type Redeployment, type RedOrders } from '../orders/types';
import { resolve } from '../resolve';
import { fellShort, loadedDice } from '../rules/blame';
import { type Setup, type Side, sideName, unitIds } from '../rules/setup';
import { NO_UMPIRE } from '../rules/umpiring/umpire';
import { DIE, isPropagandaDue } from '../rules/values';
import type { Coin2 } from '../types';
import { forecastText } from './battle';
import { cutOff, orderBlocks } from './report';
import { firstOf, ofType, scenesOf } from './story';
import { Teller } from './tell';
import { agree, battleTitle, cite, spaceName } from './words';

/** The turn against an enemy who passes and keeps its MUs as they are, with every die showing `face`. */
function dryRun({ setup, state }: Position<Coin2>, side: Side, own: Orders[Side], face: number): Event[] {
  const sealed: Orders = { ...ALL_PASS, red: { operations: [], activate: 'active' }, [side]: own };
  const { red, orange } = sealed;
  const now = (choice: Redeployment | undefined): Redeployment | undefined => (choice === 'later' ? undefined : choice);
  const commit = new Map([...(orange.commit ?? [])].filter(([, amount]) => amount !== 'later'));
  const orders = {
    red: { ...red, redeploy: now(red.redeploy) },
    orange: { ...orange, commit, redeploy: now(orange.redeploy) },
  };
  return resolve({ setup: { ...setup, asksAboutBattles: false }, state, orders, umpire: NO_UMPIRE }, loadedDice(face))
    .events;
}

function warningOf(teller: Teller, side: Side, events: readonly Event[], event: Event): string | undefined {
  switch (event.type) {
    case 'skipped': {
      const failed = ofType(events, 'passed').some(({ order }) => order === event.order);
      return `${teller.order(event.order)} would ${failed ? 'fail and become a PASS' : 'run only in part'}. ${teller.sentence(event)}`;
    }
    case 'moved':
      return fellShort(event) ? teller.sentence(event) : undefined;
    case 'searched':
      return event.sp < event.per ? teller.sentence(event) : undefined;
    case 'lapsed':
      // RED must not take the dry run's silent enemy for word of ORANGE's real `commit`.
      return event.missing === 'active-ifs'
        ? `The ${battleTitle(teller.setup, event)} would find every IF UNDERGROUND. Unless ORANGE commits some, it lapses with no refund${cite('D6', 'D8')}.`
        : teller.sentence(event);
    case 'choice-ignored':
      return event.side === side ? teller.sentence(event) : undefined;
    case 'activated':
      return side === 'red' && event.unpaid.length > 0
        ? `RED could pay the upkeep of only ${counted(event.paid.length, 'MU')}, so ${listed(event.unpaid)} would be INACTIVE next turn.`
        : undefined;
    case 'stood-down':
      return side === 'red' && event.paid.length > 0
        ? `${listed(event.paid)} would be paid for and still stand down, as ${agree(event.paid.length, 'they', 'it')} would end the Redeployment without a Convoy${cite('J5')}.`
        : undefined;
    default:
      return undefined;
  }
}

/** `runs` has a dry run for each face of the die, or just one. A warning that only some give names their rolls. */
function warningsOf(setup: Setup, side: Side, runs: readonly (readonly Event[])[]): string[] {
  const found = new Map<string, { text: string; faces: Set<number> }>();
  runs.forEach((events, index) => {
    const teller = new Teller(setup, events);
    for (const event of events) {
      const text = warningOf(teller, side, events, event);
      if (text === undefined) continue;
      // One cause is one warning, though its numbers differ from roll to roll.
      const key = event.type === 'skipped' ? [event.order, event.reason, event.space, event.unit].join() : text;
      const warning = found.get(key) ?? { text, faces: new Set() };
      found.set(key, warning);
      warning.faces.add(index + 1);
    }
  });
  return [...found.values()].map(({ text, faces }) =>
    faces.size === runs.length ? text : `If an AIRSTRIKE rolls ${listed([...faces].map(String), 'or')}: ${text}`,
  );
}

function redeployText(setup: Setup, side: Side, redeploy: Redeployment | undefined): string[] {
  if (redeploy === 'later') return ['Redeployment: to be chosen in mid-turn.'];
  const who = (key: number): string => (side === 'red' ? setup.units[key].id : `IFs from ${setup.spaces[key].name}`);
  const moves = [...(redeploy ?? [])].map(([key, to]) => `${who(key)} to ${setup.spaces[to].name}`);
  return moves.length > 0 ? [`Redeployment: ${listed(moves)}.`] : [];
}

function activateText(setup: Setup, { activate }: RedOrders): string {
  if (activate === 'all') return 'ACTIVATE: every MU, in campaign order.';
  if (activate === 'active') return 'ACTIVATE: the MUs that are ACTIVE now, in campaign order.';
  return activate.length === 0 ? 'ACTIVATE: no MU.' : `ACTIVATE, by priority: ${listed(unitIds(setup, activate))}.`;
}

function commitText(setup: Setup, { commit }: OrangeOrders): string[] {
  return [...(commit ?? [])].map(([space, amount]) => {
    const who =
      amount === 'later'
        ? 'UNDERGROUND IFs to be chosen in mid-turn'
        : amount === ALL
          ? 'every UNDERGROUND IF'
          : counted(amount, 'UNDERGROUND IF');
    return `If ${setup.spaces[space].name} is assaulted, commit ${who}.`;
  });
}

/** What is certain of the dry run, in sentences: nothing that a die decides. */
function outlook(teller: Teller, side: Side, events: readonly Event[]): string[] {
  return events.flatMap((event) => {
    if (event.type === 'battle') {
      const { sides, result } = event;
      const forces = `RED ${sides.redSp} SP and ORANGE ${sides.orangeSp} SP, row ${result.ratio}`;
      return `${battleTitle(teller.setup, event)}: ${forces}. ${forecastText(event)}`;
    }
    const own = (event.type === 'rp' || (event.type === 'moved' && event.by === 'redeployment')) && event.side === side;
    const upkeep = side === 'red' && (event.type === 'activated' || event.type === 'stood-down');
    return own || upkeep || event.type === 'ended' ? (teller.sentence(event) ?? []) : [];
  });
}

function section(title: string, lines: readonly string[]): Block[] {
  return lines.length > 0 ? [heading(title, 3), list(lines)] : [];
}

export function receipt(
  position: Position<Coin2>,
  side: Side,
  own: Orders[Side],
): { blocks: Block[]; warnings: string[] } {
  const { setup, state } = position;
  const events = dryRun(position, side, own, 1);
  const teller = new Teller(setup, events);
  const strikes = ofType(events, 'airstrike').map(({ space }) => spaceName(setup, space));
  const runs = [events];
  for (let face = 2; face <= DIE && strikes.length > 0; face++) runs.push(dryRun(position, side, own, face));
  const warnings = warningsOf(setup, side, runs);
  const redeploy = redeployText(setup, side, own.redeploy);
  if (redeploy.length > 0 && !isPropagandaDue(setup.rules, state.turn)) {
    warnings.push('No Propaganda Turn follows this turn, so redeploy has no effect.');
  }
  if (own.surrender) warnings.push(`${sideName(side)} surrenders: the campaign ends before any operation runs.`);
  const orders = { ...ALL_PASS, [side]: own };
  const phases = scenesOf(events)
    .filter(({ head }) => head?.type === 'order' && head.side === side)
    .flatMap((scene) =>
      orderBlocks(teller, { orders }, { ...scene, events: scene.events.filter(({ type }) => type !== 'airstrike') }),
    );
  const battles = events.findIndex((event) => event.type === 'step' && event.step === 'battles');
  const later = outlook(teller, side, battles < 0 ? [firstOf(events, 'ended') ?? []].flat() : events.slice(battles));
  const assumption =
    strikes.length > 0
      ? ` No die is rolled here: the AIRSTRIKE on ${listed(strikes)} counts as killing 1 IF, the least it can. Ahead of a battle fought by hand, it kills none${cite('H9')}.`
      : '';
  const blocks = [
    paragraph(
      `${sideName(side)} starts with ${state.rp[side]} RP. This is what its orders would do if the enemy passed.${assumption}`,
    ),
    ...phases,
    ...cutOff(setup, orders, events),
    ...section('Standing choices', [
      ...('activate' in own ? [activateText(setup, own)] : commitText(setup, own)),
      ...redeploy,
    ]),
    ...section('After the phases', later),
  ];
  return { blocks, warnings };
}
