import { existsSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { refuse } from '../../core/problems';
import type { Campaign } from './campaign';
import { remove, withoutLinks, writeAtomically } from './disk';
import { campaignAround } from './find';
import { repositoryOf } from './git';
import { campaignRuleSteps } from './ignore';
import { isBlank } from './inputs';
import { withLock } from './lock';
import { HANDOVER_HEADER, IGNORE, OUTBOX, PAGE, PRIVATE, SET_UP_MARK } from './names';
import { copiesOf, type FileContent, WrittenFiles } from './private-copies';
import { bytesOf, displayPath, exists, namesIn } from './read';
import { commit, type FileStep, type ReplacedFile, recover } from './transaction';

/** Within any campaign: its inputs, its secret, its rules for git and what it has published. */
const RESERVED =
  /^(\.|superseded\/|(campaign|latest)\.ya?ml$|turn-\d+\/(\.|.*\.ya?ml$|(report|interim|(briefing|private)-.*)\.md$|map\.svg$))/i;
/** Outputs that may always be overwritten, since a clone has no record that coin wrote them. */
const REDRAWN = /\.(html?|svg|png)$/i;

function pathWithin(dir: string, path: string): string | undefined {
  const inner = relative(dir, path);
  return inner.split(sep)[0] === '..' || isAbsolute(inner) ? undefined : inner.split(sep).join('/');
}

export function realPath(path: string): string {
  if (existsSync(path)) return path.startsWith('/dev/') ? path : realpathSync.native(path);
  return path === dirname(path) ? path : join(realPath(dirname(path)), basename(path));
}

/** The way to a file from the campaign's folder, which it may lead out of. */
export function pathFrom({ dir }: Campaign, real: string): string {
  return relative(realPath(dir), real).split(sep).join('/');
}

/** Where a path that a user gave really leads, and its name within the campaign if it is there. */
function locate(campaign: Campaign | undefined, path: string): { real: string; inner?: string } {
  const typedHome = campaignAround(dirname(resolve(path)));
  if (typedHome) withoutLinks(typedHome, pathWithin(typedHome, resolve(path)) ?? '');
  const real = realPath(resolve(path));
  return { real, inner: campaign && pathWithin(realPath(campaign.dir), real) };
}

function refuseReserved(campaign: Campaign | undefined, path: string, real: string, inner?: string): void {
  const home = campaignAround(dirname(real));
  if (home && RESERVED.test(pathWithin(home, real) ?? '')) {
    refuse("A file of this name is one of the campaign's own. Choose another name.", path);
  }
  if (campaign?.backgrounds.some((name) => name.toLowerCase() === inner?.toLowerCase())) {
    refuse("This is the campaign's background picture. Choose another name.", path);
  }
}

function commitOut(campaign: Campaign, steps: readonly FileStep[]): ReplacedFile[] {
  return withLock(campaign.dir, () => {
    recover(campaign.dir);
    return commit(campaign.dir, { command: 'out', turn: campaign.newest }, steps);
  });
}

function writeElsewhere(path: string, content: FileContent): void {
  // A device or a pipe cannot be replaced by renaming.
  const isStream = path.startsWith('/dev/') || statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  (isStream ? writeFileSync : writeAtomically)(path, content);
}

/** Throws if `--out` may not write this file. `ordersOf` is set if the file is to hold that side's orders. */
export function checkOut(campaign: Campaign | undefined, path: string, ordersOf?: string, content?: FileContent): void {
  const { real, inner } = locate(campaign, path);
  const present = bytesOf(real);
  const losesNothing = !present?.length || (content !== undefined && present?.equals(Buffer.from(content)));
  const isOrderFile = campaign && ordersOf && inner === campaign.path(campaign.newest, ordersOf);
  if (isOrderFile) {
    if (losesNothing || isBlank(campaign, ordersOf, present)) return;
    refuse('There are orders in this file. To start again, delete it first.', path);
  }
  refuseReserved(campaign, path, real, inner);
  if (!losesNothing && present?.indexOf(HANDOVER_HEADER) === 0)
    refuse('This is a handover, which may be the only backup of a secret. Choose another name.', path);
  if (losesNothing || REDRAWN.test(real) || (campaign && inner && new WrittenFiles(campaign.dir).has(inner))) return;
  if (/\.ya?ml$/i.test(real) || campaignAround(dirname(real))) {
    refuse('This would overwrite a file that coin did not write. Delete it first, or choose another name.', path);
  }
}

/** Writes the file that `--out` names, unless that would destroy something of a campaign's. */
export function saveOut(campaign: Campaign | undefined, path: string, content: FileContent, ordersOf?: string): void {
  checkOut(campaign, path, ordersOf, content);
  const { real, inner } = locate(campaign, path);
  if (campaign && inner) {
    const put = { put: inner, text: content, input: ordersOf !== undefined, during: campaign.newest };
    commitOut(campaign, [...campaignRuleSteps(campaign), put]);
    return;
  }
  // In a repository it could be committed after its turn was undone. Only a coordinator's folder keeps such notes.
  if (campaign && !ordersOf && repositoryOf(dirname(real)) && exists(join(campaign.dir, PRIVATE))) {
    commitOut(campaign, [{ wrote: pathFrom(campaign, real), text: content, during: campaign.newest }]);
  }
  writeElsewhere(real, content);
}

/**
 * Fills a folder, by default the campaign's outbox, with `files` by their paths in it: `public/...` or `SIDE/...`.
 * What coin wrote there earlier and nobody has changed is removed. Any other file stays,
 * or is kept privately if one of `files` takes its name.
 */
export function saveFolder(
  campaign: Campaign,
  files: ReadonlyMap<string, FileContent>,
  folder = join(campaign.dir, OUTBOX),
): ReplacedFile[] {
  const root = locate(campaign, folder);
  const home = realPath(campaign.dir);
  const during = campaign.newest;
  const targets = [...files].map(([name, text]) => {
    const { real, inner } = locate(campaign, join(folder, name));
    refuseReserved(campaign, displayPath(join(folder, name)), real, inner);
    return { name, real, path: pathFrom(campaign, real), text };
  });
  const writtenFiles = new WrittenFiles(home);
  const readers = ['public', ...campaign.inputs].map((reader) => join(root.real, reader));
  const isInReadersFolder = (path: string): boolean =>
    readers.some((reader) => pathWithin(reader, realPath(resolve(home, path))));
  const stale = writtenFiles.paths.filter(
    (path) => isInReadersFolder(path) && !targets.some((target) => target.path === path) && writtenFiles.has(path),
  );
  // Once the list of written files is lost, a post is known by its name alone.
  const unlisted = writtenFiles.paths.some(isInReadersFolder)
    ? []
    : readers
        .flatMap((reader) => namesIn(reader).map((name) => pathFrom(campaign, join(reader, name))))
        .filter((path) => /\/turn-\d+-[^/]*$/.test(path) && !targets.some((target) => target.path === path))
        .map((path) => ({ discard: path }));
  if (root.inner !== undefined) {
    return commitOut(campaign, [
      ...campaignRuleSteps(campaign),
      ...unlisted,
      ...stale.map((path) => ({ remove: path })),
      ...targets.map(({ path, text }) => ({ put: path, text, during })),
    ]);
  }
  const changed = targets.flatMap(({ name, real, path, text }) => {
    const old = bytesOf(real);
    return old && !writtenFiles.has(path, old) && !old.equals(Buffer.from(text))
      ? [{ keep: `${OUTBOX}/${name}`, text: old }]
      : [];
  });
  commitOut(campaign, [...changed, ...unlisted, ...targets.map(({ path, text }) => ({ wrote: path, text, during }))]);
  // Here the campaign's rules do not keep one side's papers from a commit.
  const covers = repositoryOf(root.real) ? campaign.inputs.map((reader) => join(root.real, reader, IGNORE)) : [];
  for (const path of stale) remove(resolve(home, path));
  for (const { real, text } of targets) writeElsewhere(real, text);
  for (const cover of covers) if (exists(dirname(cover)) && !exists(cover)) writeElsewhere(cover, '*\n');
  return changed.map(({ keep }) => ({
    path: pathFrom(campaign, join(root.real, relative(OUTBOX, keep))),
    copy: copiesOf(home, keep)[0],
  }));
}

const OUTDATED = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Out of date</title>
<h1>This set-up page is out of date</h1>
<p>A turn has been played since it was written, so its files would damage the campaign. Run <code>coin edit</code> for a
new one. It will offer any draft that you did not save.</p>
</html>
`;

/** Puts a notice in place of each set-up page in the campaign's folder, since it holds the files as they were. */
export function outdateSetUpSteps({ dir, names }: Campaign): FileStep[] {
  return names
    .filter((name) => /\.html?$/i.test(name) && name !== PAGE && bytesOf(join(dir, name))?.includes(SET_UP_MARK))
    .map((name) => ({ put: name, text: OUTDATED }));
}
