import type { Order } from '../../../core/orders/form';
import { BETWEEN_NAMES } from '../../../core/orders/lexicon';
import { count, NUMBER } from '../../../core/orders/terms';
import type { PhrasingContext, Vocabulary } from '../../../core/orders/vocabulary';
import { NONE } from '../rules/values';
import { completeRoute } from './red/routes';
import { type At, CONVOY, MU, SPACE } from './terms';
import type { RedOrderOf } from './types';

const BATTLES = ['assault', 'offensive', 'ambush', 'sortie', 'route-clearance'];

const COUNT = count();

/** The grammar would take the number in "ambush one Convoy" for that of the IFs. */
const COUNTED_TARGET = new RegExp(
  `^(ambush\\b(?:(?!(?:with|using) (?:${NUMBER}) (?:of|MU|convoy)).)*?) (${NUMBER})(?! unit)(?: of(?: the| his| their)?(?: \\w+)??)? (MU|convoy|unit)s?\\b`,
  'i',
);

function musOnMap({ state }: At): number[] {
  return state.units.flatMap(({ at }, unit) => (at === NONE ? [] : unit));
}

type Placed = { kind?: string; to?: number; space?: number; spaces?: number[]; entries?: { space?: number }[] };

/** The one space that an order goes to or is carried out in, which the next order may call "there". */
function placeOf(at: At, order: Order | undefined): string | undefined {
  const { to, space, entries = [], spaces = entries.map((entry) => entry.space ?? NONE) }: Placed = order ?? {};
  const place = to ?? space ?? (spaces.length === 1 ? spaces[0] : NONE);
  return place === NONE ? undefined : SPACE.say(at, place);
}

function ifSpace(at: At, name: string, sentence: string): string | undefined {
  return [name, name.replace(/^the /i, '')].some((each) => SPACE.find(at, each) !== undefined) ? sentence : undefined;
}

/** "The Convoy in Doshi", where just one starts the turn and none has been built since. */
function onlyConvoyIn(place: string, { position, earlier }: PhrasingContext<At>): string | undefined {
  const there = position.state.convoys.filter(({ at }) => at === SPACE.find(position, place));
  const isClear = there.length === 1 && !earlier.some((order) => order.kind === 'convoy');
  return isClear ? `convoy ${CONVOY.say(position, there[0].number)} from ${place}` : undefined;
}

