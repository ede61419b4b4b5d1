// A handover is merged as git merges a branch. Each one that is written or taken in is noted in a journal, so that the
// two computers have a last one in common. Whoever has changed a file since then has the newer one.

import { join, posix } from 'node:path';
import { undoneElsewhere } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { isSecretFile } from '../folder/hidden';
import { INTERIM, isPaper, PRIVATE, SUPERSEDED, turnOfPath } from '../folder/names';
import { checksum, copiesOf, originalOf, PRIVATE_COPIES } from '../folder/private-copies';
import { bytesOf, filesBelow, readBytes } from '../folder/read';
import { readRecord, recordStep } from '../folder/records';
import type { FileStep } from '../folder/transaction';

const JOURNAL = `${PRIVATE}/handovers`;
/** A handover that follows none of these can only add files. */
const MOST_SNAPSHOTS = 30;
/** Coin's notes about this computer's own files. */
const LOCAL_RECORDS = ['written', 'checked', 'posted', 'handovers'].map((name) => `${PRIVATE}/${name}`);

/** A file in a handover. Coin wrote an `output`, and nobody has changed it. */
export interface CarriedFile {
  bytes: Buffer;
  output?: boolean;
}

export interface Handover {
  id: string;
  /** The ids of the handovers that its sender had written or taken in. */
  follows: readonly string[];
  files: ReadonlyMap<string, CarriedFile>;
}

type Checksums = Partial<Record<string, string>>;

interface Journal {
  known: string[];
  /** Oldest first. */
  snapshots: { id: string; files: Checksums }[];
}

export function readJournal({ dir }: Campaign): Journal {
  return readRecord<Journal>(dir, JOURNAL) ?? { known: [], snapshots: [] };
}

/** The entries of a record that is a list, such as the posts that were sent, each under a key made from its checksum. */
function listEntries(path: string, bytes?: Buffer): Map<string, unknown> | undefined {
  const list: unknown =
    bytes && /^\.secret\/.*\.json$/.test(path) && String(bytes).startsWith('[') && JSON.parse(String(bytes));
  if (!Array.isArray(list)) return undefined;
  return new Map(list.map((entry) => [`${path}#${checksum(JSON.stringify(entry))}`, entry]));
}

function checksumsOf({ files }: Handover): Checksums {
  return Object.fromEntries(
    [...files].flatMap(([path, { bytes }]) => [
      [path, checksum(bytes)],
      ...[...(listEntries(path, bytes)?.keys() ?? [])].map((key) => [key, '']),
    ]),
  );
}

/** A list that both computers have changed keeps what either has added, and loses what either has taken out. */
function mergedList(path: string, common: Checksums, ours?: Buffer, theirs?: Buffer): FileStep | undefined {
  const [here, there] = [ours, theirs].map((bytes) => (bytes ? listEntries(path, bytes) : new Map()));
  if (!here || !there) return undefined;
  const kept = [...new Map([...here, ...there])].filter(
    ([key]) => !(key in common) || (here.has(key) && there.has(key)),
  );
  return recordStep(
    path,
    kept.map(([, entry]) => entry),
  );
}

export function journalStep(campaign: Campaign, handover: Handover): FileStep {
  const { known, snapshots } = readJournal(campaign);
  const { id, follows } = handover;
  const added = known.includes(id) ? [] : [{ id, files: checksumsOf(handover) }];
  return recordStep(JOURNAL, {
    known: [...new Set([...known, ...follows, id])],
    snapshots: [...snapshots, ...added].slice(-MOST_SNAPSHOTS),
  });
}

/** Whether a handover carries this file. It carries all that a clone lacks to go on from the open turn. */
export function isCarried(campaign: Campaign, path: string): boolean {
  const { newest } = campaign;
  const parts = path.split('/');
  const isSince = (turn: number, depth: number): boolean =>
    parts.length === depth + 2 && (turnOfPath(parts[depth]) ?? -1) >= turn;
  // Hidden files belong to git or to the operating system.
  if (/[\\:]|\/\./.test(path)) return false;
  // Results that can be offered again, and orders that are no news.
  if (parts[0] === SUPERSEDED) return isSince(newest, 2) && /\.ya?ml$/i.test(path);
  // Messages, such as one that was pledged and is yet to be taken, and notes of spent seals.
  if (path.toLowerCase().startsWith(`${PRIVATE_COPIES}/`))
    return isSince(newest - 1, 2) && /(-message|\/spent)\.\d+\.txt$/.test(path);
  if (parts[0] === PRIVATE) return parts.length > 1 && !LOCAL_RECORDS.includes(path.toLowerCase());
  return isSince(newest, 0) ? !/\/(state|dice)\.ya?ml$/i.test(path) : isSecretFile(campaign, path);
}

