import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import alea from 'seedrandom/lib/alea';
import { compose } from '../../src/core/orders/choose';
import { sentenceOf } from '../../src/core/orders/print';
import { readEditions } from '../../src/engine/editions';
import { idleOrders, trialTurn } from '../../src/engine/trial';
import { Source } from '../../src/input/source';
import { registry } from '../../src/systems/registry';
import { contentsOf, draftOf, readTyped } from '../../src/web/orders/draft';
import { planOf, sceneAfter, withOrder } from '../../src/web/orders/plan';
import { ROOT } from '../support/cli';

async function turnOf(id: string) {
  const { load, scenarios } = registry.get(id);
  const system = await load();
  const source = (path) => new Source(path, readFileSync(join(ROOT, 'campaigns', scenarios[0], path), 'utf8'));
  const game = { system, editions: readEditions(system, source('campaign.yaml')) };
  return trialTurn(game, source('campaign.yaml'), source('latest.yaml'), '');
}

/** Takes any choice at all, also one that would fail. Returns undefined at a dead end. */
function tapped(step, pick) {
  while (step && !('order' in step)) {
    const ends = step.adding && pick([true, false]) && step.options.find(({ type }) => type === 'end');
    step = step.options.length > 0 ? (ends || pick(step.options)).next() : step.typed?.('2');
    if (typeof step === 'string') return undefined;
  }
  return step?.order;
}

test.each([...registry.keys()])(
  'in %s, whatever is tapped is kept, and coin reads its message as the same orders',
  async (id) => {
    const turn = await turnOf(id);
    const { sides, orders: book } = turn.game.system;
    const random = alea(id);
    const pick = (items) => items[Math.floor(random() * items.length)];
    let given = 0;
    for (let run = 0; run < 20; run++) {
      const planner = { turn, side: sides[run % 2] };
      const { side } = planner;
      const say = (all) =>
        all.map((order) => sentenceOf(book.forms[side], turn.position, order)).filter((text) => text !== 'PASS');
      let orders = idleOrders(turn, side);
      for (let tap = 0; tap < 6; tap++) {
        const order = tapped(compose(book, sceneAfter(planner, orders), pick(book.forms[side])), pick);
        const result = order && withOrder(planner, orders, order);
        if (!result?.orders) continue;
        const kept = contentsOf(turn, side, JSON.parse(JSON.stringify(draftOf(turn, side, result.orders))));
        const { text } = kept;
        const read = readTyped(turn, side, text);
        expect(say(kept.orders)).toEqual(say(result.orders));
        expect([text, read.problems, say(read.orders)]).toEqual([text, [], say(kept.orders)]);
        orders = kept.orders;
        given++;
      }
    }
    expect(given).toBeGreaterThan(60);
  },
);

async function afterGiving(id: string, side: string, before: string, order: string) {
  const turn = await turnOf(id);
  const [orders, [last]] = [before, order].map((text) => readTyped(turn, side, text).orders);
  const result = withOrder({ turn, side }, orders, last);
  return { ...result, orders: planOf({ turn, side }, result.orders).map(({ sentence }) => sentence) };
}

test('a unit that is deployed anew leaves its old post, and the page says so', async () => {
  const [a, b] = ['Locust', 'Wasp'];
  const { orders, notes } = await afterGiving(
    'yunnah',
    'garrison',
    `DEPLOY ${a} and ${b} to the Starport`,
    `DEPLOY ${b} to the Mines`,
  );
  expect(orders).toEqual([
    expect.stringMatching(`^DEPLOY ${a} to .*Starport`),
    expect.stringMatching(`^DEPLOY ${b} to .*Mines`),
  ]);
  expect(notes).toEqual([expect.stringMatching(/Starport” is now “DEPLOY/)]);
});

test("a squad's move takes the place of its other order, and the page says so", async () => {
  const { orders, notes } = await afterGiving('firefly', 'coalition', 'HOLD 1A', 'MOVE 1A to Kalay');
  expect(orders).toEqual([expect.stringMatching(/^MOVE 1A to Kalay/)]);
  expect(notes).toEqual([expect.stringContaining('takes the place of “HOLD 1A”')]);
});

test('a wish to fight by hand stays with its order when others are tapped', async () => {
  const turn = await turnOf('coin2');
  const typed = readTyped(turn, 'red', 'ASSAULT Nahrin, by hand please\nLOGISTICS\nACTIVATE all');
  const [assault, logistics] = typed.orders;
  const { text } = contentsOf(turn, 'red', draftOf(turn, 'red', [logistics, assault], typed));
  expect(readTyped(turn, 'red', text)).toMatchObject({ problems: [], byHand: [assault] });
});

test("supposed orders are judged against the commander's own, phase by phase", async () => {
  const turn = await turnOf('coin2');
  const ordersOf = (side, text) => readTyped(turn, side, text).orders;
  const runs = (text, against) => planOf({ turn, side: 'orange', against }, ordersOf('orange', text)).at(-1).runs;
  const lift = ordersOf('red', 'AIR LIFT V1 to Khost\nACTIVATE all');
  // ORANGE goes first in each phase, so V1 is there only from the second.
  expect([runs('PASS\nOFFENSIVE in Khost', undefined), runs('OFFENSIVE in Khost', lift)]).toEqual([false, false]);
  expect(runs('PASS\nOFFENSIVE in Khost', lift)).toBe(true);
});
