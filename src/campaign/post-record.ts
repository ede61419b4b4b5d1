// Tells whether the outbox still holds what is to be sent, so that guided mode knows when to write it again.
import { join } from 'node:path';
import { fingerprint } from '../core/fingerprint';
import type { Campaign } from './folder/campaign';
import { withLock } from './folder/lock';
import { INTERIM, isPaper, OUTBOX, PRIVATE, REPORT } from './folder/names';
import { bytesOf, namesIn } from './folder/read';
import { commit } from './folder/transaction';

const POSTED = `${PRIVATE}/posted`;

/** Of all that the posts and the page tell. Orders, defaults and marks are not among it until the turn is played. */
function newsFingerprint(campaign: Campaign): string {
  const { dir, newest, source } = campaign;
  const { position, umpire } = campaign.opening(newest);
  const papers = [INTERIM, ...campaign.listing(newest).filter(isPaper)];
  const paths = [
    `${campaign.folder(newest - 1)}/${REPORT}`,
    campaign.path(newest, 'dice'),
    ...papers.map((name) => `${campaign.folder(newest)}/${name}`),
  ];
  const texts = paths.map((path) => bytesOf(join(dir, path))?.toString());
  return fingerprint(JSON.stringify([source.text, position.file, umpire.file.deadline, ...texts]));
}

export function recordPosted(campaign: Campaign): void {
  const { dir, newest: turn } = campaign;
  withLock(dir, () => commit(dir, { command: 'post', turn }, [{ put: POSTED, text: newsFingerprint(campaign) }]));
}

export function isPostDue(campaign: Campaign): boolean {
  const { dir } = campaign;
  return namesIn(join(dir, OUTBOX)).length === 0 || String(bytesOf(join(dir, POSTED))) !== newsFingerprint(campaign);
}
