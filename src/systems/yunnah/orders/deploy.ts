import { record } from '../../../core/collections';
import { idsOf } from '../../../core/names';
import { declareOrder, findOrder, ofKind } from '../../../core/orders/form';
import { orEvery } from '../../../core/orders/terms';
import type { Secrecy } from '../../../core/secrecy';
import { guardsSeen } from '../rules/deployment';
import { garrisonPicks, isReady, rosterOf } from '../rules/position';
import { ALL, SITES } from '../rules/values';
import type { Week } from '../rules/week';
import type { OrderOf, Orders, Position, Scene, Unit, Yunnah } from '../types';
import { SITE, UNIT } from './terms';

export const deploy = declareOrder<Scene, OrderOf<'deploy'>>({
  kind: 'deploy',
  at: 'deploy.{target}',
  shapes: [
    {
      sentence: 'DEPLOY {units} to {target}',
      slots: {
        target: { one: SITE, prompt: 'To guard which target?', leads: ['at', 'in', 'on'] },
        units: { many: UNIT, prompt: 'Which units?', leads: ['with'] },
      },
    },
  ],
  price: () => 'an unguarded target falls at once, and units elsewhere come by Elastic Defense',
});

export const sameDeployment = declareOrder<Scene, OrderOf<'same-deployment'>>({
  kind: 'same-deployment',
  at: 'same-deployment',
  shapes: [{ sentence: 'SAME DEPLOYMENT as last week', slots: {} }],
  price: () => 'every unit that has no other order keeps its post',
  possible: ({ state }) => state.posts === 'unknown' || state.units.some(({ post }) => post),
});

const REST = orEvery(UNIT, ALL, 'the rest', /^(?:rest|(?:all )?others|every(?:one|thing) else)$/);

export const reserve = declareOrder<Scene, OrderOf<'reserve'>>({
  kind: 'reserve',
  at: 'reserve',
  shapes: [{ sentence: 'RESERVE {units}', slots: { units: { many: REST, prompt: 'Which units guard no target?' } } }],
  price: () => 'these units guard no target',
});

/** Last week's posts of the units that can take them up. */
export function standingDeployment({ state }: Position): OrderOf<'deploy' | 'same-deployment'>[] {
  if (state.posts === 'unknown') return [{ kind: 'same-deployment' }];
  return SITES.flatMap((target) => {
    const units = idsOf(state.units.filter((unit) => unit.post === target && isReady(unit)));
    return units.length > 0 ? { kind: 'deploy', target, units } : [];
  });
}

/** In a week that no strike can come in, the posts stand unless they are changed. */
function leavesPosts(position: Position, orders: Orders): boolean {
  return (
    garrisonPicks(position) && ofKind(orders, 'deploy').length === 0 && !findOrder(orders, 'reserve')?.units.length
  );
}

/** Whether a unit that the orders do not name keeps last week's post. */
export function keepsPosts(position: Position, orders: Orders): boolean {
  const isSame = findOrder(orders, 'same-deployment') && !findOrder(orders, 'reserve')?.units.includes(ALL);
  return isSame || leavesPosts(position, orders);
}

/** The rulebook has the Rebels pay, or risk a scout, to learn a target's guards. */
export const secretPosts: Secrecy<Yunnah> = {
  side: 'garrison',
  what: "the Garrison's guard posts",
  extract: (state) => record(rosterOf(state, 'garrison').flatMap(({ id, post }) => (post ? [[id, post]] : []))),
  restore(state, values) {
    const posts = new Map(Object.entries(values));
    const postOf = ({ id, side }: Unit): Unit['post'] =>
      SITES.find((site) => side === 'garrison' && site === posts.get(id));
    return { ...state, posts: 'secret', units: state.units.map((unit) => ({ ...unit, post: postOf(unit) })) };
  },
  isNeeded: (input) => keepsPosts(input, input.orders.garrison),
};

export function postGuards(week: Week, orders: Orders): void {
  const postings = ofKind(orders, 'deploy');
  const relieved = findOrder(orders, 'reserve')?.units ?? [];
  if (leavesPosts(week, orders)) return;
  const keeps = keepsPosts(week, orders);
  for (const unit of week.fit('garrison')) if (!keeps || relieved.includes(unit.id)) unit.post = undefined;
  for (const { target, units } of postings) {
    for (const id of units) {
      const obstacle = week.whyUnfit('garrison', id);
      if (obstacle) week.skip('garrison', 'deploy', obstacle, id);
      else (week.unit(id) as Unit).post = target;
    }
  }
  const guards = SITES.map((site) => guardsSeen(week, site)).filter(({ units }) => units.length > 0);
  week.tell({ type: 'deployed', guards, reserve: idsOf(week.fit('garrison').filter(({ post }) => !post)) });
}
