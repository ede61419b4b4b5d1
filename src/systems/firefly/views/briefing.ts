import { type Block, code, codeBlock, heading, list, paragraph, table } from '../../../core/document';
import type { Paper } from '../../../core/system';
import type { Outcome, TurnInput } from '../../../core/turn';
import { listed } from '../../../core/words';
import { resultForm } from '../engagements';
import { type Engagement, ofType } from '../events';
import { isRoute, totalValue } from '../forces';
import type { Area, Firefly, Setup } from '../model';
import { SUCCESS } from '../rules';
import { conditionText } from './tell';
import { areaName, assetName, cited, squadTitle } from './words';

/** One public briefing for each engagement that is still to be fought. */
export function papers({ setup, state, umpire }: TurnInput<Firefly>, outcome: Outcome<Firefly>): Paper[] {
  return ofType(outcome.events, 'engagement').flatMap((engagement, index) => {
    const area = setup.areas.find(({ id }) => id === engagement.area);
    if (!area || umpire.has(area) || engagement.squads.every(({ condition }) => condition === 'unready')) return [];
    const name = [index + 1, ...(area.id.toLowerCase().match(/[a-z0-9]+/g) ?? [])].join('-').slice(0, 60);
    const title = `${setup.name}, turn ${state.turn}: engagement in ${area.name}`;
    const blocks = [...forces(setup, area, engagement), ...stakes(setup, area), ...entry(engagement)];
    return [{ name, document: { title, blocks } }];
  });
}

function forces(setup: Setup, area: Area, { squads, cells, supply, assets }: Engagement): Block[] {
  const arrival = (from: string | undefined): string =>
    from === undefined ? 'in place' : `from ${areaName(setup, from)}`;
  const rows = squads.flatMap((squad) => {
    const profile = setup.names.squads.find(squad.id);
    if (!profile) return [];
    const title = squadTitle(profile) + (profile.experience ? `, ${profile.experience}` : '');
    return [[title, profile.quality, profile.morale, conditionText(setup, squad), arrival(squad.from)]];
  });
  const setting = {
    country: 'a fight in the countryside',
    settlement: 'a fight for a settlement',
    'infiltration-route': 'a raid on an infiltration route',
  }[area.kind];
  return [
    paragraph(`This is ${setting}, to be played at the table. Terrain: ${area.terrain}.`),
    heading('Coalition'),
    table(['Squad', 'Quality', 'Morale', 'Condition', 'Arrives'], rows),
    paragraph(`Supply is ${supply}. Assets: ${listed(assets.map((id) => assetName(setup, id))) || 'none'}.`),
    heading('Insurgents'),
    table(
      ['Cell', 'Value', 'Arrives'],
      cells.map(({ id, value, from }) => [id, value, arrival(from)]),
    ),
    paragraph(`The umpire builds their force for a total value of ${totalValue(cells)}.`),
  ];
}

function stakes({ rules }: Setup, area: Area): Block[] {
  const casualties = rules['serious-wounds-roll'] ? 'KIA, POW and serious wound' : 'KIA and POW';
  const loser = rules.loser === 'falls-back' ? 'The loser falls back to a neighbouring area' : 'The loser stays';
  const earns = (rate: number, side: string, reward: string): string =>
    rate === 0 ? `The ${side} VP earn nothing.` : `Every ${rate} of the ${side} VP this turn earn ${reward}.`;
  const items = [
    `Each ${casualties} costs its squad a quality roll for ${SUCCESS}+; one failure leaves it depleted.`,
    cited({
      text: `If the coalition wins, each cell loses ${rules['defeat-loss']} of its value.`,
      rulings: ['defeat-loss'],
    }),
    cited({ text: `${loser}; after a draw both sides stay.`, rulings: ['loser'] }),
    ...(isRoute(area) ? ['The raiders go back afterwards, whatever the result.'] : []),
    cited({ text: earns(rules['vp-per-coin'], "coalition's", '1 COIN'), rulings: ['vp-per-coin'] }),
    cited({ text: earns(rules['vp-per-growth'], "insurgents'", '1 growth point'), rulings: ['vp-per-growth'] }),
  ];
  return [heading('At stake'), list(items)];
}

function entry(engagement: Engagement): Block[] {
  return [
    heading('The result'),
    paragraph('The umpire completes these lines in ', code('umpire.yaml'), ':'),
    codeBlock(`engagements:\n${resultForm(engagement).replace(/^/gm, '  ')}`),
    paragraph(
      'It may also give ',
      code('cell-losses'),
      ', ',
      code('retreat'),
      ' and ',
      code('assets'),
      ' bought at the table.',
    ),
  ];
}
