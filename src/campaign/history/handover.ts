import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fingerprint } from '../../core/fingerprint';
import { refuse } from '../../core/problems';
import { campaignName } from '../../engine/report';
import { type HandoverFile, handoverFormat } from '../../generated/common';
import { toYaml } from '../../input/yaml/write';
import { readSeal, Sealer } from '../dice/sealing';
import type { Campaign } from '../folder/campaign';
import { checkOut } from '../folder/exports';
import { git, repositoryOf } from '../folder/git';
import { isSecretFile, secretFiles } from '../folder/hidden';
import { campaignRuleSteps } from '../folder/ignore';
import { SECRET, turnOfFolder } from '../folder/names';
import { WrittenFiles } from '../folder/private-copies';
import { bytesOf, LARGEST_STATE_KB, loadSource } from '../folder/read';
import { commit, type FileStep, type ReplacedFile } from '../folder/transaction';
import { stateFingerprint } from './frozen';

const HEADER = '# Written by coin handover. It holds secrets: never post or commit it.\n';
/** The files that a handover carries. Git already has each turn's state and seal, and hidden files belong to the OS. */
const CARRIED = /^(turn-\d+)\/(?!\.|(state|dice)\.ya?ml$)[^/\\:]+$/i;

/** What identifies this campaign and its open turn to a clone. */
function identityOf(campaign: Campaign): Pick<HandoverFile, 'campaign' | 'turn' | 'state' | 'dice'> {
  const { system, editions, newest: turn } = campaign;
  return {
    campaign: campaignName(system, editions[0]),
    turn,
    state: stateFingerprint(campaign.stored(turn).file),
    dice: readSeal(campaign, turn)?.hash ?? fingerprint(String(editions[0].file.seed)),
  };
}

function checksumOf({ secret, files = [] }: Pick<HandoverFile, 'secret' | 'files'>): string {
  return fingerprint([secret, ...files.flatMap(({ path, content }) => [path, content])].join('\n'));
}

function refuseIfCommittable(path: string): void {
  const repository = repositoryOf(dirname(resolve(path)));
  if (repository && git(repository, 'check-ignore', '--quiet', '--', resolve(path)).status !== 0) {
    refuse('Git would commit a file here, and this one holds secrets. Choose a place outside the repository.', path);
  }
}

/** Writes the secret and the private files of the open turn and later ones to one file. Returns their paths. */
export function handOver(campaign: Campaign, path: string): string[] {
  const { dir, newest } = campaign;
  const seal = readSeal(campaign, newest);
  if (seal && !new Sealer(dir).opens(seal)) {
    refuse(`The secret that sealed turn ${newest} is not here. Run this where it is.`, campaign.display(SECRET));
  }
  const writtenFiles = new WrittenFiles(dir);
  const files = campaign.turnFolders
    .filter((turn) => turn >= newest)
    .flatMap((turn) => campaign.listing(turn).map((name) => `${campaign.folder(turn)}/${name}`))
    .concat(secretFiles(campaign))
    .flatMap((name) => {
      const bytes = CARRIED.test(name) && bytesOf(join(dir, name));
      return bytes ? [{ path: name, output: writtenFiles.has(name, bytes), content: bytes.toString('base64') }] : [];
    });
  const secret = bytesOf(join(dir, SECRET))?.toString().trim();
  const text = HEADER + toYaml({ ...identityOf(campaign), secret, files, check: checksumOf({ secret, files }) });
  if (text.length > LARGEST_STATE_KB * 1024) {
    refuse(
      'This folder is too large for a handover. Move pictures and the like out.',
      campaign.display(campaign.folder(newest)),
    );
  }
  const present = bytesOf(path)?.toString();
  // An earlier handover may be replaced, so that one name serves as the weekly backup.
  checkOut(campaign, path, undefined, present?.startsWith(HEADER) ? present : text);
  if (/(^|[\\/])(README\.md|LICENSE|index\.html)$/i.test(path))
    refuse('A file of this name is public. Choose another.', path);
  commit(dir, { command: 'handover', turn: newest }, campaignRuleSteps(campaign));
  refuseIfCommittable(path);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o600, flush: true });
  return [...(secret ? [SECRET] : []), ...files.map((file) => file.path)];
}

/** A backup of an earlier turn still holds the secret, which serves every turn. */
function isBackup(campaign: Campaign, { turn, secret }: HandoverFile): boolean {
  const seal = turn < campaign.newest && readSeal(campaign, campaign.newest);
  if (!seal || !secret) return false;
  const sealer = new Sealer(campaign.dir);
  return !sealer.opens(seal) && sealer.withSecret(secret).opens(seal);
}

function refuseUnlessOurs(campaign: Campaign, file: HandoverFile, path: string): void {
  const own = identityOf(campaign);
  if (file.campaign !== own.campaign) refuse(`This is of another campaign: ${file.campaign}.`, path);
  if (file.turn !== own.turn) {
    const howToFix = file.turn > own.turn ? 'Run `git pull` first.' : 'Ask for a new one.';
    refuse(`This is of turn ${file.turn}, but turn ${own.turn} is open here. ${howToFix}`, path);
  }
  if (file.state !== own.state || file.dice !== own.dice) {
    const howToFix = 'If it is the same campaign, commit and push there, and pull here.';
    refuse(`This is of another campaign, or of another position or seal of turn ${own.turn}. ${howToFix}`, path);
  }
  const isCarried = (name: string): boolean =>
    (turnOfFolder(CARRIED.exec(name)?.[1] ?? '') ?? -1) >= own.turn || isSecretFile(campaign, name);
  const foreign = file.files?.find((each) => !isCarried(each.path));
  if (foreign) refuse(`A handover does not carry ${foreign.path}. Ask for a new one.`, path);
}

/** Takes in what `handOver` wrote. Files that it replaces are kept privately. */
export function takeOver(
  campaign: Campaign,
  path: string,
): { paths: string[]; setAside: ReplacedFile[]; isSecretOnly: boolean } {
  const source = loadSource(path, LARGEST_STATE_KB);
  if (!source.text.startsWith(HEADER)) refuse('This file was not written by `coin handover --out`.', path);
  const file = source.read(handoverFormat);
  if (file.check !== checksumOf(file)) refuse('This file was changed on its way. Send it as an attachment.', path);
  const isSecretOnly = isBackup(campaign, file);
  if (!isSecretOnly) refuseUnlessOurs(campaign, file, path);
  const carried = [
    ...(file.secret ? [{ put: SECRET, text: `${file.secret}\n` }] : []),
    ...((!isSecretOnly && file.files) || []).map(({ path: put, output, content = '' }) => ({
      put,
      text: Buffer.from(content, 'base64'),
      input: !output,
    })),
  ] satisfies FileStep[];
  const purpose = { command: 'handover', turn: campaign.newest };
  const setAside = commit(campaign.dir, purpose, [...campaignRuleSteps(campaign), ...carried]);
  return { paths: carried.map(({ put }) => put), setAside, isSecretOnly };
}
