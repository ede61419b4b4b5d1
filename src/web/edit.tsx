// The script of the page that `coin edit` writes.
import type { SetUpData } from '../report/page/set-up';
import { App } from './edit/app';
import { open } from './edit/session';
import { required } from './kit/hooks';
import { startPage } from './kit/start';

startPage<SetUpData>(async (data, system) => (
  <App opened={await open(data, system, required(await system.editing?.()))} />
));
