import { join, resolve } from 'node:path';
import { Campaign } from '../../campaign/folder/campaign';
import { findCampaign } from '../../campaign/folder/find';
import { gitProgram, repositoryOf } from '../../campaign/folder/git';
import { displayPath, exists, namesIn } from '../../campaign/folder/read';
import { campaignsHome, isInInstallation, knownCampaigns } from '../../campaign/folder/recent';
import { BLANK } from '../../campaign/folder/scenarios';
import { refuse } from '../../core/problems';
import type { System } from '../../core/system';
import { registry } from '../../systems/registry';
import { startGit } from './git';
import { Questions, typedPath } from './questions';
import { askHandoverFile, askPosting, BACKUP, DEADLINE, type Posting, setPosting } from './settings';
import { coin, showCommand } from './step';

/** The fairest start for a real game. */
const RECOMMENDED = 'balanced';

async function askScenario(questions: Questions): Promise<{ scenario: string; system: System }> {
  const games = await Promise.all([...registry.values()].map(async (game) => ({ ...game, system: await game.load() })));
  const shipped = games
    .flatMap(({ scenarios, system }) => scenarios.map((scenario) => ({ scenario, system })))
    .toSorted((a, b) => Number(b.scenario === RECOMMENDED) - Number(a.scenario === RECOMMENDED));
  const chosen = await questions.pick('Which scenario?', [
    ...shipped.map((each) => [`${each.scenario} (${each.system.title})`, each] as const),
    ['One of my own', null],
  ]);
  const systems = games.map(({ system }) => [system.title, system] as const);
  return chosen ?? { scenario: BLANK, system: await questions.pick('For which game?', systems) };
}

function freeFolder(name: string): string {
  for (let number = 1; ; number++) {
    const dir = join(campaignsHome(), number === 1 ? name : `${name}-${number}`);
    if (!exists(dir)) return dir;
  }
}

function readNewFolder(text: string): string {
  const dir = resolve(campaignsHome(), typedPath(text));
  if (isInInstallation(dir)) refuse('A newer coin would replace that folder. Choose one outside coin itself.');
  if (namesIn(dir).some((name) => !name.startsWith('.'))) refuse('That folder is not empty. Choose a new one.');
  return dir;
}

function enter(dir: string): string {
  if (dir !== process.cwd()) showCommand('cd', [displayPath(dir)]);
  process.chdir(dir);
  return dir;
}

interface NewCampaign {
  scenario: string;
  system: System;
  dir: string;
  posting: Posting;
  battles?: string;
  backup: string;
  deadline: string;
  isInGit: boolean;
}

/** Everything is asked before anything is written, so that no campaign is left half set up. */
async function askNewCampaign(questions: Questions): Promise<NewCampaign> {
  const { scenario, system } = await askScenario(questions);
  const proposed = freeFolder(scenario === BLANK ? system.id : scenario);
  const dir = await questions.line('In which folder?', readNewFolder, { usual: proposed });
  const posting = await askPosting(questions);
  const battles =
    system.battlesAhead &&
    (await questions.pick('Are battles fought by hand?', [
      ['Some are: ask me whenever a turn has battles', 'ask'],
      ['No: simulate them, unless a commander wishes otherwise', 'simulate'],
    ]));
  const backup = resolve(campaignsHome(), await askHandoverFile(questions, dir, BACKUP));
  const deadline = await questions.line(DEADLINE, String, { placeholder: 'Enter leaves it out' });
  const isInGit =
    gitProgram() !== undefined &&
    !repositoryOf(dir) &&
    (await questions.pick('Is the campaign kept in git? Those who know git can then check every turn.', [
      ['No', false],
      ['Yes', true],
    ]));
  return { scenario, system, dir, posting, battles, backup, deadline, isInGit };
}

async function startCampaign(wanted: NewCampaign): Promise<string | undefined> {
  const { scenario, system, dir, posting, battles, backup, deadline, isInGit } = wanted;
  const game = scenario === BLANK ? ['--system', system.id] : [];
  if (!(await coin('new', displayPath(dir), '--scenario', scenario, ...game))) return undefined;
  enter(dir);
  if (battles) await coin('edit', '--set', `battles=${battles}`);
  if (deadline) await coin('edit', '--set', `deadline=${deadline}`);
  if (isInGit) startGit(dir);
  for (let path = backup; !(await coin('handover', '--out', path)); ) {
    path = await Questions.ask((questions) => askHandoverFile(questions, dir, BACKUP));
  }
  if (scenario === BLANK && system.editing) await coin('edit');
  await setPosting(await Campaign.open(dir), posting);
  return dir;
}

/** Returns the folder of a campaign, old or new, or undefined if the coordinator would rather stop. */
export async function openOrStart(): Promise<string | undefined> {
  const known = knownCampaigns();
  const chosen = await Questions.ask(async (questions) => {
    const elsewhere = (): Promise<string> => questions.line('Which folder?', (text) => findCampaign(typedPath(text)));
    const ask = await questions.pick<(() => Promise<string | NewCampaign>) | null>('Which campaign?', [
      ...known.map((dir) => [`Open ${dir}`, async () => dir] as const),
      ['Start a new campaign', () => askNewCampaign(questions)],
      ['Open one in another folder', elsewhere],
      ['Stop', null],
    ]);
    return ask?.();
  });
  return typeof chosen === 'string' ? enter(chosen) : chosen && startCampaign(chosen);
}
