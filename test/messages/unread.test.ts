import { textOfMail } from '../../src/cli/mail';
import { readMessage } from '../../src/input/messages/read';
import { envelopeOf, inWords } from './support';

// Invented messages, model-written and model-labelled.
function read(position, side, text, edits?) {
  const envelope = envelopeOf(position, side);
  const { orders, word, unread, problems, byHand } = readMessage(envelope, text, edits);
  const pieces = [...unread, ...problems];
  return {
    orders: inWords(envelope, orders, word),
    unread: pieces.map((piece) => piece.text),
    why: pieces.flatMap(({ why }) => why ?? []).join(' '),
    byHand: byHand.map((order) => orders.indexOf(order) + 1),
  };
}

test.each([
  'Hi Sam,\n\nTax Khost\n\nCheers!',
  'Hi, here are our orders.\n1. Tax Khost (+2 RP)…',
  'Operation Coin 2 - ORANGE orders, turn 1\nTax Khost',
  'From: a@example.org\nSubject: Re: the map\n\nTax Khost\n\n> Rally Khost',
  '[03/01/2027, 18:02:11] Pat: Tax Khost',
  '| Phase | Order | Cost |\n|---|---|---|\n| 1 | Tax Khost | 0 |',
])('%j has only harmless marks beside its order', (text) => {
  expect(read('av1', 'orange', text)).toMatchObject({ orders: 'TAX Khost', unread: [] });
});

test.each([
  ['Tax Khost (called off)', '(called off)'],
  ['Tax Khost - go easy on them.', 'go easy on them.'],
  ['Tax Khost - skip', 'skip'],
  ['Tax Khost 👍', '👍'],
  ['Tax Khost\n*Andarab', '*Andarab'],
  ['Tax Khost\nAndarab', 'Andarab'],
  ['Tax Khost, 28', '28'],
  ['Tax Khost\nNo orders', 'No orders'],
  ['Tax Khost\n~~Rally Khost~~', '~~Rally Khost~~'],
  ['Tax Khost\n> Rally Khost', '> Rally Khost'],
  ['Tax Khost\n-----\nThanks,\nPat', '-----', 'Pat'],
  ['Subject: Only a draft\n\nTax Khost', 'Subject: Only a draft'],
  ['Tax Khost\n\nOn Friday, Pat wrote:\n\nRally Khost', 'On Friday, Pat wrote:', 'Rally Khost'],
  ['Tax Khost\n\nVon: Sam <sam@example.org>\nRally Khost', 'Von: Sam <sam@example.org>', 'Rally Khost'],
  ['turn: 1\noperations: [tax: khost] # or not', 'or not'],
])('in %j, the rest is unread as it stands', (text, ...unread) => {
  expect(read('av1', 'orange', text)).toMatchObject({ orders: 'TAX Khost', unread });
});

test.each(['Ambush MU in Nahrin - 1', 'Ambush MU in Nahrin\n+1', 'Ambush MU in Nahrin (1)'])(
  '%j sets no count',
  (text) => {
    expect(read('av5', 'orange', text).orders).toBe('AMBUSH an MU in Nahrin');
  },
);

test('an unread operation keeps its phase', () => {
  expect(read('av1', 'orange', '1. Dig in\n2. Tax Khost').orders).toBe('PASS; TAX Khost');
});

test.each([
  ['av5', 'orange', 'Ambush in Nahrin', 'What is the target? For example: "AMBUSH an MU in Nahrin".'],
  ['av5', 'orange', 'Tax Khost, Andrab', 'Did you mean "Andarab"?'],
  ['av5', 'orange', 'Turn 4\nPass', 'the open turn is 5'],
  ['av5', 'orange', 'Tax Khost \ufffd now', 'Save it as UTF-8'],
  ['av5', 'red', 'Lastly, assault Nahrin\nSweep Nahrin', 'said to come last'],
  ['av5', 'red', 'Swep Doshi', 'Did you mean "SWEEP"?'],
  ['firefly', 'coalition', 'Buy a UAV', 'This BUY is not complete'],
  ['konrad', 'soviet', '80GD falls back to C1', 'could be a move'],
  ['sangin', 'blue', 'A: go prone, crawl to the wall', 'cannot crawl'],
])('%s %s: %j is explained', (position, side, text, why) => {
  expect(read(position, side, text).why).toContain(why);
});

