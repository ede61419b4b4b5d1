import { fold } from '../../../core/names';
import {
  eitherNumber,
  GOING,
  type PhrasingContext,
  STAYING,
  type Vocabulary,
  withoutEnemy,
} from '../../../core/orders/vocabulary';
import type { Order, Position } from '../types';

/** Two names with no verb, of which one order at most can make sense. */
const PAIR = /^(?!move |attach )([^:\n]+?)(?::| [-–—>]) ([^:\n]+)$/;

/** The one DSU of the side whose name starts so, as "41 Guards" does that of the 41st Guards Rifle. */
function dsuCalled({ setup }: Position, side: string, start: string): string | undefined {
  const fitting = setup.dsus.filter(
    (dsu) =>
      dsu.side === side && `${fold(dsu.name).replace(/(\d)(?:st|nd|rd|th)/, '$1')} `.startsWith(`${fold(start)} `),
  );
  return fitting.length === 1 ? fitting[0].id : undefined;
}

/** Who retreats in "Move 80GD to C1 and retreat to C2", or in "80GD: 217R in reserve, retreat to C2". */
function forDsuMeant(verb: string, { position, earlier, subject = '' }: PhrasingContext<Position>): string | undefined {
  if (position.setup.names.dsus.find(subject)) return undefined;
  const rsu = position.setup.names.rsus.find(subject.split(/[ ,]/)[0]);
  const dsus = new Set(earlier.map((order) => ('dsu' in order ? order.dsu : undefined)));
  const dsu = rsu?.dsu.id ?? (dsus.size === 1 ? [...dsus][0] : undefined);
  return dsu === undefined ? undefined : `${dsu}: ${verb}`;
}

/** "Attack Tata with PR6" is for PR6's DSU. */
function forDsuOf({ setup }: Position, rsu: string, order: string): string | undefined {
  const dsu = setup.names.rsus.find(rsu)?.dsu;
  return dsu && `${dsu.id}: ${order}`;
}

/** A player who commands one DSU need not name it. */
function forOnlyDsu(order: string, { position, side, player, subject }: PhrasingContext<Position>): string | undefined {
  if (player === undefined || subject) return undefined;
  const own = position.state.units.filter(
    ({ dsu, commander = '' }) => dsu.side === side && fold(commander) === fold(player),
  );
  return own.length === 1 ? `${own[0].dsu.id}: ${order}` : undefined;
}

