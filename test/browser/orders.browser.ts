import { parse, stringify } from 'yaml';
import { registry } from '../../src/systems/registry';
import { copyOf } from '../map/shipped';
import { Folder } from '../support/cli';
import { button, DEVICES, expectUsable, lettering, open, PHONE, press, published, settled, visit } from './browser';
import { copied, everyOrderPossible, give, orderLines, ordersBox, taken } from './commander';

/** Each order as it is tapped, and the line of the message that it must give. */
const TURNS = [
  {
    red: {
      'SUPPRESS > @Baghlan Municiple > Done': '1. SUPPRESS Baghlan Municiple',
      'MARCH > MUs > #1B > #1C > Done > @Nahrin > @Nahrin Road > Done': '2. MARCH 1B and 1C to Nahrin via Nahrin Road',
      'SWEEP > @Nahrin > Done': '3. SWEEP Nahrin',
      'ASSAULT > @Nahrin': '4. ASSAULT in Nahrin',
      'ACTIVATE > By priority > #T2 > #1B > Done': 'ACTIVATE T2 and 1B',
      'REDEPLOY > #T1 > @Baghlan Municiple': 'REDEPLOY T1 to Baghlan Municiple',
    },
    orange: {
      'RALLY > Recruit > @Khost > Leave it out > Build a Base > @Andarab > Done':
        '1. RALLY in Khost and Andarab (for a Base)',
      'REINFORCE > @Khost': '2. REINFORCE in Khost',
      'LIBERATE > @Khinjan > Done': '3. LIBERATE Khinjan',
      'TAX > @Khost > Done': '4. TAX Khost',
      'COMMIT > @Nahrin > all': 'COMMIT all in Nahrin',
      'REDEPLOY > @Khinjan > @Khost': 'REDEPLOY from Khinjan to Khost',
    },
  },
  {
    red: {
      'AIR LIFT > #V1 > Done > @Khinjan': '1. AIR LIFT V1 to Khinjan',
      'AIRSTRIKE > @Khost': '2. AIRSTRIKE on Khost',
      'ROUTE CLEARANCE > @South Highway > #2A > Leave it out > Done': '3. ROUTE CLEARANCE of South Highway by 2A',
      'SORTIE > #T1 > Leave it out': '4. SORTIE by T1',
      'ACTIVATE > In a word > all': 'ACTIVATE all',
    },
    orange: {
      PASS: '1. PASS',
      'MARCH > @Nahrin > @Khost > all IFs > Done': '2. MARCH to Nahrin with all IFs from Khost',
      'OFFENSIVE > @Nahrin': '3. OFFENSIVE in Nahrin',
      'AMBUSH > @Doshi > an MU > Leave it out': '4. AMBUSH an MU in Doshi',
    },
  },
  {
    red: {
      CONVOY: '1. CONVOY',
      'REPLENISH > @Baghlan Municiple > #1A > Done > #C1': '2. REPLENISH 1A in Baghlan Municiple from Convoy C1',
      LOGISTICS: '3. LOGISTICS',
      PASS: '4. PASS',
      'ACTIVATE > In a word > none': 'ACTIVATE none',
    },
    orange: { 'TAX > @Andarab > Done': '1. TAX Andarab' },
  },
  {
    red: { 'MARCH > A Convoy > #C2 > @Doshi': '1. MARCH Convoy C2 to Doshi' },
    orange: { 'AMBUSH > @Doshi > an MU > 1 UNDERGROUND IF': '1. AMBUSH an MU in Doshi with 1 UNDERGROUND IF' },
  },
];

