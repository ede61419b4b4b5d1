/** Commanders note what each order costs. The rules work that out, so such notes are passed over. */

const AMOUNT = String.raw`[+\-−]?\d+`;
const COST_WORDS = new Set(
  'rp rps cost costs costing gain gains gaining earns earn left remaining total capped cap at to free each for spent pay balance now leaves leaving of per space province mu an a income down back x in bank no net'.split(
    ' ',
  ),
);

/** What stands in brackets, such as "2 RP", "+18" or "gain 20RP, capped at 15". */
export function isCostNote(text: string): boolean {
  const words: string[] = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const isMoney = /\b(?:cost|gain|earn|free\b)|rps?\b|^\s*[+\-−]\d|=|\d ?(?:->|→) ?\d|\d left|^now \d/i.test(text);
  return (
    isMoney &&
    !text.includes('?') &&
    words.every((word) => COST_WORDS.has(word)) &&
    (!words.includes('no') || /no cost/i.test(text))
  );
}

const SUM = String.raw`(?:(?:[,:] ?|  +| [-–] )\d+(?: ?[-+−x×*] ?\d+)+| \d+(?:[-+−]\d+)+) ?= ?${AMOUNT}(?: ?rps?)?`;
const REMAINDER = String.raw`(?:,? ?(?:=|\.{2,}|…|->|→|=>)|,| [-–]|:| for|  +)? *(?:(?:costs?|leaves|leaving|gains?|total|down to|back to):? )?(?<![\p{L}\p{N}])${AMOUNT} ?rps?(?: each| left| remaining)?`;
const COLUMNS = String.raw` \(\d+\) ?= ?\d+| +[+\-−]\d+(?: +\d+)?|  +0  +\d+|,? ?(?:=|\.{2,}|…) ?${AMOUNT}(?: left)?|,? (?:costs?|leaves) \d+|, \d+ left|, free| \d+/\d+`;
const LEDGER = new RegExp(`(?:${SUM}|${REMAINDER}|${COLUMNS})$`, 'iu');
/** Only the end of a line is searched, which keeps the time in step with the length. */
const LONGEST_LEDGER = 60;

/** An order without a running account at its end, such as ", 6-5 = 1" or "... 6 RP left". */
export function withoutLedger(text: string): string {
  let rest = text.trimEnd();
  for (let notes = 0; notes < 3; notes++) {
    const length = LEDGER.exec(rest.slice(-LONGEST_LEDGER))?.[0].length ?? 0;
    rest = rest.slice(0, rest.length - length).trimEnd();
  }
  return rest;
}
