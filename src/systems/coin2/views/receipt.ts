import { paragraph, section } from '../../../core/document';
import { firstOf, ofType } from '../../../core/events';
import type { Receipt } from '../../../core/system';
import type { Position } from '../../../core/turn';
import { listed } from '../../../core/words';
import type { Event } from '../events';
import { hiddenIfs } from '../orders/terms';
import { ALL_PASS, type OrangeOrders, type Orders, type Redeployment, type RedOrders } from '../orders/types';
import { preview } from '../resolve';
import { unitIds } from '../rules/position';
import { isStrike } from '../rules/strikes';
import { isPropagandaDue, NONE, type Side, sideName } from '../rules/values';
import type { Coin2, Setup, State } from '../types';
import { forecastText } from './battle';
import { Narrator } from './narrator';
import { cutOff, orderBlocks } from './report';
import { episodesOf } from './story';
import { warningsOf } from './warnings';
import { battleTitle, cite, spaceName } from './words';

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
    const who = amount === 'later' ? 'UNDERGROUND IFs to be chosen in mid-turn' : hiddenIfs(amount);
    return `If ${setup.spaces[space].name} is assaulted, commit ${who}.`;
  });
}

/** What is certain of the preview, in sentences: nothing that a die decides. */
function outlook(narrator: Narrator, side: Side, events: readonly Event[]): string[] {
  return events.flatMap((event) => {
    if (event.type === 'battle') {
      const { sides, result } = event;
      const forces = `RED ${sides.redSp} SP and ORANGE ${sides.orangeSp} SP, row ${result.ratio}`;
      return `${battleTitle(narrator.setup, event)}: ${forces}. ${forecastText(event)}`;
    }
    const own = (event.type === 'rp' || (event.type === 'moved' && event.by === 'redeployment')) && event.side === side;
    const upkeep = side === 'red' && (event.type === 'activated' || event.type === 'stood-down');
    return own || upkeep || event.type === 'ended' ? (narrator.sentence(event) ?? []) : [];
  });
}

/** Who is INACTIVE next turn, whether for want of upkeep or of a Convoy. */
function idleText({ setup, state }: Position<Coin2>, next: State): string[] {
  if (next.result) return [];
  const idle = next.units.flatMap(({ at, active }, unit) => (at === NONE || active ? [] : unit));
  if (idle.length === 0) return ['No MU will be INACTIVE next turn.'];
  return [true, false].flatMap((wasActive) => {
    const some = idle.filter((unit) => state.units[unit].active === wasActive);
    return some.length > 0 ? `${listed(unitIds(setup, some))} will ${wasActive ? 'go' : 'stay'} INACTIVE.` : [];
  });
}

/** ACTIVATE `active` never wakes an MU, which a newcomer does not expect. */
function forgottenMus(
  { setup, state }: Position<Coin2>,
  { activate }: RedOrders,
  events: readonly Event[],
  next: State,
): string[] {
  const idle = next.units.flatMap(({ at }, unit) => (at === NONE || state.units[unit].active ? [] : unit));
  const canPay =
    ofType(events, 'activated').every(({ unpaid }) => unpaid.length === 0) && next.rp.red >= setup.rules.costs.activate;
  if (activate !== 'active' || idle.length === 0 || !canPay || next.result) return [];
  return [
    `These orders do not wake ${listed(unitIds(setup, idle), 'or')}, though RED has RP left. An INACTIVE MU wakes only when it is paid for: change the ACTIVATE order to "ACTIVATE all", or list the MUs.`,
  ];
}

export function receipt(position: Position<Coin2>, side: Side, own: Orders[Side]): Receipt {
  const { setup, state } = position;
  const { state: next, events } = preview(position, side, own);
  const narrator = new Narrator(setup, events);
  const strikes = events.filter(isStrike).map(({ space }) => spaceName(setup, space));
  const warnings = warningsOf(position, side, own);
  if ('activate' in own) warnings.push(...forgottenMus(position, own, events, next));
  const redeploy = redeployText(setup, side, own.redeploy);
  if (redeploy.length > 0 && !isPropagandaDue(setup.rules, state.turn)) {
    warnings.push('No Propaganda Turn follows this turn, so redeploy has no effect.');
  }
  if (own.surrender) warnings.push(`${sideName(side)} surrenders: the campaign ends before any operation runs.`);
  const orders = { ...ALL_PASS, [side]: own };
  const phases = episodesOf(events)
    .filter(({ head }) => head?.type === 'order' && head.side === side)
    .flatMap((episode) =>
      orderBlocks(narrator, orders, { ...episode, events: episode.events.filter((event) => !isStrike(event)) }),
    );
  const battles = events.findIndex((event) => event.type === 'step' && event.step === 'battles');
  const later = outlook(narrator, side, battles < 0 ? [firstOf(events, 'ended') ?? []].flat() : events.slice(battles));
  const assumption =
    strikes.length > 0
      ? ` No die is rolled here: the AIRSTRIKE on ${listed(strikes)} counts as killing 1 IF, the least it can. Ahead of a battle fought by hand, it kills none${cite('H9')}.`
      : '';
  const idle = side === 'red' ? idleText(position, next) : [];
  const standing = 'activate' in own ? [activateText(setup, own)] : commitText(setup, own);
  const blocks = [
    paragraph(
      `${sideName(side)} starts with ${state.rp[side]} RP. This is what its orders would do if the enemy passed.${assumption}`,
    ),
    ...phases,
    ...cutOff(setup, orders, events),
    ...section('Standing choices', [...standing, ...redeploy], 3),
    ...section('After the phases', [...later, ...idle], 3),
  ];
  return { blocks, warnings, outlook: [...outlook(narrator, side, ofType(events, 'battle')), ...idle] };
}
