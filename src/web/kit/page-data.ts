import { unpack } from '../../report/page/pack';

/** What `pageFile` was given as `data`. */
export function pageData<Data>(): Data {
  return unpack(document.getElementById('data')?.textContent ?? '') as Data;
}
