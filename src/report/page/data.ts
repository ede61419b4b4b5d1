import type { Board } from '../../core/board';
import { fold } from '../../core/names';
import type { Entry } from '../../core/system';
import { mapDrawer, type Pictures } from '../map';

/** One moment of a turn. It is shown as a map or, in a game that has none, as HTML. */
export interface Moment {
  label: string;
  view: Board | string;
  /** What led to it: in one step or, for a turn's last moment, in the whole turn. */
  entries: readonly Entry[];
}

export interface Chapter {
  turn: number;
  /** HTML. */
  report: string;
  moments: readonly Moment[];
}

/** What the page's script reads. A frame names its markup and its spaces by their places in `parts`. */
export interface PageData {
  parts: string[];
  turns: { id: string; number: number; frames: Frame[] }[];
}

interface Frame {
  id: string;
  label: string;
  parts: number[];
  spaces: number[];
  entries: readonly Entry[];
}

export function turnId(turn: number): string {
  return `turn-${turn}`;
}

/** Whatever two moments have in common is stored once, which is most of a map. */
export function pageData(chapters: readonly Chapter[], folder?: Pictures): PageData {
  const draw = mapDrawer(folder);
  const places = new Map<string, number>();
  const placeOf = (part: string): number => {
    const place = places.get(part) ?? places.size;
    if (place === places.size) places.set(part, place);
    return place;
  };
  const frameOf = ({ label, view, entries }: Moment): Frame => {
    const frame = { id: encodeURIComponent(fold(label).replace(/[^\p{L}\p{N}]+/gu, '-')), label, entries };
    if (typeof view === 'string') return { ...frame, parts: [placeOf(view)], spaces: [] };
    const spaces = view.spaces.map(({ id, name, description }) => placeOf(JSON.stringify([id, name, description])));
    return { ...frame, parts: draw(view).map(placeOf), spaces };
  };
  const turns = chapters.map(({ turn, moments }) => ({ id: turnId(turn), number: turn, frames: moments.map(frameOf) }));
  return { parts: [...places.keys()], turns };
}
