import type { Vocabulary } from '../../../core/orders/vocabulary';
import { SOMEWHERE } from '../rules/values';
import type { Position } from '../types';
import type { SideOrder } from './types';

/** Whom a figure has just spotted or shot at. */
function targetOf(earlier: readonly object[]): string | undefined {
  return earlier.flatMap((order) => ('target' in order ? String(order.target) : [])).at(-1);
}

export const vocabulary: Vocabulary<Position, SideOrder['kind']> = {
  verbs: {
    spot: ['look', 'observe', 'scan', 'search'],
    aim: ['take aim', 'takes aim'],
    shoot: ['fire', 'open fire', 'engage', 'throw', 'shot'],
    'area-fire': [
      'fire into',
      'fires into',
      'shoot into',
      'shoots into',
      'fire at place',
      'shoot at place',
      'throw into',
      'spray',
    ],
    cqb: ['melee', 'close assault', 'fight'],
    move: ['walk', 'advance', 'go to', 'goes to', 'fall back', 'falls back', 'withdraw', 'crawl'],
    run: ['sprint', 'dash'],
    stance: ['stance', 'take stance', 'drop', 'lie'],
    recover: ['rally', 'take a breath'],
    tempo: ['tempo', 'spends tempo', 'use tempo', 'uses tempo'],
    'blend-in': ['blends in'],
    mount: ['board', 'get in', 'gets in', 'get into', 'gets into'],
    dismount: ['get out', 'gets out', 'debus', 'jump out', 'exit'],
    hold: [
      'done',
      'pass',
      'wait',
      'hold still',
      'holds still',
      'hold position',
      'holds position',
      'stay put',
      'stays put',
      'stay',
      'do nothing',
    ],
    live: [
      'live',
      'the rest play live',
      'playing live',
      'ask me',
      'play it live',
      'everyone else plays live',
      'the others play live',
      'the rest live',
    ],
    hide: ['go hidden'],
  },
  phrasings: [
    [/\b(?:lays? down|gives?|provides?) (?=suppress)/i, ''],
    [/\bopens fire\b/i, 'fire'],
    [/\bstays? (?:hidden|where (?:he|she) is)$/i, 'holds'],
    [/\b(?:kneels?(?: down)?|takes? a knee)$/i, 'go kneeling'],
    [/\b(?:lies? down|hits? the (?:dirt|deck)|(?:gets? |drops? )?prone)$/i, 'go prone'],
    [/\b(?:stands?(?: up)?|gets? up)$/i, 'go standing'],
    [/\b(?:moves?|runs?|advances?)(?= \(|$)/i, `$& to "${SOMEWHERE}"`],
    [/\b(?:suppress(?:ive|ing) fire (?:on|at)|suppress(?:es)?) (.+)/i, 'shoot $1 suppressively'],
    [
      /^(shoots?|(?:open )?fires?)(?: (?:at )?(?:him|her|it))?(?: again)?(?= with| through|$)/i,
      ([, verb], { earlier }) => targetOf(earlier) && `${verb} at ${targetOf(earlier)}`,
    ],
    [/\bthrows? (?:an? |the )?((?:hand )?grenade) (?:at|into) (the .+)/i, 'area fire at $2 with $1'],
    [/ \(\d AP\)$/i, ''],
  ],
  unclear: [
    [/\bwithdraws? (?:that|this|it|these|those)\b/i, 'To take an action back, send the others again without it.'],
    [/^[^"]*\b(?:moves?|runs?) ?[,;]/i, 'Write the place straight after the verb, as in "move to the wall".'],
    [
      /\bcrawls?\b(?![^"]*"$)/i,
      'A figure cannot crawl: it stands once it has moved. Write "move to the wall, go prone".',
    ],
    [
      /\b(?:to|into|at) (?:[^",;]+ (?:and|then|after|before|while|because|so|as(?! (?:driver|gunner|passenger))|only|first|later|next(?! to)|instead)\b|(?:(?!with )[^\s",;]+ ){8})[^"]*$/i,
      'This is more than a place. Give just the place, or put it in quotes.',
    ],
  ],
};
