import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { refuse } from '../../core/problems';
import { remove, rename, withoutLinks } from './disk';
import { isTracked, untrack } from './git';
import { IGNORE, LATEST, PENDING, PRIVATE, SECRET, SUPERSEDED } from './names';
import { type FileContent, PrivateCopies, WRITTEN_FILES, WrittenFiles } from './private-copies';
import { bytesOf, displayPath, exists, filesBelow, namesIn, readBytes } from './read';

const PLAN = `${PENDING}/plan.json`;
const STAGED = /^\.pending\/\d+$/;
/** The files to fsync, since they cannot be regenerated after a power cut: states, seals, inputs and the secret. */
const FLUSHED = /\.ya?ml$|^\.secret\/dice$/i;

/** Paths are within the campaign, with forward slashes. */
export type FileStep =
  /**
   * An `input` belongs to the user, though coin writes it. A `paper` keeps the user's additions until its own text
   * changes. An export names the turn that is open, `during`, so that it can be withdrawn with that turn.
   */
  | { put: string; text: FileContent; input?: boolean; paper?: boolean; during?: number }
  /** A private copy, filed under the path that it came from. */
  | { keep: string; text: FileContent }
  /** Records the checksum of a file that coin writes outside the campaign. */
  | { wrote: string; text: FileContent; during?: number }
  | { move: string; to: string }
  | { remove: string }
  /** Removes a file, also one outside the campaign, and always keeps a private copy. */
  | { discard: string }
  | { untrack: string };

/** Identifies a transaction, so that a command can tell that recovery has just finished its own earlier run. */
export interface TransactionInfo {
  command: string;
  turn: number;
}

/** A file that was replaced or removed although it was not as coin had written it, and its private copy. */
export interface ReplacedFile {
  path: string;
  copy: string;
}

/** Once every new file is staged, all that is left to do is renaming, which needs no space and can be repeated. */
type Action = { from: string; to: string } | { untrack: string };

interface Plan extends TransactionInfo {
  actions: Action[];
}

function isWithin(path: string): boolean {
  return !/(^|\/)(\.\.?|\.git|)(\/|$)/i.test(path) && !(sep === '\\' && /[\\:]/.test(path));
}

/**
 * Whether an action is safe to recover: it installs a staged file or moves one out of git's sight, and never publishes
 * a private file.
 */
function isHarmless(action: Action, _: number, all: readonly Action[]): boolean {
  if ('untrack' in action) return isWithin(action.untrack);
  const { from, to } = action;
  const discards = STAGED.test(to) && !all.some((other) => 'from' in other && other.from === to);
  const supersedes = to.startsWith(`${SUPERSEDED}/`) && !from.startsWith('.');
  return isWithin(from) && isWithin(to) && (STAGED.test(from) || discards || supersedes);
}

/**
 * Whether an action has been done. A staged file disappears once it is in place; for other moves, the target is
 * checked.
 */
function isDone(dir: string, action: Action): boolean {
  if ('untrack' in action) return false;
  return !exists(join(dir, action.from)) || (!STAGED.test(action.from) && exists(join(dir, action.to)));
}

function perform(dir: string, action: Action): void {
  if ('untrack' in action) {
    untrack(dir, action.untrack);
    return;
  }
  if (isDone(dir, action)) return;
  const [from, to] = [withoutLinks(dir, action.from), withoutLinks(dir, action.to)];
  const made = mkdirSync(dirname(to), { recursive: true });
  try {
    rename(from, to, STAGED.test(action.from) ? to : from);
  } catch (error) {
    if (made) remove(made);
    throw error;
  }
}

/**
 * Removes the staging folder. The plan goes first, or missing staged files would look done; the ignore rule goes last.
 */
function clearPending(dir: string): void {
  const pending = join(dir, PENDING);
  remove(join(dir, PLAN));
  for (const name of namesIn(pending)) if (name !== IGNORE) remove(join(pending, name));
  remove(pending);
}

