import type { Page } from 'playwright-core';
import { parse, stringify } from 'yaml';
import { registry } from '../../src/systems/registry';
import { copyOf } from '../map/shipped';
import type { Folder } from '../support/cli';
import { button, DEVICES, expectUsable, open, PHONE, press, published } from './browser';
import { copied, give, ordersBox, started, taken } from './commander';

const OTHERS = [...registry]
  .slice(1)
  .flatMap(([id, { scenarios }]) => DEVICES.map(([name, device]) => [id, name, scenarios[0], device]));

/** Ends each list as soon as that is legal, and otherwise takes the first legal choice. */
async function finishOrder(page: Page): Promise<void> {
  while (await page.isVisible('#plan.making')) {
    const choice = page.locator('#plan :is(.choices > .primary, .legal)').first();
    if (await choice.isVisible()) await press(choice);
    else {
      await page.fill('#plan input', '1');
      await page.keyboard.press('Enter');
    }
  }
}

/** Gives each kind of order that is offered, and has `coin take` read the message. */
async function tapAll(page: Page, folder: Folder, side: string, forms): Promise<string> {
  await press(page.getByRole('link', { name: 'Orders', exact: true }));
  await press(page.locator(`a[href="#orders/${side}"]`));
  await page.locator('.menu').waitFor();
  let given = 0;
  for (const { kind } of forms.filter(({ endsCampaign }) => !endsCampaign)) {
    const offered = page.locator(`[data-kind="${kind}"]:not(.closed)`);
    if (!(await offered.isVisible())) continue;
    await press(offered);
    await finishOrder(page);
    expect([kind, await page.locator('#message .bad', { hasText: 'Line' }).allInnerTexts()]).toEqual([kind, []]);
    given++;
  }
  expect(given).toBeGreaterThanOrEqual(3);
  await expectUsable(page);
  const listed = await page
    .locator('.order > span')
    .evaluateAll((spans) => spans.map((span) => span.firstChild.textContent));
  const message = await copied(page);
  expect(taken(folder, side, message)).toEqual(listed);
  return message;
}

/** Takes the first choice and the least number in each question, until the trial ends. */
async function answerAll(page: Page): Promise<void> {
  await page.locator('#trial').waitFor();
  for (let asked = 0; await page.isVisible('.answers'); asked++) {
    for (const select of await page.locator('.answers select[required]').all()) await select.selectOption({ index: 1 });
    for (const input of await page.locator('.answers input[required]').all()) {
      const hint = await input.locator('+ .hint').innerText();
      const [number = '1'] = /\d+/.exec(hint) ?? [];
      if (/action/i.test(await input.locator('..').innerText())) await input.fill('hold');
      const list = Array.from({ length: Number(number) }, (_, index) => `1/${index}`).join('; ');
      if (!(await input.inputValue())) await input.fill(hint.includes('a list of') ? list : number);
    }
    await page.locator('.answers > .choices button').first().click();
    expect([asked < 30, await page.locator('.answers .bad').allInnerTexts()]).toEqual([true, []]);
  }
}

test.each(OTHERS)(
  'in %s, %s, every offered order is tapped, taken and resolved to the state that the page foretold',
  async (id, _, scenario, device) => {
    const { sides, orders } = await registry.get(id).load();
    const folder = copyOf(scenario);
    const { turn } = folder.yaml('latest.yaml');
    const page = await open(published(folder), '#orders', device);
    const [own, enemy] = device === PHONE ? sides : sides.toReversed();
    const supposed = await tapAll(page, folder, enemy, orders.forms[enemy]);
    await tapAll(page, folder, own, orders.forms[own]);
    expect(await page.getByText('How to play').count()).toBe(1);

    await press(page.getByRole('link', { name: 'Try it out' }));
    await press(page.locator(`a[href="#trial/${own}/${enemy}"]`));
    await page.locator('textarea').fill(supposed);
    await press(page.getByRole('link', { name: 'Back to the trial' }));
    await button(page, 'Previous step').waitFor();
    await expectUsable(page);
    await answerAll(page);
    // A die that is turned, even to the face that it shows, is written down as the umpire would.
    for (const die of await page.locator('.roll select').all()) await die.selectOption(await die.inputValue());
    const kept = await page.evaluate<string>(
      `Object.entries(localStorage).find(([key]) => key.includes('/trial/'))[1]`,
    );
    const { answers, rolls } = JSON.parse(kept);
    const umpire = { ...parse(answers?.umpire ?? ''), rolls };
    folder.write({ [`turn-0${turn}/umpire.yaml`]: stringify(umpire) }).must(0, 'resolve');
    // A trial shows the guard posts that were supposed, and the real state hides them.
    const visible = (text) =>
      JSON.parse(JSON.stringify(parse(text), (key, value) => (['post', 'hidden'].includes(key) ? undefined : value)));
    expect(visible(await page.textContent('#foretold pre'))).toEqual(
      visible(folder.read(`turn-0${turn + 1}/state.yaml`)),
    );
  },
);

