/** A figure's actions as they are typed at the table, and the prompt that takes them in short. */

import { Names } from '../../../core/names';
import { settle } from '../../../core/orders/read';
import { readSentences } from '../../../core/orders/sentence';
import { tokensOf } from '../../../core/orders/tokens';
import { refuse } from '../../../core/problems';
import type { LinePrompt, UmpireEntry } from '../../../core/requests';
import { unknownShelter } from '../rules/measuring';
import { type Activation, actionName, isMove, rollName } from '../rules/round';
import { NOTES_HELP, noteEntries, readNotes, type TableNotes } from '../rules/shorthand';
import { ANY, NONE, SOMEWHERE } from '../rules/values';
import type { Setup } from '../types';
import { ACTION_FORMS, actionText, whyNotAction } from '.';
import type { Action } from './types';

/** Reads a figure's actions, from its `index`th on. Returns a string with the reason if they are not understood. */
export function readActions(setup: Setup, figure: string, index: number, text: string): Action[] | string {
  const scene = { setup, state: undefined };
  const tokens = tokensOf(text.replace(/\.$/, ''));
  if (tokens.length === 0) return 'This is empty. Give an action, or "done".';
  const reading = readSentences(ACTION_FORMS, scene, tokens, { figure });
  if ('problem' in reading) return reading.problem;
  const settled = reading.orders.flatMap<object | string>((said) => settle(said, () => scene));
  const unclear = settled.find((each) => typeof each === 'string');
  if (unclear) return unclear;
  const actions = settled as Action[];
  const other = actions.find((action) => action.figure !== figure);
  if (other) return `It is ${figure} that activates here, not ${other.figure}.`;
  return actions.map((action, place) => whyNotAction(action, index + place)).find(Boolean) ?? actions;
}

const LETTERS: Readonly<Record<string, string>> = { s: 'spot', f: 'shoot', a: 'aim', m: 'move', r: 'reload' };

const HELP = [
  'Give actions with commas between them. A full stop at the end, or Enter alone, ends the activation.',
  '  s Z           spot Z',
  '  f Z           spot Z if need be, and fire at it',
  '  a, r, m, m 2  aim, reload, move, move for 2 AP',
  'Write out any other: run, cqb Z, go prone, fire into the doorway, recover, spend tempo, hide, mount V.',
  'After a check you may say what coin would ask:',
  ...NOTES_HELP,
];

/** The words of one action, with a letter replaced by its verb, and a place for a move that names none. */
function spelledOut(piece: string): string[] {
  const [first, ...rest] = piece.split(/\s+/);
  const verb = Object.hasOwn(LETTERS, first.toLowerCase()) ? LETTERS[first.toLowerCase()] : first;
  const [, ap] = /^\(?(\d+) ?(?:ap)?\)?$/i.exec(rest.join(' ')) ?? [];
  const isBare = /^(move|run)$/i.test(verb) && (rest.length === 0 || ap);
  return isBare ? [verb, `to ${SOMEWHERE}`, ...(ap ? [`(${ap} AP)`] : [])] : [verb, ...rest];
}

/** An action, and what was said of the table after it. */
interface Noted {
  action: Action;
  notes?: TableNotes;
}

