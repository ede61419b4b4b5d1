import { dirname, join, posix, resolve } from 'node:path';
import { fingerprint } from '../../core/fingerprint';
import { refuse } from '../../core/problems';
import { listed } from '../../core/words';
import { canonicalJson } from '../../engine/differences';
import { campaignName } from '../../engine/report';
import { type HandoverFile, handoverFormat } from '../../generated/common';
import { ProblemList } from '../../input/problem-list';
import { toYaml } from '../../input/yaml/write';
import { readSeal, Sealer, undoneElsewhere } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { writeAtomically } from '../folder/disk';
import { checkOut, realPath } from '../folder/exports';
import { git, repositoryOf } from '../folder/git';
import { isSecretFile } from '../folder/hidden';
import { campaignRuleSteps } from '../folder/ignore';
import { HANDOVER_HEADER, OUTBOX, PRIVATE, SECRET, turnOfPath } from '../folder/names';
import { checksum, WrittenFiles } from '../folder/private-copies';
import { bytesOf, exists, LARGEST_STATE_KB, loadSource } from '../folder/read';
import { commit, type FileStep, type ReplacedFile } from '../folder/transaction';
import { stateFingerprint } from './frozen';
import { hasStaleAnswers } from './git-changes';
import {
  type CarriedFile,
  carriedFiles,
  type Handover,
  isCarried,
  journalStep,
  planMerge,
  putStep,
  readJournal,
} from './handover-merge';
import { followGit } from './restore';
import { pageAt, Retirement } from './retire';

/** What identifies this campaign and its open turn to a clone. */
function identityOf(campaign: Campaign): Pick<HandoverFile, 'campaign' | 'turn' | 'state' | 'dice' | 'rules'> {
  const { system, editions, newest: turn } = campaign;
  return {
    campaign: campaignName(system, editions[0]),
    turn,
    state: stateFingerprint(campaign.stored(turn).file),
    dice: readSeal(campaign, turn)?.hash ?? fingerprint(String(editions[0].file.seed)),
    rules: fingerprint(canonicalJson(editions.map(({ file }) => file))),
  };
}

function checksumOf({ secret, files = [] }: Pick<HandoverFile, 'secret' | 'files'>): string {
  return fingerprint([secret, ...files.flatMap(({ path, content }) => [path, content])].join('\n'));
}

function readHandover(path: string): HandoverFile {
  const source = loadSource(path, LARGEST_STATE_KB);
  if (!source.text.startsWith(HANDOVER_HEADER)) refuse('This file was not written by `coin handover --out`.', path);
  const file = source.read(handoverFormat);
  if (file.check !== checksumOf(file)) refuse('This file was changed on its way. Send it as an attachment.', path);
  return file;
}

/** A file that coin 2 wrote has no id, and follows no other. */
function unpack({ check, id = check, follows = [], secret, files = [] }: HandoverFile): Handover {
  const carried = new Map<string, CarriedFile>(secret ? [[SECRET, { bytes: Buffer.from(`${secret}\n`) }]] : []);
  for (const { path, output, content = '' } of files)
    carried.set(path, { bytes: Buffer.from(content, 'base64'), output });
  return { id, follows, files: carried };
}

function writtenPages(campaign: Campaign, writtenFiles: WrittenFiles): HandoverFile['pages'] {
  return writtenFiles.exportedSince(campaign.first).flatMap((path) => {
    const page = !path.startsWith(`${OUTBOX}/`) && pageAt(campaign, path);
    return page ? { path, turn: writtenFiles.turnOf(path) ?? campaign.newest, check: checksum(page) } : [];
  });
}

/** Notes the sender's pages that git has brought here as coin's own, so that they go when their turn is undone. */
function adoptPageSteps(campaign: Campaign, { pages = [] }: HandoverFile): FileStep[] {
  return pages.flatMap(({ path, turn, check }) => {
    const page = pageAt(campaign, path);
    return page && checksum(page) === check ? { wrote: path, text: page, during: turn } : [];
  });
}

function refuseIfCommittable(path: string): void {
  const repository = repositoryOf(dirname(resolve(path)));
  if (repository && git(repository, 'check-ignore', '--quiet', '--', resolve(path)).status !== 0) {
    refuse('Git would commit a file here, and this one holds secrets. Choose a place outside the repository.', path);
  }
}