function readPlan(dir: string): Plan | undefined {
  const path = withoutLinks(dir, PLAN);
  if (!exists(path)) return undefined;
  const refuseForeign = (): never =>
    refuse(`Coin did not write this here, and will not act on it. Delete the folder ${PENDING}.`, displayPath(path));
  // Git ignores coin's own plans, so one that it tracks has come with someone's commit.
  if (isTracked(dir, PENDING)) refuseForeign();
  let plan: Plan;
  try {
    plan = JSON.parse(String(readBytes(path)));
  } catch (error) {
    // A truncated plan was never acted on.
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
  return plan.actions.every(isHarmless) ? plan : refuseForeign();
}

/** Finishes what an earlier command committed, or clears what it had only staged. Call it under the lock. */
export function recover(dir: string): TransactionInfo | undefined {
  if (!exists(join(dir, PENDING))) return undefined;
  const plan = readPlan(dir);
  const committed = plan && isDone(dir, plan.actions[0]) ? plan : undefined;
  for (const action of committed?.actions ?? []) perform(dir, action);
  clearPending(dir);
  return committed;
}

/** Turns steps into actions. Whatever they would destroy is first copied, unless it is as coin wrote it. */
class Staging {
  readonly actions: Action[] = [];
  /** Files outside the campaign that are to go. No plan names them, as a plan is never trusted to leave it. */
  readonly discarded: string[] = [];
  readonly setAside: ReplacedFile[] = [];
  private readonly writtenFiles: WrittenFiles;
  private readonly privateCopies: PrivateCopies;
  /** What is at a path once the steps so far are done. */
  private readonly planned = new Map<string, Buffer | undefined>();

  constructor(
    private readonly dir: string,
    steps: readonly FileStep[],
  ) {
    this.writtenFiles = new WrittenFiles(dir);
    this.privateCopies = new PrivateCopies(dir);
    for (const step of steps) this.add(step);
    const { text } = this.writtenFiles;
    if (text !== String(this.present(WRITTEN_FILES) ?? '')) this.write(WRITTEN_FILES, text);
  }

  private add(step: FileStep): void {
    if ('untrack' in step) this.actions.push(step);
    else if ('keep' in step) this.keep(step.keep, step.text);
    else if ('wrote' in step) this.writtenFiles.note(step.wrote, step.text, step.during);
    else if ('discard' in step) this.discard(step.discard);
    else if ('move' in step) this.move(step.move, step.to);
    else if ('remove' in step) this.remove(step.remove);
    else if (!step.paper || !this.present(step.put) || !this.writtenFiles.has(step.put, Buffer.from(step.text))) {
      this.put(step.put, step.text, step.input || step.put === SECRET, step.during);
    }
  }

  private put(path: string, content: FileContent, isInput: boolean, during?: number): void {
    if (!this.present(path)?.equals(Buffer.from(content))) {
      this.rescue(path);
      this.write(path, content);
    }
    this.writtenFiles.note(path, isInput ? undefined : content, during);
  }

  private remove(path: string): void {
    if (this.present(path)) {
      this.rescue(path);
      this.move(path, this.nextStaged);
    }
    this.writtenFiles.note(path);
  }

  private discard(path: string): void {
    const isInside = isWithin(path);
    const content = isInside ? this.present(path) : bytesOf(resolve(this.dir, path));
    if (!content) return;
    this.keep(path, content);
    if (isInside) this.remove(path);
    else this.discarded.push(resolve(this.dir, path));
  }

  private move(from: string, to: string): void {
    withoutLinks(this.dir, to);
    if (this.planned.get(from) || exists(withoutLinks(this.dir, from))) this.actions.push({ from, to });
    for (const path of [from, ...filesBelow(this.dir, from)]) this.planned.set(path, undefined);
  }

  private rescue(path: string): void {
    const old = this.present(path);
    if (old?.length && !this.writtenFiles.has(path, old))
      this.setAside.push({ path, copy: this.keep(path, old, path !== LATEST) });
  }

  private keep(path: string, content: FileContent, isOnlyCopy = false): string {
    const { copy, isNew } = this.privateCopies.place(path, content);
    if (isNew) this.write(copy, content, isOnlyCopy);
    return copy;
  }

  private present(path: string): Buffer | undefined {
    if (!isWithin(path)) refuse('Coin does not write to a file with such a name.', displayPath(join(this.dir, path)));
    if (this.planned.has(path)) return this.planned.get(path);
    const full = withoutLinks(this.dir, path);
    const bytes = bytesOf(full);
    if (!bytes && exists(full))
      refuse('This is a folder, where coin must write a file. Move it away.', displayPath(full));
    this.planned.set(path, bytes);
    return bytes;
  }

  private get nextStaged(): string {
    return `${PENDING}/${this.actions.length}`;
  }

  private write(path: string, content: FileContent, flush = FLUSHED.test(path) && path !== LATEST): void {
    const isPrivate = path.startsWith(PRIVATE);
    const cover = `${PRIVATE}/${IGNORE}`;
    if (isPrivate && path !== cover && String(this.present(cover)) !== '*\n') this.write(cover, '*\n');
    let folder = dirname(withoutLinks(this.dir, path));
    while (!exists(folder)) folder = dirname(folder);
    accessSync(folder, constants.W_OK);
    writeFileSync(join(this.dir, this.nextStaged), content, { mode: isPrivate ? 0o600 : 0o666, flush });
    this.actions.push({ from: this.nextStaged, to: path });
    this.planned.set(path, Buffer.from(content));
  }
}

/** Does all the steps or none. The first is the commit point: once it is done, `recover` does the rest. */
export function commit(dir: string, purpose: TransactionInfo, steps: readonly FileStep[]): ReplacedFile[] {
  if (steps.length === 0) return [];
  let staging: Staging;
  mkdirSync(join(dir, PENDING));
  try {
    writeFileSync(join(dir, PENDING, IGNORE), '*\n');
    staging = new Staging(dir, steps);
    if (staging.actions.length > 0) {
      writeFileSync(join(dir, PLAN), JSON.stringify({ ...purpose, actions: staging.actions }));
      perform(dir, staging.actions[0]);
    }
  } catch (error) {
    clearPending(dir);
    throw error;
  }
  for (const action of staging.actions.slice(1)) perform(dir, action);
  for (const path of staging.discarded) remove(path);
  clearPending(dir);
  return staging.setAside;
}
