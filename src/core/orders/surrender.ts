import { declareOrder, type SceneBase } from './form';

export interface Surrender {
  kind: 'surrender';
}

export const surrender = declareOrder<SceneBase, Surrender>({
  kind: 'surrender',
  at: 'surrender',
  shapes: [{ sentence: 'SURRENDER', slots: {} }],
  verbs: ['concede', 'resign'],
  price: () => 'ends the campaign',
  endsCampaign: true,
});
