import { NUMBER, numberOf } from '../../../core/orders/terms';
import type { Vocabulary } from '../../../core/orders/vocabulary';
import type { Order, Position } from '../types';
import { SITE } from './terms';
import { freePlatoons } from './train';

const INFORMANT = [
  'informant',
  'pay informant',
  'pay an informant',
  'pay the informant',
  'pay off informant',
  'pay off an informant',
  'bribe informant',
  'bribe an informant',
  'bribe the informant',
  'hire an informant',
  'hire the informant',
  'pay for the informant',
  'use an informant',
];

/** "Train 3 SRM platoons" counts all the new platoons, where the grammar counts those beyond the free ones. */
const TRAIN_IN_ALL = new RegExp(
  `^(?:train|recruit)s? (${NUMBER})( (?:srm|lrm|mg))?(?: infantry)?(?: platoons?)?$`,
  'i',
);

function trainInAll(position: Position, amount: string, weapon?: string): string {
  const count = numberOf(amount.toLowerCase());
  return `train ${Math.max(0, count - freePlatoons(position))} extra${weapon ? `, ${count} as${weapon}` : ''}`;
}

const targetOf = (order?: { kind: string; target?: string }): string | undefined => order?.target;

/** "Palace: nobody" is belied by guards for it, and by last week's posts. */
function unguarded(text: string): ((order: { kind: string }) => boolean) | undefined {
  const name = /^(?:leave )?(.+?) ?[:=-]?(?: is)? (?:none|nobody|nothing|empty|unguarded|undefended)$/i.exec(text)?.[1];
  const site = name && SITE.find(undefined, name);
  return site ? (order) => order.kind === 'same-deployment' || targetOf(order) === site : undefined;
}

