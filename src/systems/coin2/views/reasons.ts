import { capitalised, counted, listed } from '../../../core/words';
import type { RulingId } from '../../../generated/coin2-rulings';
import type { EventOf, Hindrance, Reason } from '../events';
import { KIND_NAMES } from '../files/setup';
import { operationOf } from '../orders';
import type { SkipContext } from '../orders/operation';
import { sideName } from '../rules/values';
import type { Setup } from '../types';
import { cite, controlText, ifsText, inSpace, spaceInfo, spaceName } from './words';

const HINDRANCES: Record<Hindrance, { words: string; rulings: RulingId[] }> = {
  origin: { words: 'leaving enemy control', rulings: ['G2'] },
  destination: { words: 'entering enemy control', rulings: ['G2'] },
  mountain: { words: 'mountains', rulings: ['G3'] },
  battle: { words: "the enemy's pending attack", rulings: ['G3', 'G4'] },
};

function pinned({ setup, event, side, unit, there }: SkipContext): string {
  const { enemySp = 0, hindrances = [] } = event.rearguard ?? {};
  const who = side === 'red' ? unit : ifsText(event.ifs ?? {}, 'ACTIVE');
  const counting = side === 'orange' && setup.rules['inactive-mus-pin'] ? '' : 'ACTIVE ';
  const why = `${enemySp} ${counting}enemy SP × ${hindrances.length}, for ${listed(hindrances.map((one) => HINDRANCES[one].words))}`;
  const rulings = cite(...new Set(hindrances.flatMap((one) => HINDRANCES[one].rulings)), side === 'red' ? 'G5' : 'I17');
  return `${who} had to stay ${there}: the rearguard needs ${event.need} SP (${why}) and would have had ${event.have}${rulings}`;
}

function control({ event: { forces } }: SkipContext): string {
  return forces ? `${controlText(forces.control)} as the phase began` : '';
}

function notControlled(told: SkipContext): string {
  const { redSp = 0, orangeSp = 0 } = told.event.forces ?? {};
  const hasIt = told.side === 'red' ? redSp > orangeSp : orangeSp > redSp;
  const detail = hasIt
    ? `, and a phase uses the control that it began with${cite('B1')}`
    : `; RED has ${redSp} ACTIVE SP there and ORANGE ${orangeSp}`;
  return `${sideName(told.side)} needs control of ${told.space}, which was ${control(told)}${detail}`;
}

