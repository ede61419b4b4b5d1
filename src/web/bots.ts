import type { System } from '../core/system';
import { botMessage } from '../engine/trial';
import type { TurnStart } from '../report/page/data';
import { registry } from '../systems/registry';
import { type Turns, turnsOf } from './turns';

interface BotTask {
  system: string;
  campaign: string;
  start: TurnStart;
  side: string;
  bot: string;
  seed: string;
}

/** The page's own script is also its worker's, so the engine is in the file once. */
const SCRIPT = globalThis.document?.currentScript?.textContent ?? '';

let worker: Worker | undefined;

/** The bot's orders as a message. It thinks in a worker, so that the page never waits for it. */
export function askBot(task: BotTask): Promise<string> {
  worker ??= new Worker(URL.createObjectURL(new Blob([SCRIPT], { type: 'text/javascript' })));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(task, [port2]);
  return new Promise((resolve, reject) => {
    worker?.addEventListener('error', () => reject(new Error('The bot could not be started.')));
    port1.onmessage = ({ data }: MessageEvent<string | Error>) =>
      typeof data === 'string' ? resolve(data) : reject(data);
  });
}

/** What the script does in the worker. */
export function answerAsBot(): void {
  let turns: Turns | undefined;
  const think = async ({ system, campaign, start, side, bot, seed }: BotTask): Promise<string> => {
    turns ??= await turnsOf((await registry.get(system)?.load()) as System, campaign);
    return botMessage(turns(start), side, bot, seed);
  };
  addEventListener('message', async ({ data, ports }: MessageEvent<BotTask>) => {
    ports[0].postMessage(await think(data).catch((error: Error) => error));
  });
}
