// The campaigns that the benchmark runs in. Each is made when a row first asks for it.

import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { stringify } from 'yaml';
import { enlarge } from './enlarge.mts';
import { coin, scratch, tryCoin } from './measure.mts';

export type Folder = () => string;

export const MESSAGE = 'message.txt';

function madeOnce(make: (dir: string) => void): Folder {
  let made: string | undefined;
  return () => {
    if (made) return made;
    const dir = mkdtempSync(join(scratch, 'campaign-'));
    make(dir);
    made = dir;
    return made;
  };
}

const copy = (from: string, to: string): void => cpSync(from, to, { recursive: true, preserveTimestamps: true });

function changed(from: Folder, change: (dir: string) => void): Folder {
  return madeOnce((dir) => {
    copy(from(), dir);
    change(dir);
  });
}

/** A new copy for each run, for a command that writes. */
export function fresh(from: Folder): Folder {
  return () => {
    const dir = join(scratch, 'fresh');
    rmSync(dir, { recursive: true, force: true });
    copy(from(), dir);
    return dir;
  };
}

export const empty: Folder = madeOnce(() => {});
export const shipped = (name: string): Folder => madeOnce((dir) => copy(`campaigns/${name}`, dir));
export const enlarged = (name: string, times: number): Folder =>
  madeOnce((dir) => enlarge(`campaigns/${name}`, dir, times));

/** With its last resolved turn open again, and that turn's answers, which `undo` sets aside. */
export const reopened = (played: Folder): Folder =>
  changed(played, (dir) => {
    coin(dir, 'undo');
    const turns = readdirSync(dir).filter((name) => name.startsWith('turn-'));
    const answers = join(turns.toSorted().at(-1) ?? '', 'umpire.yaml');
    if (existsSync(join(played(), answers))) cpSync(join(played(), answers), join(dir, answers));
  });

export const atStart = (played: Folder): Folder =>
  changed(played, (dir) => {
    for (const name of readdirSync(dir).filter((each) => /^(turn-(?!01)|latest)/.test(each)))
      rmSync(join(dir, name), { recursive: true });
  });

/** Altar Valley, with both sides' orders for turn 5. */
export const example = shipped('altar-valley');

export const exampleWithMessage = changed(example, (dir) => {
  rmSync(join(dir, 'turn-05/red.yaml'));
  const lines = ['RED turn 5', 'LOGISTICS', 'SWEEP Nahrin', 'ASSAULT Nahrin', 'AIRSTRIKE Nahrin', 'ACTIVATE T2 T3 V1'];
  writeFileSync(join(dir, '../message.txt'), lines.join('\n'));
});

export const exampleWithMail = changed(exampleWithMessage, (dir) => {
  const body = `<p>What a week!</p><ol><li>Logistics<li>Sweep Nahrin</ol><p>Activate all</p>`;
  writeFileSync(
    join(dir, '../chat.txt'),
    'Hi! Sorry to be late.\n1. March T2 and T3 to Khost\n2. Logistics\nActivate all',
  );
  writeFileSync(
    join(dir, '../mail.eml'),
    `From: red@example.org\nMIME-Version: 1.0\nContent-Type: text/html\n\n${body}`,
  );
});

/** With a side's orders for the open turn as a message, in MESSAGE. */
export const withMessage = (open: Folder, side: string): Folder =>
  changed(open, (dir) =>
    writeFileSync(join(dir, MESSAGE), coin(dir, 'orders', '--side', side, '--bot', 'random').stdout),
  );

export const exampleWaiting = changed(example, (dir) => {
  writeFileSync(join(dir, 'turn-05/umpire.yaml'), 'battles: {red-3: manual}\n');
  if (tryCoin(dir, 'resolve').status !== 3) throw new Error('The example does not wait for its battle.');
});

/** 200 different games of `random` bots on Altar Valley. */
export const manyCampaigns = madeOnce((dir) => {
  const game = ['simulate', 'turn-01', '--games', '1', '--red', 'random', '--orange', 'random'];
  for (let seed = 0; seed < 200; seed++) coin(example(), ...game, '--seed', `${seed}`, '--save', join(dir, `${seed}`));
});

/** Sangin, with two ranks of figures that both play live. */
export const liveSkirmish = (count: number): Folder =>
  madeOnce((dir) => {
    const figures = Array.from({ length: count }, (_, index) => {
      const [letter, side] = index % 2 ? ['R', 'red'] : ['B', 'blue'];
      const card = { side, initiative: count - index, skills: { spot: 70, rifle: 50 }, weapons: 'assault-rifle' };
      return [`${letter}${index >> 1}`, card];
    });
    const campaign = { format: 3, system: 'sangin', seed: 'live', figures: Object.fromEntries(figures) };
    mkdirSync(join(dir, 'turn-01'));
    writeFileSync(join(dir, 'campaign.yaml'), stringify(campaign));
    writeFileSync(join(dir, 'turn-01/state.yaml'), 'turn: 1\n');
    writeFileSync(join(dir, MESSAGE), 'Play live');
    for (const side of ['blue', 'red']) coin(dir, 'take', '--side', side, MESSAGE);
  });

const discord = new Worker(new URL('discord.cjs', import.meta.url));
const [{ port }] = await once(discord, 'message');
discord.unref();

/** With a Coin 2 campaign's three webhooks, on this computer. */
export const withWebhooks = (played: Folder): Folder =>
  changed(played, (dir) => {
    for (const [id, reader] of ['public', 'red', 'orange'].entries())
      coin(dir, 'post', '--webhook', `${reader}=http://127.0.0.1:${port}/api/webhooks/${id + 1}/token`);
  });
