// Work on a device is never lost.
import { button, open, press, published, secondTab, visit } from './browser';
import { copied, give, orderLines, ordersBox, started, taken } from './commander';
import * as setUp from './setting-up';

describe('orders', () => {
  test('follow another tab, with its pledge, which is forgotten only after a question', async () => {
    const older = await open(published(started()), '#orders/orange');
    await ordersBox(older).waitFor();
    const newer = await secondTab(older);
    await give(newer, 'TAX > Sangar > Done');
    const pledge = await copied(newer, 'Pledge');
    const pledged = await ordersBox(newer).inputValue();
    await newer.close();
    await older.getByText(pledge).waitFor();
    await give(older, 'TAX > Mirabad > Done');
    await press(button(older, 'Copy'));
    await older.locator('#message .bad', { hasText: 'Do not send what you copied' }).waitFor();
    expect(await older.locator('#message .coach').count()).toBe(0);

    await button(older, 'forget the pledge').click();
    expect(await older.locator('dialog pre').textContent()).toBe(pledged);
    await older.keyboard.press('Escape');
    await older.reload();
    await button(older, 'Bring it back').click();
    expect(await ordersBox(older).inputValue()).toBe(pledged);
    await give(older, 'PASS');
    await give(older, 'TAX > Mirabad > Done');
    await button(older, 'forget the pledge').click();
    await button(older, /I never posted it/).click();
    await older.locator('.pledge').waitFor({ state: 'detached' });
  });

  test('outlast a new name and a new map, and are offered with their pledge under new dice', async () => {
    const folder = started();
    const page = await open(published(folder), '#orders/orange');
    await give(page, 'TAX > Sangar > Done');
    const pledge = await copied(page, 'Pledge');
    const pledged = await ordersBox(page).inputValue();
    folder.edit('campaign.yaml', /^name: .*/m, 'name: Renamed');
    folder.edit(
      'campaign.yaml',
      /^spaces:\n/m,
      'spaces:\n  first: {kind: sanctuary, position: [0, 0], adjacent: [darband]}\n',
    );
    await visit(page, published(folder), '#orders/orange');
    expect(await ordersBox(page).inputValue()).toBe(pledged);
    expect(await page.innerText('.pledge')).toBe(pledge);

    folder.remove('.secret/dice').must(0, 'seal', '--lost', '--reason', 'the laptop died');
    await visit(page, published(folder), '#orders/orange');
    expect((await orderLines(page))[0]).toBe('1. PASS');
    for (const name of ['They do not belong here', /^Show the orders that you pledged/, 'Use them here'])
      await button(page, name).click();
    await page.locator('#other-draft').waitFor({ state: 'detached' });
    folder.must(0, 'pledge', '--side', 'orange', '--record', pledge);
    expect(taken(folder, 'orange', await copied(page))[0]).toBe('TAX Sangar');
  });

  test('that version 2 kept are offered', async () => {
    const page = await open(published(started()), '#orders/orange');
    await page.evaluate(() => localStorage.setItem('coin/0123abcd/1/orders/orange', '"1. TAX Sangar"'));
    await page.reload();
    await button(page, 'Use them here').click();
    await page.locator('.order', { hasText: 'TAX Sangar' }).waitFor();
  });

  test('that were pasted or typed are a step of Undo and Redo', async () => {
    const page = await open(published(started()), '#orders/red');
    await give(page, 'LOGISTICS');
    await ordersBox(page).fill('CONVOY\nACTIVATE a');
    await ordersBox(page).pressSequentially('ll');
    await button(page, 'Undo').click();
    expect((await orderLines(page))[0]).toBe('1. LOGISTICS');
    await button(page, 'Redo').click();
    expect(await ordersBox(page).inputValue()).toBe('CONVOY\nACTIVATE all');
  });
});