describe.each(DEVICES)('%s', (_, device) => {
  test.each(TURNS)(
    'turn %# is tapped, copied, taken and resolved to the state that the page foretold',
    async (turn) => {
      const folder = everyOrderPossible();
      const page = await open(published(folder), '#orders', device);
      const messages = {};
      for (const side of ['orange', 'red']) {
        await press(page.getByRole('link', { name: 'Orders' }));
        await press(page.getByRole('link', { name: `I command ${side}` }));
        for (const choices of Object.keys(turn[side])) await give(page, choices);
        const lines: string[] = Object.values(turn[side]);
        expect((await orderLines(page)).slice(0, lines.length)).toEqual(lines);
        expect(await page.locator('.fails').count()).toBe(0);
        messages[side] = await copied(page);
        expect(messages[side]).toMatch(new RegExp(`^${side}, turn 3\\n[^]*\\nWord: [0-9a-f-]{20,}\\n$`, 'i'));
        expect(taken(folder, side, messages[side])).toEqual(
          expect.arrayContaining(lines.map((line) => line.replace(/^\d\. /, ''))),
        );
      }

      await press(page.getByRole('link', { name: 'Try it out' }));
      await press(page.getByRole('link', { name: "Change ORANGE's orders" }));
      await page.getByRole('textbox').fill(messages.orange);
      await press(page.getByRole('link', { name: 'Back to the trial' }));
      const rolls = {};
      await page.locator('.roll').first().waitFor();
      for (const die of await page.locator('.roll select').all()) {
        const name = await die.getAttribute('aria-label');
        rolls[name] = name.startsWith('red') ? 2 : 1;
        await die.selectOption(String(rolls[name]));
      }
      folder.write({ 'turn-03/umpire.yaml': stringify({ rolls }) }).must(0, 'resolve');
      expect(parse(await page.textContent('#foretold pre'))).toEqual(folder.yaml('turn-04/state.yaml'));
    },
  );

  test('every view of the open turn is usable', async () => {
    const page = await open(published(copyOf('altar-valley')), '#orders', device);
    await expectUsable(page);
    await press(page.getByRole('link', { name: 'I command ORANGE' }));
    await give(page, 'TAX > @Khost > Done');
    await copied(page, 'Pledge');
    await expectUsable(page);
    await press(page.locator('[data-kind=march]'));
    await press(button(page, 'Show choices that would fail'));
    await expectUsable(page);
    await press(page.getByRole('link', { name: 'What if' }));
    await press(button(page, 'doctrine'));
    await page.locator('.message-text', { hasText: /RED, turn 5\s+1\. (?!PASS)/ }).waitFor();
    expect(await page.innerText('article h2')).toMatch(/^A trial, not the real turn/);
    await expectUsable(page);
  });
});

test('those turns have every operation of both sides', async () => {
  const { orders } = await registry.get('coin2').load();
  for (const side of ['red', 'orange']) {
    const given = TURNS.flatMap((turn) => Object.keys(turn[side])).map((choices) => choices.split(' > ')[0]);
    const kinds = new Set(given.map((title) => title.toLowerCase().replace(' ', '-')));
    const missing = orders.forms[side].map(({ kind }) => kind).filter((kind) => !kinds.has(kind));
    expect(missing).toEqual(['redeploy-later', 'surrender']);
  }
});

