import { type Block, heading, list, paragraph, table } from '../../../core/document';
import { ofType } from '../../../core/events';
import type { Paper } from '../../../core/system';
import { capitalised } from '../../../core/words';
import type { Briefing, Event, EventOf, Placing, Side } from '../events';
import { missionName } from '../rules/missions';
import { FIRST_STRIKE, SIDES } from '../rules/values';
import type { Input, Outcome } from '../types';
import { forceSheet, modelLine, supportRolls, supportTerms, terms } from './sheets';
import { sentences } from './tell';
import { cite, sideName, targetName, unitLabel } from './words';

export function papers(input: Input, outcome: Outcome): Paper[] {
  if (outcome.status !== 'waiting') return [];
  const secrets = outcome.secrets ?? [];
  const fought = ofType(outcome.events, 'fought').map(({ battle }) => battle);
  const pending = ofType(secrets, 'briefed').flatMap((event) =>
    fought.includes(event.briefing.battle) ? [] : setUpSheets(input, event, secrets),
  );
  return [...reconReports(input, secrets), ...pending];
}

/** What a side could not do since the last battle before `event`. What went before was on that battle's sheet. */
function ownFailures({ setup }: Input, side: Side, secrets: readonly Event[], event: Event): string[] {
  const at = secrets.indexOf(event);
  const start = secrets.findLastIndex(({ type }, index) => type === 'briefed' && index < at);
  const failures = ofType(secrets.slice(start + 1, at), 'skipped').filter((skip) => skip.side === side);
  return sentences(setup, failures);
}

/** How the Garrison's informant bears on this battle. */
function informantNews({ setup }: Input, battle: string, secrets: readonly Event[]): string[] {
  const paid = ofType(secrets, 'loyalty');
  if (paid.length === 0 || battle === FIRST_STRIKE || setup.rules['informant-lasts']) return sentences(setup, paid);
  return [`The informant was paid for the first strike only, and is no help here${cite('informant-lasts')}.`];
}

function reconReports(input: Input, secrets: readonly Event[]): Paper[] {
  const all = ofType(secrets, 'scouted');
  return [...new Set(all.map(({ strike }) => strike))].map((strike) => {
    const reports = all.filter((report) => report.strike === strike);
    const failures = ownFailures(input, 'rebels', secrets, reports[reports.length - 1]);
    return {
      name: `recon-${strike}`,
      privateTo: 'rebels',
      document: {
        title: `Week ${input.state.turn}: report to the Rebels before ${strike.replace('-', ' ')}`,
        blocks: [...reports.flatMap((report) => sighting(input, report)), list(failures)],
      },
    };
  });
}

function sighting({ setup, state }: Input, report: EventOf<'scouted'>): Block[] {
  const rows = (report.seen ?? []).flatMap(({ target, units }) => {
    const place = capitalised(targetName(target));
    const guards = state.units.filter(({ id }) => units.includes(id));
    return guards.length > 0
      ? guards.map(({ id, model }) => [place, unitLabel(setup, id), modelLine(model)])
      : [[place, 'no guards', '']];
  });
  return [paragraph(...sentences(setup, [report])), table(['Target', 'Guard', 'Model'], rows)];
}

/** A Garrison that defends its base sets up every unit before it learns which of them are caught unready. */
function beforeDeployment(briefing: Briefing): Briefing {
  if (briefing.form !== 'defend') return briefing;
  const deployed = (placing: Placing): Placing => ({
    ...placing,
    start: 'board',
    alert: undefined,
    arrival: undefined,
  });
  return { ...briefing, garrison: briefing.garrison.map(deployed) };
}

function setUpSheets(input: Input, event: EventOf<'briefed'>, secrets: readonly Event[]): Paper[] {
  const { briefing } = event;
  const { setup, state } = input;
  const title = `Week ${state.turn}, battle ${briefing.battle}: ${missionName(briefing.mission)}`;
  const common = list([
    ...terms(briefing),
    ...supportTerms(briefing.support),
    'Note each unit that is forced to withdraw or destroyed, and each Rebel crew that is on the board at the end without its unit.',
  ]);
  const part = (side: Side, shown: Briefing): Block[] => [
    heading(`The ${sideName(side)}`),
    ...forceSheet(setup, shown, side),
    list([
      ...(side === 'garrison' ? informantNews(input, briefing.battle, secrets) : []),
      ...ownFailures(input, side, secrets, event),
    ]),
  ];
  const sheet = (reader: string, blocks: Block[]): Paper => ({
    name: briefing.battle,
    privateTo: reader,
    document: { title, blocks: [common, ...blocks] },
  });
  const alerts =
    briefing.form === 'defend' ? ['Tell the Garrison what its units rolled only once it has deployed them all.'] : [];
  return [
    {
      name: briefing.battle,
      document: { title, blocks: [common, paragraph("Each side's forces are on its own sheet.")] },
    },
    ...SIDES.map((side) => sheet(side, part(side, beforeDeployment(briefing)))),
    sheet('umpire', [
      ...SIDES.flatMap((side) => part(side, briefing)),
      list([...alerts, ...supportRolls(briefing.support)]),
    ]),
  ];
}
