import { type Block, heading, list, paragraph, table } from '../../../core/document';
import type { Paper } from '../../../core/system';
import type { Outcome } from '../../../core/turn';
import { capitalised } from '../../../core/words';
import type { Briefing, Event, EventOf } from '../events';
import { missionName } from '../requests';
import { SIDES } from '../rules';
import type { Input, Side, Yunnah } from '../types';
import { chronicle } from './narrate';
import { forceSheet, modelLine, supportRolls, supportTerms, terms } from './sheets';
import { sideName, targetName, unitLabel } from './words';

export function papers(input: Input, outcome: Outcome<Yunnah>): Paper[] {
  if (outcome.status !== 'waiting') return [];
  const secrets = outcome.secrets ?? [];
  const fought = outcome.events.flatMap((event) => (event.type === 'fought' ? [event.battle] : []));
  const pending = secrets.flatMap((event) =>
    event.type === 'briefed' && !fought.includes(event.briefing.battle)
      ? setUpSheets(input, event.briefing, secrets)
      : [],
  );
  return [...reconReports(input, secrets), ...pending];
}

/** What one side alone knows of its own doings. */
function ownNews({ setup }: Input, side: Side, secrets: readonly Event[]): Block {
  const own = secrets.filter((event) =>
    event.type === 'loyalty' ? side === 'garrison' : event.type === 'refused' && event.side === side,
  );
  return list(chronicle(setup, own).map(({ text }) => text));
}

function reconReports(input: Input, secrets: readonly Event[]): Paper[] {
  const reports = secrets.filter((event) => event.type === 'scouted');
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
  return [paragraph(chronicle(setup, [report])[0].text), table(['Target', 'Guard', 'Model'], rows)];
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
