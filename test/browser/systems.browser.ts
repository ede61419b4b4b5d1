import type { Page } from 'playwright-core';
import { registry } from '../../src/systems/registry';
import { copyOf } from '../map/shipped';
import { button, DESKTOP, expectUsable, open, PHONE, press, published } from './browser';
import { copied, ordersBox, taken } from './commander';

const OTHERS = [...registry].slice(1).flatMap(([id, { scenarios }]) => [
  [id, 0, scenarios[0], PHONE],
  [id, 1, scenarios[0], DESKTOP],
]);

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

test.each(OTHERS)(
  'in %s, side %i taps each order that is offered, and coin takes them',
  async (id, index, scenario, device) => {
    const { sides, orders } = await registry.get(id).load();
    const side = sides[index];
    const folder = copyOf(scenario);
    const page = await open(published(folder), `#orders/${side}`, device);
    await page.locator('.menu').waitFor();
    let given = 0;
    for (const { kind } of orders.forms[side].filter(({ drastic }) => !drastic)) {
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
    expect(taken(folder, side, await copied(page))).toEqual(listed);

    await press(page.getByRole('link', { name: 'Try it out' }));
    await button(page, 'Previous step').waitFor();
    await expectUsable(page);
  },
);

test('a trial takes the result of a battle that is fought at the table', async () => {
  const page = await open(published(copyOf('yunnah-sindh')), '#orders/rebels', PHONE);
  await ordersBox(page).fill('ATTACK the Starport');
  await page.tap('text=Try it out');
  await page.getByLabel('The winner').selectOption('garrison');
  await page.getByLabel('The CF that the target lost').fill('120');
  await page.getByRole('group', { name: 'The units that were forced to withdraw' }).getByRole('button').first().tap();
  await button(page, 'Answer').tap();
  await page.locator('.stage', { hasText: '380 of 500 CF' }).waitFor();
});