describe('a plan', () => {
  let file: string;
  beforeAll(() => {
    file = published(everyOrderPossible());
  });

  test('shows its RP, arrows, odds and idle MUs at once', async () => {
    const page = await open(file, '#orders/red', PHONE);
    await give(page, 'MARCH > MUs > #1B > Done > @Nahrin > Leave it out');
    await give(page, 'ASSAULT > @Nahrin');
    await give(page, 'ACTIVATE > By priority > #T2 > #T3 > #1A > #1B > #1C > #2A > #T1 > Done');
    // A MARCH costs 2 and an ASSAULT 5. 12 + 12 + 10 SP meet the one ACTIVE L1 IF.
    expect((await page.locator('.order small').allInnerTexts()).slice(0, 2)).toEqual([
      'Resource Points 40 → 38',
      'Resource Points 38 → 33',
    ]);
    await page
      .locator('.outlook', { hasText: /RED 34 SP and ORANGE 3 SP, row 4:1[\s\S]*V1[^.]* will go INACTIVE/ })
      .waitFor();
    expect(await lettering(page, 'Nahrin').allTextContents()).toEqual(expect.arrayContaining(['1B', 'ASSAULT']));
    expect(await page.locator('.viewport text:text-is("1B")').count()).toBe(2);
  });

  test('follows the earlier phases, can be reordered and changed, and takes an order that would fail', async () => {
    const page = await open(file, '#orders/red');
    const legal = () => page.locator('#plan .legal').allInnerTexts();
    await page.click('[data-kind=sweep]');
    expect(await legal()).toEqual(['Doshi', 'Nahrin']);
    await page.keyboard.press('Escape');
    await give(page, 'AIR LIFT > V1 > Done > Khinjan');
    await page.click('[data-kind=sweep]');
    expect(await legal()).toEqual(['Doshi', 'Nahrin', 'Khinjan']);
    await button(page, 'Khinjan').click();
    await button(page, 'Done').click();
    await button(page, 'Earlier: SWEEP Khinjan').click();
    expect((await orderLines(page)).slice(0, 2)).toEqual(['1. SWEEP Khinjan', '2. AIR LIFT V1 to Khinjan']);
    await page.locator('.fails', { hasText: 'SWEEP Khinjan' }).waitFor();
    await page.locator('#plan .note', { hasText: /SWEEP.* would fail and become a PASS/ }).waitFor();
    await page.click('.order:has-text("SWEEP")');
    await give(page, 'ASSAULT > Show choices that would fail > Andarab');
    await page.locator('#plan .note', { hasText: /ASSAULT.* would fail/ }).waitFor();
    await button(page, 'Remove: AIR LIFT V1 to Khinjan').click();
    expect((await orderLines(page)).slice(0, 2)).toEqual(['1. ASSAULT in Andarab', '2. PASS']);
    await button(page, 'Undo').click();
    expect((await orderLines(page))[1]).toBe('2. AIR LIFT V1 to Khinjan');
  });

  test('is kept in step with what is typed, and a slip costs nothing', async () => {
    const page = await open(file, '#orders/red');
    await ordersBox(page).fill('logistics\nmove 1b to doshi\nactivate all');
    await page.locator('.order', { hasText: 'MARCH 1B to Doshi' }).waitFor();
    await lettering(page, 'Doshi').filter({ hasText: '1B' }).waitFor();
    await ordersBox(page).fill('logistics\nmove 1b to dosshi\nactivate all');
    await page.locator('#message .bad', { hasText: /Line 2.*Doshi/i }).waitFor();
    expect(await button(page, 'Copy').isDisabled()).toBe(true);
    expect(await page.isDisabled('[data-kind=pass]')).toBe(true);
    await button(page, 'go back to these orders').click();
    await give(page, 'SWEEP > Doshi > Done');
    expect(await copied(page)).toMatch(
      /^RED, turn 3\n1. LOGISTICS\n2. MARCH 1B to Doshi\n3. SWEEP Doshi\n4. PASS\nACTIVATE all\nWord: /,
    );
  });

  test('says who can reach a space, and when the meter runs out', async () => {
    const page = await open(file, '#orders/red', PHONE);
    await lettering(page, 'Nahrin').first().tap();
    await page.locator('#subject details', { hasText: /Khost[\s\S]*\d:\d/ }).waitFor();
    await page.getByText(/meter/i).and(page.locator('summary')).tap();
    await page.locator('details.card[open]', { hasText: /turn \d+/ }).waitFor();
  });
});

test("the enemy's supposed orders are judged against one's own, and a die is labelled with its order", async () => {
  const page = await open(published(everyOrderPossible()), '#orders/red');
  await ordersBox(page).fill('AIR LIFT V1 to Khinjan\nAIRSTRIKE Khost\nACTIVATE all');
  await page.click('text=Try it out');
  expect(await page.innerText('[data-roll=red-2]')).toContain('RED, phase 2: AIRSTRIKE on Khost');
  await page.click("text=Change ORANGE's orders");
  await give(page, 'PASS');
  await give(page, 'OFFENSIVE > Khinjan');
  await settled(page);
  expect(await page.locator('.fails, #plan .note').count()).toBe(0);
});

test('a pledge is one that coin holds the orders to', async () => {
  const folder = everyOrderPossible();
  const page = await open(published(folder), '#orders/orange');
  await give(page, 'TAX > Khost > Done');
  folder.must(0, 'pledge', '--side', 'orange', '--record', await copied(page, 'Pledge'));
  await give(page, 'REINFORCE > Khost');
  const changed = Folder.with({ 'changed.txt': await ordersBox(page).inputValue() }).path('changed.txt');
  expect(folder.must(2, 'take', '--side', 'orange', changed)).toContain('pledge');
  await button(page, 'Bring it back').click();
  expect(taken(folder, 'orange', await copied(page))[0]).toBe('TAX Khost');
});

