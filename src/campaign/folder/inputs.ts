import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { OrdersBase } from '../../core/files';
import type { Problem } from '../../core/problems';
import { isUneditedTemplate, UNEDITED } from '../../input/orders';
import { ProblemList } from '../../input/problem-list';
import { Source } from '../../input/source';
import type { Campaign } from './campaign';
import { campaignRuleSteps } from './ignore';
import { copiesOf, PrivateCopies } from './private-copies';
import { bytesOf, supersededCopies } from './read';
import { commit, type FileStep } from './transaction';

/** Writes an input file on a person's behalf, and keeps private copies of it and of the file that it replaces. */
export function inputSteps(campaign: Campaign, turn: number, stem: string, text: string): FileStep[] {
  const path = campaign.path(turn, stem);
  return [
    { put: path, text, input: true },
    { keep: path, text },
  ];
}

/** Saves a campaign's drafts. */
export function draftSteps({ drafts }: Campaign): FileStep[] {
  return [...drafts].map(([path, text]) => ({ put: path, text, input: true }));
}

/**
 * Writes input files of an open turn by stem (a side or `umpire`), together with `more` steps, all or none. What they
 * replace is kept privately. Call it within `Campaign.change`.
 */
export function saveInputs(
  campaign: Campaign,
  turn: number,
  files: Readonly<Record<string, string>>,
  more: readonly FileStep[] = [],
): void {
  commit(campaign.dir, { command: 'save', turn }, [
    ...campaignRuleSteps(campaign),
    ...Object.entries(files).flatMap(([stem, text]) => inputSteps(campaign, turn, stem, text)),
    ...more,
  ]);
}

/** Whether an input file is absent, empty or an unedited template. */
export function isBlank({ system }: Campaign, stem: string, bytes: Buffer | undefined): boolean {
  const source = new Source(stem, legacyHookDecode(bytes ?? Buffer.alloc(0)));
  const isTemplate = (): boolean => stem !== 'umpire' && isUneditedTemplate(system, stem, source);
  return source.text.trim() === '' || (new ProblemList().attempt(isTemplate) ?? false);
}

export function hasOrders(campaign: Campaign, turn: number, side: string): boolean {
  const source = campaign.file(turn, side);
  return source !== undefined && !isBlank(campaign, side, Buffer.from(source.text));
}

/** Reports the sides that count as `missing` only because their file is an unedited template. */
export function uneditedTemplates(campaign: Campaign, turn: number, missing: readonly string[]): Problem[] {
  return missing
    .filter((side) => campaign.has(turn, side) && !hasOrders(campaign, turn, side))
    .map((side) => ({ file: campaign.display(campaign.path(turn, side)), message: UNEDITED }));
}

/** Private copies of the open turn's inputs that this command has read, unless they are kept already. */
export function privateCopySteps(campaign: Campaign): FileStep[] {
  const privateCopies = new PrivateCopies(campaign.dir);
  return campaign.inputsRead.flatMap((stem) => {
    const path = campaign.path(campaign.newest, stem);
    const text = bytesOf(join(campaign.dir, path));
    return text && privateCopies.place(path, text).isNew && !isBlank(campaign, stem, text)
      ? [{ keep: path, text }]
      : [];
  });
}

function isSentByPlayers(campaign: Campaign, side: string): boolean {
  const read = (): OrdersBase | undefined =>
    campaign.file(campaign.newest, side)?.read(campaign.system.files.formats.orders[side]);
  return new ProblemList().attempt(read)?.players !== undefined;
}

/**
 * Says how to restore each input of the open turn that is gone. With `alsoChanged`, it also mentions those that
 * changed.
 */
export function recoveryHints(campaign: Campaign, alsoChanged = false): string[] {
  const { dir, newest } = campaign;
  return campaign.inputs.flatMap((stem) => {
    const path = campaign.path(newest, stem);
    const present = bytesOf(join(dir, path));
    const isLost = isBlank(campaign, stem, present);
    // The umpire's file is meant to grow, and so is one that several players send their orders to.
    if (!isLost && (!alsoChanged || stem === 'umpire' || isSentByPlayers(campaign, stem))) return [];
    const copies = copiesOf(dir, path).map((name) => ({ name, bytes: bytesOf(join(dir, name)) }));
    // A blank file is kept only when coin has emptied it, as when it takes a default back.
    if (isLost && present && copies[0]?.bytes?.equals(present)) return [];
    const copy = copies.find(({ bytes }) => bytes && !present?.equals(bytes) && !isBlank(campaign, stem, bytes))?.name;
    // What was retired with a former attempt is not lost.
    const isRetired = (folder: string): boolean | undefined =>
      copies[0]?.bytes && bytesOf(join(dir, folder, '..', path))?.equals(copies[0].bytes);
    if (!copy || (isLost && supersededCopies(dir, campaign.folder(newest)).some(isRetired))) return [];
    const [file, kept] = [campaign.display(path), campaign.display(copy)];
    if (!isLost) return [`${file} has changed. The version before is kept as ${kept}.`];
    const fate = present ? 'was overwritten' : 'is gone';
    return [`${file} ${fate}, but coin kept a copy. To have it back, copy ${kept} to that name.`];
  });
}
