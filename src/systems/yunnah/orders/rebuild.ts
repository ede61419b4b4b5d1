import { declareOrder } from '../../../core/orders/form';
import type { Obstacle, Site } from '../events';
import { INITIATIVE } from '../rules/values';
import type { Week } from '../rules/week';
import type { OrderOf, Scene } from '../types';
import { SITE } from './terms';

export const rebuild = declareOrder<Scene, OrderOf<'rebuild'>>({
  kind: 'rebuild',
  at: 'rebuild',
  shapes: [{ sentence: 'REBUILD {targets}', slots: { targets: { many: SITE, prompt: 'Which targets?' } } }],
  price: () => `in a week without combat; each target gives the Rebels ${INITIATIVE.losingFace} initiative`,
});

function whyNoRebuild(week: Week, site: Site): Obstacle | undefined {
  const { damage, rebuilding } = week.state.sites[site];
  const hasOverrun = week.struck.length > 0 && week.rules['undefended-is-combat'];
  if (week.fought.length > 0 || week.operation || hasOverrun) return { reason: 'combat' };
  if (damage === 0) return { reason: 'intact' };
  return rebuilding > 0 ? { reason: 'rebuilding' } : undefined;
}

/** Losing Face. Returns the targets on which work starts. */
export function loseFace(week: Week, wanted: readonly Site[] = []): Site[] {
  const delay = week.rules['rebuild-delay'];
  return wanted.filter((target) => {
    const obstacle = whyNoRebuild(week, target);
    if (obstacle) {
      week.skip('garrison', 'rebuild', obstacle, target);
      return false;
    }
    week.state.sites[target].rebuilding = 1 + delay;
    week.tell({ type: 'rebuilding', target, delay });
    week.shift(INITIATIVE.losingFace, { cause: 'losing-face', target });
    return true;
  });
}
