import type { Editing } from '../../core/editing';
import type { Konrad } from './types';

export const editing: Editing<Konrad> = {
  spaces: 'sectors',
  noun: 'sector',
  kinds: [{ noun: 'sector', starts: { owner: 'soviet' } }],
  links: [{ key: 'adjacent', label: 'Adjacent' }],
  overruledBy: { owner: 'owners' },
  state: { forces: [['dsus']], bySpace: ['owners'] },
  showsIds: true,
  abbreviations: ['FP'],
};