test('a game against a bot outlasts the next real turn, and is offered under new rules', async () => {
  const folder = started();
  const page = await open(published(folder), '#play/red');
  for (const name of ['Start at turn 1', 'Play the turn', 'On to turn 2']) await button(page, name).click();
  const unplayed = folder.copy();
  taken(folder, 'red', 'PASS\nACTIVATE all');
  taken(folder, 'orange', 'PASS');
  folder.must(0, 'resolve');
  await visit(page, published(folder), '#play/red');
  expect(await page.innerText('#plan h2')).toBe('Turn 2 of 15: your orders as RED');
  await visit(page, published(unplayed.edit('campaign.yaml', 'pool: 11', 'pool: 20')), '#play/red');
  await button(page, /^Go on with it/).click();
  for (const name of ['Play the turn', 'On to turn 3']) await button(page, name).click();
  await visit(page, published(unplayed.edit('campaign.yaml', 'pool: 20', 'pool: 21')), '#play/red');
  for (const turn of [2, 3]) await page.getByText(`under other rules, and reached turn ${turn}.`).waitFor();
});

test("the enemy's supposed orders come back after a bot has written over them", async () => {
  const page = await open(published(started()), '#trial/red/orange');
  await give(page, 'TAX > Sangar > Done');
  await page.click('text=Back to the trial');
  const supposed = page.locator('.message-text', { hasText: '1. TAX Sangar' });
  await supposed.waitFor();
  await button(page, 'pass').click();
  await supposed.waitFor({ state: 'detached' });
  await button(page, 'Undo').click();
  await supposed.waitFor();
});

describe('a set-up', () => {
  const names = (page) => page.locator('.canvas .name').allTextContents();
  async function place(page, ...points) {
    await setUp.press(page, 'Place a new province');
    await setUp.clickAll(page, points);
    await setUp.press(page, 'Stop');
  }

  test('follows another tab, with its picture', async () => {
    const first = await setUp.pageOf(started('blank'));
    const second = await secondTab(first);
    await setUp.loadPicture(second);
    await place(second, [200, 200], [500, 200]);
    await second.close();
    await setUp.tab(first, 'Rules');
    await setUp.type(first, 'Turns', 12);
    await setUp.tab(first, 'Map');
    await first.locator('.backdrop').waitFor();
    expect(await names(first)).toEqual(['Province 1', 'Province 2']);
  });

  test('is offered by the next `coin edit`, unless it was all saved', async () => {
    const folder = started('blank');
    const page = await setUp.pageOf(folder);
    const editAgain = async () => {
      folder.must(0, 'edit');
      await visit(page, folder.path('setup.html'));
      await page.locator('.canvas').waitFor();
    };
    await setUp.loadPicture(page);
    await place(page, [200, 200]);
    await setUp.downloadAll(page);
    const old = await secondTab(page);
    await setUp.tab(old, 'Map');
    await editAgain();
    expect(await page.locator('.offer').count()).toBe(0);
    expect(await names(old)).toEqual(['Province 1']);
    await place(page, [500, 200]);
    await setUp.downloadAll(page);
    await setUp.tab(page, 'Map');
    await place(page, [200, 500], [500, 500]);
    await editAgain();
    expect(await names(page)).toHaveLength(2);
    await setUp.press(page, 'Go on with it');
    await page.getByRole('heading', { name: '4 spaces' }).waitFor();
  });

  test('keeps a value that is still being typed, and a trace that is not closed', async () => {
    const page = await setUp.pageOf(started('blank'));
    await setUp.loadPicture(page);
    await setUp.press(page, 'Trace a new province');
    await setUp.clickAll(page, [
      [100, 100],
      [400, 100],
      [400, 400],
    ]);
    await setUp.tab(page, 'Rules');
    await setUp.field(page, 'Turns').pressSequentially('12');
    await page.reload();
    expect(await setUp.field(page, 'Turns').inputValue()).toBe('12');
    await setUp.tab(page, 'Map');
    await setUp.press(page, 'Finish');
    expect((await page.locator('.canvas .ground').getAttribute('points')).split(' ')).toHaveLength(3);
  });
});