/** Every MU on the map but those that `text` names. Returns undefined if it names anything else. */
function allBut(at: At, text: string): string | undefined {
  const parts = text.split(BETWEEN_NAMES).map((part) => part.replace(/^the /i, ''));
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
      'head',
      'transfer',
      'roll',
      'return',
      'retreat',
      'fall back',
      'walk',
      'sneak',
      'infiltrate',
      'push',
    ],
    'air-lift': [
      'fly',
      'lift',
      'heli lift',
      'helicopter',
      'heli',
      'chopper',
      'helo',
      'air assault',
      'airdrop',
      'insert',
    ],
    'route-clearance': ['clear', 'route clear', 'clear route', 'clearance', 'rc'],
    convoy: ['build', 'buy', 'create', 'raise', 'form', 'purchase', 'spawn']
      .flatMap((verb) => ['', 'a ', 'a new ', 'new ', 'another '].map((words) => `${verb} ${words}convoy`))
      .concat('new convoy'),
    activate: [
      'activation',
      'activated',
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
    replenish: ['resupply', 'refit', 'repair', 'top up', 'replenishment'],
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
      'levy a tax',
      'take taxes from',
      'tax collection',
    ],
    logistics: ['logi'],
    suppress: ['suppression', 'pacify'],
    liberate: ['liberation'],
  },
  phrasings: [
    [/\b(?:the |my |our )?(?:tanks?|(?:(?:tank|vdv|airborne) )?compan(?:y|ies)|paras|infantry) (?=\w?\d\w?\b)/gi, ''],
    [
      /^(?:(?:at )?(?:the )?end of (?:the )?turn|(?:in|for) the propaganda (?:turn|phase)|for(?= redeployment))[,:]?\s(?=activate|redeploy)/i,
      '',
    ],
    [/^(activate\b.+) for next turn$/i, '$1'],
    // After a MARCH, it could as well be more of that one.
    [
      /^(?:\d+|one|two|three|four|five|six|all) (?:IFs?|from) .*(?:to|→|->) /i,
      ([words], { earlier }) => (earlier.at(-1)?.kind === 'march' ? undefined : `march ${words}`),
    ],
    [/^(?:(?:set|lay|spring)(?: up)? an |(?:an )?all-out )/i, ''],
    [
      /^(?:in|at|on) ([^,:\n]+)[,:] (?:we (?:will )?)?/i,
      ([, place], { position }) => ifSpace(position, place, `${place}: `),
    ],
    [
      /^([^,:\n]+?)(?::| [-–—]) ((?:reinforce|offensive|assault|attack|air ?strike|replenish|ambush|commit)\b.*)/i,
      ([, place, order], { position }) => ifSpace(position, place, `${order} in ${place}`),
    ],
    [/\ball (?=(?:\d+|two|three|four|five|six) (?:IFs|of|from|underground|active)\b)/i, ''],
    [/^(\w+(?: underground)? IFs?)( (?:in|on|at) .+?)? (?:will )?ambush(?:es)? (.+)/i, 'ambush $3$2 with $1'],
    [/^(.*\w\d\w*|.* \d\w*) (?:will )?(sweep|assault|attack)s? (.+)/i, '$2 $3 with $1'],
    [/\b(?:bring|restore) (.+?)(?: back)?(?: up)? to (?:full )?strength/i, 'replenish $1'],
    [COUNTED_TARGET, ([, before, number, target]) => (/^(?:one|1)$/i.test(number) ? `${before} ${target}` : undefined)],
    [
      /^(.+?) (?:is|are|gets?|will be) (reinforced|taxed|swept|airlifted)\b/i,
      ([, what, done]) =>
        `${done
          .replace(/ed$/i, '')
          .replace(/reinforc/i, '$&e')
          .replace(/swept/i, 'sweep')} ${what}`,
    ],
    [/^send (.+) on a sortie\b/i, 'sortie $1'],
    [/^(?:put|place) (\w+ IFs? from .+) on /i, 'march $1 onto '],
    [/^(march|move) on /i, '$1 to '],
    [/^(air ?strike) over /i, '$1 on '],
    [/ by (?:road|the shortest (?:route|way))(?= to |$)/i, ''],
    [/,? (?:going |travelling )(?=via|by|along)/i, ' '],
    [/ off(?: of)? (?=.+ (?:in|on)?to )/i, ' from '],
    [/ \((?:route:? )?(?=[^()]*(?:road|highway)\)$)/i, ' (via '],
    [/^((?:march|move|send) .*?\bIFs?) on (?=.+ (?:in|on)?to )/i, '$1 from '],
    [/\brd\b/gi, 'Road'],
    [/\b(c\d+) convoy\b/i, 'convoy $1'],
    [/\bthe (?:whole (?:stack|group|lot)|lot)(?= (?:in|from) )/i, 'all'],
    [
      /^((?:march|move|send) (?:all|\w+ of))(?: the| my| our)? (.+) IFs(?= (?:in|on)?to )/i,
      ([, lead, place]) => `${lead.replace(/ of$/, '')} from ${place}`,
    ],
    [/\b(\w+(?: IFs?)?) each from (.+) and /i, '$1 from $2 and $1 from '],
    [/ to the defen[cs]e in /i, ' in '],
    [/^((?:assault|attack|air ?strike|bomb).*?)\b(?:exposed|active) (?=IFs in)|^(ambush.*?)\bany /i, '$1$2'],
    [
      /(with every\w+| with all(?: IFs| units| MUs)?) (?:(?:I|we)(?: have|['’]ve got)(?: there)?|present|available)$/i,
      '$1',
    ],
    [
      /^activat.+/i,
      ([list]) => list.replace(/ first(?=,)|,? and (?:nobody|no one) else$/gi, '').replace(/,? (?:and )?then /gi, ', '),
    ],
    [/^activate as many as (?:possible|(?:I|we) can(?: afford)?),? (?:in this order:?|of|from) /i, 'activate '],
    [/^(.*\bclear.+?),? and assaults?$/i, '$1 (to assault)'],
    [/^(?:active|activations?) (?:for )?next turn\b/i, 'activate'],
    [/^(ambush:?) for /i, '$1 '],
    [
      /^(sweep|suppress|attack|offensive|reinforce|replenish|resupply)(?: through| (?:against |on )?(?:the )?(?:opposition|population|people|soviets|enemy|units|MUs) (?:in|of|at))(?= )/i,
      '$1',
    ],
    [/^((?:replenish|resupply)\b.+?),? (?:using|with|from) (?:the|a) convoy(?: there)?$/i, '$1'],
    [/^(?:do not|don['’]?t) commit(?: any\w*(?: IFs)?)?(?= )|^commit no(?: one| IFs)(?= )/i, 'commit none'],
    [/^(commit .+?),? if (?:(?:it is|it['’]s|we are) )?(?:attacked|assaulted)(?: there)?$/i, '$1'],
    [/^if (.+) is (?:attacked|assaulted),? (commit .+?)(?: there)?$/i, '$2 in $1'],
    [/^if (?:attacked|assaulted) in (.+?),? (commit .+?)(?: there)?$/i, '$2 in $1'],
    [/^defend (.+) with (.+)/i, 'commit $2 in $1'],
    [/^(?:all |the )*(?:underground|hidden) IFs (in .+?) (?:will )?joins? the defen[cs]e$/i, 'commit all $1'],
    [
      /^(recruit|rally) (?:as many(?: IFs)? as (?:possible|we can|I can)|(?:the )?max(?:imum)?(?: IFs)?)(?= )|^(rally .+) \(max\)$/i,
      '$1$2',
    ],
    [
      /^(?:swap|convert|trade|replace|turn|exchange) (?:2|two) IFs( (?:in|at) .+?)? (?:for|into|with|to) a base/i,
      'rally base$1',
    ],
    [/ (?:over|across|back|up|down)(?= from )/i, ''],
    [/^((?:air ?lift|fly|insert) .*) by (?:air|heli\w*)$/i, '$1'],
    [/\bconvoy (?:in|at|from) (.+?)(?= to | via )/i, ([, place], context) => onlyConvoyIn(place, context)],
    [/^(?:activation (?:priority|order|list)|pay for)\b/i, 'activate'],
    [
      /^(?:keep (?:the )?current activations?|activate who(?:ever)? is (?:already |currently )?active(?: now)?)$/i,
      'activate those active now',
    ],
    [
      /^(?:keep )?(?:all|every\w+)(?: units| MUs)? (?:stays? |remains? )?active,? (?=but|except|apart|bar)/i,
      'activate all ',
    ],
    [/^(?:leave|keep) (?:all|every\w+)(?: units| MUs)? inactive$/i, 'activate none'],
    [
      /^(activat.+?)[.,;]?\s(?:and )?(?:leave )?(?:the rest|rest|(?:all )?(?:the )?others|every\w+ else) (?:(?:can )?(?:stays?|remains?|go(?:es)?|are) )?inactive$/i,
      '$1',
    ],
    [/^(?:upkeep|active|act|wake(?: up)?|pay upkeep (?:for|on))\b/i, 'activate'],
    [/^(activat\w+:?) (?:only|just) /i, '$1 '],
    [/^(activat\w+:?) the (?:whole )?(?:lot|army)$/i, '$1 all'],
    [
      /^(?:activate|keep) (?:all |the )*(?:units|MUs|ones|those)(?: that are)? (?:currently|already|now) active$/i,
      'activate those active now',
    ],
    [/^leave (.+) inactive,? (?:and )?activate (?:all )?the (?:rest|others)$/i, 'activate all but $1'],
    [/^(?:convoy c?|c)\d+ .*(?:to|→|->) /i, 'march $&'],
    [
      /^(.+ (?:in|from|at) .+?) (?:will )?(?:march|move|go|head|advance|withdraw|retreat|(?:pull|fall)s? back|slip|cross)(?:e?s)? ((?:to|into|onto) .+)/i,
      'march $1 $2',
    ],
    [/^(?:the )?(?:IFs (?:in|on|at) (.+)|(.+) IFs) (?:will )?redeploys? /i, 'redeploy $1$2 '],
    [/^(?:hit|strike) (.+) (?:with an air ?strike|from the air)$/i, 'airstrike $1'],
    [/\b(?:(?:soviet|russian|enemy|his|their|red) (?:MUs?|units?|compan(?:y|ies))|the (?:soviets|company))\b/i, 'MU'],
    [/\b(?:soviet|russian|enemy|his|their|supply) (?=convoy)|\b(?:depleted|fresh|full) (?=convoy c?\d)/i, ''],
    [
      /^recruit \w+ .*/i,
      ([all]) => all.replace(/^\w+/, 'rally').replace(/ (\d+|one|two|three|four)(?= in | at )/gi, ' $1 IFs'),
    ],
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
    [/^(?:(?:do )?nothing|none|skip|hold|sit tight|no (?:op|operation|action))$/i, 'pass'],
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
      /^activat\w+:? (?:all|every\w+)(?: (?:of )?(?:my |our |the )?(?:units|MUs|companies))?,? \(?(?:but|except(?: for)?|apart from|bar|save|minus|other than|excluding) (.+?)\)?$/i,
      ([, others], { position }) => allBut(position, others),
    ],
    [
      /^((?:assault|attack|offensive)\b.+?),? with (?:everything|everyone|all(?: active)?(?: (?:units|MUs|IFs|forces))?)(?: there)?$/i,
      '$1',
    ],
    [/^(?:recruit(?:ment)?|raise)s?(?: new| more| fresh)?(?: IFs| troops| fighters)?\b/i, 'rally'],
    [
      /^(?:(?:build|place|put|set up|establish|construct|found|create) )?(?:an? |another )?(?:new |second )?base\b/i,
      'rally base',
    ],
    [/\b(?:replacing|swapping|converting|turning) (?:2|two) IFs (?:with|for|into) a base\b/i, 'base'],
    [/^(?:send|give|choose) redeployments? later$/i, 'redeploy later'],
  ],
  unclear: [
    [COUNTED_TARGET, 'An AMBUSH is of one MU or one Convoy. Write "with 2 IFs" for those who take part.'],
    [/^ambush.*(?:,| [-–—]) \d+$/i, 'That number could be a cost. Write "with 2 IFs" for those who take part.'],
  ],
  sides: { red: ['soviet', 'soviets'], orange: ['insurgent', 'insurgents', 'rebels'] },
  money: 'rps?',
  complete: (at, order) =>
    order.kind === 'march' && 'via' in order ? completeRoute(at, order as RedOrderOf<'march'>) : order,
  battleOf: (side, phase, { kind }) => (BATTLES.includes(kind) ? `${side}-${phase}` : undefined),
};
