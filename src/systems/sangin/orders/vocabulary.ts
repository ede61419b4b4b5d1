import { fold } from '../../../core/names';
import { type PhrasingContext, STAYING, type Vocabulary } from '../../../core/orders/vocabulary';
import { armsOf } from '../rules/figures';
import { SOMEWHERE } from '../rules/values';
import type { Position } from '../types';
import { doubtPlace } from './place';
import type { SideOrder } from './types';

/** Whom a figure has just spotted, aimed at or shot at. */
function targetOf(earlier: readonly object[]): string | undefined {
  return earlier.flatMap((order) => ('target' in order ? String(order.target) : [])).at(-1);
}

/** What people call a weapon, and the words in the names of those that it could be. */
const WEAPONS: Readonly<Record<string, RegExp>> = {
  rifle: /rifle|carbine|dmr/,
  carbine: /carbine/,
  rpg: /rpg/,
  rocket: /rpg|law|gustav/,
  grenade: /grenade/,
  frag: /hand grenade/,
  ugl: /launcher/,
  launcher: /launcher/,
  'machine gun': /[lmh]mg|lsw/,
  mg: /[lmh]mg|lsw/,
};
const WEAPON = new RegExp(
  `^(.*? (?=(?:the|an?) )|.*?(?:fires?|with) )(?:(?:the|an?) )?(${Object.keys(WEAPONS).join('|')})\\b(?! launcher|-)`,
  'i',
);

/** The one weapon of that kind which the figure has. The figure is named at the start of `before`, or earlier. */
function weaponCalled(
  [, before, kind]: string[],
  { position, subject = '' }: PhrasingContext<Position>,
): string | undefined {
  const starts = before.split(' ').map((_, index, words) =>
    words
      .slice(0, index + 1)
      .join(' ')
      .replace(/:$/, ''),
  );
  const figure = [...starts, subject].map((name) => position.setup.names.figures.find(name)).find(Boolean);
  const arms = figure && position.state.figures.has(figure) ? armsOf(position, figure) : [];
  const called = /\b(?:throw|lob)s? $/i.test(before) ? WEAPONS.frag : WEAPONS[kind.toLowerCase()];
  const fitting = arms.filter(({ weapon }) => called.test(fold(weapon.id)));
  return fitting.length === 1 ? before + fitting[0].weapon.id : undefined;
}

