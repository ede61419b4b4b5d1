import { type Block, heading, list, paragraph } from '../../../core/document';
import { ofType } from '../../../core/events';
import type { Paper } from '../../../core/system';
import { listed } from '../../../core/words';
import type { Engagement } from '../events';
import { areaOf, isRoute, totalValue } from '../rules/forces';
import { isScored, SUCCESS } from '../rules/values';
import type { Area, Input, Outcome, Setup } from '../types';
import { conditionText } from './tell';
import { areaName, assetName, cite, squadTitle } from './words';

/** One public briefing for each engagement that is still to be fought. */
export function papers({ setup, state, umpire }: Input, outcome: Outcome): Paper[] {
  return ofType(outcome.events, 'engagement').flatMap((engagement, index) => {
    const area = areaOf(setup, engagement.area);
    if (umpire.get(area)?.winner || engagement.squads.every(({ condition }) => condition === 'unready')) return [];
    const name = [index + 1, ...(area.id.toLowerCase().match(/[a-z0-9]+/g) ?? [])].join('-').slice(0, 60);
    const title = `${setup.name}, turn ${state.turn}: engagement in ${area.name}`;
    const blocks = [...forces(setup, area, engagement), ...mission(setup, engagement), ...stakes(setup, area)];
    return [{ name, document: { title, blocks } }];
  });
}

function forces(setup: Setup, area: Area, { squads, cells, supply, assets }: Engagement): Block[] {
  const arrival = (from: string | undefined): string =>
    from === undefined ? 'It is in place.' : `It arrives from ${areaName(setup, from)}.`;
  const squadLines = squads.flatMap((squad) => {
    const profile = setup.names.squads.find(squad.id);
    if (!profile) return [];
    const title = squadTitle(profile) + (profile.experience ? `, ${profile.experience}` : '');
    return `${title}: quality ${profile.quality}, morale ${profile.morale}, ${conditionText(setup, squad)}. ${arrival(squad.from)}`;
  });
  const setting = {
    country: 'a fight in the countryside',
    settlement: 'a fight for a settlement',
    'infiltration-route': 'a raid on an infiltration route',
  }[area.kind];
  return [
    paragraph(`This is ${setting}, to be played at the table. Terrain: ${area.terrain}.`),
    heading('Coalition'),
    list(squadLines),
    paragraph(`Supply is ${supply}. Assets: ${listed(assets.map((id) => assetName(setup, id))) || 'none'}.`),
    heading('Insurgents'),
    list(cells.map(({ id, value, from }) => `${id}: value ${value}. ${arrival(from)}`)),
    paragraph(`The umpire builds their force for a total value of ${totalValue(cells)}.`),
  ];
}

const MISSIONS: Record<Engagement['mission'], string> = {
  ambush: 'The insurgents are outnumbered, so play an ambush or IED mission',
  'desperate-defence': 'The coalition is outnumbered, so play a desperate defence',
  open: 'Neither side is outnumbered, so play any mission that suits the ground',
};

function mission({ rules }: Setup, { squads, cells, mission }: Engagement): Block[] {
  const fighters = squads.filter(({ condition }) => condition !== 'unready').length;
  const ratio = `The coalition's value is ${fighters * rules['squad-value']}, at ${rules['squad-value']} a squad, against ${totalValue(cells)}.`;
  return [heading('Mission'), paragraph(`${ratio} ${MISSIONS[mission]}${cite('squad-value', 'outnumbered')}.`)];
}

function stakes({ rules }: Setup, area: Area): Block[] {
  const casualties = rules['serious-wounds-roll'] ? 'KIA, POW and serious wound' : 'KIA and POW';
  const loser =
    rules.loser === 'falls-back'
      ? 'The loser falls back, but not through the winners; after a draw both sides stay'
      : 'Both sides stay, whoever wins';
  const closing = rules['raids-close-routes'] ? ' If they win, the route gives no growth points this turn.' : '';
  const earns = (rate: number, side: string, reward: string): string =>
    rate === 0 ? `The ${side} VP earn nothing` : `Every ${rate} of the ${side} VP this turn earn ${reward}`;
  const items = [
    `Each ${casualties} costs its squad a quality roll for ${SUCCESS}+; one failure leaves it depleted.`,
    `If the coalition wins, each cell loses ${rules['defeat-loss']} of its value${cite('defeat-loss')}.`,
    isRoute(area) ? `The raiders go back afterwards, whatever the result.${closing}` : `${loser}${cite('loser')}.`,
    `${earns(rules['vp-per-coin'], "coalition's", '1 COIN')}${cite('vp-per-coin')}.`,
    `${earns(rules['vp-per-growth'], "insurgents'", '1 growth point')}${cite('vp-per-growth')}.`,
  ];
  const scores = isScored(rules) ? " each side's VP," : '';
  const report = `Tell the umpire who won,${scores} each squad's casualties and any assets bought at the table.`;
  return [heading('At stake'), list(items), heading('Afterwards'), paragraph(report)];
}
