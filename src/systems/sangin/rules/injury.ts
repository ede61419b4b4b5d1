import type { Save } from '../events';
import { known, outOfAction, tokensOn } from './figures';
import { type Round, rollDice } from './round';
import { shiftSuppression, suppress, suppressWitnesses } from './suppression';
import { type Armour, INJURY_TABLE, type Rules, WOUNDS, type Wound } from './values';
import type { Weapon } from './weapons';

export function woundFor(tokens: number, roll: number): Wound {
  const row = INJURY_TABLE[Math.min(tokens, INJURY_TABLE.length - 1)];
  return WOUNDS[row.findIndex((highest) => roll <= highest)];
}

function worseOf(one: Wound, other: Wound): Wound {
  return WOUNDS.indexOf(one) >= WOUNDS.indexOf(other) ? one : other;
}

export function saveOf(armour: Armour, lowArmourPen: number, roll: number): Save {
  const needs = armour.value + lowArmourPen;
  return { roll, lowArmourPen, needs, saved: roll <= needs };
}

export function tokensFor(rules: Rules, firepower: number): number {
  return firepower * rules['tokens-per-die'];
}

export interface Attack {
  by: string;
  action: string;
  firepower: number;
  /** Absent for bare hands. */
  weapon?: Weapon;
}

export function suppressBy(round: Round, id: string, { action, weapon, firepower }: Attack, missed = false): number {
  return suppress(round, id, action, weapon?.suppressive || firepower, missed);
}

/** A hit leaves tokens, and nobody learns what they mean until they are tested. */
export function strike(round: Round, id: string, attack: Attack): void {
  const { rules } = round.setup;
  const figure = known(round.state.figures, id);
  const { by, firepower, weapon } = attack;
  const tokens = tokensFor(rules, firepower);
  round.events.push({ type: 'hit', figure: id, by, firepower, tokens, total: tokensOn(figure) + tokens });
  const suppression = suppressBy(round, id, attack);
  figure.down = true;
  figure.stance = undefined;
  figure.hits = [...figure.hits, { tokens, lowArmourPen: weapon?.['low-armour-pen'] ?? 0, suppression }];
  if (rules['witness-when'] === 'hit') suppressWitnesses(round, `${attack.action}-on-${id}`, id, suppression);
}

/** `occasion` ends the names of the rolls, since a figure can be tested more than once in a round. */
export function testInjury(round: Round, id: string, occasion = ''): void {
  const figure = known(round.state.figures, id);
  const { hits, wound: was } = figure;
  if (hits.length === 0) return;
  const { armour, name: who } = known(round.setup.cards, id);
  const pens = hits.flatMap((hit) => Array<number>(hit.tokens).fill(hit.lowArmourPen));
  const saves = armour
    ? rollDice(round, `armour-${id}${occasion}`, pens.length, 10, () => `the armour of ${who}`).map((face, at) =>
        saveOf(armour, pens[at], face),
      )
    : [];
  const left = pens.length - saves.filter((save) => save.saved).length;
  const name = `injury-${id}${occasion}`;
  const [roll] = rollDice(round, name, 1, 10, () => `the injury of ${who}`);
  const rolled = woundFor(left, roll);
  const wound = worseOf(was, rolled);
  figure.hits = [];
  figure.wound = wound;
  round.events.push({ type: 'injury', figure: id, name, tokens: pens.length, saves, left, roll, rolled, was, wound });
  const shift = shiftSuppression(round, id, 0);
  if (shift.to !== shift.from) round.events.push({ type: 'wound-suppression', ...shift });
  if (outOfAction(wound)) Object.assign(figure, { fired: [], ran: false, lit: false });
  if (rolled !== 'unharmed' && round.setup.rules['witness-when'] === 'wound') {
    suppressWitnesses(round, id + occasion, id, hits[0].suppression);
  }
}
