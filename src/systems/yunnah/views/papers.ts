import { type Block, heading, list, paragraph, table } from '../../../core/document';
import { ofType } from '../../../core/events';
import type { Paper } from '../../../core/system';
import { capitalised } from '../../../core/words';
import type { Briefing, Event, EventOf, Side } from '../events';
import { missionName } from '../rules/missions';
import { SIDES } from '../rules/values';
import type { Input, Outcome } from '../types';
import { forceSheet, modelLine, supportRolls, supportTerms, terms } from './sheets';
import { sentences } from './tell';
import { sideName, targetName, unitLabel } from './words';

export function papers(input: Input, outcome: Outcome): Paper[] {
  if (outcome.status !== 'waiting') return [];
  const secrets = outcome.secrets ?? [];
  const fought = ofType(outcome.events, 'fought').map(({ battle }) => battle);
  const pending = ofType(secrets, 'briefed').flatMap(({ briefing }) =>
    fought.includes(briefing.battle) ? [] : setUpSheets(input, briefing, secrets),
  );
  return [...reconReports(input, secrets), ...pending];
}

/** What one side alone knows of its own doings. */
function ownNews({ setup }: Input, side: Side, secrets: readonly Event[]): Block {
  const own = secrets.filter((event) =>
    event.type === 'loyalty' ? side === 'garrison' : event.type === 'skipped' && event.side === side,
  );
  return list(sentences(setup, own));
}

function reconReports(input: Input, secrets: readonly Event[]): Paper[] {
  const reports = ofType(secrets, 'scouted');
  return [...new Set(reports.map(({ strike }) => strike))].map((strike) => ({
    name: `recon-${strike}`,
    privateTo: 'rebels',
    document: {
      title: `Week ${input.state.turn}: report to the Rebels before ${strike}`,
      blocks: [
        ...reports.filter((report) => report.strike === strike).flatMap((report) => sighting(input, report)),
        ownNews(input, 'rebels', secrets),
      ],
    },
  }));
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

function setUpSheets(input: Input, briefing: Briefing, secrets: readonly Event[]): Paper[] {
  const { setup, state } = input;
  const title = `Week ${state.turn}, battle ${briefing.battle}: ${missionName(briefing.mission)}`;
  const common = list([
    ...terms(briefing),
    ...supportTerms(briefing.support),
    'Note each unit that is forced to withdraw or destroyed, and each Rebel crew that is on the board at the end without its unit.',
  ]);
  const part = (side: Side): Block[] => [
    heading(`The ${sideName(side)}`),
    ...forceSheet(setup, briefing, side),
    ownNews(input, side, secrets),
  ];
  const sheet = (reader: string, blocks: Block[]): Paper => ({
    name: briefing.battle,
    privateTo: reader,
    document: { title, blocks: [common, ...blocks] },
  });
  return [
    {
      name: briefing.battle,
      document: { title, blocks: [common, paragraph("Each side's forces are on its own sheet.")] },
    },
    ...SIDES.map((side) => sheet(side, part(side))),
    sheet('umpire', [...SIDES.flatMap(part), list(supportRolls(briefing.support))]),
  ];
}
