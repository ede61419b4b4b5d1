import { fold } from '../../core/names';

const BY_HAND = /\b(?:manual(?:ly)?|by hand|hand fought)\b/;
const ASKING =
  "please pls plz thanks i we i'd we'd would like want to can could let's be fight fought play played do run make it this that one the my our a as in on at is battle out phase op".split(
    ' ',
  );

/** Whether the text asks for nothing but that a battle be fought by hand. `order` is the words that may name the battle. */
export function asksByHand(text: string, order: string): boolean {
  const plain = fold(text.replace(/[()[\],.:;!?]/g, ' '));
  const known = [...ASKING, ...fold(order).split(' ')];
  const others = plain.replace(BY_HAND, '').split(' ').filter(Boolean);
  return BY_HAND.test(plain) && others.every((word) => known.includes(word));
}
