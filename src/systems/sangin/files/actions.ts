import { readSentence, verbAt } from '../../../core/orders/sentence';
import { type Token, tokensOf } from '../../../core/orders/tokens';
import { ACTION_FORMS, whyNotAction } from '../orders';
import type { Action, Skirmish } from '../types';

const BETWEEN = new Set([',', ';', '.', 'and', 'then']);

/** A comma, an "and" or a "then" starts another action only where a verb follows it. */
function sentencesIn(tokens: readonly Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    if (BETWEEN.has(tokens[at - 1]?.word) && verbAt(ACTION_FORMS, tokens, at)) sentences.push([]);
    sentences[sentences.length - 1].push(token);
  }
  return sentences
    .map((words) => words.slice(0, words.findLastIndex(({ word }) => !BETWEEN.has(word)) + 1))
    .filter((words) => words.length > 0);
}

/** What a player says as a figure activates, from its `first` action on. Text is why it is not understood. */
export function readActions(skirmish: Skirmish, figure: string, first: number, text: string): Action[] | string {
  const actions: Action[] = [];
  for (const words of sentencesIn(tokensOf(text))) {
    const reading = readSentence(ACTION_FORMS, skirmish, words, { figure });
    if ('problem' in reading) return reading.problem;
    for (const action of reading.orders.map(({ order }) => order as Action)) {
      if (action.figure !== figure) return `It is ${figure} that activates here, not ${action.figure}.`;
      const message = whyNotAction(action, first + actions.length);
      if (message) return message;
      actions.push(action);
    }
  }
  return actions.length > 0 ? actions : 'This is empty. Give an action, or "done".';
}