test('a trial takes the result of a battle that is fought at the table', async () => {
  const page = await open(published(copyOf('yunnah-sindh')), '#orders/rebels', PHONE);
  await ordersBox(page).fill('ATTACK the Starport');
  await page.tap('text=Try it out');
  // The real posts are secret, so the trial has only those that are supposed.
  await page.tap('a[href="#trial/rebels/garrison"]');
  await page.locator('textarea').fill('DEPLOY Awesome to the Starport');
  await page.getByRole('link', { name: 'Back to the trial' }).tap();
  await page.getByLabel('The winner').selectOption({ label: 'Garrison' });
  expect(await page.textContent('.answers')).not.toContain('geothermal-plant');
  await page.getByLabel('The CF that the target lost').fill('120');
  await page.getByRole('group', { name: 'The units that were forced to withdraw' }).getByRole('button').first().tap();
  await button(page, 'Answer').tap();
  await page.locator('.stage', { hasText: '380 of 500 CF' }).waitFor();
});

test('a Garrison unit that is given a new post leaves its old one, and the page says so', async () => {
  const page = await open(published(copyOf('yunnah-sindh')), '#orders/garrison');
  await page.locator('.order', { hasText: 'SAME DEPLOYMENT' }).waitFor();
  await ordersBox(page).fill('DEPLOY Wasp to the Starport\nDEPLOY Vindicator to the Mines');
  await page.locator('.order', { hasText: 'Starport' }).click();
  for (const name of [/Starport/, 'Vindicator', 'Done']) await button(page, name).click();
  await page.locator('#plan .note', { hasText: /takes the place of “DEPLOY Vindicator to the Mines”/ }).waitFor();
  expect(await button(page, 'Copy').isEnabled()).toBe(true);
});

test.each([
  ['firefly-sarband', 'coalition', 'MOVE 1B to Kalay', 'MOVE > 1B > Dry Wash > Done'],
  ['konrad-relief', 'german', '3PZ MOVE to Bánhida', 'MOVE > Show choices that would fail > 3PZ > Tarján > Done'],
])('in %s a second MOVE takes the place of the first, and the page says so', async (name, side, first, second) => {
  const page = await open(published(copyOf(name)), `#orders/${side}`);
  await ordersBox(page).fill(first);
  await give(page, second);
  await page.locator('#plan .note', { hasText: `takes the place of “${first}”` }).waitFor();
  expect(await page.locator('.order').count()).toBe(1);
});

test('a move of three links is refused with its reason, and locks nothing', async () => {
  const page = await open(published(copyOf('firefly-sarband')), '#orders/coalition');
  await page.click('[data-kind=move]');
  for (const name of ['1B', 'Show choices that would fail', 'Goat Pass', 'Orchards', 'Tangi', 'Done'])
    await button(page, name).click();
  await page.locator('#plan .bad', { hasText: 'two links at most' }).waitFor();
  await button(page, 'Cancel').click();
  expect(await button(page, 'Copy').isEnabled()).toBe(true);
});

test('a choice that coin could never take is refused with its reason, and locks nothing', async () => {
  const page = await open(published(copyOf('sangin-village')), '#orders/blue');
  await page.click('[data-kind=aim]');
  await button(page, 'Show choices that would fail').click();
  await page.locator('#plan .closed').last().click();
  await page.locator('#plan .bad', { hasText: 'is in the other force' }).waitFor();
  await button(page, 'Cancel').click();
  expect(await button(page, 'Copy').isEnabled()).toBe(true);
});

test('a second TRAIN changes the first', async () => {
  const page = await open(published(copyOf('yunnah-sindh')), '#orders/rebels');
  for (const count of ['1', '2']) {
    await page.click('[data-kind=train]');
    await page.getByText('Type something else').click();
    await page.fill('#plan input', '99');
    await page.keyboard.press('Enter');
    await page.locator('#plan .bad', { hasText: /^Give .*\d, or leave it out/ }).waitFor();
    await page.fill('#plan input', count);
    await page.keyboard.press('Enter');
    await finishOrder(page);
  }
  expect(await page.locator('.order').allInnerTexts()).toEqual([expect.stringMatching(/^TRAIN 2 extra/)]);
});

test('the dice and answers that were chosen for another plan are left out', async () => {
  const page = await open(published(copyOf('firefly-sarband')), '#orders/coalition');
  await ordersBox(page).fill('PROTECT the convoys with 2 dice');
  await page.click('text=Try it out');
  await answerAll(page);
  await page.locator('[data-roll^=convoy] select').first().selectOption('2');
  await page.click("text=Change Coalition HQ's orders");
  await ordersBox(page).fill('PROTECT the convoys with 1 die');
  await page.click('text=Try it out');
  await page.locator('#trial .note', { hasText: 'answers and dice that you chose before' }).waitFor();
  await page.locator('.answers').waitFor();
  expect(await page.locator('#trial .bad').count()).toBe(0);
});

test("a trial of Konrad asks for a battle's result, and for no hexes or set-up", async () => {
  const page = await open(published(started('konrad-relief')), '#orders/german');
  await ordersBox(page).fill('MOVE 3PZ to B1');
  await page.click('text=Try it out');
  expect(await page.innerText('.answers p')).toContain('the result of the battle in Tata');
});
