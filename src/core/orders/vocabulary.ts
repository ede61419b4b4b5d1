import type { Names } from '../names';
import type { Token } from './tokens';

/** An order, as far as phrasings know it. The forms depend on this file, and not it on them. */
type Order = { kind: string };

export interface PhrasingContext<At> {
  position: At;
  side: string;
  /** The sender, where a side has several players. */
  player?: string;
  /** The orders just before it, as far back as they were given to the same pieces. */
  earlier: readonly Order[];
  /** Who acts, as the sentences before it said, in case it names nobody. */
  subject?: string;
}

/** As a method, so that a game's own position fits where shared code knows only that there is one. */
interface Rephraser<At> {
  rephrase(groups: string[], context: PhrasingContext<At>): string | undefined;
}

/** Turns a way of speaking into a sentence of the grammar. A function returns undefined where it does not apply. */
export type Phrasing<At = unknown> = readonly [said: RegExp, meant: string | Rephraser<At>['rephrase']];

/** The words of a game's commanders, beyond those that its orders are printed with. */
export interface Vocabulary<At = unknown, Kind extends string = string> {
  /** Other verbs for each kind of order. A stored order file may use one, so none is ever taken away. */
  verbs: Partial<Record<Kind, readonly string[]>>;
  /** Tried, alone and one after another, on a sentence of a message that does not read as it stands. */
  phrasings: readonly Phrasing<At>[];
  /** Sentences that the grammar would take for something that their writer may not mean, and what to tell the writer. */
  unclear?: readonly (readonly [said: RegExp, why: string])[];
  /** As `unclear`, for an order that was read from `tokens`, which are a version of the commander's `text`. */
  doubt?(position: At, order: Order, text: string, tokens: readonly Token[]): string | undefined;
  /** If the text says only what silence would, as "Palace: nobody" does, this gives a test for the orders that belie it. */
  denial?(text: string): ((order: Order) => boolean) | undefined;
  /** How a sentence starts that may add to the order before it, besides "with", "via" and the like. */
  addition?: RegExp;
  /** What else a heading may call each side. */
  sides?: Readonly<Record<string, readonly string[]>>;
  /** A pattern for the names of the game's money, by which a note of cost is known. */
  money?: string;
  /** Fills in what a message left out, where only one thing fits. Returns an error message if several do. */
  complete?(scene: At, order: Order): Order | string;
  /** The name under `battles` in umpire.yaml of the battle that an operation starts, if that may be simulated. */
  battleOf?(side: string, phase: number, order: Order): string | undefined;
}

