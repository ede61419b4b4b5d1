import { linked, list, section, strong, type Text } from '../core/document';
import { listed } from '../core/words';
import type { Difference } from './differences';
import { editionAt, type Game } from './editions';
import { type Post, PUBLIC, withinTwoMessages } from './post';
import { campaignName, differencesInWords, turnReport } from './report';
import type { TurnRecord } from './turn';

function reasonLine(reason: string): Text {
  return [strong('Why:'), ...linked(` ${reason}`)];
}

/** It leaves the new seal to the turn's opening, which is always written from the seal that holds. */
export function reopenedNotice(game: Game, turn: number, reason: string, isSealed: boolean): Post {
  const items = [
    reasonLine(reason),
    'All that was posted about its outcome is void.',
    'Pledges and answers no longer count. Orders that the coordinator still has stand until new ones are sent.',
    ...(isSealed ? ['The dice have a new seal, which the post that opens the turn gives.'] : []),
  ];
  const title = `${campaignName(game.system, editionAt(game, turn))}: turn ${turn} is reopened`;
  return {
    reader: PUBLIC,
    turn,
    name: 'reopened',
    what: `why turn ${turn} is reopened`,
    message: { title, blocks: [list(items)] },
  };
}

function voidPledges(turn: number, withdrawn: readonly string[]): string[] {
  return withdrawn.includes('pledges')
    ? [`The pledges for turn ${turn} are void. Orders that were sent stand until new ones are pledged or sent.`]
    : [];
}

/** For a correction that git has brought or taken back. `withdrawn` is what the turn has lost of its umpire.yaml. */
export function newPositionNotice(game: Game, turn: number, withdrawn: readonly string[]): Post {
  const items = [
    'A correction to an earlier turn was made or taken back. Receipts and answers for the former position no longer count.',
    ...voidPledges(turn, withdrawn),
  ];
  const title = `${campaignName(game.system, editionAt(game, turn))}: turn ${turn} starts from another position`;
  const what = `why turn ${turn} starts from another position`;
  return { reader: PUBLIC, turn, name: 'new-position', what, message: { title, blocks: [list(items)] } };
}

/** Stands in for a notice that also told how `turn` came out, once that is undone. */
export function earlierCorrectionsNotice(
  game: Game,
  turn: number,
  corrections: readonly { turn: number; reason: string }[],
): Post {
  const items = corrections.map((each): Text => [strong(`Turn ${each.turn}:`), ...linked(` ${each.reason}`)]);
  const what = `the corrections before turn ${turn}`;
  const title = `${campaignName(game.system, editionAt(game, turn))}: ${what}`;
  return { reader: PUBLIC, turn, name: 'correction', what, message: { title, blocks: [list(items)] } };
}

/**
 * `revisions` are the turns that were played again, with how each now ends differently. `voided` are the later ones that
 * fall away. `withdrawn` is what the open turn has lost of its umpire.yaml.
 */
export function correctionNotice(
  revisions: readonly (TurnRecord & { differences: readonly Difference[] })[],
  voided: readonly number[],
  reason: string,
  name: string,
  withdrawn: readonly string[],
): Post {
  const [first] = revisions;
  const { game, edition, number, next } = revisions[revisions.length - 1].played;
  const changed = revisions.findLast(({ differences }) => differences.length > 0);
  const changes = changed ? differencesInWords(game.system, changed.played.position.setup, changed.differences) : [];
  const items = [
    reasonLine(reason),
    ...(revisions.length > 1 ? ['The turns since then were played again, with the same orders and dice.'] : []),
    ...(next ? [] : [`Turn ${number} is unfinished again, and waits for answers.`]),
    ...(voided.length > 0
      ? [`What was posted about ${voided.length > 1 ? 'turns' : 'turn'} ${listed(voided.map(String))} is void.`]
      : []),
    ...voidPledges(number + 1, withdrawn),
    ...(next && changed?.played.number !== number ? ['The position now is as it was.'] : []),
  ];
  const title = `${campaignName(game.system, edition)}: a correction to turn ${first.played.number}`;
  const blocks = [list(items), ...section(`What is different after turn ${changed?.played.number}`, changes, 3)];
  const { message, attachments } = withinTwoMessages({ title, blocks }, `${name}-in-full`);
  // The last turn's report goes out with its summary.
  const isEarlier = revisions.length > 1;
  const report = {
    name: `${name}-report`,
    what: `the corrected report of turn ${first.played.number}`,
    document: turnReport({ ...first, corrections: [reason] }),
  };
  return {
    reader: PUBLIC,
    turn: next ? number + 1 : number,
    name,
    what: `the correction to turn ${first.played.number}`,
    message,
    attachments: [...attachments, ...(isEarlier ? [report] : [])],
  };
}
