import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { envelopeOf, meaningOf, taken } from './support';

const page = (name) => readFileSync(join(__dirname, '../../docs', name), 'utf8');

test.each(['RED', 'ORANGE'])("each of %s's orders in the manual means what its file form does", (name) => {
  const section = page('coin2-orders.md').split(`## ${name}'s orders`)[1].split('\n## ')[0];
  const rows = [...section.matchAll(/^\|[^|]+\| `(.+?)` \| `(.+)` \|$/gm)];
  expect(rows.length).toBeGreaterThan(8);
  const envelope = envelopeOf('av1', name.toLowerCase());
  const activate = name === 'RED' ? { activate: 'all' } : {};
  for (const [, sentence, keys] of rows) {
    const message = name === 'RED' ? `${sentence}\nActivate all` : sentence;
    expect(taken(envelope, message)).toBe(meaningOf(envelope, { turn: 1, operations: [parse(keys)], ...activate }));
  }
});

test("the manual's message is taken, and what it says is unread is", () => {
  const text = page('messages.md');
  const [, message] = /```text\n(.*?)```/s.exec(text);
  expect(taken(envelopeOf('av1', 'red'), message)).toMatch(
    /^MARCH 1A, 1B and T1 .*LOGISTICS; ACTIVATE .*; Word: samovar$/,
  );
  const examples = [
    ...text
      .split('## Unread text')[1]
      .split('\n## ')[0]
      .matchAll(/\| `(.+?)` \|/g),
  ];
  expect(examples.length).toBeGreaterThan(3);
  for (const [, example] of examples) {
    expect(taken(envelopeOf('av1', 'red'), `Logistics\nActivate all\n\n${example}`)).toMatch(/^refused/);
    expect(taken(envelopeOf('av1', 'orange'), `Pass\n\n${example}`)).toMatch(/^refused/);
  }
});