const SENTENCES: Record<Reason, (told: SkipContext) => string> = {
  'no-rp': ({ event, side, there }) =>
    `it costs ${event.need} RP${event.space ? ` ${there}` : ''}, and ${sideName(side)} has ${event.have}`,
  repeated: ({ space }) => `${space} is listed again, and a space counts once in an operation${cite('A8')}`,
  'once-a-turn': () => 'it has run this turn already, and may run only once',
  'nothing-named': () => 'it names nothing to act on',
  'not-province': ({ setup, event, space }) =>
    `${space} is a ${KIND_NAMES[spaceInfo(setup, event.space ?? '').kind]}, and this needs a province`,
  'not-loc': ({ space }) => `${space} is not a LoC`,
  sanctuary: ({ space }) => `${space} is a sanctuary, which RED never enters or targets${cite('G14')}`,
  'not-controlled': notControlled,
  'not-oppose': ({ space }) => `${space} is SUPPRESSED, and RALLY needs an OPPOSE province or a sanctuary`,
  'already-oppose': ({ space }) => `${space} is OPPOSE already${cite('C6')}`,
  'already-suppressed': ({ space }) => `${space} has no OPPOSE marker to remove${cite('C6')}`,
  'not-taxable': (told) => `${told.space} is SUPPRESSED and was ${control(told)}; TAX needs OPPOSE or ORANGE control`,
  'no-mu': ({ there }) => `there is no MU ${there} to attack${cite('D11')}`,
  'no-active-mu': ({ there }) => `there is no ACTIVE MU ${there}`,
  'no-if': ({ there }) => `there is no IF ${there}`,
  'no-active-if': ({ there }) =>
    `every IF ${there} is UNDERGROUND, so there is no target unless a battle there is fought by hand${cite('H12')}`,
  'no-underground-if': ({ there }) => `there is no UNDERGROUND IF ${there}`,
  'no-such-ifs': ({ there }) => `none of the IFs ${there} has the type and state that the order names`,
  'no-base': ({ there }) => `there is no Base ${there}`,
  'no-convoy': ({ there }) => `there is no Convoy ${there}`,
  'no-entry': () => 'the map has no province where Convoys enter',
  'convoy-gone': ({ event }) => `Convoy ${event.convoy} is not on the map`,
  'convoy-elsewhere': ({ event, there }) => `Convoy ${event.convoy} is not ${there}${cite('F14')}`,
  'convoy-to-loc': ({ event, space }) =>
    `Convoy ${event.convoy} must end in a province, and ${space} is a LoC${cite('F5')}`,
  'convoy-blocked': ({ event, there }) => `IFs ${there} block the way of Convoy ${event.convoy}${cite('F5')}`,
  destroyed: ({ unit }) => `${unit} is no longer on the map`,
  inactive: ({ unit }) => `${unit} is INACTIVE`,
  'air-assault': ({ unit }) => `${unit} is an air assault MU, which moves only by AIR LIFT${cite('G12')}`,
  'not-air-assault': ({ unit }) => `${unit} is not an air assault MU`,
  elsewhere: ({ unit, there }) => `${unit} is not ${there}, where the first MU that can move stands${cite('C5')}`,
  'too-many': ({ unit, setup }) =>
    `${unit} is left out: one operation moves at most ${counted(setup.rules['mus-per-move'], 'MU')}${cite('C5')}`,
  'already-used': ({ unit, space }) =>
    `${unit} has cleared another LoC in this operation, and cannot clear ${space}${cite('H6')}`,
  undamaged: ({ unit }) => `${unit} is at full strength`,
  'none-damaged': ({ there }) => `no MU ${there} is below full strength${cite('F13')}`,
  pinned,
  'already-there': ({ space }) => `${space} is both the origin and the destination`,
  'not-adjacent': ({ event, unit, space }) =>
    event.unit ? `${unit} is not next to ${space}` : `${space} is not next to the destination`,
  'no-route': ({ space }) => `${space} is not adjacent, and no chain of LoCs leads there${cite('G7')}`,
  'broken-route': ({ space }) =>
    `the route breaks at ${space}: each step must be next to the one before, and all but the last a LoC${cite('G8')}`,
  'stopped-at-origin': ({ there }) => `the route comes back to the IFs ${there}, where it began${cite('G8')}`,
  'nothing-to-do': ({ unit, there }) => `${unit} does not move, and there is no IF ${there}${cite('H5')}`,
  'under-assault': ({ space }) => `an ASSAULT is pending in ${space}, which negates a RALLY there${cite('I6')}`,
  'already-rallied': ({ space }) => `${space} has rallied this turn already (house rule one-rally-per-space)`,
  'pool-empty': ({ setup, space }) =>
    `all ${setup.rules.pool} IFs of the pool are on the map, so ${space} gets none${cite('I7')}`,
  'none-asked': ({ there }) => `the order asks for 0 IFs ${there}`,
  'base-limit': ({ setup, space }) =>
    `${space} has ${counted(setup.rules['bases-per-space'], 'Base')}, the most it may hold`,
  'too-few-ifs': ({ setup, event, space }) =>
    `a Base takes ${counted(setup.rules['ifs-per-base'], 'IF')}, and ${space} has ${event.have}`,
  'all-reinforced': ({ there }) => `every IF ${there} is reinforced already`,
};

/** Why an order, or a part of it, did not run. A sentence that starts with an id keeps the id's letter case. */
export function reasonText(setup: Setup, event: EventOf<'skipped'>, order: EventOf<'order'>): string {
  const { space = '', unit = '' } = event;
  const { side, operation: kind } = order;
  const told = { event, setup, side, space: spaceName(setup, space), there: space && inSpace(setup, space), unit };
  const sentence = (operationOf(side, { kind }).reasons?.[event.reason] ?? SENTENCES[event.reason])(told);
  const startsWithName = [told.space, unit].some((name) => name !== '' && sentence.startsWith(name));
  return `${startsWithName ? sentence : capitalised(sentence)}.`;
}
