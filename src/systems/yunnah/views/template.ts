import { listed, yamlComment, yamlWord } from '../../../core/words';
import { freePlatoons } from '../logistics';
import { whyNoOperation } from '../operations';
import { grouped } from '../reasons';
import { arrivalOf } from '../reinforcements';
import { INFORMANT_FEE, SITES, TRAINING } from '../rules';
import { whyNoScout } from '../scouting';
import { isDestroyed, isReady, picker, rosterOf } from '../state';
import { openTargets } from '../strikes';
import type { Position, Side, Unit } from '../types';
import { condition, readiness, standings } from './position';
import { rehearsal } from './receipt';
import { modelLine } from './sheets';
import { credits, sideName, unitLabel } from './words';

/** An order that is switched off, under the line that explains it. */
function option(about: string, ...yaml: string[]): string[] {
  return ['', yamlComment(about), ...yaml.map(yamlComment)];
}

function flow(units: readonly Unit[]): string {
  return `[${units.map(({ id }) => yamlWord(id)).join(', ')}]`;
}

export function template(position: Position, side: Side): string {
  const { setup, state } = position;
  const roster = rosterOf(state, side);
  const status = (unit: Unit): string =>
    side === 'garrison' && isReady(unit) ? `Elastic Defense turn ${arrivalOf(position, unit).turn}` : readiness(unit);
  const about = [
    `Orders of the ${sideName(side)} for week ${state.turn}. ${standings(position)}`,
    `You have ${credits(state[side].credits)} and these units:`,
    ...roster.map((unit) => `  ${unitLabel(setup, unit.id)}: ${modelLine(unit.model)}, ${status(unit)}`),
    'Targets:',
    ...SITES.map((site) => `  ${site}: ${condition(position, site)}`),
    'To give an order, remove the "# " before it.',
  ];
  const orders = (side === 'rebels' ? rebelOptions : garrisonOptions)(position, roster.filter(isReady));
  return `${[...about.map(yamlComment), `turn: ${state.turn}`, ...orders].join('\n')}\n`;
}

function shop({ setup }: Position): string[] {
  const models = setup.equipment.filter((model) => model.cost !== undefined);
  if (models.length === 0) return [];
  const prices = models.map(
    ({ id, cost = 0, 'on-world': local }) => `\n  ${id}: ${grouped(cost)}${local ? ', built on Yunnah' : ''}`,
  );
  return option(`For sale:${prices.join('')}`, `buy: [{model: ${yamlWord(models[0].id)}, count: 1}]`);
}

function strikeOptions(position: Position, ready: readonly Unit[]): string[] {
  const targets = openTargets(rehearsal(position));
  const site = targets.find((target) => target !== 'garrison');
  const scouts = ready.filter(({ model }) => !whyNoScout(model));
  const recon =
    site && scouts.length > 0
      ? option(
          `Scout first, with any of ${flow(scouts)}. The scout misses the next battle.`,
          `recon: [{unit: ${yamlWord(scouts[0].id)}, target: ${site}}]`,
        )
      : [];
  return [
    ...recon,
    ...(site ? option(`Ask informants, at ${credits(INFORMANT_FEE)} a target.`, `informant: [${site}]`) : []),
    ...option(
      `Attack ${listed(targets, 'or')}.\nAfter recon or an informant, you are asked to choose again.`,
      'attack:',
      `  target: ${site ?? 'garrison'}`,
      `  units: ${flow(ready)}`,
      '  night: no',
      '  artillery: no  # 1 initiative',
      '  uprising: no  # 1 initiative',
      ...(position.state.dropship && isDestroyed(position, 'starport') ? ['  hot-drop: no'] : []),
      '  go-on: no  # yes to be asked for another target afterwards',
    ),
  ];
}

function rebelOptions(position: Position, ready: readonly Unit[]): string[] {
  const damaged = SITES.find((site) => position.state.sites[site].damage > 0);
  const hunted = [
    ...option('Against Search and Destroy, fight or flee. Without this you are asked.', 'if-hunted: fight'),
    ...option('Spend 1 initiative on artillery against any operation.', 'defensive-artillery: yes'),
  ];
  return [
    ...(picker(position.state) === 'rebels' ? strikeOptions(position, ready) : hunted),
    ...option(
      `In a week without action, train platoons: ${freePlatoons(position)} free, and up to ${position.setup.rules['most-recruits']} extra at ${credits(TRAINING.platoon)}.\nArming one as srm, lrm or mg infantry costs ${grouped(TRAINING.weapons)}.`,
      'train: {extra: 0, srm: 0, lrm: 0, mg: 0}',
    ),
    ...(damaged
      ? option(
          'Attempts to sabotage rebuilding, each for 1 initiative and a platoon, or "none". Without this you are asked.',
          `sabotage: {${damaged}: 1}`,
        )
      : []),
    ...(isDestroyed(position, 'starport')
      ? [...shop(position), ...option('Leave Yunnah, and lose the campaign.', 'leave: yes')]
      : []),
  ];
}

function garrisonOptions(position: Position, ready: readonly Unit[]): string[] {
  const damaged = SITES.filter(
    (site) => position.state.sites[site].damage > 0 && !position.state.sites[site].rebuilding,
  );
  const operations = (['search-and-destroy', 'cull-the-unrest', 'emergency-evacuation'] as const).filter(
    (operation) => !whyNoOperation(position, operation),
  );
  const defence = [
    '',
    yamlComment(
      'The guards of each target. An unguarded target falls at once; units elsewhere come by Elastic Defense.',
    ),
    'deploy:',
    ...SITES.filter((site) => !isDestroyed(position, site)).map((site) => `  ${site}: []`),
    ...option(
      `Pay an informant ${credits(INFORMANT_FEE)} for a chance to hide extra units, in this order.`,
      'informant: yes',
      `hide: ${flow(ready)}`,
    ),
    ...option('Guards that stay in an Artillery Park when another target is attacked.', 'park: []'),
    ...option(
      'If the Garrison itself is attacked: defend or stand-up. Without this you are asked.',
      'if-attacked: defend',
    ),
  ];
  return [
    ...(operations.length > 0
      ? option(`Launch ${listed(operations, 'or')}.`, `operation: ${operations[0]}`, `force: ${flow(ready)}`)
      : defence),
    ...(damaged.length > 0
      ? option(
          'Rebuild if the week has no combat. Each target gives the Rebels 1 initiative.',
          `rebuild: [${damaged.join(', ')}]`,
        )
      : []),
    ...shop(position),
  ];
}