test.each([
  'the well maybe',
  'the well not',
  'the well assuming no contact',
  'the well should Z fire',
  'the well without firing',
  'the well reloading',
  'the well next round',
  'the well on a hit',
  'the well at the end',
  'the well cover B',
  'nowhere',
])('%j is not taken for a place', (place) => {
  for (const text of [`A moves to ${place}`, `A: aim, run to ${place}`, `C drives at speed 1 to ${place}`]) {
    const { orders, unread } = read('sangin', 'blue', text);
    expect(unread).not.toEqual([]);
    expect(orders).not.toMatch(/MOVE|RUN|DRIVE/);
  }
});

test.each(['the qalat', 'the north side of the goat pen', 'Building B', 'his left', 'the wall next to Pte B'])(
  'the place %j stands as it was written',
  (place) => {
    const orders = `Sgt A MOVE to "${place}"`;
    expect(read('sangin', 'blue', `A will move to ${place}`)).toMatchObject({ orders, unread: [] });
  },
);

test('an action never takes its target or its figure from the line after or before it', () => {
  const { orders } = read('sangin', 'blue', 'A: spot Z, fire\nB: dance, reload');
  expect(orders).toBe('Sgt A SPOT Insurgent Z; Sgt A SHOOT at Insurgent Z');
});

test('a route gets the roads that it lacks', () => {
  const { orders } = read('av1', 'red', 'March T1 up the North Highway to Nahrin');
  expect(orders).toBe('MARCH T1 to Nahrin via North Highway and Nahrin Road');
});

test.each([
  ['Sweep Nahrin\nAssault Nahrin (manual please)', [2], []],
  ["Assault Nahrin\nAssault Khinjan\n\nI'd like to fight the assault in Khinjan by hand.", [2], []],
  ['Assault Nahrin\nAssault Khinjan\n\nBy hand, please', [], ['By hand, please']],
  ['Assault Nahrin (not by hand)', [], ['(not by hand)']],
  ['Sweep Nahrin (manual)\nAssault Nahrin', [], ['(manual)']],
])('%j asks to fight the battles of phases %j by hand', (text, byHand, unread) => {
  expect(read('av5', 'red', text)).toMatchObject({ byHand, unread });
});

test('a line that the coordinator rewords is read, also below "... wrote:"', () => {
  const edit = { line: 3, column: 1, text: 'Tax Khots', to: 'Tax Khost' };
  const message = read('av1', 'orange', 'Pat wrote:\nRally Khost\nTax Khots', [edit]);
  expect(message).toMatchObject({ orders: 'TAX Khost', unread: ['Pat wrote:', 'Rally Khost'] });
});

describe('saved mail', () => {
  const mail = (type, body) => textOfMail(Buffer.from(`Subject: Re: turn 1\nMIME-Version: 1.0\n${type}\n\n${body}`));
  const parts = (...bodies) =>
    mail('Content-Type: multipart/alternative; boundary=b', `${bodies.map((body) => `--b\n${body}\n`).join('')}--b--`);

  test('is decoded', async () => {
    const type = 'Content-Type: text/plain; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable';
    const text = await mail(type, 'Tax Kh=\nost\nWord: sm=F6rg=E5s');
    expect(read('av1', 'orange', text)).toMatchObject({ orders: 'TAX Khost; Word: smörgås', unread: [] });
  });

  test('keeps the lists and quotations of HTML', async () => {
    const html = '<ol><li>Pass<li>Tax Khost</ol><blockquote>Rally Khost</blockquote>';
    const text = await mail('Content-Type: text/html', html);
    expect(read('av1', 'orange', text)).toMatchObject({ orders: 'PASS; TAX Khost', unread: [] });
  });

  test('shows what only its HTML strikes out', async () => {
    const html = 'Tax Khost<br><span style="text-decoration: line-through">Rally Khost</span>';
    const text = await parts(
      'Content-Type: text/plain\n\nTax Khost\nRally Khost',
      `Content-Type: text/html\n\n${html}`,
    );
    expect(read('av1', 'orange', text)).toMatchObject({ orders: 'TAX Khost', unread: ['~~Rally Khost~~'] });
  });
});

