import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { System } from '../core/system';
import type { PageData } from '../report/page/data';
import { required } from './kit/hooks';

/** What every view of a campaign's page works from. */
export interface Published extends PageData {
  engine: System;
  /** HTML, for each chapter. */
  reports: readonly string[];
  plots: string;
}

export const PublishedContext = createContext<Published | undefined>(undefined);

export function usePublished(): Published {
  return required(useContext(PublishedContext));
}
