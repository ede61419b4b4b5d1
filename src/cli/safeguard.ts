import type { Campaign } from '../campaign/folder/campaign';
import type { SetAside } from '../campaign/folder/transaction';
import { restoreSafeguards } from '../campaign/history/safeguard';
import { inert } from '../report/plain';

/** On standard error, so that it never goes out with a receipt or spoils a JSON document. */
export function notify(notices: readonly string[]): void {
  if (notices.length > 0) process.stderr.write(notices.map((notice) => `${inert(notice)}\n`).join(''));
}

/** For a command that has read the open turn's inputs, unless it refuses them or is a dry run. */
export function safeguard(campaign: Campaign): void {
  notify(restoreSafeguards(campaign));
}

/** Names the private copies of papers that a command has replaced although they were not as coin had written them. */
export function notifySetAside(campaign: Campaign, files: readonly SetAside[]): void {
  const papers = files.filter(({ path }) => !/\.(ya?ml|svg|gitignore)$/i.test(path));
  notify(papers.map(({ path, copy }) => `The former ${campaign.shown(path)} is kept as ${campaign.shown(copy)}.`));
}