export const vocabulary: Vocabulary<Position, Order['kind']> = {
  verbs: {
    recon: [
      'recon',
      'recce',
      'reconnoitre',
      'reconnoiter',
      'to scout',
      'to recon',
      'observe',
      'watch',
      'scout out',
      'check',
      'check out',
    ],
    'ask-informant': [...INFORMANT, 'ask informant', 'ask an informant', 'ask the informant', 'ask the informants'],
    attack: ['strike', 'hit', 'raid', 'assault', 'storm', 'go for'],
    train: ['recruit', 'training', 'train infantry', 'train locals', 'train the locals', 'train the free platoon'],
    'if-hunted': ['if we are hunted', 'if search and destroy', 'against search and destroy'],
    artillery: ['call artillery', 'call in artillery', 'use artillery', 'use defensive artillery'],
    'no-artillery': ['no defensive artillery'],
    buy: ['purchase', 'order'],
    leave: ['leave the world', 'leave the planet'],
    deploy: [
      'deployment',
      'guard',
      'to guard',
      'defend',
      'protect',
      'station',
      'put',
      'move',
      'post',
      'place',
      'garrison',
      'hold',
      'cover',
      'patrol',
      'watch',
      'keep',
      'assign',
    ],
    'same-deployment': [
      'keep deployment',
      'keep the deployment',
      'keep the same deployment',
      'deployment unchanged',
      'same as last week',
      'same posts',
      'same guards',
      'same as before',
      'no changes',
      'no changes to the deployment',
      'no change to the deployment',
    ],
    reserve: ['in reserve', 'to reserve', 'stay in reserve', 'stays in reserve', 'keep in reserve'],
    'pay-informant': [...INFORMANT, 'questionable loyalty'],
    park: ['artillery park', 'in artillery park', 'in an artillery park'],
    'if-attacked': ['if we are attacked', 'if attacked directly'],
    'search-and-destroy': ['search & destroy'],
    'cull-the-unrest': ['cull', 'cull unrest'],
    'emergency-evacuation': ['evacuation'],
    hide: ['hidden'],
    force: ['with', 'using', 'force'],
    rebuild: ['repair', 'reconstruct', 'lose face to rebuild'],
  },
  phrasings: [
    [/\b(?:rebel (?=artillery|informant|training)|capp?ell?an )| directly$/gi, ''],
    [
      /^(?:pay(?: off)?|bribe|ask|spend|use|buy)(?: [\d,]+k? ?(?:cr|credits)? (?:to|for|on))?(?: the| an?| our)? informants?(?: for (?:information|info|intel))?|^(?:buy|get) (?:intel|information|info)\b/i,
      'informant',
    ],
    [
      /[.,;]?\s(?:and |we )*(?:will )?(?:spend(?:ing)? (?:an?|one|1)(?: point of)? initiative (?:on|for)|perks?:)\s/gi,
      ', with ',
    ],
    [
      /[.,;]?\s(?:(?:it is|it['’]s|make it) a )?night (?:attack|raid)\b|[.,;]?\s(?:time: night|we (?:will )?(?:go in|attack|fight) (?:at|by) night|under cover of (?:darkness|night))/i,
      ', at night',
    ],
    [
      /\b(?:(?:the|my|our) (?:whole|entire|full) (?:force|company|lance)|all (?:my |our |the )?(?:['’]?mechs|assets)|everything we(?: have|['’]ve got))/i,
      'all units',
    ],
    [/ to (?:have a look at|take a look at|look at|check out) /i, ' to scout '],
    [
      /^spend the week training\b|^train(?: infantry| the locals)?:? (?:one|a|1|the) free platoon(?:,? (?:and|plus) (?:recruit |buy |train )?)?/i,
      'train ',
    ],
    [/^(train.*?),? (?:and )?(?:upgrade|equip|arm) (\w+)(?: of them)? (?:to|as|with) /i, '$1, $2 as '],
    [/^(?:make )?(\w+) sabotage attempts? (?:on|against|at) (.+)/i, 'sabotage $2 with $1'],
    [/^if (?:the garrison|he|they) (?:\w+ )?(?:a )?search (?:and|&) destroy/i, 'if hunted'],
    [
      /^if (?:the rebels|he|they) attacks? (?:us|the garrison)(?: directly)?|^if the garrison(?: itself)? is attacked/i,
      'if attacked',
    ],
    [/^(if attacked.*?) (?:do|fight|take|have) a /i, '$1 '],
    [
      /^(?:(?:keep|use|put) )?(.+?) (?:(?:stays?|is|goes) )?(?:off[ -]board(?: as artillery)?|(?:as|in|into|to) (?:an? |the )?artillery park)$/i,
      'park $1',
    ],
    [/^(?:set ?up (.+) hidden|(.+) (?:sets? ?up|starts?|is|are) hidden)$/i, 'hide $1$2'],
    [/^(?:loo?s(?:e|ing) face(?::|,| and)|(?:have )?quickscell(?= re))\s*/i, ''],
    [/^(.+) (?:is|are|will be) (?:guarded|defended|held|covered) by (.+)/i, 'deploy $2 to $1'],
    [
      /^(?:send )?(.+?) (?:(?:go(?:es)?|stays?|remains?|(?:is|are)(?: stationed| posted| deployed)?) (?:to|at|in)|on|@) (.+)|^send (.+) to (.+)/i,
      'deploy $1$3 to $2$4',
    ],
    [/^(?:at )?([^=(\n]+) (?:= (.+)|\((.+)\))$|^at ([^:\n]+): (.+)/i, 'deploy $2$3$5 to $1$4'],
    [/[.,;]?\s(?:(?:force|units):|attacking with)\s/i, ' with '],
    [/,? (?:and )?(?:call(?: in)?|trigger|start) (?=(?:an |the )?(?:uprising|artillery))/gi, ', with '],
    [/^(?:week \w+ )?deployment:?\s/i, ''],
    [/^send (.+) to (scout|recon|attack|guard|defend)\b/i, '$1 $2'],
    [/[.,;]?\s(?:and )?use /gi, ', with '],
    [/\s(artillery|uprising|night)(?: attack)?[:?] yes\b/gi, ', $1'],
    [/[.,]?\s(?:(?:artillery|uprising|night)(?: attack)?[:?] no|no perks)\b/gi, ''],
    [/^day(?:time|light)? (attack|raid|strike|assault)\b(.*)/i, '$1$2, by day'],
    [/^send (.+) against (.+)/i, '$1 attack $2'],
    [
      / (?:defenders|garrison|guards?)(?=:)|^((?:buy|purchase|order) \w+) (?:more|new|extra|additional)| foot(?= platoon)/i,
      '$1',
    ],
    [/^(?:recruit infantry|train a platoon)$/i, 'train'],
    [/^((?:buy|purchase) .+)s$/i, '$1'],
    [/ support\b/i, ''],
    [/\barrow (?:iv|4)(?: battery)?/i, 'artillery'],
    [/ tonight\b/i, ' at night'],
    [
      /\b(attack|hit|strike|raid)s? (?:it|them|there)\b/i,
      ([, verb], { earlier }) => targetOf(earlier.at(-1)) && `${verb} ${targetOf(earlier.at(-1))}`,
    ],
    [/[.,]\s(at night|by day)$/i, ', $1'],
    [/experienced pilot/i, 'experienced crew'],
    [/^(?:target|mission|objective)(?::| is)? /i, 'attack '],
    [/^night (attack|raid|strike|assault)\b(.*)/i, '$1$2, at night'],
    [/^(?:keep|hold|leave) (.+) in reserve$/i, 'reserve $1'],
    [/^(if .*hunted,? (?:we )?)(?:run(?: away)?|withdraw)$/i, '$1flee'],
    [TRAIN_IN_ALL, ([, amount, weapon], { position }) => trainInAll(position, amount, weapon)],
    [/^([^,:\n]+?) ?(?:[:,]| [-–—]) (.+)$/, 'deploy $2 to $1'],
    [/^([^:\n]+?)(?: to | at |: | [-–—→] | -+> )([^,:\n]+)$/i, 'deploy $1 to $2'],
  ],
  unclear: [[TRAIN_IN_ALL, 'Say how many platoons are extra, as in "TRAIN 2 extra platoons, 3 as SRM".']],
  addition:
    /^(?:and )?(?:we )?(?:night|at night|attacking|spend|use|call|recruit \w+ (?:more|extra|additional)|the free)\b/i,
  denial: unguarded,
  sides: { rebels: ['rebel'] },
  money: 'credits?|cr',
};
