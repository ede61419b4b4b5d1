import { lettered } from '../../core/letters';

/** Commanders note what each order costs. The rules work that out, so such notes are passed over. */

const MONEY =
  'rps?|costs?|costing|gains?|gaining|earns?|income|spends?|spent|pays?|paid|funds|bank|balance|bal|total|treasury|budget|net';
const REMAINDER = 'left|remaining|remain|now|leaves|leaving|capped|cap|ends on|takes us to|brings us to';
const COST_WORD = new RegExp(
  `^(?:${MONEY}|${REMAINDER}|free|at|to|each|for|of|per|spaces?|provinces?|locs?|mus?|an?|down|back|x|in|the|so|we|have|with|over|start|starting|end|turn|running|plus|minus|is|lost|hand|ends|on|takes|brings|us)$`,
);
const LETTERS = lettered(String.raw`\p{L}+`, 'g');
const IS_MONEY = lettered(
  `(?<!\\p{L})(?:${MONEY}|${REMAINDER}|free)(?!\\p{L})|^start +\\d|^[\\s,:.…|]*[+\\-−]\\d|=|\\d ?(?:-+>|→) ?\\d|\\d/\\d|\\.\\.|…`,
);

/** Only an account, such as "2 RP", "+18" or "gain 20RP, capped at 15". */
export function isCostNote(text: string): boolean {
  const plain = text
    .toLowerCase()
    .replace(/no (?:cost|charge)/, 'free')
    .replace('back up to', 'now')
    .replace(/(?<=\+\d+(?: ?rps?)?,? )max\b/, 'cap');
  const words: string[] = plain.match(LETTERS(plain)) ?? [];
  return (
    IS_MONEY(plain).test(plain) &&
    /\d|free/.test(plain) &&
    !text.includes('?') &&
    words.every((word) => COST_WORD.test(word))
  );
}

/** Where an account can start. A bare number never starts one, since it could be a count of the order's own. */
const ACCOUNT = lettered(
  [
    String.raw`(?:[,:;]| [-–—@]| for)? *(?<![\p{L}\p{N}])(?:(?:${MONEY}|${REMAINDER}|free|down to|back (?:up )?to)\b|[+\-−]?\d+ ?rps?\b)`,
    String.raw`,? *(?:=|\.{2,}|…)`,
    String.raw`,? *(?:-+>|→) ?\d+ ?(?:rps?|left|$)`,
    String.raw`(?:[,:] ?|  +| [-–] )\d+(?: ?[-+−x×*] ?\d+)+ ?=`,
    String.raw` \d+(?:[-+−]\d+)+ ?=`,
    String.raw`,? +[+\-−]\d`,
    String.raw`  +0  +\d| \(\d+\) ?=| \d+/\d+$|, \d+ left`,
  ].join('|'),
  'gi',
);
/** The digit in a name such as T2 is none. */
const HAS_AMOUNT = /(?<![a-wyz\d])\d|free/i;
/** Only the end of a line is searched, which keeps the time in step with the length. */
const LONGEST_ACCOUNT = 80;

/** An order without a running account at its end, such as ", 6-5 = 1" or "... 6 RP left". */
export function withoutAccount(text: string): string {
  if (!HAS_AMOUNT.test(text)) return text;
  const from = Math.max(0, text.length - LONGEST_ACCOUNT);
  for (const { index } of text.slice(from).matchAll(ACCOUNT(text))) {
    if (isCostNote(`${text.slice(from + index)} =`)) return text.slice(0, from + index);
  }
  return text;
}
