import type { Order } from '../../../core/orders/form';
import { count } from '../../../core/orders/terms';
import type { Vocabulary } from '../../../core/orders/vocabulary';
import { NONE } from '../rules/values';
import { completeRoute } from './red/routes';
import { type At, MU, SPACE } from './terms';
import type { RedOrderOf } from './types';

const BATTLES = ['assault', 'offensive', 'ambush', 'sortie', 'route-clearance'];

const COUNT = count();

function musOnMap({ state }: At): number[] {
  return state.units.flatMap(({ at }, unit) => (at === NONE ? [] : unit));
}

/** The one space that an order goes to or is carried out in, which the next order may call "there". */
function placeOf(at: At, order: Order | undefined): string | undefined {
  const { to, space, spaces = [] }: { kind?: string; to?: number; space?: number; spaces?: number[] } = order ?? {};
  const place = to ?? space ?? (spaces.length === 1 ? spaces[0] : NONE);
  return place === NONE ? undefined : SPACE.say(at, place);
}

/** Every MU on the map but those that `text` names. Returns undefined if it names anything else. */
function allBut(at: At, text: string): string | undefined {
  const parts = text.split(/, and |, ?| and | ?[&+/] ?/).map((part) => part.replace(/^the /i, ''));
  const others = parts.flatMap((part) => MU.find(at, part) ?? part.split(' ').map((word) => MU.find(at, word)));
  const units = musOnMap(at).filter((unit) => !others.includes(unit));
  return others.includes(undefined)
    ? undefined
    : `activate ${units.map((unit) => MU.say(at, unit)).join(', ') || 'none'}`;
}

