import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openSeed } from '../../core/dice';
import { refuse } from '../../core/problems';
import { editionAt } from '../../engine/editions';
import { type ReadTurn, type RevealedSeal, type TurnDice, wordsOf } from '../../engine/turn';
import { type DiceFile, diceFormat } from '../../generated/common';
import { toYaml } from '../../input/yaml/write';
import type { Campaign } from '../folder/campaign';
import { git, repositoryOf } from '../folder/git';
import { recordPath, SECRET, turnFolder } from '../folder/names';
import { copiesOf } from '../folder/private-copies';
import { bytesOf, lastSuperseded, loadSource } from '../folder/read';
import { readRecord, recordStep } from '../folder/records';
import type { FileStep } from '../folder/transaction';

/** A record of the seal that a turn's private files belong to. */
const PLAYED_UNDER = 'seal.json';

export const REOPENED_ELSEWHERE =
  'Git has brought this turn a new seal, as after an undo on another computer. Run `coin seal` to set aside what is left here of the former attempt.';

export const SPENT =
  'The seed of this seal was revealed before the turn was taken back, so its rolls are known. Run `coin seal` for a new one, and publish it before orders are due.';

// Loaded on demand: it costs a campaign with open dice a tenth of its start-up.
const crypto = (): typeof import('node:crypto') => require('node:crypto');

function sha256(text: string): string {
  return crypto().createHash('sha256').update(text).digest('hex');
}

export function mixSeed(seal: RevealedSeal, turn: ReadTurn): TurnDice {
  return { seal, seed: sha256([seal.seed, ...wordsOf(turn)].join('\n')) };
}

export function readSeal(campaign: Campaign, turn: number): DiceFile | undefined {
  return campaign.file(turn, 'dice')?.read(diceFormat);
}

export function playedUnderStep({ turn, hash }: DiceFile): FileStep {
  return recordStep(recordPath(turn, PLAYED_UNDER), hash);
}

/** Gives the open turn a seal. */
export function sealSteps(campaign: Campaign, seal: DiceFile): FileStep[] {
  return [{ put: campaign.path(seal.turn, 'dice'), text: sealText(seal) }, playedUnderStep(seal)];
}

/**
 * Which turn someone else has undone, if a pull has brought the open turn another seal than its private files belong
 * to. Git cannot take those away. After an `earlier` one, the open turn starts from another position.
 */
export function undoneElsewhere(campaign: Campaign): 'open' | 'earlier' | undefined {
  const played = readRecord<string>(campaign.dir, recordPath(campaign.newest, PLAYED_UNDER));
  const seal = played && readSeal(campaign, campaign.newest);
  if (!seal || seal.hash === played) return undefined;
  if (seal.replaced?.some(({ hash }) => hash === played)) return 'open';
  // A seal that the secret does not open may be forged, and must not cost anyone their orders.
  return new Sealer(campaign.dir).reveal(seal) && 'earlier';
}

export function sealText(seal: DiceFile): string {
  const { turn, hash, salt, follows, late, replaced, seed } = seal;
  const header = '# Written by coin. The hash is public from the start; the seed, once the turn is resolved.\n';
  return header + toYaml({ turn, hash, salt, follows, late, replaced, seed });
}

export function isSealed(campaign: Campaign, turn: number): boolean {
  return editionAt(campaign, turn).file.seed === undefined;
}

/** A turn's dice, if they are public yet. A revealed seed takes priority over a `seed` added to the campaign later. */
export function publicDice(campaign: Campaign, turn: ReadTurn): TurnDice | undefined {
  const seal = readSeal(campaign, turn.number);
  if (seal?.seed !== undefined) return mixSeed({ ...seal, seed: seal.seed }, turn);
  const { seed } = turn.edition.file;
  return seed === undefined ? undefined : { seed: openSeed(String(seed), turn.number) };
}

/** Why a turn's seal cannot be trusted, if it cannot. */
export function brokenSeal(campaign: Campaign, turn: number, seal: RevealedSeal): string | undefined {
  if (seal.turn !== turn) return `Its dice.yaml is that of turn ${seal.turn}.`;
  if (sha256(seal.seed) !== seal.hash)
    return 'The seed in its dice.yaml is not the one that was sealed: the hash differs.';
  const follows = readSeal(campaign, turn + 1)?.follows ?? seal.hash;
  return follows === seal.hash ? undefined : `Its dice.yaml has another hash than turn ${turn + 1} recorded for it.`;
}

/** Records in .secret/ that a seal's seed, or rolls drawn from it, have been published. */
export function markSpentStep({ turn, hash }: DiceFile): FileStep {
  return { keep: `${turnFolder(turn)}/spent.txt`, text: `${hash}\n` };
}

