import { join } from 'node:path';
import { sentenceOf } from '../../src/core/orders/print';
import { listOrders } from '../../src/core/orders/read';
import { messageText } from '../../src/core/problems';
import { orderTemplate } from '../../src/engine/order-sheet';
import { readMessage } from '../../src/input/messages/read';
import { Source } from '../../src/input/source';
import { coin2 } from '../../src/systems/coin2';
import { firefly } from '../../src/systems/firefly';
import { konrad } from '../../src/systems/konrad';
import { sangin } from '../../src/systems/sangin';
import { yunnah } from '../../src/systems/yunnah';
import { positionsIn } from '../orders/positions';

const SHIPPED = {
  firefly: [firefly, 'firefly-sarband'],
  konrad: [konrad, 'konrad-relief'],
  sangin: [sangin, 'sangin-village'],
  yunnah: [yunnah, 'yunnah-sindh'],
};
const positions = {};

/** `name` is a folder of positions/, or a game, for the start of its shipped campaign. */
export function envelopeOf(name, side) {
  const [system, shipped] = SHIPPED[name] ?? [coin2];
  const dir = shipped ? join(__dirname, '../../campaigns', shipped) : join(__dirname, 'positions', name);
  positions[name] ??= positionsIn(system, dir)[0];
  const position = positions[name];
  const campaign = position.setup.name ?? shipped;
  const template = () => orderTemplate(system, position, side, campaign);
  return { system, position, side, turn: position.file.turn, campaign, template };
}

/** Orders in words, without those that change nothing, so that two ways to write them compare equal. */
export function inWords({ system, position, side }, orders, word) {
  const forms = system.orders.forms[side];
  const isPhased = ({ kind }) => forms.some((form) => form.kind === kind && form.phased);
  const say = (order) => sentenceOf(forms, position, order);
  const operations = orders.filter(isPhased).map(say);
  while (operations.at(-1) === 'PASS') operations.pop();
  // A figure's actions keep their order.
  const keyOf = (order) => order.figure ?? say(order);
  const rest = orders
    .filter((order) => !isPhased(order) && (order.kind !== 'hold' || order.figure))
    .sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
  return [...operations, ...rest.map(say), ...(word ? [`Word: ${word}`] : [])].join('; ');
}

export function meaningOf(envelope, data) {
  const { system, position, side } = envelope;
  const file = new Source('orders', data).read(system.files.formats.orders[side]);
  const problems = {
    add(_, message) {
      throw new Error(messageText(message));
    },
  };
  return inWords(envelope, [...listOrders(system.orders, position, side, file, problems).keys()], file.word);
}

/** The orders that a message gives with no question asked, or "refused: " and why. */
export function taken(envelope, text, passOver = false) {
  const { orders, word, unread, problems, lacking } = readMessage(envelope, text);
  const [trouble] = [...problems, ...(passOver ? [] : unread)];
  if (trouble) return `refused: line ${trouble.line}: ${trouble.why ?? trouble.text}`;
  return lacking ? `refused: ${lacking}` : inWords(envelope, orders, word);
}
