import type { ComponentChildren, JSX } from 'preact';
import type { Lab } from '../core/lab';
import { fold } from '../core/names';
import type { TrialOrders } from '../engine/trial';
import type { PageSide } from '../report/page/data';
import { addressOf } from './kit/address';
import { inColour } from './kit/drawing';
import { useLoaded } from './kit/hooks';
import type { Contents } from './orders/draft';
import { type Published, type Turns, turnsOf, usePublished } from './published';

/** The props of a view that belongs to one side. */
export interface SideProps {
  side: PageSide;
  enemy: PageSide;
  turns: Turns;
  /** Absent in a game that has no bots. */
  lab?: Lab;
  /** What follows the side in the address. */
  rest: readonly string[];
}

/**
 * A side's draft as a trial takes it. Typed text that is not whole orders goes as it is, so that the trial says why.
 */
export function trialOrders({ id, name }: PageSide, { orders, text, problems }: Contents): Record<string, TrialOrders> {
  return { [id]: problems.length > 0 ? { name, text } : { name, orders } };
}

export function sideAt({ sides }: Published, [, typed = '']: readonly string[]): PageSide | undefined {
  return sides.find(({ id, name }) => [fold(id), fold(name)].includes(fold(typed)));
}

/** "RED's", "Rebels'". */
export function possessive({ name }: PageSide): string {
  return name.endsWith('s') ? `${name}'` : `${name}'s`;
}

interface Props {
  address: readonly string[];
  title: string;
  /** Says what the view is for, above the choice of a side. */
  children: ComponentChildren;
  View(props: SideProps): JSX.Element;
}

/** A view at #VIEW/SIDE. Until the address names a side, it asks for one. */
export function BySide({ address, title, children, View }: Props): JSX.Element | null {
  const page = usePublished();
  const loaded = useLoaded(() => Promise.all([turnsOf(page.engine, page.campaign), page.engine.lab?.()]), []);
  const side = sideAt(page, address);
  if (!side) {
    return (
      <section class="card welcome">
        <h2>{title}</h2>
        {children}
        <div class="choices">
          {page.sides.map(({ id, name, colour }) => (
            <a key={id} class="button primary" style={inColour(colour)} href={addressOf(address[0], id)}>
              I command {name}
            </a>
          ))}
        </div>
      </section>
    );
  }
  if (!loaded) return null;
  const [turns, lab] = loaded;
  const enemy = page.sides[1 - page.sides.indexOf(side)];
  return (
    <div style={inColour(side.colour)}>
      <View key={side.id} side={side} enemy={enemy} turns={turns} lab={lab} rest={address.slice(2)} />
    </div>
  );
}
