import * as fs from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { refuse } from '../../core/problems';
import { errorCode, namesIn, shownPath } from './read';

export const PENDING = '.pending';
const PLAN = `${PENDING}/plan.json`;

/** Paths are within the campaign, with forward slashes. */
export type Step =
  | { put: string; text: string | Uint8Array; secret?: boolean }
  | { move: string; to: string }
  | { remove: string }
  | { untrack: string };

/** What a transaction is for, so that a command can tell that it has just finished its own earlier run. */
export interface Purpose {
  command: string;
  turn: number;
}

/** Once every new file is staged, all that is left to do is renaming, which needs no space and can be repeated. */
type Action = { from: string; to: string } | { untrack: string };

interface Plan extends Purpose {
  actions: Action[];
}

const OURS =
  /^((latest|campaign)\.yaml|\.git(ignore|attributes)|turn-\d+|superseded|\.(pending|secret|schemas|vscode|github))(\/|$)/;

/** Refuses a path that leads out of the campaign: plans and links may come from someone else's commit. */
function confined(dir: string, path: string): string {
  const full = join(dir, path);
  let folder = dirname(full);
  while (!fs.existsSync(folder)) folder = dirname(folder);
  const inside = `${fs.realpathSync(folder)}${sep}`.startsWith(join(fs.realpathSync(dir), sep));
  if (inside && OURS.test(path) && !/(^|\/)\.\.(\/|$)|\\/.test(path)) {
    fs.accessSync(folder, fs.constants.W_OK);
    return full;
  }
  return refuse('This leads outside the campaign, and coin writes only inside it. Replace the link.', shownPath(full));
}

function exists(path: string): boolean {
  return fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** A staged file is gone once it is in place. Anything else may be put back later, so its target tells. */
function isDone(dir: string, action: Action): boolean {
  if ('untrack' in action) return false;
  return !exists(join(dir, action.from)) || (!action.from.startsWith(PENDING) && exists(join(dir, action.to)));
}

/** Git goes on staging a file that it already tracks, whatever the ignore rules say. */
function untrack(dir: string, folder: string): void {
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const git = (...args: string[]): { status: number | null; stdout: string; stderr: string } =>
    spawnSync('git', args, { cwd: dir, encoding: 'utf8' });
  const listing = git('ls-files', '-z', '--cached', '--ignored', '--exclude-standard', '--', folder);
  if (listing.status !== 0 || !listing.stdout) return;
  const { status, stderr } = git('update-index', '--force-remove', '--', ...listing.stdout.split('\0').slice(0, -1));
  if (status !== 0)
    refuse(`Git still tracks the orders. Mend this, then run \`coin status\`: ${stderr.trim()}`, folder);
}

function perform(dir: string, action: Action): void {
  if ('untrack' in action) {
    untrack(dir, confined(dir, action.untrack));
    return;
  }
  if (isDone(dir, action)) return;
  const [from, to] = [confined(dir, action.from), confined(dir, action.to)];
  const made = fs.mkdirSync(dirname(to), { recursive: true });
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (made) fs.rmSync(made, { recursive: true });
    throw error;
  }
}

/** The plan goes first, since staged files that are gone would read as done, and the ignore rule goes last. */
function clearPending(dir: string): void {
  const pending = join(dir, PENDING);
  if (fs.lstatSync(pending, { throwIfNoEntry: false })?.isDirectory()) {
    fs.rmSync(join(dir, PLAN), { force: true });
    for (const name of namesIn(pending)) if (name !== '.gitignore') fs.rmSync(join(pending, name), { recursive: true });
  }
  fs.rmSync(pending, { recursive: true, force: true });
}

function readPlan(dir: string): Plan | undefined {
  try {
    const plan: Plan = JSON.parse(fs.readFileSync(confined(dir, PLAN), 'utf8'));
    return plan.actions.length > 0 ? plan : undefined;
  } catch (error) {
    // A plan that is absent or cut short was never acted on.
    if (error instanceof SyntaxError || error instanceof TypeError || errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Finishes what an earlier command committed, or clears what it had only staged. Call it under the lock. */
export function recover(dir: string): Purpose | undefined {
  if (!exists(join(dir, PENDING))) return undefined;
  const plan = readPlan(dir);
  const committed = plan && isDone(dir, plan.actions[0]) ? plan : undefined;
  for (const action of committed?.actions ?? []) perform(dir, action);
  clearPending(dir);
  return committed;
}

function stage(dir: string, step: Step, index: number): Action[] {
  if ('untrack' in step) return [step];
  const aside = `${PENDING}/${index}`;
  if ('remove' in step) return exists(confined(dir, step.remove)) ? [{ from: step.remove, to: aside }] : [];
  if ('move' in step) {
    confined(dir, step.to);
    return exists(confined(dir, step.move)) ? [{ from: step.move, to: step.to }] : [];
  }
  const target = confined(dir, step.put);
  if (fs.lstatSync(target, { throwIfNoEntry: false })?.isDirectory()) {
    refuse('This is a folder, where coin must write a file. Move it away.', shownPath(target));
  }
  // All else can be made again from the inputs after a power cut; a secret cannot.
  fs.writeFileSync(join(dir, aside), step.text, step.secret ? { mode: 0o600, flush: true } : {});
  return [{ from: aside, to: step.put }];
}

/** Does all the steps or none. The first is the commit point: once it is done, `recover` does the rest. */
export function commit(dir: string, purpose: Purpose, steps: readonly Step[]): void {
  let actions: Action[];
  try {
    fs.mkdirSync(join(dir, PENDING));
    fs.writeFileSync(join(dir, PENDING, '.gitignore'), '*\n');
    actions = steps.flatMap((step, index) => stage(dir, step, index));
    fs.writeFileSync(join(dir, PLAN), JSON.stringify({ ...purpose, actions }));
    if (actions.length > 0) perform(dir, actions[0]);
  } catch (error) {
    clearPending(dir);
    throw error;
  }
  for (const action of actions.slice(1)) perform(dir, action);
  clearPending(dir);
}
