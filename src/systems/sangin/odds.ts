import { paragraph, table } from '../../core/document';
import { fold } from '../../core/names';
import { lookUp, type OddsOptions, type OddsQuestion } from '../../core/odds';
import { counted } from '../../core/words';
import { unfinishedMessage } from './files/catalogue';
import { saveOf, tokensFor, woundFor } from './rules/injury';
import { type Armour, WOUNDS, type Wound } from './rules/values';
import { firepowerAt, inRange, type Weapon, zoneAt } from './rules/weapons';
import type { Sangin, Setup } from './types';
import { rangeText, rowName, WOUND_NAMES } from './views/words';

const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const FARTHEST = 10_000;

/** Of the ways that the armour dice can fall, how many leave each number of tokens. */
function tokensLeft(tokens: number, saving: number): bigint[] {
  let ways = [1n];
  for (let die = 0; die < tokens; die++) {
    const before = ways;
    ways = [...before, 0n].map(
      (count, left) => count * BigInt(saving) + (before[left - 1] ?? 0n) * BigInt(10 - saving),
    );
  }
  return ways;
}

/** Every die is a d10, so each chance is a decimal that ends. */
function chanceOf(ways: bigint, dice: number): number {
  return Number(`${ways}e-${dice}`);
}

function percentText(chance: number): string {
  return `${Number((chance * 100).toFixed(6))}%`;
}

function askWeapon({ names, weapons, unfinished }: Setup, asked: OddsOptions): Weapon {
  const id = lookUp(asked, names.weapons, asked.text('weapon') ?? '');
  return weapons.get(id) ?? asked.refuse(unfinishedMessage(id, unfinished.get(id) ?? []));
}

function askArmour({ names }: Setup, asked: OddsOptions): Armour | undefined {
  const text = asked.text('armour') ?? 'none';
  return names.armour.find(text) ?? (fold(text) === 'none' ? undefined : asked.refuse(names.armour.whyNot(text)));
}

function askFirepower(weapon: Weapon, asked: OddsOptions): number {
  const range = asked.integer('range', 0, FARTHEST);
  const distance = asked.integer('from-blast', 0, FARTHEST);
  if (range !== undefined && !inRange(weapon, range))
    asked.refuse(`The ${weapon.name} fires at ${rangeText(weapon)}. Change --range.`);
  if (distance === undefined) return firepowerAt(weapon, range ?? 0);
  if (!weapon.blast) asked.refuse(`The ${weapon.name} has no Blast. Leave out --from-blast.`);
  return (
    zoneAt(weapon, distance)?.firepower ??
    asked.refuse(`${distance}" is outside the zones of the ${weapon.name}. Lower --from-blast.`)
  );
}

const wounds: OddsQuestion<Sangin> = {
  name: 'wounds',
  description: 'exact chances of each injury from a hit by a weapon on an armour',
  example: '--weapon smg --armour body-armour',
  options: [
    { name: 'weapon', value: 'WEAPON', description: 'the weapon that hits', required: true },
    { name: 'armour', value: 'ARMOUR', description: "the target's body armour (default none)" },
    { name: 'hits', value: 'N', description: 'hits taken before the injury test (default 1)' },
    { name: 'range', value: 'INCHES', description: 'the range, for a weapon that weakens with it' },
    { name: 'from-blast', value: 'INCHES', description: 'the distance from a Blast, in place of a direct hit' },
  ],
  answer({ setup }, asked) {
    const weapon = askWeapon(setup, asked);
    const armour = askArmour(setup, asked);
    const hits = asked.integer('hits', 1, 10) ?? 1;
    const tokens = hits * tokensFor(setup.rules, askFirepower(weapon, asked));
    const pen = weapon['low-armour-pen'] ?? 0;
    const saving = armour ? FACES.filter((face) => saveOf(armour, pen, face).saved).length : 0;
    const ways = tokensLeft(tokens, saving);
    const waysTo = (wound: Wound): bigint =>
      ways.reduce(
        (sum, count, left) => sum + count * BigInt(FACES.filter((face) => woundFor(left, face) === wound).length),
        0n,
      );
    const chances = WOUNDS.map((wound) => [wound, chanceOf(waysTo(wound), tokens + 1)] as const);
    const left = ways.map((count) => chanceOf(count, tokens));

    const low = pen > 0 ? ` and Low Armour Pen +${pen}` : '';
    const saves = armour
      ? `With ${armour.name} ${armour.value}${low}, a d10 of ${saving} or less removes each.`
      : 'No armour removes any.';
    return {
      blocks: [
        paragraph(`${weapon.name}, ${counted(hits, 'hit')}: ${counted(tokens, 'injury token')}. ${saves}`),
        table(
          ['Injury', 'Chance'],
          chances.map(([wound, chance]) => [WOUND_NAMES[wound], percentText(chance)]),
        ),
        table(
          ['Tokens left', 'Row', 'Chance'],
          left.flatMap((chance, count) => (chance > 0 ? [[count, rowName(count), percentText(chance)]] : [])),
        ),
      ],
      data: {
        weapon: weapon.id,
        armour: armour?.name ?? null,
        tokens,
        save: saving,
        left,
        wounds: Object.fromEntries(chances),
      },
    };
  },
};

export const questions: readonly OddsQuestion<Sangin>[] = [wounds];
