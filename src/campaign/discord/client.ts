import { setTimeout as sleep } from 'node:timers/promises';
import type { RawFile, REST } from '@discordjs/rest';
import { isRecord } from '../../core/collections';

/** Discord's own addresses, a proxy's, or a test server's on this computer. It may name a thread. */
const ADDRESS =
  /^((?:https:\/\/[\w.-]+|http:\/\/(?:127(?:\.\d+){3}|localhost|\[::1\]))(?::\d+)?(?:\/[\w.-]+)*?\/api(?:\/v\d+)?)(\/webhooks\/\d+\/[\w-]+)\/?(?:\?thread_id=(\d+))?$/i;

export const LARGEST_FILE_MB = 10;
const TIMEOUT_MS = 60_000;
/** How long one request may spend waiting for rate limits. */
const LONGEST_WAIT_MS = 90_000;
/** The pause after a rate limit that gives no time. */
const DEFAULT_WAIT_MS = 1000;
/** Discord's code for a forum channel, which takes messages only in threads. */
const NEEDS_THREAD = 220001;
/** Discord's code for a thread that does not exist. */
const UNKNOWN_CHANNEL = 10003;
/** With `wait=true`, these say that the message was not saved. After a gateway's error it may have been. */
const UNSAVED_STATUSES = [500, 503];
/** Errors that come before anything is written to the connection. */
const UNCONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$|CERT/;

export interface Message {
  content: string;
  files?: RawFile[];
}

/** The library's errors hold the address, which is secret, so they never leave this file. */
export class DiscordFailure extends Error {
  constructor(
    /** `gone`: the webhook must not be used again. `unknown`: the request may have been carried out. */
    readonly kind: 'refused' | 'gone' | 'unknown',
    message: string,
  ) {
    super(message);
  }
}

export function isWebhookAddress(text: string): boolean {
  return ADDRESS.test(text) && URL.canParse(text);
}

function failureOf(error: unknown): DiscordFailure {
  const { status, code } = error as { status?: number; code?: unknown };
  if (status === undefined) {
    return UNCONNECTED.test(String(code))
      ? new DiscordFailure('refused', `Discord cannot be reached (${code}). Check the connection.`)
      : new DiscordFailure('unknown', 'The connection broke before Discord answered.');
  }
  if (code === UNKNOWN_CHANNEL) return new DiscordFailure('gone', 'Discord has no such thread.');
  if (status === 401 || status === 404) return new DiscordFailure('gone', 'Discord has no such webhook.');
  if (code === NEEDS_THREAD) {
    const howToFix = "Start a post there, and add ?thread_id= and that post's ID to the end of the URL.";
    return new DiscordFailure('refused', `This is a forum channel. ${howToFix}`);
  }
  if (status < 500) return new DiscordFailure('refused', `Discord refused it (error ${status}).`);
  return new DiscordFailure(
    UNSAVED_STATUSES.includes(status) ? 'refused' : 'unknown',
    `Discord failed (error ${status}).`,
  );
}

/** One webhook. It repeats a request only after a rate limit, so that no message can arrive twice. */
export class WebhookClient {
  /** The body of a rate limit's answer, until it has been waited out. */
  private limit?: Promise<unknown>;

  private constructor(
    private readonly library: typeof import('@discordjs/rest'),
    private readonly rest: REST,
    private readonly route: `/${string}`,
    private readonly thread?: string,
  ) {
    // The library reads a rate limit's headers only.
    rest.on(library.RESTEvents.Response, (_, answer) => {
      if (answer.status === 429) this.limit = answer.json().catch(() => undefined);
    });
  }

  static async open(address: string): Promise<WebhookClient> {
    const library = await import('@discordjs/rest');
    const [, api, route, thread] = ADDRESS.exec(address) ?? [];
    const rest = new library.REST({ api, retries: 0, timeout: TIMEOUT_MS, rejectOnRateLimit: () => true });
    return new WebhookClient(library, rest, route as `/${string}`, thread);
  }

  /** The id of the channel that the webhook posts in. Of a thread, it is the channel above. */
  async channel(): Promise<string> {
    const webhook = await this.patiently(() => this.rest.get(this.route, { auth: false, versioned: false }));
    if (isRecord(webhook) && /^\w+$/.test(String(webhook.channel_id ?? ''))) return String(webhook.channel_id);
    throw new DiscordFailure('refused', 'This is not the webhook of a Discord channel.');
  }

  /** `onFlight` is told when the message may be on its way, and when a rate limit has turned it back. */
  async post({ content, files }: Message, onFlight?: (isInFlight: boolean) => void): Promise<void> {
    const request = (): Promise<Awaited<ReturnType<REST['queueRequest']>>> =>
      this.rest.queueRequest({
        method: this.library.RequestMethod.Post,
        fullRoute: this.route,
        auth: false,
        versioned: false,
        query: new URLSearchParams({ wait: 'true', ...(this.thread && { thread_id: this.thread }) }),
        body: { content, allowed_mentions: { parse: [] } },
        files,
      });
    const answer = await this.patiently(request, onFlight);
    // The status says whether the message is saved. Reading the rest only frees the connection.
    await answer.arrayBuffer().catch(() => undefined);
    if (!answer.ok) throw failureOf(answer);
  }

  private async patiently<Answer>(
    request: () => Promise<Answer>,
    onFlight?: (isInFlight: boolean) => void,
  ): Promise<Answer> {
    for (let waited = 0; ; ) {
      onFlight?.(true);
      try {
        return await request();
      } catch (error) {
        if (!(error instanceof this.library.RateLimitError)) throw failureOf(error);
        onFlight?.(false);
        const limit = await this.limit;
        this.limit = undefined;
        const asked = (isRecord(limit) && Number(limit.retry_after)) || 0;
        const wait = Math.max(error.retryAfter, asked * 1000, 0) || DEFAULT_WAIT_MS;
        waited += wait;
        if (waited > LONGEST_WAIT_MS) {
          throw new DiscordFailure('refused', `Discord asks for a pause of ${Math.ceil(wait / 1000)} seconds.`);
        }
        await sleep(wait);
      }
    }
  }
}
