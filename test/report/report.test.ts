import fc from 'fast-check';
import { readEditions } from '../../src/engine/editions';
import { readStoredState } from '../../src/engine/position';
import { turnPosts } from '../../src/engine/post';
import { turnReport, turnSummary } from '../../src/engine/report';
import { adjudicate, readTurn } from '../../src/engine/turn';
import { Source } from '../../src/input/source';
import { toPosts } from '../../src/report/discord';
import { FORMATS } from '../../src/report/formats';
import { toText } from '../../src/report/text';
import { coin2 } from '../../src/systems/coin2';
import { ATTACK, CAMPAIGN, orders, STATE } from '../support/hamlet';

const game = { system: coin2, editions: readEditions(coin2, new Source('campaign.yaml', CAMPAIGN)) };

function play(red, umpire = {}) {
  const texts = orders(1, red);
  const files = (name) => new Source(name, name === 'umpire' ? umpire : texts[`turn-01/${name}.yaml`]);
  const state = () => readStoredState(game, new Source('state', STATE));
  return { played: adjudicate(readTurn(game, 1, state, files), 'seed'), dice: { seed: 'seed' } };
}

test('a roll that the turn did not use gets a remark, once the turn is over', () => {
  const turn = play('{airstrike: town}', { rolls: { 'red-2': 4 } });
  for (const document of [turnSummary(turn), turnReport(turn)]) {
    expect(toText(document)).toContain(
      'The roll given as "red-2" is ignored: the turn made no roll of that name. Did you mean "red-1"?',
    );
  }
  expect(toText(turnReport(play('{airstrike: town}', { rolls: { 'RED 1': 4 } })))).not.toContain('ignored');
  const waiting = play(ATTACK, { rolls: { 'red-4': 4 }, battles: { 'red-2': 'manual' } });
  expect(toText(turnReport(waiting))).not.toMatch(/red-4"|umpire\.yaml|battles:/);
});

test('the word for the dice can be copied from every format', () => {
  const turn = play('');
  const unescaped = (html) =>
    html.replace(
      /&(#?\w+);/g,
      (_, name) => ({ amp: '&', quot: '"', gt: '>' })[name] ?? String.fromCharCode(name.slice(1)),
    );
  const BLOCK = {
    text: /The word of RED(.*):\n\n(.*)/,
    markdown: /The word of RED(.*):\n\n```\n(.*)\n```/,
    bbcode: /The word of RED(.*):\n\n\[code]\n(.*)\n\[\/code]/,
    discord: /The word of RED(.*):\n\n```\n(.*)\n```/,
    html: /The word of RED(.*):<\/p>\n<pre>(.*)<\/pre>/,
  };
  const piece = fc.constantFrom(
    'a',
    'Ж',
    ' ',
    '@',
    '@here',
    '_',
    '*',
    '[b]',
    '<i>',
    '`',
    '"',
    '\\',
    '&',
    ':)',
    '\n',
    '\u200b',
    'x'.repeat(61),
  );
  const property = fc.property(fc.array(piece, { minLength: 1, maxLength: 4 }), (pieces) => {
    const word = pieces.join('');
    const played = { ...turn.played, orderFiles: { red: { turn: 1, word } } };
    const report = turnReport({ played, dice: { seed: 's', seal: { hash: 'h', seed: 'r' } } });
    for (const [name, format] of Object.entries(FORMATS)) {
      const text = format.messages?.(report).join('\n\n') ?? format.whole(report);
      const shown = name === 'html' ? unescaped : (same) => same;
      const [, remark, block] = BLOCK[name].exec(text) ?? [];
      const copied = block === undefined ? /Words: RED "(.*)", ORANGE none/.exec(shown(text))[1] : shown(block);
      expect(remark?.includes('hex') ? Buffer.from(copied, 'hex').toString() : copied).toBe(word);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 60 });
});

test('a long summary is cut to two Discord messages, and the full report keeps all', () => {
  const notes = Array.from({ length: 60 }, (_, index) => `Note ${index}: ${'words '.repeat(30)}`);
  const [summary] = turnPosts(play(ATTACK, { notes }));
  const posts = toPosts(summary.message);
  expect(posts.length).toBeLessThanOrEqual(2);
  expect(posts.join()).toMatch(/Propaganda Meter[\s\S]*Note 0[\s\S]*The full report has the rest/);
  expect(toText(summary.attachments.at(-1).document)).toContain('Note 59');
});

test('the foot of the full report gives the rulings that it cites, and no others', () => {
  const text = toText(turnReport(play('{march: {units: [1A], to: hill}}, {sweep: [hill]}, {assault: hill}')));
  const [body, foot] = text.split('Rulings cited');
  const cited = [...body.matchAll(/\(rulings? (.*?)\)/g)].flatMap(([, ids]) => ids.match(/[A-Z]\d+/g));
  expect(foot.match(/(?<=^- )[A-Z]\d+/gm).sort()).toEqual([...new Set(cited)].sort());
});
