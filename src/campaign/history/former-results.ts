import { join } from 'node:path';
import { valueAt } from '../../core/collections';
import type { Format } from '../../core/format';
import { fold } from '../../core/names';
import { refuse } from '../../core/problems';
import type { Request } from '../../core/requests';
import type { Fact } from '../../core/turn';
import type { UmpireEntry } from '../../engine/umpire-entries';
import { frozenFormat } from '../../generated/common';
import { ProblemList } from '../../input/problem-list';
import type { Campaign } from '../folder/campaign';
import { loadSource, namesIn, supersededCopies, yamlNames } from '../folder/read';
import { attemptEntries, type SetAnswers } from './answer';
import { hasBeenRun } from './frozen';

/** A result from before the turn was reopened, whose battle is the same again. */
export interface FormerResult {
  request: Request;
  entry: UmpireEntry;
}

function readAside<File>({ dir }: Campaign, folder: string, stem: string, format: Format<File>): File | undefined {
  const [name] = yamlNames(namesIn(join(dir, folder)), stem);
  return name ? new ProblemList().attempt(() => loadSource(join(dir, folder, name)).read(format)) : undefined;
}

/** What a result would rest on if it were entered. Returns none if the rules refuse it. */
function premisesOf(campaign: Campaign, entry: UmpireEntry): Fact[] {
  const attempt = new ProblemList().attempt(() => attemptEntries(campaign, [entry]).attempt);
  const facts = attempt && 'turn' in attempt ? (attempt.turn.played.outcome.facts ?? []) : [];
  const isAbout = ({ path }: Fact): boolean => entry.keys.every((key, index) => fold(key) === fold(`${path[index]}`));
  return facts.filter((fact) => fact.fought && isAbout(fact));
}

/** For each of the open turn's `requests`, the newest retired result that still fits. None is ever used unasked. */
export function formerResults(campaign: Campaign, requests: readonly Request[]): FormerResult[] {
  const attempts = supersededCopies(campaign.dir, campaign.folder(campaign.newest)).map((folder) => ({
    umpire: readAside(campaign, folder, 'umpire', campaign.system.files.formats.umpire),
    fought: readAside(campaign, folder, 'frozen', frozenFormat)?.fought,
  }));
  return requests.flatMap((request) => {
    // Every system files a result under a key for its kind and then the battle's name.
    const keys = [...request.under, ...(request.fields?.[0]?.path ?? [])].slice(0, 2);
    for (const { umpire, fought } of attempts) {
      const entry = { keys, value: valueAt(umpire, keys) };
      const premises = fought && entry.value !== undefined ? premisesOf(campaign, entry) : [];
      if (premises.length > 0 && premises.every(({ name, value }) => fought?.[name] === value))
        return [{ request, entry }];
    }
    return [];
  });
}

/** Enters again each retired result that the open turn now waits for, and that still fits. */
export function reuseResults(campaign: Campaign): SetAnswers {
  const { attempt } = attemptEntries(campaign, []);
  const requests = attempt.status === 'waiting' && hasBeenRun(campaign, campaign.newest) ? attempt.requests : [];
  const recorded = formerResults(campaign, requests).map(({ entry }) => entry);
  if (recorded.length === 0) refuse('The turn waits for no result that was entered before and still fits its battle.');
  return { ...attemptEntries(campaign, recorded), recorded, lacking: [] };
}