/** One name may serve as the weekly backup. So `next` may replace the handover at `path`, unless that loses anything. */
function refuseLoss(campaign: Campaign, path: string, next: HandoverFile): void {
  const former = new ProblemList().attempt(() => readHandover(path));
  const howToFix = 'Choose another name, or delete it first.';
  if (!former) refuse(`This would overwrite a file that is no handover. ${howToFix}`, path);
  const isOurs = former.secret ? former.secret === next.secret : former.campaign === next.campaign;
  if (!isOurs) refuse(`This is the backup of another secret or campaign: ${former.campaign}. ${howToFix}`, path);
  if (former.id && former.turn >= next.turn && !readJournal(campaign).known.includes(former.id))
    refuse(`This handover was written elsewhere, and has not been taken in here. ${howToFix}`, path);
}

/** Writes the secret, and all else that a clone lacks to go on, to one file. Returns the paths that it holds. */
export function handOver(campaign: Campaign, path: string): string[] {
  const { dir, newest } = campaign;
  const seal = readSeal(campaign, newest);
  if (seal && !new Sealer(dir).opens(seal)) {
    refuse(`The secret that sealed turn ${newest} is not here. Run this where it is.`, campaign.display(SECRET));
  }
  const writtenFiles = new WrittenFiles(dir);
  const carried = carriedFiles(campaign);
  const secret = carried.get(SECRET)?.toString().trim();
  const files = [...carried]
    .filter(([name]) => name !== SECRET)
    .map(([name, bytes]) => ({ path: name, output: writtenFiles.has(name, bytes), content: bytes.toString('base64') }));
  const [check, follows] = [checksumOf({ secret, files }), readJournal(campaign).known];
  const [id, pages] = [fingerprint([...follows, check].join()), writtenPages(campaign, writtenFiles)];
  const file = { ...identityOf(campaign), id, follows, secret, pages, files, check };
  const text = `${HANDOVER_HEADER}\n${toYaml(file)}`;
  if (text.length > LARGEST_STATE_KB * 1024) {
    refuse(
      'This folder is too large for a handover. Move pictures and the like out.',
      campaign.display(campaign.folder(newest)),
    );
  }
  const real = realPath(resolve(path));
  const present = bytesOf(real);
  // Given the present content, this checks the name alone.
  checkOut(campaign, path, undefined, present);
  if (/(^|[\\/])(README\.md|LICENSE|index\.html)$/i.test(path))
    refuse('A file of this name is public. Choose another.', path);
  if (present?.length) refuseLoss(campaign, path, file);
  const info = { command: 'handover', turn: newest };
  commit(dir, info, campaignRuleSteps(campaign));
  refuseIfCommittable(path);
  commit(dir, info, [journalStep(campaign, unpack(file))]);
  writeAtomically(real, text, { mode: 0o600, flush: true });
  return [...carried.keys()];
}

/** Whether the open turn's seal needs a secret that is not here, and the handover has it. */
function bringsSecret(campaign: Campaign, { secret }: HandoverFile): boolean {
  const seal = readSeal(campaign, campaign.newest);
  const sealer = new Sealer(campaign.dir);
  return Boolean(seal && secret && !sealer.opens(seal) && sealer.withSecret(secret).opens(seal));
}

/** Why a handover is not of the open turn as it stands here. It `isAhead` if a pull is all that is needed. */
function mismatch(campaign: Campaign, file: HandoverFile): { why: string; isAhead?: boolean } | undefined {
  const own = identityOf(campaign);
  const replaced = readSeal(campaign, own.turn)?.replaced ?? [];
  if (file.campaign !== own.campaign) return { why: `This is of another campaign: ${file.campaign}.` };
  if (file.turn !== own.turn) {
    const howToFix = file.turn > own.turn ? 'Run `git pull` first.' : 'Ask for a new one.';
    const why = `This is of turn ${file.turn}, but turn ${own.turn} is open here. ${howToFix}`;
    return { why, isAhead: file.turn > own.turn && replaced.length === 0 };
  }
  if (replaced.some(({ hash }) => hash === file.dice))
    return { why: `This was written before turn ${own.turn} was reopened. Ask for a new one.` };
  if (file.state === own.state && file.dice === own.dice) return undefined;
  const howToFix = 'If it is the same campaign, commit and push there, and pull here.';
  return { why: `This is of another campaign, or of another position or seal of turn ${own.turn}. ${howToFix}` };
}

