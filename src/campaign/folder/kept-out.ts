import { join } from 'node:path';
import type { Campaign } from './campaign';
import { gitPaths, repositoryOf } from './git';
import { resolvedFiles, TOP_FILES } from './ignore';
import { INTERIM, isPaper, OUTBOX, PRIVATE, SUPERSEDED, turnOfFolder } from './names';
import { exists } from './read';

const COINS_OWN = [PRIVATE, OUTBOX, SUPERSEDED, '.git', '.github', '.schemas', '.vscode', '.DS_Store'];

/** People's own files and folders that the ignore rules keep out of git. */
export function keptOutOfGit(campaign: Campaign): string[] {
  const known = [...COINS_OWN, ...TOP_FILES, campaign.fileName, ...campaign.backgrounds];
  const top = campaign.names.filter(
    (name) => !known.includes(name) && turnOfFolder(name) === undefined && !name.startsWith('.lock-'),
  );
  const inner = campaign.turnFolders.flatMap((turn) => {
    const own = [...resolvedFiles(campaign, turn), INTERIM, '.DS_Store'];
    const others = campaign.listing(turn).filter((name) => !own.includes(name) && !isPaper(name));
    return others.map((name) => `${campaign.folder(turn)}/${name}`);
  });
  const paths = [...top, ...inner].filter((path) => exists(join(campaign.dir, path)));
  if (paths.length === 0 || !repositoryOf(campaign.dir)) return paths;
  // Only git knows what people's own lines in the rules let through.
  const literal = paths.map((path) => `:(literal)${path}`);
  return gitPaths(
    campaign.dir,
    'ls-files',
    '--others',
    '--ignored',
    '--directory',
    '--exclude-standard',
    '--',
    ...literal,
  );
}
