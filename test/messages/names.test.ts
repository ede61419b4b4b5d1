import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import alea from 'seedrandom/lib/alea';
import { parse } from 'yaml';
import { idsByName } from '../../src/core/names';
import { randomOrders } from '../../src/core/orders/random';
import { readEditions } from '../../src/engine/editions';
import { pledgeOf } from '../../src/engine/pledges';
import { readStoredState } from '../../src/engine/position';
import { readMessage } from '../../src/input/messages/read';
import { writeMessage } from '../../src/input/messages/write';
import { Source } from '../../src/input/source';
import { coin2 as system } from '../../src/systems/coin2';

const fileOf = (path) => parse(readFileSync(join(__dirname, 'positions/av5', path), 'utf8'));

/** Names that hold the grammar's own words and marks. */
const NAMES =
  `Khyber Pass|Pass|The Marches|March|Base Camp|Base|Route 1|Hill 203|203|North and South|St. John's|No Man's Land
|Last Stand|First Ridge|Via Appia|Road to Kabul|Convoy Alley|All Saints|All|None|Free Town|Two Rivers|Red|Orange River
|Turn 3|Kabul (old town)|Kabul, East|A|In Salah|Sweep Hill|With|Word|Tax Haven|Highway A-76|Pul-e Khumri|Саланг|白山|C1 Depot
|<b>West"&amp;|*Star*|~Old~|[b]Bold|Hill #4|What?|A -> B|Up/Down|Left|L1|Active|Underground|Assault|From|Max 2`
    .split('|')
    .map((name) => name.trim());

function renamed(random, names = NAMES) {
  const campaign = fileOf('campaign.yaml');
  const unused = [...names];
  for (const space of Object.values<{ name: string }>(campaign.spaces)) {
    [space.name] = unused.splice(Math.floor(random() * unused.length), 1);
  }
  const game = { system, editions: readEditions(system, new Source('campaign.yaml', campaign)) };
  return readStoredState(game, new Source('state.yaml', fileOf('turn-05/state.yaml')));
}

test('whatever the spaces are called, a message that coin wrote reads back as its orders', () => {
  const random = alea('names');
  const wrong = [];
  for (let count = 0; count < 60; count++) {
    const position = renamed(random);
    for (const side of system.sides) {
      const envelope = { system, position, side, turn: 5, campaign: 'A campaign' };
      const orders = randomOrders(system.orders, position, side, random);
      const sent = writeMessage(envelope, orders);
      const { unread, problems, orders: back } = readMessage(envelope, sent);
      problems.push(...unread);
      if (problems.length > 0) wrong.push(`${problems[0].text}: ${problems[0].why}`);
      else if (pledgeOf(envelope, back, '') !== pledgeOf(envelope, orders, '')) wrong.push(`Misread: ${sent}`);
    }
  }
  expect(wrong).toEqual([]);
});

test('a space called Pass is never taken for the operation, nor the other way round', () => {
  const position = renamed(() => 0, ['Pass', ...NAMES.slice(2)]);
  const envelope = { system, position, side: 'orange', turn: 5, campaign: 'A campaign' };
  const kinds = (text) => {
    const { problems, unread, orders } = readMessage(envelope, text);
    return problems.length + unread.length > 0 ? 'refused' : orders.map(({ kind }) => kind).join(' ');
  };
  expect(['Tax khost and Pass', 'Tax khost, pass', 'Tax khost and "Pass"', 'Tax khost\nPass'].map(kinds)).toEqual([
    'refused',
    'refused',
    'tax',
    'tax pass',
  ]);
});

test.each(["St. Anne's", "St Anne's", 'st annes', 'ST. ANNE’S'])(
  '%s names the space, whose marks are hard to type',
  (typed) => {
    const names = idsByName('space', [{ id: 'st-anne-s', name: "St. Anne's" }, { id: '2.1' }]);
    expect(names.find(typed)).toBe('st-anne-s');
    expect(names.find('21')).toBeUndefined();
    expect(names.whyNot('St Anner s')).toMatch(/Did you mean "[^"]+"\?$/);
  },
);
