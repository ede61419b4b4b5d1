// Nothing changes unseen on the set-up page.
import { visit } from './browser';
import { started, taken } from './commander';
import {
  card,
  checks,
  clickAll,
  downloadAll,
  drag,
  field,
  loadPicture,
  offerFolder,
  onScreen,
  pageOf,
  press,
  saveIntoFolder,
  tab,
  type,
} from './setting-up';

const notice = (page) => page.getByRole('alert').innerText();
const corners = async (page) => (await page.locator('.canvas .ground').last().getAttribute('points')).split(' ');

test('whatever a change takes away is named, and can be brought back', async () => {
  const folder = started();
  const before = folder.contents();
  const page = await pageOf(folder);
  await press(page, 'Gulzar');
  await press(page, 'Remove space');
  expect(await notice(page)).toMatch(/Gulzar, MU T1, MU T2, MU T3 and Convoy C3\./);
  await press(page, 'Bring it back');
  await press(page, 'Sangar');
  await field(card(page), 'Kind').selectOption('sanctuary');
  expect(await notice(page)).toMatch(/terrain of Sangar \(mountain\), OPPOSE in Sangar and .*L2R.* \(5\)/);
  await press(page, 'Bring it back');
  await tab(page, 'Pieces');
  await press(page, 'Shahrak');
  await press(card(page), 'C2');
  expect(await notice(page)).toContain('Convoy C2');
  await press(page, 'Bring it back');
  await downloadAll(page);
  for (const path of ['campaign.yaml', 'turn-01/state.yaml']) expect(folder.read(path)).toBe(before[path]);
});

test('a field holds what was typed into it, and shows its usual value', async () => {
  const folder = started();
  const page = await pageOf(folder);
  await press(page, 'Gulzar');
  await type(card(page), 'Name', 'Sangar');
  expect(await notice(page)).toContain('"Sangar" already means Sangar');
  await type(card(page), 'Name', 'Sangar Province');
  await tab(page, 'Pieces');
  const mus = page.getByRole('region', { name: 'MUs' });
  await mus.locator('summary', { hasText: '1A' }).click();
  await type(mus, 'Strength', 40);
  await type(mus, 'Add a kind', 'T-62: 10, BTR-70: 2');
  await tab(page, 'Rules');
  await field(page, 'Turns').fill('12');
  await field(page, 'Turns').hover();
  await page.mouse.wheel(0, 300);
  for (const group of [/^Matrices/, /^Assault/, /^4:1/])
    await page.locator('summary:visible', { hasText: group }).first().click();
  expect(await field(page, 'IFs').getAttribute('placeholder')).toMatch(/^\d+$/);
  expect(await checks(page)).toBe('The files have no problems');
  await downloadAll(page);
  const { rules, units, spaces } = folder.yaml('campaign.yaml');
  expect([rules.turns, spaces['sangar-province'].name]).toEqual([12, 'Sangar Province']);
  expect(units['1A'].toe).toEqual({ 'BMP-2': 10, 'T-62': 10, 'BTR-70': 2 });
  expect(JSON.parse(folder.must(0, 'show', '--json')).red.units['1A'].sp).toBe(40);
});

test('each click of a trace counts once, and Undo takes back a corner', async () => {
  const page = await pageOf(started('blank'));
  await loadPicture(page);
  await press(page, 'Trace a new province');
  await clickAll(page, [
    [100, 100],
    [400, 100],
    [400, 400],
    [250, 500],
  ]);
  await press(page, 'Undo');
  await clickAll(page, [[100, 400]]);
  await page.mouse.dblclick(...(await onScreen(page, [100, 100])));
  expect(await corners(page)).toHaveLength(4);
  expect(await page.locator('.trace circle').count()).toBeLessThan(2);
  expect(await page.getByRole('button', { name: 'Back', exact: true }).isDisabled()).toBe(true);

  await card(page).getByLabel('Name').fill('Kesh');
  await page.mouse.click(...(await onScreen(page, [398, 102])), { delay: 100 });
  await clickAll(page, [
    [700, 100],
    [700, 400],
  ]);
  await page.mouse.dblclick(...(await onScreen(page, [400, 400])));
  expect(await page.locator('.canvas .name').allTextContents()).toEqual(['Kesh', 'Province 1']);
  expect(await corners(page)).toHaveLength(4);
});

