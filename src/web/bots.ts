import type { Order } from '../core/orders/form';
import { botOrders } from '../engine/trial';
import type { PageData, TurnStart } from '../report/page/data';
import { useLoaded } from './kit/hooks';
import { loadSystem } from './kit/start';
import { turnsOf, usePublished } from './published';

export interface BotTask {
  start: TurnStart;
  side: string;
  bot: string;
  seed: string;
}

type Posted = BotTask & Pick<PageData, 'system' | 'campaign'>;

/** The page's own script is also its worker's, so the engine is in the file once. */
const SCRIPT = globalThis.document?.currentScript?.textContent ?? '';

let worker: Worker | undefined;

function ask(task: Posted): Promise<Order[]> {
  worker ??= new Worker(URL.createObjectURL(new Blob([SCRIPT], { type: 'text/javascript' })));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(task, [port2]);
  return new Promise((resolve, reject) => {
    worker?.addEventListener('error', () => {
      worker = undefined;
      reject(new Error('The bot could not be started.'));
    });
    port1.onmessage = ({ data }: MessageEvent<Order[] | Error>) => (Array.isArray(data) ? resolve(data) : reject(data));
  });
}

/** The bot's orders, once it has them. It thinks in a worker, so that the page never waits for it. */
export function useBot(task: BotTask | undefined): Order[] | undefined {
  const { system, campaign } = usePublished();
  return useLoaded(() => task && ask({ ...task, system, campaign }), [task?.bot, task?.seed]);
}

/** The worker's entry point: it answers each task with a bot's orders. */
export function answerAsBot(): void {
  const think = async ({ system, campaign, start, side, bot, seed }: Posted): Promise<Order[]> =>
    botOrders((await turnsOf(await loadSystem(system), campaign))(start), side, bot, seed);
  addEventListener('message', async ({ data, ports }: MessageEvent<Posted>) => {
    ports[0].postMessage(await think(data).catch((error: Error) => error));
  });
}
