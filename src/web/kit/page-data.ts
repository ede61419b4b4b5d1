import { fromBase64 } from '@exodus/bytes/base64.js';
import { inflateSync } from 'fflate';
import { unpack } from '../../report/page/pack';

/** What `pageFile` was given as `data`. */
export function pageData<Data>(): Data {
  const bytes = inflateSync(fromBase64(document.getElementById('data')?.textContent ?? ''));
  return unpack(new TextDecoder().decode(bytes)) as Data;
}
