import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openSeed } from '../../core/dice';
import { refuse } from '../../core/problems';
import { type RevealedSeal, type TurnDice, wordsOf } from '../../engine/dice';
import { editionAt } from '../../engine/editions';
import type { ReadTurn } from '../../engine/turn';
import { type DiceFile, diceFormat } from '../../generated/common';
import { toYaml } from '../../input/yaml/write';
import type { Campaign } from '../folder/campaign';
import { lastSuperseded, loadSource } from '../folder/read';
import type { Step } from '../folder/transaction';

export const SECRET = '.secret/dice';

// Loaded on demand: it costs a campaign with open dice a tenth of its start-up.
const crypto = (): typeof import('node:crypto') => require('node:crypto');

export function sha256(text: string): string {
  return crypto().createHash('sha256').update(text).digest('hex');
}

function mixed(seal: RevealedSeal, turn: ReadTurn): TurnDice {
  return { seal, seed: sha256([seal.seed, ...wordsOf(turn)].join('\n')) };
}

export function readSeal(campaign: Campaign, turn: number): DiceFile | undefined {
  return campaign.file(turn, 'dice')?.read(diceFormat);
}

export function sealText(seal: DiceFile): string {
  const { turn, hash, salt, follows, late, replaced, seed } = seal;
  const header = '# Written by coin. The hash is public from the start; the seed, once the turn is resolved.\n';
  return header + toYaml({ turn, hash, salt, follows, late, replaced, seed });
}

export function isSealed(campaign: Campaign, turn: number): boolean {
  return editionAt(campaign, turn).file.seed === undefined;
}

/** A turn's dice as anyone can work them out, if they can yet. A revealed seed outranks a seed added later. */
export function publicDice(campaign: Campaign, turn: ReadTurn): TurnDice | undefined {
  const seal = readSeal(campaign, turn.number);
  if (seal?.seed !== undefined) return mixed({ ...seal, seed: seal.seed }, turn);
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

/** Holds the campaign's secret, from which every seed is derived. It makes one when one is first needed. */
export class Sealer {
  /** Writes the secret if it is new. They belong in the transaction that first relies on it, before any seal. */
  readonly steps: Step[] = [];
  private secret?: string;
  private readonly supersessions: number;

  /** `superseding` counts the set of turns that this command moves to superseded/. */
  constructor(dir: string, superseding = false) {
    if (existsSync(join(dir, SECRET))) this.secret = loadSource(join(dir, SECRET)).text.trim();
    this.supersessions = lastSuperseded(dir) + Number(superseding);
  }

  /** A seal that this turn has not had before: the salt changes with whatever reopened it. */
  seal(turn: number, follows?: string, replaced?: DiceFile['replaced']): DiceFile {
    if (!this.secret) {
      this.secret = crypto().randomBytes(32).toString('hex');
      this.steps.push(
        { put: '.secret/.gitignore', text: '*\n' },
        { put: SECRET, text: `${this.secret}\n`, secret: true },
      );
    }
    const salt = `${follows?.slice(0, 8) ?? 'start'}/${this.supersessions}/${replaced?.length ?? 0}`;
    return { turn, hash: sha256(this.seedOf({ turn, salt })), salt, follows, replaced };
  }

  /** In place of a seal that is given up. The report will say so. */
  reseal(old: DiceFile, reason: string): DiceFile {
    return this.seal(old.turn, old.follows, [...(old.replaced ?? []), { hash: old.hash, reason }]);
  }

  private reveal(seal: DiceFile): RevealedSeal | undefined {
    const seed = this.secret && this.seedOf(seal);
    return seed && sha256(seed) === seal.hash ? { ...seal, seed } : undefined;
  }

  /** Its seed is public, or the secret here gives it. */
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
    const revealed = this.reveal(seal);
    if (revealed) return mixed(revealed, turn);
    const cause = this.secret ? 'This is not the secret that sealed' : 'The secret is missing that sealed';
    const mend =
      'Restore it from a backup. If it is lost, run `coin seal --lost --reason TEXT`; the report will say so.';
    return refuse(`${cause} the dice of turn ${number}. ${mend}`, campaign.shown(SECRET));
  }

  private seedOf({ turn, salt }: Pick<DiceFile, 'turn' | 'salt'>): string {
    return crypto()
      .createHmac('sha256', this.secret ?? '')
      .update(`${turn}/${salt}`)
      .digest('hex');
  }
}