test.each([
  ['av5', 'orange', 'Ambush one of the MUs in Nahrin', 'AMBUSH an MU in Nahrin'],
  ['av5', 'orange', 'Ambush one convoy in Nahrin', 'AMBUSH a Convoy in Nahrin'],
  ['av5', 'red', 'T2 and T3 assault Nahrin', 'ASSAULT in Nahrin'],
  ['av5', 'red', 'Move the convoy in Sud Altar to Doshi', 'MARCH Convoy C2 to Doshi'],
  ['konrad', 'german', '3PZ attacks Tata (B1)', '3PZ MOVE to Tata'],
  ['konrad', 'german', '3PZ to B1, Tigers attached', '3PZ ATTACH Heavy Tank Battalion; 3PZ MOVE to Tata'],
  [
    'konrad',
    'german',
    '3PZ attacks Tata with PR6 and PG3; PG394 stays in reserve',
    '3PZ COMMIT PR6 and PG3; 3PZ MOVE to Tata; 3PZ RESERVE PG394',
  ],
  ['yunnah', 'rebels', 'Attack the mines\nUprising: yes\nNight: no', 'ATTACK the Mines with an Uprising'],
  ['sangin', 'blue', 'A goes to one knee', 'Sgt A GO kneeling'],
  ['sangin', 'blue', 'A aims at Z and fires', 'Sgt A AIM; Sgt A SHOOT at Insurgent Z'],
])('in %s, %s writes %j for %s', (position, side, text, orders) => {
  expect(read(position, side, text)).toMatchObject({ orders, unread: [] });
});

test.each([
  ['av5', 'orange', 'Ambush two MUs in Nahrin', 'one MU or one Convoy'],
  ['av5', 'red', 'Assault Nahrin with T2', 'you have T2 and T3'],
  ['av5', 'red', 'Clear the Doshi Road with T1, no assault', ''],
  ['av5', 'red', 'Convoy. Move the convoy in Sud Altar to Doshi', ''],
  ['konrad', 'german', '3PZ to B1\n6PZ to B2\nAttach the Tigers', 'which DSU'],
  ['sangin', 'blue', 'A goes to ground', 'go prone'],
  ['sangin', 'blue', 'A moves to the wall maybe', 'more than a place'],
  ['sangin', 'blue', 'A throws a grenade at Z', 'grenade'],
  ['sangin', 'blue', 'B shoots Y wildly', '"Pte B SHOOT at Insurgent Y"'],
])('in %s, %s is asked about %j', (position, side, text, why) => {
  const message = read(position, side, text);
  expect(message.unread).toHaveLength(1);
  expect(message.why).toContain(why);
});

test.each([
  ['av5', 'orange', 'Tax Khost', 'TAX Khost'],
  ['konrad', 'german', '3PZ to B1', '3PZ MOVE to Tata'],
  ['firefly', 'coalition', '1A to Tangi', 'MOVE 1A to Tangi'],
  ['yunnah', 'garrison', 'Mines: Wasp', 'DEPLOY Wasp to the Mines'],
  ['sangin', 'blue', 'A reloads', 'Sgt A RELOAD'],
])('in %s, the orders of %s are read after a long chat', (position, side, text, orders) => {
  const chat = [
    'Well, that was quite a week and I think that we will see how it goes in the end.',
    'ok so anyway lol, that last fight was mad and i need to buy more dice',
    'I could not take the call on Friday, because my wife wanted to move the sofa, so I am late again.',
  ];
  const lines = Array(7).fill(chat).flat();
  expect(read(position, side, `${lines.join('\n')}\n\n${text}`)).toMatchObject({ orders, unread: lines });
});
