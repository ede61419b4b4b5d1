import { crc32 } from 'node:zlib';
import { memoize, record } from '../../core/collections';
import type { OrdersBase, StateBase } from '../../core/files';
import { fingerprint } from '../../core/fingerprint';
import { fold } from '../../core/names';
import { BadInput, type Problem } from '../../core/problems';
import type { Fact } from '../../core/turn';
import { canonicalJson, omitEmptyDeep } from '../../engine/differences';
import { type Edition, editionAt, readEditions } from '../../engine/editions';
import type { PlayedTurn, ReadTurn } from '../../engine/turn';
import { type FrozenFile, frozenFormat } from '../../generated/common';
import { FORMAT } from '../../input/source';
import { toYaml } from '../../input/yaml/write';
import type { Campaign } from '../folder/campaign';

const DEFAULTED = 'defaulted';

export function readFrozen(campaign: Campaign, turn: number): FrozenFile {
  return campaign.file(turn, 'frozen')?.read(frozenFormat) ?? {};
}

export function hasBeenRun(campaign: Campaign, turn: number): boolean {
  return readFrozen(campaign, turn).orders !== undefined;
}

export function frozenText(frozen: FrozenFile): string {
  const entries = Object.entries(frozen).filter(([, value]) => Object.keys(value ?? {}).length > 0);
  return `# Written by coin: what this turn has fixed.\n${toYaml(Object.fromEntries(entries))}`;
}

export function stateFingerprint(file: StateBase): string {
  return fingerprint(canonicalJson(omitEmptyDeep(file)));
}

const editionSum = memoize((edition: Edition) => crc32(JSON.stringify(edition.file)));

/** A checksum of a resolved turn's inputs and result. `fresh` gives the texts that are not on disk yet. */
export function filesFingerprint(
  campaign: Campaign,
  turn: number,
  fresh: Partial<Record<string, string>> = {},
  format = FORMAT,
): string {
  const texts = [
    fresh.start ?? campaign.file(turn, 'state')?.text,
    ...[...campaign.inputs, 'dice'].map((stem) => fresh[stem] ?? campaign.file(turn, stem)?.text),
    fresh.next ?? campaign.file(turn + 1, 'state')?.text,
    // Only a turn that leaves secrets has these.
    ...[
      fresh.commitment ?? campaign.file(turn, 'commitment')?.text,
      fresh.hidden ?? campaign.file(turn + 1, 'hidden')?.text,
    ].filter(Boolean),
  ];
  const { system, source } = campaign;
  const game = format === FORMAT ? campaign : { system, editions: readEditions(system, source, format) };
  const editions = [turn - 1, turn].map((each) => editionSum(editionAt(game, each)));
  return `v${format}-${crc32([...editions, ...texts].join('\0')).toString(16)}`;
}

/** The fingerprint that a turn was resolved with. It is read without parsing, since every command needs it. */
function recordedFingerprint(campaign: Campaign, turn: number): string | undefined {
  return /^files: (.*)/m.exec(campaign.file(turn, 'frozen')?.text ?? '')?.[1];
}

/** The format of the release that resolved a turn, or upgraded it. The first release recorded none. */
export function releaseOf(campaign: Campaign, turn: number): number {
  return Number(/^v([0-9]+)-/.exec(recordedFingerprint(campaign, turn) ?? '')?.[1] ?? 1);
}

/** Whether no file has changed since the turn was resolved. */
export function isAsResolved(campaign: Campaign, turn: number): boolean {
  const recorded = recordedFingerprint(campaign, turn);
  return recorded !== undefined && recorded === filesFingerprint(campaign, turn, {}, releaseOf(campaign, turn));
}

/** Why a resolved turn was corrected, each time that it was. */
export function correctionsOf(campaign: Campaign, turn: number): string[] | undefined {
  return readFrozen(campaign, turn).corrections;
}

/** Layout, comments and letter case do not count, except in the word, which the dice take as typed. */
function ordersFingerprint(file: OrdersBase | undefined): string {
  return file ? fingerprint(`${fold(canonicalJson(file))}${file.word ?? ''}`) : DEFAULTED;
}

/** The sides whose orders are not the frozen ones. */
export function changedOrders(turn: ReadTurn, frozen: FrozenFile): string[] {
  const now = (side: string): string => (turn.missing.includes(side) ? '' : ordersFingerprint(turn.orderFiles[side]));
  return turn.game.system.sides.filter((side) => (frozen.orders?.[side] ?? now(side)) !== now(side));
}

export function refuseChangedOrders(campaign: Campaign, turn: ReadTurn, frozen: FrozenFile): void {
  const problems = changedOrders(turn, frozen).map((side): Problem => {
    const cause = `The orders of ${campaign.system.sideName(side)} changed after the turn's report froze them.`;
    const message = `${cause} Put them back, or reopen the turn for both sides with \`coin undo\`.`;
    return (
      turn.files(side)?.locate([], message) ?? { file: campaign.display(campaign.path(turn.number, side)), message }
    );
  });
  if (problems.length > 0) throw new BadInput(problems);
}

/** A binding fact that no longer has its frozen value. */
export interface ChangedFact {
  fact: Fact;
  was: string;
}

export function changedFacts({ outcome }: PlayedTurn, frozen: FrozenFile): ChangedFact[] {
  return (outcome.facts ?? []).flatMap((fact) => {
    const was = frozen.facts?.[fact.name] ?? frozen.fought?.[fact.name] ?? fact.value;
    return fact.binding && was !== fact.value ? [{ fact, was }] : [];
  });
}

export function changedFactInWords({ fact, was }: ChangedFact): string {
  return `${fact.name} was "${was}" and is now "${fact.value}".`;
}

export function refuseChangedFacts(played: PlayedTurn, frozen: FrozenFile): void {
  const problems = changedFacts(played, frozen).map((changed) =>
    played.umpire.source.locate(
      changed.fact.path,
      `This no longer fits the turn: ${changedFactInWords(changed)} ${changed.fact.howToFix}`,
    ),
  );
  if (problems.length > 0) throw new BadInput(problems);
}

/** The frozen.yaml for a published turn: its orders and facts, added to those frozen by `earlier` runs. */
export function freeze(played: PlayedTurn, earlier: FrozenFile = {}): FrozenFile {
  const facts = played.outcome.facts ?? [];
  const pairs = (some: Fact[]): [string, string][] => some.map((fact) => [fact.name, fact.value]);
  const sides = played.game.system.sides;
  // A waiting turn has not come to all its battles, and their results are still to be checked.
  const isAhead = ([name]: [string, string]): boolean => !played.next && !facts.some((fact) => fact.name === name);
  const ahead = Object.entries(earlier.fought ?? {}).filter(isAhead);
  return {
    orders: record(sides.map((side) => [side, ordersFingerprint(played.orderFiles[side])])),
    facts: played.next ? undefined : record([...Object.entries(earlier.facts ?? {}), ...pairs(facts)]),
    fought: record([...pairs(facts.filter((fact) => fact.fought)), ...ahead]),
    corrections: earlier.corrections,
    next: played.next && stateFingerprint(played.next.file),
  };
}