/** Words round an order that add nothing to it, in any game. */
export const FILLERS: readonly Phrasing[] = [
  [/\s(?:w\/(?!o)\s*|w\s(?=\w))/gi, ' with '],
  [/(\d) only(?=,)/gi, '$1'],
  [/\s(?:['’]?n['’]?|and also|as well as)\s(?=\w)/gi, ' and '],
  [/\s(?:both|(?:tr(?:y|ies)|attempts?) to|(?:north|south)?-?(?:east|west)?(?= (?:to|into)\s))(?=\s)/gi, ''],
  [
    /\s(?:the following|these|as follows)(?: units)?(?=:)|\s(?:op|operation)(?= (?:in|on|at) )|\sout(?= (?:to|into) )/i,
    '',
  ],
  [
    /\b\s(?:(?:is|are)\s(?:ordered|going)\sto|continues?\sto(?=\s(?:hold|guard|defend))|also|immediately|straight|directly|(?:forward|ahead|out|on|up|over|across)(?=\s(?:in|on)?to\s))(?=\s)/gi,
    '',
  ],
  [
    /^(?:the )?(?:rest of (?:the|my|our) (?:force|platoon|section|garrison|army)|(?:all )?(?:the )?(?:remaining|other) (?:units|squads|cells|divisions|mechs|forces))\b/i,
    'all others',
  ],
  [/\b(?:is|are|will be|to be) (?:held|kept) (?=in reserve)/i, ''],
  [/^(?:order|tell|(?:i|we) want)\s(.+?)\sto\s/i, '$1 will '],
  [
    /^(.+?)\s(?:is|are|will)(?:(?:\sto)?\sbe)?\s(?:(\w{2,})ed|sent)(?=\s(?:in)?to\s)/i,
    ([, what, verb = 'send']) => `${verb}es ${what}`,
  ],
  [/\b(?:his|her|its|their)(?=\s\w)/gi, 'the'],
  [
    /(?:,?\s(?:please|pls|plz|thanks|thank you|thx|ta|cheers|(?:for )?this (?:turn|week|round)|today|again|immediately|at once|as well|too|together|operation|op|phase|in (?:that|this) order|only))+$/i,
    '',
  ],
  [
    /^(?:(?:ok(?:ay)?|so|and|then|now|next|finally|last(?:ly| of all| phase)?|afterwards|after that|follow(?:ed by| up with| that with)|(?:for )?this (?:turn|week|round)|today|please|pls|also|just|both|(?:try|attempt) to)\b[,:]?\s+|(?:[&+→]|[-=]*>)\s*)+/i,
    '',
  ],
  [
    /^(?:(?:(?:i|we)\s?)?(?:['’]ll|will|shall|(?:['’]m|['’]re|am|are)?\s?(?:going\sto|gonna))|(?:i|we)(?:(?:['’]d|\swould)\slike\sto|\swant\sto|['’]m|['’]re|\sam|\sare)?|ill|let['’]?s)\s(?:(?:then|also|now|just|hereby|be)\s)?/i,
    '',
  ],
  // Every verb is also known with "es" after it, whether or not it ends in "e".
  [
    /^(?:(?:start|begin|open|finish|end)\s(?:with|by)\s|(?=\w+ing\s))(?:(\w{3,})ing\b)?/i,
    ([, verb]) => (verb ? `${verb}es` : ''),
  ],
  [
    /^(?:(?:do|launch|conduct|mount|make|run|perform|execute|stage|carry\sout|call(?:\sin|\sup)?|go\son|order|request|use|have|(?:makes|launches|conducts|mounts)(?=\san?\s))\s)?(?:(?:an?|the(?!\srest\b)|another|some)\s)?/i,
    '',
  ],
  [/\b(\w+)s(?=\s(?:put|back|in|up|out|down|fast|low|position|still)\b)/i, '$1'],
  [/^([a-z]+)-(?=\S)/i, '$1: '],
];

/** The verbs for going to a place on a map, whether or not the enemy is there. */
export const GOING = (
  'go,send,march,advance,attack,assault,counterattack,drive,push,head,proceed,travel,come,shift,relocate,redeploy,enter,' +
  'cross,engage,head for,heads for,make for,makes for,take,seize,capture,secure,clear,occupy,occupies,strike,hit,storm,dispatch'
).split(',');

/** The ways to say that a piece does nothing, in a game that has HOLD. */
export const STAYING: Phrasing = [
  /\b(?:no (?:moves?|movement|orders?|action)|do(?:es)? (?:not move|nothing)|digs? in|sits? tight|lies? low|stands? by|waits?|(?:hold|remain|stay|stand|keep|maintain)s? (?:out|firm|fast|home|behind|hidden|covert|stationary|in (?:place|position|hiding)|(?:the |all )?(?:current )?(?:sectors?|line|ground|positions?)|at all costs|where (?:(?:it|he|she) is|they are)))(?=$|,| (?:in|at|with) )/i,
  'holds',
];

/** In "attacks the enemy in Tata", only the place is ordered. `isEnemy` knows the names of the enemy's pieces. */
export function withoutEnemy<At>(isEnemy: (name: string, context: PhrasingContext<At>) => boolean): Phrasing<At> {
  return [
    /\b((?:attack|assault|engage|hit)s?) (?:the )?([^,]+?) (?:in|at) /i,
    ([, verb, name], context) =>
      /^(?:enemy|soviets|germans|insurgents)$/i.test(name) || isEnemy(name, context) ? `${verb} ` : undefined,
  ];
}

/** Reads a name in the singular or the plural, such as "Stuka" for the Stukas. */
export function eitherNumber<At>(namesIn: (at: At) => Pick<Names<unknown>, 'find'>): Phrasing<At> {
  return [
    /\b([a-z]{3,}?)(s?)\b/gi,
    ([word, stem, ending], { position }) =>
      [word, ending ? stem : `${stem}s`].find((each) => namesIn(position).find(each) !== undefined),
  ];
}

export function withVerbs<Form extends { kind: string; verbs?: readonly string[] }>(
  { verbs }: Pick<Vocabulary, 'verbs'>,
  forms: readonly Form[],
): Form[] {
  return forms.map((form) => ({ ...form, verbs: [...(form.verbs ?? []), ...(verbs[form.kind] ?? [])] }));
}
