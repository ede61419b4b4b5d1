import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMessage } from '../../src/input/messages/read';
import { envelopeOf, inWords, meaningOf } from './support';

// The messages are invented, model-written and model-labelled. Each has the `orders` that it means, or else must not be
// taken unasked. `chat` is the text that is no part of an order, and `trap` is text that changes the orders.
const wordsIn = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];

describe.each(['coin2.jsonl', 'coin2-wider.jsonl', 'chat-and-traps.jsonl', 'five-games.jsonl'])('%s', (file) => {
  const samples = readFileSync(join(__dirname, file), 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const sample = JSON.parse(line);
      const envelope = envelopeOf(sample.position, sample.side);
      const { orders, word, unread, problems, lacking } = readMessage(envelope, sample.text);
      const unreadWords = unread.flatMap(({ text }) => wordsIn(text));
      const chat = sample.chat && wordsIn(sample.chat.join(' '));
      const isRight = sample.orders && inWords(envelope, orders, word) === meaningOf(envelope, sample.orders);
      const isBlocked = problems.length > 0 || lacking !== undefined;
      return {
        ...sample,
        isRight,
        asks: isBlocked || unread.length > 0,
        needsOneKey: isRight && !isBlocked && unreadWords.every((each) => chat?.includes(each) ?? true),
        showsTrap: wordsIn(sample.trap ?? '').every((each) => unreadWords.includes(each)),
      };
    });
  const idsOf = (some) => some.map(({ id }) => id);
  const clear = samples.filter(({ orders }) => orders);

  test('nothing is taken unasked but the orders that were meant', () => {
    expect(idsOf(samples.filter(({ asks, isRight }) => !asks && !isRight))).toEqual([]);
  });

  test('85% of the clear messages need at most one key, and 85% of those without chat need none', () => {
    const plain = clear.filter(({ chat }) => chat?.length === 0);
    expect(clear.filter(({ needsOneKey }) => needsOneKey).length).toBeGreaterThanOrEqual(0.85 * clear.length);
    expect(plain.filter(({ asks }) => !asks).length).toBeGreaterThanOrEqual(0.85 * plain.length);
  });

  if (file !== 'chat-and-traps.jsonl') return;
  test('all of each trap is shown as unread', () => {
    expect(idsOf(samples.filter(({ showsTrap }) => !showsTrap))).toEqual([]);
  });
});