export function carriedFiles(campaign: Campaign): Map<string, Buffer> {
  const folders = [PRIVATE, SUPERSEDED, ...campaign.turnFolders.map((turn) => campaign.folder(turn))];
  const paths = folders.flatMap((folder) => filesBelow(campaign.dir, folder));
  return new Map(
    paths.filter((path) => isCarried(campaign, path)).map((path) => [path, readBytes(join(campaign.dir, path))]),
  );
}

export function putStep(path: string, { bytes, output }: CarriedFile): FileStep {
  return { put: path, text: bytes, input: !output };
}

export interface Merge {
  steps: FileStep[];
  /** The files that the handover brings or confirms. */
  taken: string[];
  /** Those that have changed here since, and so stay as they are. */
  newerHere: string[];
  /** Those that have changed on both computers. */
  conflicts: string[];
}

/** Whether a file is one of the open turn or a later one. */
function isOfOpenTurn({ newest }: Campaign, path: string): boolean {
  return (turnOfPath(path.replace(`${PRIVATE}/`, '')) ?? -1) >= newest;
}

function isReport(path: string): boolean {
  return posix.basename(path) === INTERIM || isPaper(posix.basename(path));
}

/** The steps for a file that is only ever added to, and so cannot be in conflict. Returns undefined for any other. */
function additions({ dir }: Campaign, path: string, file: CarriedFile, ours?: Buffer): FileStep[] | undefined {
  if (path.startsWith(`${SUPERSEDED}/`)) return ours ? [] : [putStep(path, file)];
  if (!path.startsWith(`${PRIVATE_COPIES}/`)) return undefined;
  const isKept = copiesOf(dir, originalOf(path)).some((copy) => bytesOf(join(dir, copy))?.equals(file.bytes));
  return isKept ? [] : [{ keep: originalOf(path), text: file.bytes }];
}

/** What taking in a handover of the open turn would do. With `replace`, its files count as the newer ones. */
export function planMerge(campaign: Campaign, handover: Handover, replace = false): Merge {
  const { known, snapshots } = readJournal(campaign);
  const common = known.includes(handover.id)
    ? checksumsOf(handover)
    : (snapshots.findLast(({ id }) => handover.follows.includes(id))?.files ?? {});
  const local = carriedFiles(campaign);
  // Where nothing else has happened here since, a missing file was lost. Otherwise coin may have retired it.
  const isOnlyLoss = [...local].every(([path, bytes]) => common[path] === checksum(bytes));
  const isUndone = undoneElsewhere(campaign) !== undefined;
  const merge: Merge = { steps: [], taken: [], newerHere: [], conflicts: [] };
  for (const path of new Set([...handover.files.keys(), ...local.keys()])) {
    const [file, bytes] = [handover.files.get(path), local.get(path)];
    const added = file && additions(campaign, path, file, bytes);
    if (added) merge.steps.push(...added);
    const [theirs, ours, base] = [file && checksum(file.bytes), bytes && checksum(bytes), common[path]];
    // Such as the note of a hold that has ended there, which an undo here would bring back into force.
    const isSpentRecord = path.startsWith(`${PRIVATE}/turn-`) && ours === base;
    if (added || !(file || isOfOpenTurn(campaign, path) || isSpentRecord)) continue;
    const isLost = !bytes && (isOnlyLoss || !isOfOpenTurn(campaign, path));
    // A report may also have come by git, and `resolve` writes it anew, so it is never in conflict.
    const isTheirsNewer = theirs === base ? isLost : ours === base || (file?.output && isReport(path));
    const isVoid = isUndone && isOfOpenTurn(campaign, path);
    if (replace || isVoid || isTheirsNewer || theirs === ours) {
      merge.steps.push(file ? putStep(path, file) : { discard: path });
      if (file) merge.taken.push(path);
    } else if (theirs === base) merge.newerHere.push(path);
    else {
      const list = mergedList(path, common, bytes, file?.bytes);
      if (list) merge.steps.push(list);
      else merge.conflicts.push(path);
    }
  }
  return merge;
}
