import { readFileSync } from 'node:fs';
import { copyOf } from '../map/shipped';
import { expectUsable, PHONE } from './browser';
import { started } from './commander';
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
import { playOn } from './three-people';
import { PROVINCES, picture, ROADS, SANCTUARIES } from './traced-map';

const linksOf = (spaces, key = 'adjacent') =>
  Object.entries(spaces)
    .flatMap(([id, space]) => (space[key] ?? []).map((other) => [id, other].sort().join(' ')))
    .sort();

test('a campaign of 14 spaces is built from a picture with no YAML typed, and played for four turns', async () => {
  const folder = started('blank');
  const page = await pageOf(folder);
  await loadPicture(page);
  const name = async (text) => {
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  await press(page, 'Trace a new province');
  for (const [index, { name: text, clicks }] of PROVINCES.entries()) {
    await clickAll(page, clicks);
    await clickAll(page, clicks.slice(0, 1));
    await name(text);
    await type(card(page), 'Population', 1 + (index % 3));
    if (text === 'Safed Koh') await field(card(page), 'Terrain').selectOption('mountain');
    if (index < 2) await field(card(page), 'Convoy entry').check();
  }
  await press(page, 'Trace a new sanctuary');
  for (const { name: text, outline } of SANCTUARIES) {
    await clickAll(page, outline.slice(0, -1));
    await page.keyboard.press('Enter');
    // The next click takes the name, as Enter would.
    await page.keyboard.type(text);
  }
  await press(page, 'Trace a new LoC');
  for (const { name: text, path } of ROADS) {
    await clickAll(page, [...path, path.at(-1)]);
    await name(text);
    await type(card(page), 'Economy', 2);
  }
  await press(page, 'Stop');
  await clickAll(page, [[760, 380]]);
  await field(card(page), 'Kotal').uncheck();
  await field(card(page), 'Add a link').selectOption('North Camps');

  await tab(page, 'Pieces');
  expect(await checks(page)).toMatch(/1A .* has no place at the start.*1B .* has no place/s);
  await press(page, 'Shahr');
  for (const button of ['1A', '1B', 'New MU here', 'New Convoy here']) await press(card(page), button);
  const mus = page.getByRole('region', { name: 'MUs' });
  await mus.locator('summary', { hasText: 'M1' }).click();
  await type(mus, 'Id', 'T1');
  await type(mus, 'Strength', 14);
  await field(mus, 'Type').selectOption('tank');
  await type(mus, 'Add a kind', 'T-62');
  await type(mus, 'T-62', 10);
  await page.locator('.stage [data-space="5"]').last().click();
  await field(card(page), 'Oppose').check();
  await type(card(page), 'Bases', 1);
  await type(card(page), 'L1', 31);
  expect(await checks(page)).toContain('There are 31 IFs on the map, but the pool is 30');
  await type(card(page), 'L1', 3);
  await tab(page, 'Rules');
  await type(page, 'Name', 'Three Rivers: 1984');
  await type(page, 'Turns', 12);
  await page.locator('summary', { hasText: 'Costs' }).click();
  await type(page, 'RED march', 3);
  expect(await checks(page)).toBe('The files have no problems');
  expect(await downloadAll(page)).toEqual(['campaign.yaml', 'state.yaml', 'My-map-1.png']);

  const campaign = folder.yaml('campaign.yaml');
  expect(campaign).toMatchObject({
    name: 'Three Rivers: 1984',
    background: 'My-map-1.png',
    rules: { turns: 12, costs: { 'red-march': 3 } },
  });
  expect(readFileSync(folder.path('My-map-1.png')).equals(picture())).toBe(true);
  expect(Object.values(campaign.spaces).map((space) => space.name)).toEqual(
    [...PROVINCES, ...SANCTUARIES, ...ROADS].map((space) => space.name),
  );
  expect(campaign.spaces['safed-koh']).toMatchObject({ kind: 'province', population: 3, terrain: 'mountain' });
  expect(Object.keys(campaign.spaces).filter((id) => campaign.spaces[id]['convoy-entry'])).toEqual(['gulshan']);
  expect(campaign.units.T1).toEqual({ strength: 14, type: 'tank', toe: { 'T-62': 10 } });
  const rows = ['darya gulshan', 'gulshan kotal', 'miyan shahr', 'miyan safed-koh', 'bagh dasht', 'bagh sang'];
  const columns = ['darya shahr', 'dasht shahr', 'gulshan miyan', 'bagh miyan', 'safed-koh sang'];
  const camps = ['kotal north-camps', 'sang south-camps', 'north-camps safed-koh'];
  const west = ['shahr west-road', 'miyan west-road', 'east-road west-road'];
  const roads = ['east-road miyan', 'east-road safed-koh', 'dasht south-road', 'bagh south-road'];
  expect(linksOf(campaign.spaces)).toEqual([...rows, ...columns, ...camps, ...west, ...roads].sort());
  // Miyan's four corners and four bends, of which it took two from its neighbours, are each shared exactly.
  const miyan = campaign.spaces.miyan.outline.split(' ');
  const around = ['gulshan', 'shahr', 'safed-koh', 'bagh'].flatMap((id) => campaign.spaces[id].outline.split(' '));
  expect(miyan.filter((corner) => around.includes(corner))).toHaveLength(8);

  folder.write({ 'red.txt': '1. MARCH T1 to Miyan\nACTIVATE all\n', 'orange.txt': '1. RALLY in Safed Koh\n' });
  folder.must(0, 'take', '--side', 'red', 'red.txt');
  folder.must(0, 'take', '--side', 'orange', 'orange.txt');
  folder.must(0, 'resolve');
  const next = folder.yaml('turn-02/state.yaml');
  expect(next.red.units).toMatchObject({ '1A': { at: 'shahr' }, T1: { at: 'miyan', sp: 14 } });
  expect(next.spaces['safed-koh'].underground.L1).toBeGreaterThan(3);
  expect(folder.read('turn-01/map.svg')).toContain('<image');
  await playOn(folder);
});

test("an existing campaign's comments and unknown keys survive", async () => {
  const folder = started('blank');
  const campaign = (id, name, population) => `# Ours.
system: coin2
club: Tuesday night   # no key of coin's
spaces:
  # The low ground
  ${id}:
    name: ${name}
    kind: province
    population: ${population}   # a guess
    weather: wet
  east: {kind: province, adjacent: [${id}]}
changes:
  - {from-turn: 4, reason: Winter, set: {rules.pool: 20}}
`;
  const state = (id) => `turn: 1 # the start\nspaces:\n  # Theirs\n  ${id}: {oppose: true}\n`;
  folder.write({ 'campaign.yaml': campaign('west', 'West', 2), 'turn-01/state.yaml': state('West') });
  const page = await pageOf(folder);
  expect(await checks(page)).toMatch(/2 problems.*club.*weather/s);
  await press(page, 'West');
  await type(card(page), 'Population', 4);
  await type(card(page), 'Name', 'Far Side');
  await downloadAll(page);
  expect(folder.read('campaign.yaml')).toBe(campaign('far-side', 'Far Side', 4));
  expect(folder.read('turn-01/state.yaml')).toBe(state('far-side'));
});

test('it undoes and redoes, and a draft outlasts a reload with its picture', async () => {
  const page = await pageOf(started('blank'));
  const names = () => page.locator('.canvas .name').allTextContents();
  await loadPicture(page);
  await press(page, 'Place a new province');
  await clickAll(page, [
    [200, 200],
    [500, 200],
  ]);
  await page.keyboard.press('Control+z');
  await page.getByRole('heading', { name: '1 space' }).waitFor();
  await press(page, 'Redo');
  await page.reload();
  await page.locator('.backdrop').waitFor();
  expect(await names()).toEqual(['Province 1', 'Province 2']);
  await tab(page, 'Save');
  await press(page, 'Throw the draft away');
  await tab(page, 'Map');
  await page.getByRole('heading', { name: '5 spaces' }).waitFor();
  expect(await names()).toEqual(['Capital', 'Valley', 'Hills', 'Border', 'Highway']);
});

test('saving into the folder puts each file in its place, and overwrites nothing that the page has not seen', async () => {
  const folder = started('blank');
  const page = await pageOf(folder);
  await offerFolder(page, folder);
  await loadPicture(page);
  await press(page, 'Place a new province');
  await clickAll(page, [[200, 200]]);
  const refused = async (path, text, message) => {
    const [before, old] = [folder.contents(), folder.has(path) && folder.read(path)];
    folder.write({ [path]: text });
    expect(await saveIntoFolder(page)).toMatch(message);
    expect(folder.contents()).toEqual({ ...before, [path]: text });
    if (old) folder.write({ [path]: old });
    else folder.remove(path);
    await tab(page, 'Map');
    await page.locator('.canvas').waitFor();
  };
  await refused('turn-01/state.yaml', 'turn: 1\n', /^Nothing was saved.*state.yaml.*changed/);
  await refused('turn-01/frozen.yaml', 'orders: {}\n', /^Nothing was saved. Play has begun/);
  await refused('My-map-1.png', 'another', /^Nothing was saved.*another picture/);
  expect(await saveIntoFolder(page)).toBe('Saved campaign.yaml, turn-01/state.yaml and My-map-1.png in chosen.');
  expect(Object.keys(folder.yaml('campaign.yaml').spaces)).toEqual(['province-1']);
  await tab(page, 'Pieces');
  await press(page, 'Province 1');
  for (const id of ['1A', '1B']) await press(card(page), id);
  await tab(page, 'Rules');
  await type(page, 'Turns', 9);
  expect(await saveIntoFolder(page)).toMatch(/^Saved/);
  expect(folder.yaml('campaign.yaml').rules).toEqual({ turns: 9 });
  folder.must(0, 'map', '--out', 'start.svg');
});

test("a photo is saved upright and without the camera's data, and what is no picture is refused", async () => {
  const folder = started('blank');
  const page = await pageOf(folder);
  const load = (name, buffer) => page.getByLabel(/^Load a/).setInputFiles({ name, mimeType: 'image/jpeg', buffer });
  await load('map.pdf', Buffer.from('%PDF-1.7'));
  expect(await page.getByRole('alert').innerText()).toContain('map.pdf is not a picture');
  const jpeg = await page.screenshot({ type: 'jpeg', clip: { x: 0, y: 0, width: 300, height: 200 } });
  // EXIF with one entry, that the camera was on its side, and then some text.
  const exif = Buffer.concat([
    Buffer.from('ffe1002a4578696600004d4d002a00000008000101120003000000010006000000000000', 'hex'),
    Buffer.from('my house'),
  ]);
  await load('photo.jpg', Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]));
  await page.getByText('photo-copy.jpg, 200 by 300 pixels').waitFor();
  await downloadAll(page);
  expect(folder.read('photo-copy.jpg')).not.toMatch(/Exif|my house/);
});

