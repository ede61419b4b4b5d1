import { join } from 'node:path';
import { sentenceOf } from '../../src/core/orders/print';
import { listOrders } from '../../src/core/orders/read';
import { messageText } from '../../src/core/problems';
import { orderTemplate } from '../../src/engine/order-sheet';
import { readMessage } from '../../src/input/messages/read';
import { Source } from '../../src/input/source';
import { coin2 } from '../../src/systems/coin2';
import { positionsIn } from '../orders/positions';

const positions = Object.fromEntries(
  ['av1', 'av5', 'k6', 'k9'].map((name) => [name, positionsIn(coin2, join(__dirname, 'positions', name))[0]]),
);

export function envelopeOf(name, side) {
  const position = positions[name];
  const campaign = position.setup.name;
  const template = () => orderTemplate(coin2, position, side, campaign);
  return { system: coin2, position, side, turn: position.file.turn, campaign, template };
}

/** Orders in words, without trailing PASSes, so that two ways to write them compare equal. */
export function inWords({ position, side }, orders, word) {
  const forms = coin2.orders.forms[side];
  const isPhased = ({ kind }) => forms.some((form) => form.kind === kind && form.phased);
  const say = (order) => sentenceOf(forms, position, order);
  const operations = orders.filter(isPhased).map(say);
  while (operations.at(-1) === 'PASS') operations.pop();
  const rest = orders
    .filter((order) => !isPhased(order))
    .map(say)
    .sort();
  return [...operations, ...rest, ...(word ? [`Word: ${word}`] : [])].join('; ');
}

export function meaningOf(envelope, data) {
  const { position, side } = envelope;
  const file = new Source('orders', data).read(coin2.files.formats.orders[side]);
  const problems = {
    add(_, message) {
      throw new Error(messageText(message));
    },
  };
  return inWords(envelope, [...listOrders(coin2.orders, position, side, file, problems).keys()], file.word);
}

/** The orders that a message gives with no question asked, or "refused: " and why. */
export function taken(envelope, text, passOver = false) {
  const { orders, word, unread, problems, lacking } = readMessage(envelope, text);
  const [trouble] = [...problems, ...(passOver ? [] : unread)];
  if (trouble) return `refused: line ${trouble.line}: ${trouble.why ?? trouble.text}`;
  return lacking ? `refused: ${lacking}` : inWords(envelope, orders, word);
}
