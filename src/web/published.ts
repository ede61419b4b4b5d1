import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { System } from '../core/system';
import type { PageData } from '../report/page/data';
import type { Turns } from './turns';

/** What every view of a campaign's page works from. */
export interface Published extends PageData {
  engine: System;
  /** HTML, for each chapter. */
  reports: readonly string[];
  plots: string;
  /** Reads the campaign when it is first needed, which the history never does. */
  loadTurns(): Promise<Turns>;
}

export const PublishedContext = createContext<Published | undefined>(undefined);

export function usePublished(): Published {
  return useContext(PublishedContext) as Published;
}