/**
 * Whether a file is good in a backup of any age: it holds for the whole campaign, for a turn that was over by then,
 * or for the position that its open turn began in.
 */
function isLasting(campaign: Campaign, { turn, state }: HandoverFile, path: string): boolean {
  if (!isCarried(campaign, path)) return false;
  if (turn <= campaign.newest && path === campaign.path(turn, 'hidden'))
    return state === stateFingerprint(campaign.stored(turn).file);
  const isPast = (turnOfPath(path) ?? turn) < Math.min(turn, campaign.newest);
  return posix.dirname(path) === PRIVATE || (isPast && isSecretFile(campaign, path));
}

export interface TakenOver {
  paths: string[];
  /** Files that have changed here since the handover was written, and stay as they are. */
  newerHere: string[];
  setAside: ReplacedFile[];
  /** Why the rest was left out, if it served only to restore the secret. */
  leftOut?: string;
}

/**
 * Takes in what `handOver` wrote. It replaces no file that has changed here since, unless told to `replace`. Whatever
 * it does replace is kept privately.
 */
export function takeOver(campaign: Campaign, path: string, { replace = false } = {}): TakenOver {
  const { dir, newest } = campaign;
  const file = readHandover(path);
  const handover = unpack(file);
  const save = (steps: FileStep[]): ReplacedFile[] =>
    commit(dir, { command: 'handover', turn: newest }, [...campaignRuleSteps(campaign), ...steps]);
  const isSecretNeeded = bringsSecret(campaign, file);
  const restoreOnly = (why: string): TakenOver => {
    if (!isSecretNeeded) refuse(why, path);
    const lost = [...handover.files].filter(
      ([name]) => name === SECRET || (isLasting(campaign, file, name) && !exists(join(dir, name))),
    );
    const setAside = save(lost.map(([name, carried]) => putStep(name, carried)));
    return { paths: lost.map(([name]) => name), newerHere: [], setAside, leftOut: why };
  };

  const other = mismatch(campaign, file);
  if (other) return other.isAhead ? refuse(other.why, path) : restoreOnly(other.why);
  const foreign = [...handover.files.keys()].find((name) => !isCarried(campaign, name));
  if (foreign) refuse(`A handover does not carry ${foreign}. Ask for a new one.`, path);
  const force = 'To take it in all the same, add --replace; coin keeps copies of what it replaces.';
  const isKnown = readJournal(campaign).known.includes(handover.id);
  if (!replace && !isKnown && file.rules && file.rules !== identityOf(campaign).rules)
    return restoreOnly(`This was written under another campaign.yaml. Commit and push there, and pull here. ${force}`);

  const secret = isSecretNeeded ? [{ put: SECRET, text: `${file.secret}\n` }] : [];
  followGit(campaign);
  const { steps, taken, newerHere, conflicts } = planMerge(campaign, handover, replace);
  const unsettled = (paths: string[]): string[] => paths.filter((name) => name !== SECRET || !isSecretNeeded);
  const inConflict = listed(unsettled(conflicts).map((name) => campaign.display(name)));
  if (inConflict) return restoreOnly(`This has other versions of ${inConflict}, and those here may be newer. ${force}`);
  // Unless answers that were given here for a former position stay, the files are now those of the present one.
  const isRenewed =
    hasStaleAnswers(campaign) && !['umpire', 'frozen'].some((stem) => newerHere.includes(campaign.path(newest, stem)));
  const outdated =
    isRenewed || undoneElsewhere(campaign)
      ? new Retirement(campaign, 'revert').outputs(newest).position(newest).steps
      : [];
  const setAside = save([
    ...secret,
    ...adoptPageSteps(campaign, file),
    ...outdated,
    ...steps,
    journalStep(campaign, handover),
  ]);
  return { paths: taken, newerHere: unsettled(newerHere), setAside };
}
