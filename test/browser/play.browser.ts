import { Folder } from '../support/cli';
import { button, DEVICES, expectUsable, open, press } from './browser';
import { orderLines, ordersBox } from './commander';

let file: string;
beforeAll(() => {
  const folder = new Folder();
  expect(folder.must(0, 'learn')).toContain('learn.html');
  file = folder.path('learn.html');
});

test('orders that are changed while the bot thinks wait for the button again', async () => {
  const page = await open(file, '#play/red');
  await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    const thinking = new Promise((resolve) => { window.letThink = resolve; });
    Worker.prototype.postMessage = function (...task) { thinking.then(() => post.apply(this, task)); };
  }`);
  await button(page, 'Start at turn 1').click();
  await button(page, 'Play the turn').click();
  await button(page, 'The bot is thinking…').waitFor();
  await ordersBox(page).fill('logistics\nactivate all');
  await page.evaluate('letThink()');
  await page.locator('#advice b').waitFor();
  await button(page, 'Play the turn').click();
  await page.locator('article', { hasText: 'LOGISTICS' }).waitFor();
});

test.each(DEVICES)('%s, a newcomer is led through a turn, and plays a bot to the end', async (name, device) => {
  const side = name.includes('phone') ? 'RED' : 'ORANGE';
  const page = await open(file, '', device);
  await press(page.getByRole('link', { name: `I command ${side}` }));
  await page.getByText(`You command ${side}`).waitFor();
  await expectUsable(page);
  await press(button(page, 'Start at turn 1'));
  for (let phase = 1; phase <= 4; phase++) {
    const advised = await page.innerText('#advice b');
    if (phase === 1) await expectUsable(page);
    await press(button(page, 'Give this order for me'));
    expect((await ordersBox(page).inputValue()).split('\n')[phase]).toBe(`${phase}. ${advised}`);
  }
  await page.getByText('Every phase has its order').waitFor();
  const firstOrders = await orderLines(page);
  await press(button(page, 'Play the turn'));
  const firstReport = await page.locator('article').textContent();
  await expectUsable(page);
  await press(button(page, 'On to turn 2'));
  await press(button(page, 'Take back turn 1'));
  expect(await orderLines(page)).toEqual(firstOrders);
  await press(button(page, 'Play the turn'));
  await button(page, 'On to turn 2').waitFor();
  await page.reload();
  expect(await page.locator('article').textContent()).toBe(firstReport);

  let turn = 1;
  while (!(await page.innerText('#game:has(h2) h2')).includes('The game is over')) {
    await press(button(page, `On to turn ${++turn}`));
    await press(button(page, 'Let the adviser write it all'));
    await press(button(page, 'Play the turn'));
  }
  expect(turn).toBeGreaterThan(1);
  expect(turn).toBeLessThanOrEqual(15);
  expect(page.workers()).toHaveLength(1);
  await press(button(page, 'New game'));
  await press(button(page, 'Give up this game'));
  await button(page, 'Start at turn 1').waitFor();
});