/** Reads the words between two commas. Notes can follow only a check, and a place may itself end in a number. */
function readPiece({ round, card }: Activation, words: readonly string[]): Noted[] {
  const read = (count: number): Action[] | string =>
    readActions(round.setup, card.id, 0, words.slice(0, count).join(' '));
  for (let count = 2; count < words.length; count++) {
    const notes = readNotes(round.setup, words.slice(count));
    const actions = typeof notes === 'string' ? '' : read(count);
    if (typeof notes === 'string' || typeof actions === 'string') continue;
    const last = actions[actions.length - 1];
    const isApart =
      last.kind !== 'area-fire' || /["”]$|^rolls?$|^[+-]\d/i.test(words[count].replace(',', words[count + 1]));
    if (rollName(last, '') && isApart) return actions.map((action) => ({ action, ...(action === last && { notes }) }));
  }
  const actions = read(words.length);
  return typeof actions === 'string' ? refuse(`${actions} Type ? for help.`) : actions.map((action) => ({ action }));
}

function readPieces(activation: Activation, line: string): Noted[] {
  const pieces: string[][] = [];
  // A comma within a quoted place parts nothing. A quote after a number is an inch mark.
  for (const piece of (line.match(/(?:\s"[^"]*"|[^,;])+/g) ?? []).flatMap((each) => each.trim() || [])) {
    const words = spelledOut(piece);
    const last = pieces.at(-1);
    const joined = last && readNotes(activation.round.setup, words);
    if (last && typeof joined === 'object') last.push(',', ...words);
    else pieces.push(words);
  }
  return pieces.flatMap((words) => readPiece(activation, words));
}

/** The index of the spot check that a line's shot at `at` follows, if it has one. */
function spotBefore(line: readonly Noted[], at: number): number {
  const shot = line[at].action;
  return line.findLastIndex(
    ({ action }, index) =>
      index < at &&
      (action.kind === 'spot' || action.kind === 'assess') &&
      'target' in shot &&
      action.target === shot.target,
  );
}

/** Puts a spot check before each shot that needs one, and before the aim that goes with the shot. */
function withSpots({ round, spotted }: Activation, typed: readonly Noted[]): Noted[] {
  const line: Noted[] = [];
  for (const noted of typed) {
    const { action } = noted;
    line.push(noted);
    if (action.kind !== 'shoot' || !round.setup.rules['spot-to-shoot']) continue;
    if (spotted.has(action.target) || spotBefore(line, line.length - 1) >= 0) continue;
    const { figure, target, torch } = action;
    const optic = action.optic === 'magnified-optic' ? action.optic : undefined;
    const spot: Action = { kind: 'spot', figure, target, torch, optic };
    line.splice(line.at(-2)?.action.kind === 'aim' ? -2 : -1, 0, { action: spot });
  }
  return line;
}

/** What is said after a shot holds from its spot check on, unless the figure moves in between or that has its own notes. */
function entriesAt(activation: Activation, line: readonly Noted[], at: number, first: number): UmpireEntry[] {
  const { round, card } = activation;
  const { action, notes } = line[at];
  if (!notes) return [];
  const spot = action.kind === 'shoot' ? spotBefore(line, at) : -1;
  const isShared = spot >= 0 && !line[spot].notes && !line.slice(spot, at).some((each) => isMove(each.action));
  const checks = isShared && !line.slice(spot + 1, at).some((each) => rollName(each.action, '')) ? [spot, at] : [at];
  const names = checks.map((index) => actionName(card.id, first + index));
  if (notes.numbers.length > 1) refuse('Only the range stands alone. Write cover as c20, and concealment as h10.');
  const { range = notes.numbers.at(0) ?? 'seen', ...said } = notes.table;
  // Whoever gives any of a figure's shelter has given all that is not known of it.
  const isSheltered = 'target' in action && (said.cover ?? said.concealment ?? said.overhead) !== undefined;
  const unsaid = isSheltered ? unknownShelter(round, action.target, action.kind === 'shoot') : [];
  const zeros = Object.fromEntries(unsaid.map((key) => [key, key === 'overhead' ? false : 0]));
  const isMeasured = Object.keys(notes.table).length + notes.numbers.length > 0;
  const rolls = checks.map((index, place) => rollName(line[index].action, names[place]) ?? '');
  const table = isMeasured ? { range, ...zeros, ...said } : {};
  return noteEntries({ ...notes, table }, names[0], { rolls, modified: names.at(-1) });
}

/** Names figures by their ids, so that the entry still reads if one is renamed. */
function storedText(setup: Setup, action: Action): string {
  return actionText({ ...setup, names: { ...setup.names, pieces: new Names('piece') } }, action);
}

/** Asks for a figure's actions from its `index`th on. With `asksWatcher`, the line also says if an enemy sees it. */
export function actionPrompt(activation: Activation, index: number, asksWatcher = false): LinePrompt {
  const { round, card } = activation;
  const name = actionName(card.id, index);
  return {
    label: `what ${card.name} does${asksWatcher ? '. If no enemy has it in sight, begin with "unseen"' : ''}`,
    hint: 'Like "m, f Z c20." (move, fire at Z in cover 20, end). Enter ends; ? helps',
    help: HELP,
    read(text) {
      const [unseen = ''] = (asksWatcher && /^u(?:nseen)?(?:$|[\s,;.]+)/i.exec(text)) || [];
      const rest = text.slice(unseen.length);
      const line = withSpots(activation, readPieces(activation, rest.replace(/\.$/, '')));
      const sentences = line.map(({ action }) => storedText(round.setup, action));
      return [
        ...(asksWatcher ? [{ keys: ['table', card.id, 'watcher'], value: unseen ? NONE : ANY }] : []),
        { keys: ['actions', name], value: sentences.join(', ') || 'done' },
        ...(line.length > 0 && rest.endsWith('.') ? [{ keys: ['table', name, 'ends'], value: true }] : []),
        ...line.flatMap((_, at) => entriesAt(activation, line, at, index)),
      ];
    },
  };
}
