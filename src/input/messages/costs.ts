import { memoize } from '../../core/collections';
import type { Vocabulary } from '../../core/orders/vocabulary';

const MONEY = 'costs?|costing|gains?|gaining|earns?|income|spends|spent|paid|funds|bank|balance|bal|total|treasury|net';
const REMAINDER = 'left|remaining|remain|now|leaves|leaving|capped|cap|ends on|takes us to|brings us to';
const LINKS =
  'free|at|to|each|for|of|per|an?|down|back|x|in|the|so|we|have|with|over|start|starting|opening|closing|end|ends|turn|running|plus|minus|is|hand|on|takes|brings|us';
/** Only the end of a sentence is searched, which keeps the time in step with the length. */
const LONGEST_ACCOUNT = 80;

/** Commanders note what each order costs. The rules work that out, so such notes are harmless. */
export const costsIn = memoize(({ money = 'cost' }: Pick<Vocabulary, 'money'>) => {
  const word = new RegExp(`^(?:${money}|${MONEY}|${REMAINDER}|${LINKS})$`);
  const sure = new RegExp(
    `(?:^|[^a-z])(?:${money}|${MONEY}|free)\\b|^[\\s,:|([]*[+\\-−]\\d|=|\\d ?(?:-+>|→) ?\\d`,
    'i',
  );
  const likely = new RegExp(`\\b(?:${REMAINDER})\\b|^start:? +\\d|\\d/\\d|^[([|] *\\d+[)\\]]?$`, 'i');
  /** Where an account can start. A bare number never starts one, since it could be a count of the order's own. */
  const account = new RegExp(
    [
      `(?:[,:;]| [-–—@]| for| ) *(?:(?:${money}|${MONEY}|${REMAINDER}|free|down to|back to)\\b|[+\\-−]?[\\d,]+ ?(?:${money})\\b)`,
      String.raw`,? +=|,? *(?:-+>|→) ?\d+(?: |$)|[,: ] ?(?:[-–] )?\d+(?: ?[-+−x×*] ?\d+)+ ?=|,? +[+\-−]\d| \d+/\d+$`,
    ].join('|'),
    'gi',
  );

  /** "2 RP", "+18" or "gain 20RP, capped at 15". Beside an order that has counts, "2" and "leaving 2" could be those. */
  function isNote(text: string, hasCounts: boolean): boolean {
    const plain = text.toLowerCase().replace(/no (?:cost|charge)/, 'free');
    return (
      /\d|free/.test(plain) &&
      !/[?*~<]\W*$|^\W*[*<]/.test(plain) &&
      (sure.test(plain) || (!hasCounts && likely.test(plain))) &&
      (plain.match(/[^\s\d!-@[-`{-~−–—→×…]+/g) ?? []).every((each) => word.test(each))
    );
  }

  /** A running account at the end of a sentence, such as ", 6-5 = 1" or " - 2 RP". */
  function accountAfter(text: string): string | undefined {
    const end = text.slice(-LONGEST_ACCOUNT);
    if (!/\b\d|free/i.test(end)) return undefined;
    return [...end.matchAll(account)].map(({ index }) => end.slice(index)).find((each) => isNote(each, false));
  }

  return { isNote, accountAfter };
});