export const vocabulary: Vocabulary<At> = {
  verbs: {
    march: [
      'move',
      'send',
      'advance',
      'drive',
      'go',
      'shift',
      'withdraw',
      'pull back',
      'pull',
      'take',
      'bring',
      'relocate',
      'push',
    ],
    'air-lift': ['fly', 'lift', 'heli lift', 'helicopter', 'heli', 'chopper', 'helo', 'air assault', 'airdrop'],
    'route-clearance': ['clear', 'route clear', 'clear route', 'clearance', 'rc'],
    convoy: ['build', 'buy', 'create', 'raise', 'form', 'purchase']
      .flatMap((verb) => ['', 'a ', 'a new ', 'new ', 'another '].map((words) => `${verb} ${words}convoy`))
      .concat('new convoy'),
    activate: [
      'activation',
      'wake',
      'wake up',
      'units to activate',
      'keep active',
      'pay upkeep for',
      'pay upkeep on',
      'upkeep',
      'act',
      'active',
      'to activate',
    ],
    redeploy: ['redeployment'],
    'redeploy-later': ['redeployment'],
    commit: ['commitment'],
    airstrike: ['bomb', 'air attack', 'air raid'],
    assault: ['attack', 'storm'],
    offensive: ['attack'],
    replenish: ['resupply', 'refit', 'repair'],
    reinforce: [
      'reinforcement',
      'arm',
      'equip',
      'reinforcements to',
      'reinforcements for',
      'send reinforcements to',
      'send weapons to',
      'upgrade',
    ],
    tax: [
      'collect tax',
      'raise tax',
      'levy tax',
      'collect tax from',
      'collect taxes from',
      'collect taxes',
      'raise taxes',
      'levy taxes',
    ],
    logistics: ['logi'],
    suppress: ['suppression'],
    liberate: ['liberation'],
  },
  phrasings: [
    [/^(?:upkeep|active|act|wake(?: up)?|pay upkeep (?:for|on))\b/i, 'activate'],
    [/^(activat\w+:?) (?:only|just) /i, '$1 '],
    [/^(activat\w+:?) the (?:whole )?(?:lot|army)$/i, '$1 all'],
    [
      /^(?:activate|keep) (?:all |the )*(?:units|MUs|ones|those)(?: that are)? (?:currently|already|now) active$/i,
      'activate those active now',
    ],
    [/^leave (.+) inactive,? (?:and )?activate (?:all )?the (?:rest|others)$/i, 'activate all but $1'],
    [/^convoy c?\d+ .*(?:to|→|->) /i, 'march $&'],
    [/^(.+ (?:in|from|at) .+?) (?:will )?(?:march|move|go)(?:e?s)? ((?:to|into|onto) .+)/i, 'march $1 $2'],
    [/^(?:the )?(?:IFs (?:in|on|at) (.+)|(.+) IFs) (?:will )?redeploys? /i, 'redeploy $1$2 '],
    [/^(?:hit|strike) (.+) (?:with an air ?strike|from the air)$/i, 'airstrike $1'],
    [/\b(?:(?:soviet|russian|enemy|his|their) (?:MUs?|units?|compan(?:y|ies))|the (?:soviets|company))\b/i, 'MU'],
    [/\b(?:soviet|russian|enemy|his|their|supply) (?=convoy)|\b(?:depleted|fresh|full) (?=convoy c?\d)/i, ''],
    [/^recruit (\w+) (?=in |at )/i, 'rally $1 IFs '],
    [
      /^(?:(?:build|place|establish) |rally:? )(?:new )?bases (?:in|at) (.+)/i,
      ([, spaces]) => `rally base ${spaces.replace(/,? and |, /g, ', base ')}`,
    ],
    [/\b(?:the )?(?:provinces?|sanctuary|people|town|city|district|region) of | provinces\b/gi, ' '],
    [/\b(?:there|it$)\b/i, (_, { position, earlier }) => placeOf(position, earlier.at(-1))],
    [/\bboth(?: of)?(?: the| my| our)?(?= IFs| from| in| units)/i, '2'],
    [/\b(?:the|my|our) (?=\d+ IFs?\b|(?:two|three|four|five|six) IFs\b)/i, ''],
    [/ (?:by|on|over|taking|following) (?:the )?(?=\S+ (?:road|highway)\b)| by road via /i, ' via '],
    [/(highway|road),? (?:and )?then /gi, '$1, '],
    [/^(?:(?:do )?nothing|skip|no (?:op|operation|action))$/i, 'pass'],
    [
      /^(?:(?:keep|leave|make) )?(.+?) (?:(?:stays?|remains?|are|is) )?(?:to be )?(?:active|activated)$/i,
      'activate $1',
    ],
    [/^(?:keep the )?same (?:units|MUs) active(?: as now)?$/i, 'activate those active now'],
    [
      /^(?:no activations?|no (?:units|MUs) (?:are )?(?:to be )?activated|(?:don['’]?t|do not) activate any(?:thing|one|body))$/i,
      'activate none',
    ],
    [
      /^activat\w+:? all (\w+)(?: units| MUs| companies)?$/i,
      ([, count], { position }) =>
        COUNT.find(position, count) === musOnMap(position).length ? 'activate all' : undefined,
    ],
    [
      /^activat\w+:? (?:all|every\w+)(?: (?:of )?(?:my |our |the )?(?:units|MUs|companies))?,? \(?(?:but|except(?: for)?|apart from|bar|minus|other than|excluding) (.+?)\)?$/i,
      ([, others], { position }) => allBut(position, others),
    ],
    [
      /^((?:assault|attack|offensive)\b.+?),? with (?:everything|everyone|all(?: (?:units|MUs|IFs|forces))?)(?: (?:there|we have|we['’]ve got))?$/i,
      '$1',
    ],
    [/^(?:recruit(?:ment)?|raise)s?(?: new| more)?(?: IFs| troops| fighters)?\b/i, 'rally'],
    [
      /^(?:(?:build|place|set up|establish|construct|found|create) )?(?:an? |another )?(?:new |second )?base\b/i,
      'rally base',
    ],
    [/\b(?:replacing|swapping|converting|turning) (?:2|two) IFs (?:with|for|into) a base\b/i, 'base'],
    [/^(?:send|give|choose) redeployments? later$/i, 'redeploy later'],
  ],
  unclear: [
    [/^ambush.*(?:,| [-–—]) \d+$/i, 'That number could be a cost. Write "with 2 IFs" for those who take part.'],
  ],
  sides: { red: ['soviet', 'soviets'], orange: ['insurgent', 'insurgents', 'rebels'] },
  money: 'rps?',
  complete: (at, order) =>
    order.kind === 'march' && 'via' in order ? completeRoute(at, order as RedOrderOf<'march'>) : order,
  battleOf: (side, phase, { kind }) => (BATTLES.includes(kind) ? `${side}-${phase}` : undefined),
};