test('once a turn is resolved it changes only the drawing, and the campaign still replays', async () => {
  const folder = copyOf('altar-valley');
  const before = folder.yaml('campaign.yaml');
  const page = await pageOf(folder);
  expect(await page.getByRole('navigation').getByRole('link').allTextContents()).toEqual(['Map', 'Save']);
  const [[id, { name }]] = Object.entries(before.spaces);
  await press(page, name);
  expect(await card(page).locator('input, select, button').allTextContents()).toEqual([
    'Close',
    'Trace again',
    'Place instead',
  ]);
  await drag(page, page.locator('.corners .handle:not(.middle)').first(), 25, 20);
  await drag(page, page.locator('.name.picked'), 20, -20);
  expect(await downloadAll(page)).toEqual(['campaign.yaml']);
  const after = folder.yaml('campaign.yaml');
  expect(after.spaces[id].outline).not.toEqual(before.spaces[id].outline);
  expect(after.spaces[id].position).not.toEqual(before.spaces[id].position);
  const undrawn = (file) =>
    JSON.stringify(file, (key, value) => (['position', 'outline'].includes(key) ? undefined : value));
  expect(undrawn(after)).toBe(undrawn(before));
  folder.must(0, 'replay');
});

test.each([
  ['firefly-sarband', 'areas', 'settlement', 'Road', 'roads'],
  ['konrad-relief', 'sectors', 'sector', undefined, 'adjacent'],
])('%s gets the map part', async (scenario, table, noun, choice, key) => {
  const folder = started(scenario);
  const [[first, { name }]] = Object.entries(folder.yaml('campaign.yaml')[table]);
  const page = await pageOf(folder);
  await press(page, `Place a new ${noun}`);
  await page.locator('.canvas .paper').click({ position: { x: 60, y: 60 } });
  await type(card(page), 'Name', 'Outpost');
  await field(card(page), 'Add a link').selectOption(name);
  if (choice) await field(card(page), name).selectOption(choice);
  await downloadAll(page);
  expect(folder.yaml('campaign.yaml')[table].outpost).toMatchObject({ name: 'Outpost', [key]: [first] });
  expect(folder.must(0, 'show')).toBeTruthy();
});

test('a finger traces on a phone', async () => {
  const page = await pageOf(started('blank'), PHONE);
  await loadPicture(page);
  await press(page, 'Trace a new province');
  for (const corner of [...PROVINCES[4].outline, PROVINCES[4].outline[0]]) {
    await page.touchscreen.tap(...(await onScreen(page, corner)));
  }
  await card(page).waitFor();
  expect((await page.locator('.canvas .ground').getAttribute('points')).split(' ')).toHaveLength(8);
});

test.each([
  ['a desk', {}],
  ['a phone', PHONE],
])('on %s every view fits, with no serious axe-core finding', async (_, options) => {
  const page = await pageOf(started('blank'), options);
  await expectUsable(page);
  await press(page, 'Hills');
  await press(page, 'Trace it');
  await expectUsable(page);
  await tab(page, 'Pieces');
  await page.locator('summary', { hasText: '1A' }).click();
  await expectUsable(page);
  await tab(page, 'Rules');
  await page.locator('summary', { hasText: /^Aid/ }).click();
  await expectUsable(page);
  await tab(page, 'Save');
  await page.locator('summary', { hasText: 'campaign.yaml' }).click();
  await expectUsable(page);
});