export const vocabulary: Vocabulary<Position, SideOrder['kind']> = {
  verbs: {
    spot: ['look', 'observe', 'scan', 'search', 'spot check'],
    assess: ['check', 'check on'],
    aim: ['take aim', 'takes aim'],
    shoot: [
      'fire',
      'open fire',
      'engage',
      'throw',
      'shot',
      'take a shot',
      'takes a shot',
      'return fire',
      'returns fire',
      'lob',
      'launch',
    ],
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
    cqb: ['melee', 'close assault', 'fight', 'charge'],
    move: [
      'walk',
      'slip',
      'sneak',
      'advance',
      'go to',
      'goes to',
      'fall back',
      'falls back',
      'withdraw',
      'crawl',
      'head for',
      'heads for',
    ],
    run: ['sprint', 'dash'],
    stance: ['stance', 'take stance', 'drop', 'lie'],
    reload: ['change magazine', 'changes magazine'],
    recover: ['rally', 'take a breath', 'recover suppression', 'recovers suppression'],
    tempo: ['tempo', 'spends tempo', 'spend a tempo', 'spends a tempo', 'use tempo', 'uses tempo'],
    'blend-in': ['blends in'],
    mount: ['board', 'get in', 'gets in', 'get into', 'gets into', 'climb into', 'climbs into', 'enter'],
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
      'does nothing',
      'hold fire',
      'holds fire',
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
    [/(^|: )(?:(?:AP|action) ?\d|\d(?:st|nd|rd) (?:AP|action)):? /i, '$1'],
    [
      /(?:^| )(?:use|spend)s? (\d ?AP) (?:to |on )?(?:(\w{3,})ing\b)?([^,]*)$/i,
      ([, ap, verb, rest]) => ` ${verb ? `${verb}es` : ''}${rest} (${ap})`.replace(/^ +/, ' '),
    ],
    [/(^|: )(\d ?AP):? (?:(?:to|on) )?([^,]+)$/i, '$1$3 ($2)'],
    [/\b(sgt|pte|pvt|l?cpl|lt)\.(?= )/gi, '$1'],
    [/\brolls? to (?=spot)|((?:shoots?|fires?) )(?:back|a burst) (?=at )/i, '$1'],
    [/\b(?:(?:slows?(?: down)?|accelerates?|speeds? up) to speed|^(\w+:? )speed) (?=\d)/i, '$1drive at speed '],
    [/\b(?:truck|vehicle)['’]s |\ba burst (?=into )/i, ''],
    [/\b(?:attempts?|rolls?) a (?=spot)/i, ''],
    [/^(?:he|she) (?:will )?then |\b(?:a single|one) shot (?=at )/i, ''],
    [WEAPON, weaponCalled],
    [/\b(?:him|her)$/i, (_, { earlier }) => targetOf(earlier)],
    [/\b(?:(?:lay|put)s?(?: down)?|gives?|provides?) (?=suppress)/i, ''],
    [
      /\b(?:(?:gets?|jumps?|climbs?) (?:out of|off)|dismounts?(?: from)?|exits?|leaves?) the (?:truck|vehicle|car)$/i,
      'dismount',
    ],
    [/\b(?:stops?|halts?) the (?:truck|vehicle|car)$/i, 'drive at speed 0'],
    [/\btakes? cover (?=behind|in|at|by)/i, 'move '],
    [/\b(?:opens? (?:fire|up)|takes? the shot)\b/i, 'fire'],
    [/(blends? in) with the \w+$|( as) (?:an?|the)(?= )/i, '$1$2'],
    STAYING,
    [/\b(?:(?:kneels?|crouch(?:es)?)(?: down)?|(?:takes?|(?:go(?:es)?|drops?) to) (?:a|one) knee)$/i, 'go kneeling'],
    [/\b(?:(?:lie|get)s? down|hits? the (?:dirt|deck)|(?:gets? |drops? )?prone)$/i, 'go prone'],
    [/\b(?:stands?(?: up)?|gets? up)$/i, 'go standing'],
    [/\b(?:moves?|runs?|advances?)(?= \(|$)/i, `$& to "${SOMEWHERE}"`],
    [/\b(?:suppress(?:ive|ing) fire (?:on|at)|suppress(?:es)?) (.+)/i, 'shoot $1 suppressively'],
    [
      /^(shoots?|engages?|(?:open )?fires?)(?: (?:at |on )?(?:him|her|it))?(?: again)?(?= with| through|$)/i,
      ([, verb], { earlier }) => targetOf(earlier) && `${verb} at ${targetOf(earlier)}`,
    ],
    [
      /\b(?:throw|lob|toss|fire|shoot|launch)e?s? (?:an? |the )?(\S+(?: grenade| launcher)?) (?:at|into) (the .+)/i,
      'area fire at $2 with $1',
    ],
    [
      /\b(?:(drives?) the (?:truck|vehicle|car)\b|(runs?|sprints?|dash(?:es)?) for(?= the))/i,
      ([, drive, run]) => drive ?? `${run} to`,
    ],
    [/ \(\d ?AP\)$/i, ''],
  ],
  unclear: [
    [/\bto (?:a|one) knee$/i, 'Write "go kneeling".'],
    [
      /\b(?:go(?:es)?|moves?|drops?) to (?:the )?ground$/i,
      'Only suppression sends a figure to ground. To lie down, write "go prone".',
    ],
    [/^[^"]*\b(?:moves?|runs?) ?[,;]/i, 'Write the place straight after the verb, as in "move to the wall".'],
    [
      /\bcrawls?\b(?![^"]*"$)/i,
      'A figure cannot crawl: it stands once it has moved. Write "move to the wall, go prone".',
    ],
  ],
  denial: (text) =>
    /^(?:everyone else|(?:all |the )?others|the rest):? (?:hold|stay put|stays put|wait)s?(?: position)?$/i.test(text)
      ? ({ kind }) => kind === 'live'
      : undefined,
  doubt: doubtPlace,
};
