import { idsOf } from '../../../core/names';
import {
  eitherNumber,
  GOING,
  type PhrasingContext,
  STAYING,
  type Vocabulary,
  withoutEnemy,
} from '../../../core/orders/vocabulary';
import { asCellId } from '../files/cells';
import { piecesOf } from '../rules/forces';
import type { Order, Position } from '../types';

const firstOf = (list: string): string => list.split(/,| and | [&+]/)[0];

function onlyBase({ setup }: Position): string | undefined {
  const bases = setup.areas.filter(({ base }) => base);
  return bases.length === 1 ? bases[0].id : undefined;
}

/** Squads that are named straight after a move or a raid go along, and assets are for the area where it ends. */
function takenAlong({ setup }: Position, what: string, order?: { kind: string; way?: string[] }): string | undefined {
  const end = order?.way?.at(-1);
  if (!order || !end) return undefined;
  return setup.names.squads.find(firstOf(what)) ? `${what} ${order.kind} ${end}` : `buy ${what} for ${end}`;
}

function wayOf(order?: { kind: string; way?: string[] }): string | undefined {
  return order?.kind === 'move' ? order.way?.join(', ') : undefined;
}

function pieceOf(order?: { kind: string; piece?: string; cell?: string }): string | undefined {
  return order?.piece ?? order?.cell;
}

function areaOf(order?: { kind: string; way?: string[]; area?: string }): string | undefined {
  return order?.way?.at(-1) ?? order?.area;
}

/** "All squads", or "the cell in Kalay" if there is only one. */
function piecesCalled(
  [said, verb = '', noun, plural, area]: string[],
  { position }: PhrasingContext<Position>,
): string | undefined {
  const at = area && position.setup.names.areas.find(area);
  const pieces = piecesOf(position.state, /squad/i.test(noun) ? 'coalition' : 'insurgents').filter(
    (piece) => !area || piece.at === at,
  );
  const fits = pieces.length === 1 || (pieces.length > 1 && (plural || /\bevery /i.test(said)));
  return fits ? `${verb} ${idsOf(pieces).join(', ')}`.trim() : undefined;
}

/** Two names with no verb: a piece and where it goes, or an area and the pieces or assets for it. */
function pairing({ setup: { names } }: Position, first: string, second: string): string {
  const [what, area] = names.areas.find(first) ? [second, first] : [first, second];
  return names.assets.find(firstOf(what)) ? `buy ${what} for ${area}` : `move ${what} to ${area}`;
}