/** A seed that nobody without the secret can work out, for a bot's draft. With open dice there is none. */
export function privateSeed(campaign: Campaign, turn: number, side: string): string | undefined {
  if (!isSealed(campaign, turn)) return undefined;
  return new Sealer(campaign.dir).derive(`draft/${turn}/${side}/${readSeal(campaign, turn)?.hash}`);
}

/** Holds the campaign's secret, from which every seed is derived. It makes one when one is first needed. */
export class Sealer {
  /** The steps that write a new secret. Put them first in the first transaction that relies on it. */
  readonly steps: FileStep[] = [];
  private secret?: string;
  private readonly supersessions: number;

  /** `superseding` is set if this command moves turns to superseded/, which changes the salt of new seals. */
  constructor(
    private readonly dir: string,
    superseding = false,
  ) {
    if (existsSync(join(dir, SECRET))) this.secret = loadSource(join(dir, SECRET)).text.trim();
    this.supersessions = lastSuperseded(dir) + Number(superseding);
  }

  /** A seal that this turn has not had before: the salt changes with whatever reopened it. */
  seal(turn: number, follows?: string, replaced?: DiceFile['replaced']): DiceFile {
    for (let count = this.supersessions; ; count++) {
      const salt = `${follows?.slice(0, 8) ?? 'start'}/${count}/${replaced?.length ?? 0}`;
      const seal = { turn, hash: sha256(this.derive(`${turn}/${salt}`)), salt, follows, replaced };
      if (!this.wasSpentHere(seal)) return seal;
    }
  }

  private wasSpentHere({ turn, hash }: DiceFile): boolean {
    const notes = copiesOf(this.dir, `${turnFolder(turn)}/spent.txt`);
    return notes.some((path) => bytesOf(join(this.dir, path))?.includes(hash));
  }

  /** Whether the seal's seed was revealed earlier, although a git revert has removed it from dice.yaml. */
  isSpent(campaign: Campaign, seal: DiceFile): boolean {
    const seed = seal.seed === undefined && this.reveal(seal)?.seed;
    if (!seed) return false;
    if (this.wasSpentHere(seal)) return true;
    // The turn may have been resolved on another computer.
    const history = ['log', '--all', '--format=', '--patch', '--no-ext-diff', '--', campaign.path(seal.turn, 'dice')];
    return repositoryOf(this.dir) !== undefined && git(this.dir, ...history).stdout.includes(seed);
  }

  /** Switches to another secret, or to a new one if none is given. */
  withSecret(secret?: string): this {
    this.secret = secret;
    return this;
  }

  /** A new seal to replace an abandoned one. The report will give the reason. */
  reseal(old: DiceFile, reason: string): DiceFile {
    return this.seal(old.turn, old.follows, [...(old.replaced ?? []), { hash: old.hash, reason }]);
  }

  reveal(seal: DiceFile): RevealedSeal | undefined {
    const seed = this.secret && this.derive(`${seal.turn}/${seal.salt}`);
    return seed && sha256(seed) === seal.hash ? { ...seal, seed } : undefined;
  }

  /** Whether the seal's seed is known: it is public, or this computer's secret gives it. */
  opens(seal: DiceFile): boolean {
    return Boolean(seal.seed || this.reveal(seal));
  }

  /** The dice of a turn that is to be played now. A turn that was never sealed is sealed late. */
  diceFor(campaign: Campaign, turn: ReadTurn): TurnDice {
    const known = publicDice(campaign, turn);
    if (known) return known;
    const { number } = turn;
    const seal = readSeal(campaign, number) ?? {
      ...this.seal(number, readSeal(campaign, number - 1)?.hash),
      late: true,
    };
    if (this.isSpent(campaign, seal)) refuse(SPENT, campaign.display(campaign.path(number, 'dice')));
    const revealed = this.reveal(seal);
    if (revealed) return mixSeed(revealed, turn);
    const cause = this.secret ? 'This is not the secret that sealed' : 'The secret is missing that sealed';
    const howToFix =
      'Restore it with `coin handover --from BACKUP`. If it is lost, run `coin seal --lost --reason TEXT`; the report will say so.';
    return refuse(`${cause} the dice of turn ${number}. ${howToFix}`, campaign.display(SECRET));
  }

  derive(purpose: string): string {
    if (!this.secret) {
      this.secret = crypto().randomBytes(32).toString('hex');
      this.steps.push({ put: SECRET, text: `${this.secret}\n` });
    }
    return crypto().createHmac('sha256', this.secret).update(purpose).digest('hex');
  }
}