test('orders that were pledged without a change are still the pledged ones after a reload', async () => {
  const page = await open(published(everyOrderPossible()), '#orders/orange');
  await copied(page, 'Pledge');
  const pledged = await ordersBox(page).inputValue();
  await page.addInitScript('crypto.getRandomValues = (bytes) => bytes');
  await page.reload();
  expect(await ordersBox(page).inputValue()).toBe(pledged);
});

test('a draft survives a reload, stays out of the address, and belongs to one side, turn and campaign', async () => {
  const home = new Folder();
  const [first, twin] = ['first', 'twin'].map((name) => home.must(0, 'new', name) && home.in(name));
  const page = await open(published(first), '#orders/red');
  const firstLine = async (folder: Folder, side = 'red') => {
    await visit(page, published(folder), `#orders/${side}`);
    return (await orderLines(page))[0];
  };
  await give(page, 'LOGISTICS');
  const draft = await ordersBox(page).inputValue();
  expect(page.url()).toMatch(/page\.html#orders\/red$/);
  await page.reload();
  expect(await ordersBox(page).inputValue()).toBe(draft);
  expect(await firstLine(first, 'orange')).toBe('1. PASS');
  expect(await firstLine(twin)).toBe('1. PASS');
  expect(await firstLine(first.edit('campaign.yaml', '[172, 430]', '[170, 430]'))).toBe('1. LOGISTICS');
  taken(first, 'red', draft);
  taken(first, 'orange', 'PASS');
  first.must(0, 'resolve');
  expect(await firstLine(first)).toBe('1. PASS');
});

test('where the browser stores nothing, the page says so and still works', async () => {
  const file = published(everyOrderPossible());
  const page = await open(file);
  await page.addInitScript(`Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })`);
  await visit(page, file, '#orders/red');
  await give(page, 'LOGISTICS');
  expect(await page.innerText('#message')).toContain('does not let the page keep a draft');
  await page.click('text=Try it out');
  await page.locator('.message-text', { hasText: '1. LOGISTICS' }).waitFor();
});

test('a trial that waits for a choice takes it, and goes on', async () => {
  const page = await open(published(everyOrderPossible()), '#orders/red', PHONE);
  await ordersBox(page).fill('ASSAULT Nahrin\nACTIVATE all');
  await page.tap('text=Try it out');
  await page.tap("text=Change ORANGE's orders");
  await page.getByRole('textbox').fill('PASS\nCOMMIT later in Nahrin');
  await page.tap('text=Back to the trial');
  await page.fill('.answers input', 'lots');
  await button(page, 'Answer').tap();
  await page.locator('.answers .bad', { hasText: 'does not fit' }).waitFor();
  await expectUsable(page);
  await page.fill('.answers input', '2');
  await button(page, 'Answer').tap();
  // Two committed IFs and the ACTIVE one, at 3 SP each.
  await page.locator('article', { hasText: '24 to 9' }).waitFor();
});

test('a limit to a RALLY is refused with the true limits, and a MARCH is not offered one source twice', async () => {
  const page = await open(published(everyOrderPossible()), '#orders/orange');
  // Khost has a population of 2 and one Base.
  for (const typed of ['0', '99']) {
    await page.click('[data-kind=rally]');
    for (const name of ['Recruit', 'Khost']) await button(page, name).click();
    await page.getByText('Type something else').click();
    await page.fill('#plan input', typed);
    await page.keyboard.press('Enter');
    expect(await page.innerText('#plan .bad')).toMatch(/^Give .*1 to 3, or leave it out/);
    await button(page, 'Cancel').click();
  }
  await page.click('[data-kind=march]');
  for (const name of ['Nahrin', 'Khost', 'all IFs', 'Add IFs from another space', 'Show choices that would fail'])
    await button(page, name).click();
  await button(page, 'Sud Altar').waitFor();
  expect(await button(page, 'Khost').count()).toBe(0);
});
