import { join } from 'node:path';
import { readPledge } from '../../engine/pledges';
import type { Opening } from '../../engine/turn';
import type { Campaign } from '../folder/campaign';
import { hasOrders } from '../folder/inputs';
import { REPORT, recordPath } from '../folder/names';
import { bytesOf, supersededCopies } from '../folder/read';
import { readRecord, recordStep } from '../folder/records';
import type { FileStep } from '../folder/transaction';

export const FIXED_PLEDGES = 'pledges.json';

/** By side. A side that has not pledged is absent. */
type Pledges = Partial<Record<string, string>>;

export function pledgesOf({ game, umpire }: Opening): Pledges {
  return Object.fromEntries(game.system.sides.map((side) => [side, readPledge(umpire.file.pledges?.[side] ?? '')]));
}

/** Notes the pledges as they stand when orders are taken, so that no later edit of umpire.yaml passes unseen. */
export function fixPledgesStep(opening: Opening): FileStep {
  return recordStep(recordPath(opening.number, FIXED_PLEDGES), pledgesOf(opening));
}

/** Orders that were left in place when the turn was reopened are no news to anyone, so they do not count as come in. */
export function hasNewOrders(campaign: Campaign, side: string): boolean {
  const { dir, newest } = campaign;
  const path = campaign.path(newest, side);
  const [former] = supersededCopies(dir, campaign.folder(newest));
  const undone = former && bytesOf(join(dir, former, '..', path));
  return hasOrders(campaign, newest, side) && !(undone && bytesOf(join(dir, path))?.equals(undone));
}

/**
 * Refuses the open turn's pledges if they are not those that stood when orders came in. Orders that were written by
 * hand leave no note of that, so a command that edits the pledges gives the turn as it was `before`.
 */
export function refuseChangedPledges(campaign: Campaign, now: Opening, before?: Opening): void {
  const { system, dir } = campaign;
  const stood = before && system.sides.some((side) => hasNewOrders(campaign, side)) ? pledgesOf(before) : undefined;
  const fixed = readRecord<Pledges>(dir, recordPath(now.number, FIXED_PLEDGES)) ?? stood;
  const side = fixed && system.sides.find((each) => fixed[each] !== pledgesOf(now)[each]);
  if (!side) return;
  const name = system.sideName(side);
  const was = fixed[side] ? `The pledge of ${name} stays ${fixed[side]}.` : `${name} has none in this turn.`;
  now.umpire.source.refuse(['pledges', side], `Orders have come in, so a pledge made now would prove nothing. ${was}`);
}

/** Refuses a resolved turn's pledges if they are not those that its report has printed. */
export function refuseEditedPledges(campaign: Campaign, played: Opening): void {
  const path = `${campaign.folder(played.number)}/${REPORT}`;
  const report = bytesOf(join(campaign.dir, path));
  if (!report) return;
  const printed = [...String(report).matchAll(/^- .*: (`.*`), /gm)].flatMap(([, text]) => readPledge(text) ?? []);
  const entered = Object.values(pledgesOf(played)).filter(Boolean);
  if (printed.join() === entered.join()) return;
  const howToFix = 'Put them back. `coin undo` reopens the last turn for new ones.';
  played.umpire.source.refuse(
    ['pledges'],
    `The pledges are not those in ${campaign.display(path)}, and one that is changed afterwards would prove nothing. ${howToFix}`,
  );
}
