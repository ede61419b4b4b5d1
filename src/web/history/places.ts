import { fold } from '../../core/names';
import { type Chapter, type Moment, turnId } from '../../report/page/data';
import { addressOf } from '../kit/address';

/** One step of the campaign's history. */
export interface Place {
  chapter: Chapter;
  moment: Moment;
}

function stepId(label: string): string {
  return fold(label).replace(/[^\p{L}\p{N}]+/gu, '-');
}

export function endOf(chapter: Chapter): Place {
  return { chapter, moment: chapter.moments[chapter.moments.length - 1] };
}

export function addressOfPlace({ chapter, moment }: Place, subject?: string): string {
  return addressOf(turnId(chapter.turn), stepId(moment.label), subject);
}

/** `turn-8`, `turn-08` and `8` are one turn. What names no turn or step means the last. */
export function placeAt(chapters: readonly Chapter[], turn = '', step = ''): Place {
  const number = Number(/^(?:turn ?)?(\d+)$/.exec(fold(turn))?.[1]);
  const chapter = chapters.find((each) => each.turn === number) ?? chapters[chapters.length - 1];
  const moment = chapter.moments.find(({ label }) => stepId(label) === stepId(step));
  return moment ? { chapter, moment } : endOf(chapter);
}