export const vocabulary: Vocabulary<Position, Order['kind']> = {
  verbs: {
    move: [
      ...GOING,
      'withdraw',
      'return',
      'fall back',
      'pull back',
      'patrol',
      'deploy',
      'retreat',
      'sneak',
      'infiltrate',
      'slip',
      'garrison',
      'block',
      'block the road',
      'blocks the road',
    ],
    protect: ['protection', 'convoy protection', 'buy', 'buy protection', 'buy convoy protection'],
    buy: ['asset', 'request', 'purchase', 'get', 'call in', 'put', 'assign', 'attach'],
    hold: ['keep', 'leave', 'rest', 'guard', 'hide'],
    found: [
      'new cell',
      'found a new cell',
      'found new cell',
      'create',
      'raise',
      'form',
      'found cell',
      'start',
      'establish',
      'set up',
      'plant',
      'spawn',
      'recruit',
    ],
    grow: ['strengthen', 'reinforce', 'increase', 'build up', 'boost', 'expand', 'growth', 'recruit', 'raise', 'gain'],
  },
  phrasings: [
    [/ (?:up|down|along) the (?:road|trail)(?= to )| by road$/i, ''],
    STAYING,
    [/ (?:to|and) join \w+$| attached$/i, ''],
    [
      /^(\w+) it (?=(?:to|into|by) )/i,
      ([, verb], { earlier }) => pieceOf(earlier.at(-1)) && `${verb} ${pieceOf(earlier.at(-1))} `,
    ],
    [/ follows?(?: them| it)?$/i, (_, { earlier }) => wayOf(earlier.at(-1)) && ` move to ${wayOf(earlier.at(-1))}`],
    withoutEnemy((name, { side }) => side === 'coalition' && (name === 'cell' || asCellId(name) !== undefined)),
    [/ in reserve$/i, ''],
    [/^(?:use|spend) (\w+)(?: growth)? points? (?:to )?(?:grow|strengthen)(?:ing)? (.+)/i, 'grow $2 by $1'],
    [/^every(?:one|body|thing)\b(?! else)/i, (_, { side }) => (side === 'coalition' ? 'all squads' : 'all cells')],
    [/,? (?:to|and) (?:block|cut)s? the (?:supply )?(?:road|route)$/i, ''],
    [
      /^(?:(move|send) )?(?:all (?:the )?|every |the (?=\w+ (?:in|at) ))(squad|cell)(s?)(?: (?:in|at) (.+?))?(?= (?:to|into|will|\w+s|move|go)\b)/i,
      piecesCalled,
    ],
    [
      / there$|( for) (?:that|the) (?:fight|battle|engagement)$/i,
      ([, lead = ''], { earlier }) => areaOf(earlier.at(-1)) && `${lead} ${areaOf(earlier.at(-1))}`,
    ],
    [
      /\b(to|at|in|holds?|guards?) (?:the )?base$/i,
      ([, lead], { position }) => {
        const base = onlyBase(position);
        return base && `${lead} ${base}`;
      },
    ],
    [/^(\w+ (?:extra |more )?)(?:convoy protection|convoy|protection) (di(?:e|ce))$/i, 'protect with $1$2'],
    [/^(?:increase|raise|boost) (?:the )?(?:convoy )?protection by /i, 'protect with '],
    [/\bd8s?$/i, 'dice'],
    [/^(?:buy |add )?(?:an? (?:extra )?|extra )(?:convoy )?protection die$/i, 'protect with 1'],
    [/^(?:buy |add )?(\d) (?:convoy )?protection$/i, 'protect with $1'],
    [/^raid:? (.+?) (?:to|into|→|-+>) /i, '$1 raid '],
    [/ (?:fight|battle|engagement)$/i, ''],
    [/^spend \w+ coin(?: points?)? on /i, 'buy '],
    [/ for the (?:fight|battle|engagement|raid|attack) (?:at|in|on) | (?:to )?supports? (?=\w)/i, ' for '],
    [/\b(block(?:s)? the road) (?:at|in) /i, '$1 to '],
    [/^(?:infiltrate|bring in|send in) (?:a )?new cell (?:through|via|at|in|into) /i, 'found a cell in '],
    [/^(?:give (\w+) (\w+)(?: growth)? points?|(?:grow|growth:?) (\w+) \+(\d))$/i, 'grow $1$3 by $2$4'],
    [/^(\w+) (?:growth points?|growth|points?) (?:to|on|into|for) (.+)/i, 'grow $2 by $1'],
    [
      /^(\d|one|two) (?:to|on|into) (.+)/i,
      ([, by, cell], { earlier }) => (earlier.at(-1)?.kind === 'grow' ? `grow ${cell} by ${by}` : undefined),
    ],
    [
      /^(?:grow|strengthen) (.+) (by \w+) each$/i,
      ([, cells, by]) => `grow ${cells.replace(/,? and |, |$/g, ` ${by}$&`)}`,
    ],
    [/ (?:in )?support\b|\b(?:squads?|cells?) (?=\w{1,3}\d|\d)/gi, ''],
    [/\b(?:an? )?new cell\b/i, 'a cell'],
    [/(\d|one|two|three) (?:growth points?|growth|points?|gp)\b/i, '$1'],
    [/^(?:(?:spend|put|add) |\+)(\w+) (?:on|into|to) (.+)$/i, 'grow $2 by $1'],
    [/^(\w+):? ?\+ ?(\d)$/, 'grow $1 by $2'],
    [
      /^(?:buy |add |spend )?(\w+ (?:extra |more )?(?:dice|die)) (?:for|of|on|to) (?:the )?(?:convoys?(?: protection| escort)?|protection)$/i,
      'protect with $1',
    ],
    eitherNumber(({ setup }) => setup.names.assets),
    [/^(?:with|supported by) (.+)/i, ([, what], { position, earlier }) => takenAlong(position, what, earlier.at(-1))],
    [/^\S.* (?:for|at|in|on|over) /i, 'buy $&'],
    [/^\S.* (?:to|into|→|-+>|=>) /i, 'move $&'],
    [
      /^([^:\n]+?)(?::| [-–—]) ([^:\n]+)$|^(\w+) (\w+(?: \w+)?)$/,
      ([, a, b, c = a, d = b], { position }) => pairing(position, c, d),
    ],
  ],
  denial: (text) =>
    /^(?:save|bank|keep) the (?:rest|remaining (?:coin|points?))$/i.test(text) ? () => false : undefined,
  sides: { insurgents: ['insurgent'] },
  money: 'coin|gp',
};