test('a province that wraps a small one follows their border, and a dragged corner leaves no gap', async () => {
  const page = await pageOf(started('blank'));
  await loadPicture(page);
  await press(page, 'Trace a new province');
  const trace = (text) =>
    clickAll(
      page,
      text.split(' ').map((point) => point.split(',').map(Number)),
    );
  await trace('400,100 600,100 600,500 400,500 400,100');
  await trace('100,100 400,100 600,100 900,100 900,700 100,700 100,100');
  // Six were clicked, and two are the small province's inland corners.
  expect(await corners(page)).toHaveLength(8);

  await trace('900,400 1100,300 1100,500 900,400');
  await press(page, 'Stop');
  await press(page, 'Province 3');
  await drag(page, page.locator('.corners .handle:not(.middle)').first(), -40, 0);
  const [, wrapping] = await page.locator('.canvas .ground').all();
  expect((await wrapping.getAttribute('points')).split(' ')).toContain((await corners(page))[0]);
});

test('an SVG loads, and is saved as a picture that coin can draw', async () => {
  const folder = started('altar-valley');
  const page = await pageOf(folder);
  const buffer = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><path d="M0 0h9v9z"/></svg>');
  await page.getByLabel(/^Load a/).setInputFiles({ name: 'map.svg', mimeType: 'image/svg+xml', buffer });
  await page.getByText('map-copy.jpg, 2000 by 1500 pixels').waitFor();
  await downloadAll(page);
  folder.must(0, 'map', '--out', 'start.svg');
  expect(folder.read('start.svg')).toMatch(/<image.*fill="url\(#refuge\)" fill-opacity/s);
});

test('a Konrad sector takes an id, and is removed once its forces have moved', async () => {
  const folder = started('konrad-relief');
  const page = await pageOf(folder);
  await press(page, 'Kisbér');
  await press(page, 'Remove sector');
  expect(await notice(page)).toContain('First move 6PZ out of Kisbér');
  await field(card(page), '6PZ').selectOption('Mór');
  await press(page, 'Remove sector');
  await press(page, 'Mór');
  await type(card(page), 'Id', 'Z9');
  await downloadAll(page);
  const { dsus, owners } = JSON.parse(folder.must(0, 'show', '--json'));
  expect([dsus['6PZ'].at, owners.Z9, owners.A2]).toEqual(['Z9', 'german', undefined]);
});

test('a Firefly area is removed once its cell has moved', async () => {
  const folder = started('firefly-sarband');
  const [[id, { at }]] = Object.entries(folder.yaml('turn-01/state.yaml').insurgents.cells);
  const page = await pageOf(folder);
  await press(page, folder.yaml('campaign.yaml').areas[at].name);
  await press(page, 'Remove area');
  expect(await notice(page)).toContain(`First move ${id} out of`);
  await field(card(page), id).selectOption('Orchards');
  await press(page, 'Remove area');
  await downloadAll(page);
  expect(folder.yaml('campaign.yaml').areas[at]).toBeUndefined();
  expect(JSON.parse(folder.must(0, 'show', '--json')).insurgents.cells[id].at).toBe('orchards');
});

test('an earlier draft names what it takes out of the newer files', async () => {
  const folder = started();
  const page = await pageOf(folder);
  await tab(page, 'Rules');
  await type(page, 'Turns', 9);
  folder.edit(
    'campaign.yaml',
    /^spaces:\n/m,
    'spaces:\n  camps: {name: Camps, kind: sanctuary, adjacent: [darband]}\n',
  );
  folder.must(0, 'edit');
  await page.reload();
  await press(page, 'Go on with it');
  expect(await notice(page)).toContain('Taken off the map: Camps.');
});

test('the folder of another new campaign is refused', async () => {
  const other = started('blank');
  const before = other.contents();
  const page = await pageOf(started('blank'));
  await offerFolder(page, other);
  await tab(page, 'Rules');
  await type(page, 'Turns', 9);
  expect(await saveIntoFolder(page)).toMatch(/^Nothing was saved.*another campaign/);
  expect(other.contents()).toEqual(before);
});

test('once a turn is played, the old page says so, and the next offers only the drawing of its draft', async () => {
  const folder = started();
  const page = await pageOf(folder);
  await press(page, 'Gulzar');
  await type(card(page), 'Population', 1);
  await press(page, 'Place instead');
  await page.locator('.canvas .paper').click({ position: { x: 60, y: 60 } });
  taken(folder, 'red', 'PASS\nACTIVATE all');
  taken(folder, 'orange', 'PASS');
  folder.must(0, 'resolve');
  await visit(page, folder.path('setup.html'));
  expect(await page.innerText('h1')).toBe('This set-up page is out of date');
  folder.must(0, 'edit');
  await page.reload();
  await press(page, 'Go on with it');
  await downloadAll(page);
  const { population, outline } = folder.yaml('campaign.yaml').spaces.gulzar;
  expect([population, outline]).toEqual([3, undefined]);
  folder.must(0, 'replay');
});