export const vocabulary: Vocabulary<Position, Order['kind']> = {
  verbs: {
    move: [...GOING, 'follow', 'continue the attack', 'continues the attack'],
    commit: ['defend with', 'defends with', 'fight with', 'fights with'],
    reserve: ['rest', 'keep', 'leave', 'put', 'in reserve', 'into reserve', 'to reserve'],
    attach: ['get', 'give', 'assign', 'allocate', 'add', 'receive', 'attachment', 'airstrike', 'air support'],
    'night-attack': ['night assault'],
    retreat: [
      'fall back',
      'pull back',
      'fallback',
      'fallback route',
      'fallback position',
      'retreat route',
      'line of retreat',
      'retreat preference',
      'withdraw',
    ],
  },
  phrasings: [
    eitherNumber(({ setup }) => setup.names.attachments),
    [/\b(?:sector|hex) (?=\w\d)/gi, ''],
    [/\b(?:stays?|remains?|(?:is|are)(?: held| kept)?|held|go(?:es)?|rests?) (?=in(?:to)? reserve)/i, ''],
    [/^(?:(?:hold|keep)e?s? (.+) back|(?:hold|keep)e?s? back (.+))$/i, 'keep $1$2 in reserve'],
    [/\b(?:all|both)(?: regiments| RSUs)?(?= in(?:to)? reserve)|\beverything(?= in(?:to)? reserve)/i, 'keep all'],
    [/\b(?:rests|(?:rests? and )?refits?)$|(\b(?!the )\w+:? )rest$/i, '$1rest all'],
    [/^(?:rest|refit) (?:the )?(.+)/i, '$1 rest all'],
    [/(with|rests?|commits?) (?:both|all)(?: the)?(?: regiments| RSUs)?$/i, '$1 all'],
    STAYING,
    [/ out of (?:the )?(?:battle|fight)$/i, ' in reserve'],
    [
      /^(\w+) (\w+)$/,
      ([, dsu, sector], { position }) => position.setup.names.dsus.find(dsu) && `move ${dsu} to ${sector}`,
    ],
    [
      /(^|: )([^:]+) (?:defends?|fights?)$/i,
      ([, before, rsu], { position }) => position.setup.names.rsus.find(rsu) && `${before}commit ${rsu}`,
    ],
    withoutEnemy((name, { position, side }) => (position.setup.names.dsus.find(name)?.side ?? side) !== side),
    [/ (?:at full strength|in (?:full )?force|with all (?:two|three|four|[234]) (?:regiments|RSUs))\b/i, ' with all'],
    [/(supports? .+?)(?:['’]s)? (?:attack|assault|defen[cs]e)$/i, '$1'],
    [/^(give |\w+ .* to )?it\b/i, ([, before = ''], { subject }) => subject && before + subject],
    [/ (?:supported|backed|reinforced) by /i, ' with '],
    [/ (?:to|will) (?=support)/i, ' '],
    [/^(?:in case of defeat|should (?:it|they|we) lose)\b/i, 'if beaten'],
    [
      / \((?:with |supported by )?([^()]+)\)$/,
      ([, what], { position }) =>
        position.setup.names.attachments.find(what.replace(/^the |,.*/gi, '')) ? ` with ${what}` : undefined,
    ],
    [/ during the night$/i, ' at night'],
    [
      /\bif (?:(?:we|it|they) (?:loses?|has to|have to|must|(?:is|are) (?:beaten|defeated))|the attack fails|(?:(?:we|it|they) (?:is|are) )?(?:pushed(?: back| out)?|forced (?:back|out|to(?: retreat)?)|driven (?:back|out)))(?=,| (?:it|they|we|retreat|fall|withdraw)|$)/i,
      'if beaten',
    ],
    [/\b(if (?:beaten|defeated|forced)),? (?:(?:it|they|we) (?:will )?)?(.+)/i, '$2 $1'],
    [/\b(falls? back) on /i, '$1 to '],
    [/(\bretreat.* \S+),? (?:or(?: else)?|otherwise|failing that) /i, '$1, '],
    [/^(.+) (?:attached|in support)$/i, 'attach $1'],
    [
      /\b(\d+)(?:st|nd|rd|th|\.?(?= [a-z]))((?: (?:panzer|guards|rifle|infantry|mech|tank|corps))*)\b/gi,
      ([, number, words], { position, side }) => dsuCalled(position, side, number + words),
    ],
    [/\b(?:(?:via|through) (.+?),? (?:and|then|to) attacks?) /i, 'via $1 to '],
    [/ (?:divisions?|div|regiments?)\b/gi, ''],
    [/,? (?:and )?then (?:on )?(?:to )?/gi, ', '],
    [/^(?:with|supported by) (.+?)(?: attached| in support| support)?$/i, 'attach $1'],
    [/^(?:retreat|fall back|attach|attack|move)\b/i, ([verb], context) => forDsuMeant(verb, context)],
    // With several RSUs, the first could be those that fight.
    [/^with (?!.* and )([^,;.]+ in reserve)$/i, 'keep $1'],
    [
      /^(.+?) (?:go(?:es)? (?:to|with)|to|→|-+>|supports?|(?:will )?support|attached to|assigned to|joins?|for) (.+)$/i,
      'attach $1 to $2',
    ],
    [/^\S.* (?:to|into|→|-+>|=>) /i, 'move $&'],
    [PAIR, 'move $1 to $2'],
    [PAIR, 'attach $2 to $1'],
    [PAIR, 'attach $1 to $2'],
    [
      /^(?:night )?attack.*? with (?:only |just )?([^ ,]+)/i,
      ([order, rsu], { position }) => forDsuOf(position, rsu, order),
    ],
    [/^.+/, ([order], context) => forOnlyDsu(order, context)],
  ],
  unclear: [
    [
      /^(?!.*\bif )(?=.*\b(?:withdraws?|(?:fall|pull)s? back)\b)/i,
      'This could be a move, or where to go after a lost battle. Write "moves to", or "retreats to ... if beaten".',
    ],
  ],
  addition: /^(?:supported|backed) by /i,
  sides: { german: ['germans', 'axis'], soviet: ['soviets'] },
};
