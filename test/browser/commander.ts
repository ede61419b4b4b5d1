import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { Folder, ROOT } from '../support/cli';
import { button, isPhone, lettering, press } from './browser';

/** Altar Valley before a Propaganda Turn, with the pieces and the money for every order of either side. */
export function everyOrderPossible(): Folder {
  return Folder.with({
    'campaign.yaml': `${readFileSync(join(ROOT, 'campaigns/altar-valley/campaign.yaml'), 'utf8')}rules: {rp-cap: 40}\n`,
    'turn-03/state.yaml': `
turn: 3
meter: 20
red:
  rp: 40
  units:
    1A: {at: baghlan, sp: 4, status: active}
    1B: {at: baghlan, sp: 10, status: active}
    1C: {at: baghlan, sp: 10, status: active}
    2A: {at: sud-altar, sp: 10, status: active}
    T1: {at: doshi, sp: 12, status: active}
    T2: {at: nahrin, sp: 12, status: active}
    T3: {at: nahrin, sp: 12, status: active}
    V1: {at: sud-altar, sp: 10, status: active}
  convoys: {C1: {at: baghlan}, C2: {at: sud-altar}}
orange: {rp: 30}
spaces:
  baghlan: {oppose: true}
  doshi: {underground: {L1: 1}}
  nahrin: {underground: {L1: 3}, active: {L1: 1}}
  khinjan: {underground: {L1: 2}}
  khost: {oppose: true, bases: 1, underground: {L1: 4}, active: {L1: 2}}
  andarab: {oppose: true, underground: {L1: 3}}
  south-highway: {underground: {L1: 1}}
`,
  });
}

/** A new campaign of a shipped scenario, with sealed dice. */
export function started(scenario = 'balanced'): Folder {
  const folder = new Folder();
  folder.must(0, 'new', '.', '--scenario', scenario);
  return folder;
}

export function ordersBox(page: Page): Locator {
  return page.getByRole('textbox', { name: 'Orders' });
}

/** The lines of the message between its heading and its word. */
export async function orderLines(page: Page): Promise<string[]> {
  return (await ordersBox(page).inputValue()).trim().split('\n').slice(1, -1);
}

/**
 * Gives an order by the names of its buttons: "MARCH > MUs > #1B > Done > @Doshi". On a phone, an @space or a
 * #counter is tapped on the map.
 */
export async function give(page: Page, choices: string): Promise<void> {
  const [operation, ...rest] = choices.split(' > ');
  await press(page.locator('.menu button', { has: page.locator(`b:text-is("${operation}")`) }));
  for (const choice of rest) {
    const name = choice.replace(/^[@#]/, '');
    if (!isPhone(page) || name === choice) await press(button(page, name));
    else if (choice.startsWith('@')) await lettering(page, name).first().tap();
    else await page.locator(`[data-space] text:text-is("${name}")`).tap();
  }
  await page.locator('#plan:not(.making)').waitFor();
}

/** Presses Copy or Pledge, and gives what that put on the clipboard. */
export async function copied(page: Page, name = 'Copy'): Promise<string> {
  await press(button(page, name));
  await page.locator('#message .coach', { hasText: name === 'Copy' ? /^Copied/ : /pledge is copied/ }).waitFor();
  return page.evaluate<string>('navigator.clipboard.readText()');
}

/** Has `coin take` read a message, and gives the orders that it understood. */
export function taken(folder: Folder, side: string, message: string): string[] {
  const file = Folder.with({ 'message.txt': message }).path('message.txt');
  folder.must(0, 'take', '--side', side, file);
  return JSON.parse(folder.coin('take', '--side', side, file, '--json').stdout).orders;
}
