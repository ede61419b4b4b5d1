// A side's secrets that outlast their turn (see core/secrecy.ts): which files hold them, and their public hash.

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { fold } from '../../core/names';
import { listed } from '../../core/words';
import { canonicalJson } from '../../engine/differences';
import type { PlayedTurn } from '../../engine/turn';
import { type CommitmentFile, commitmentFormat, type HiddenFile, hiddenFormat } from '../../generated/common';
import { toYaml } from '../../input/yaml/write';
import type { Campaign } from './campaign';
import { yamlNames } from './read';

export function readHidden(campaign: Campaign, turn: number): HiddenFile | undefined {
  return campaign.file(turn, 'hidden')?.read(hiddenFormat);
}

export function hiddenText(file: HiddenFile): string {
  return `# Written by coin. It is secret until the campaign ends.\n${toYaml(file)}`;
}

export function readCommitment(campaign: Campaign, turn: number): CommitmentFile | undefined {
  return campaign.file(turn, 'commitment')?.read(commitmentFormat);
}

export function commitmentText(file: CommitmentFile): string {
  return `# Written by coin: the hash of what stays secret until the campaign ends.\n${toYaml(file)}`;
}

/**
 * The hash of a side's orders and of the secrets that they leave. There are few enough deployments to try them all, so
 * it is salted. It is stored, so the recipe may not change.
 */
export function commitmentHash({ game, orderFiles, hidden }: PlayedTurn, salt: string): string {
  const orders = game.system.secrecy && orderFiles[game.system.secrecy.side];
  return bytesToHex(sha256([salt, fold(canonicalJson(orders)), canonicalJson(hidden)].join('\n')));
}

/** The stems of the files that a turn keeps secret. The short fingerprints in frozen.yaml would give the orders away. */
export function secretStems({ system: { secrecy } }: Campaign): string[] {
  return secrecy ? [secrecy.side, 'hidden', 'frozen'] : [];
}

/** Every command asks this of every turn, so a state in the form that coin writes is not parsed. */
function hasHiddenPart(campaign: Campaign, turn: number): boolean {
  const text = campaign.system.secrecy && campaign.file(turn, 'state')?.text;
  if (!text || !/hidden/i.test(text)) return false;
  return /^hidden: true$/m.test(text) || campaign.storedFile(turn).hidden === true;
}

/** Whether a resolved turn left secrets for the next. */
export function leftSecrets(campaign: Campaign, turn: number): boolean {
  return hasHiddenPart(campaign, turn + 1) && (turn + 1 < campaign.newest || !campaign.storedFile(turn + 1).result);
}

/** Whether a path is that of a resolved turn's secret file, which git does not carry and a handover does. */
export function isSecretFile(campaign: Campaign, path: string): boolean {
  const [folder, ...names] = path.split('/');
  const turn = campaign.resolvedTurns.find((each) => campaign.folder(each) === folder);
  const isSecret = secretStems(campaign).some((stem) => yamlNames([names.join('/')], stem).length > 0);
  return turn !== undefined && isSecret && leftSecrets(campaign, turn);
}

/** Whether the state of a turn has a hidden part that is not on this computer. */
export function lacksHidden(campaign: Campaign, turn: number): boolean {
  return hasHiddenPart(campaign, turn) && !campaign.has(turn, 'hidden');
}

/** Whether a resolved turn cannot be replayed for want of its secret files, as in a clone. */
export function isWithheld(campaign: Campaign, turn: number): boolean {
  if (!leftSecrets(campaign, turn)) return false;
  const [side] = secretStems(campaign);
  const lacksOrders = !campaign.has(turn, side) && !campaign.has(turn, 'frozen');
  const lacksSalt = !/^salt:/m.test(campaign.file(turn + 1, 'hidden')?.text ?? '');
  return lacksOrders || lacksSalt || lacksHidden(campaign, turn);
}

export function withheldTurns(campaign: Campaign): number[] {
  return campaign.resolvedTurns.filter((turn) => isWithheld(campaign, turn));
}

/** Says which turns cannot be checked on this computer, and why. Returns undefined if all can. */
export function withheldNotice(campaign: Campaign, turns = withheldTurns(campaign)): string | undefined {
  if (turns.length === 0) return undefined;
  const [first, last] = [turns[0], turns[turns.length - 1]];
  const isRun = turns.length > 2 && last - first === turns.length - 1;
  const which = `${turns.length > 1 ? 'Turns' : 'Turn'} ${isRun ? `${first} to ${last}` : listed(turns.map(String))}`;
  const what = campaign.system.secrecy?.what;
  return campaign.storedFile(campaign.newest).result
    ? `${which} cannot be checked: the campaign is over, but the files with ${what} are missing. Ask the coordinator to commit them.`
    : `${which} cannot be checked here yet: ${what} are secret until the campaign ends, and only their hash is public.`;
}
