import { fold } from '../../../core/names';
import type { Vocabulary } from '../../../core/orders/vocabulary';
import type { Order, Position } from '../types';

/** The one DSU of the side whose name starts so, as "41 Guards" does that of the 41st Guards Rifle. */
function dsuCalled({ setup }: Position, side: string, start: string): string | undefined {
  const fitting = setup.dsus.filter(
    (dsu) =>
      dsu.side === side && `${fold(dsu.name).replace(/(\d)(?:st|nd|rd|th)/, '$1')} `.startsWith(`${fold(start)} `),
  );
  return fitting.length === 1 ? fitting[0].id : undefined;
}

export const vocabulary: Vocabulary<Position, Order['kind']> = {
  verbs: {
    move: [
      'attack',
      'advance',
      'march',
      'go',
      'send',
      'assault',
      'counterattack',
      'push',
      'drive',
      'proceed',
      'head',
      'strike',
      'hit',
      'take',
      'shift',
      'follow',
    ],
    commit: ['defend with', 'defends with', 'fight with', 'fights with'],
    reserve: ['rest', 'keep', 'leave', 'put', 'in reserve', 'into reserve', 'to reserve'],
    attach: ['get', 'give', 'assign', 'allocate', 'add'],
    'night-attack': ['night assault'],
    retreat: ['fall back', 'pull back', 'fallback', 'fallback route', 'retreat route', 'line of retreat', 'withdraw'],
  },
  phrasings: [
    [/^(.+) (?:attached|in support)$/i, 'attach $1'],
    [/\b(hold)s? (?:their |its |all )?(?:current )?(?:positions?|ground)\b/i, '$1'],
    [
      /\b(\d+)(?:st|nd|rd|th|\.?(?= [a-z]))((?: (?:panzer|guards|rifle|infantry|mech|tank|corps))*)\b/gi,
      ([, number, words], { position, side }) => dsuCalled(position, side, number + words),
    ],
    [/ (?:division|div|regiments?)\b/gi, ''],
    [/,? (?:and )?then (?:on )?(?:to )?/gi, ', '],
    [/\b(if (?:beaten|defeated|forced)),? (.+)/i, '$2 $1'],
    [/\bif (?:we lose|it loses|pushed(?: back)?|forced (?:back|out|to))$/i, 'if beaten'],
    [/\b(?:digs? in|sits? tight)\b/i, 'holds'],
    [/^(?:with|supported by) (.+?)(?: attached| in support| support)?$/i, 'attach $1'],
    [/^with (.+ in reserve)$/i, 'keep $1'],
    [/^(.+?) (?:go(?:es)? to|to|→|-+>|supports?|(?:will )?support|attached to|joins?) (.+)$/i, 'attach $1 to $2'],
    [/^\S.* (?:to|into|→|-+>|=>) /i, 'move $&'],
  ],
  unclear: [
    [
      /^(?!.*\bif )(?=.*\b(?:withdraws?|(?:fall|pull)s? back)\b)/i,
      'This could be a move, or where to go after a lost battle. Write "moves to", or "retreats to ... if beaten".',
    ],
  ],
  sides: { german: ['germans', 'axis'], soviet: ['soviets'] },
};
