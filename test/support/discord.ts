import { createServer } from 'node:http';

/**
 * A server on the loopback address that answers as Discord's documentation says that webhooks do.
 * `faults` holds what to do to the coming POSTs, one entry each:
 * a status, `drop` (the message is lost), `drop-saved` (it is saved, and the answer lost), a function, or nothing.
 */
export async function startDiscord() {
  const webhooks = new Map();
  const discord = {
    messages: [],
    requests: [],
    faults: [],
    retryAfter: 0.05,
    /** Makes a webhook in a channel, and gives its address. The channel `forum` has the one thread 7. */
    webhook(channel) {
      const id = String(10n ** 17n + BigInt(webhooks.size));
      const path = `/api/webhooks/${id}/s3cret-token_${webhooks.size}`;
      webhooks.set(path, { id, type: 1, name: 'coin', channel_id: channel, guild_id: '1' });
      return `http://127.0.0.1:${(server.address() as { port: number }).port}${path}`;
    },
    move: (address, channel) => Object.assign(webhooks.get(new URL(address).pathname), { channel_id: channel }),
    remove: (address) => webhooks.set(new URL(address).pathname, undefined),
    in: (channel) => discord.messages.filter((message) => message.channel === channel),
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };

  async function messageOf(request) {
    const type = request.headers['content-type'];
    const body = new Response(Buffer.concat(await request.toArray()), { headers: { 'content-type': type } });
    if (!type.startsWith('multipart/form-data')) return { ...((await body.json()) as object), files: [] };
    const form = await body.formData();
    const files = [...form].filter(([key]) => /^files\[\d\]$/.test(key)).map(([, file]) => file as File);
    const read = async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) });
    return { ...JSON.parse(String(form.get('payload_json'))), files: await Promise.all(files.map(read)) };
  }

  const server = createServer(async (request, response) => {
    const answer = (status, body, headers = {}) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    const url = new URL(request.url, 'http://127.0.0.1');
    discord.requests.push(`${request.method} ${url.pathname}`);
    const message = request.method === 'POST' ? await messageOf(request) : undefined;
    if (!/^DiscordBot \(\S+, \S+\)/.test(request.headers['user-agent'] ?? '')) return answer(403, { code: 40333 });
    const webhook = webhooks.get(url.pathname);
    if (!webhook) return answer(404, { message: 'Unknown Webhook', code: 10015 });
    if (!message) return answer(200, webhook);

    const { content = '', files } = message;
    if (!content && files.length === 0) return answer(400, { message: 'Cannot send an empty message', code: 50006 });
    if (content.length > 2000 || files.length > 10) return answer(400, { message: 'Invalid Form Body', code: 50035 });
    if (files.some(({ bytes }) => bytes.length > 10 * 2 ** 20)) return answer(413, { code: 40005 });
    const thread = url.searchParams.get('thread_id');
    if (thread && thread !== '7') return answer(400, { message: 'Unknown Channel', code: 10003 });
    if (!thread && webhook.channel_id === 'forum') return answer(400, { code: 220001 });
    const fault = discord.faults.shift();
    if (fault === 429) {
      const limit = { message: 'You are being rate limited.', retry_after: discord.retryAfter, global: false };
      return answer(429, limit);
    }
    if (typeof fault === 'number') return answer(fault, { message: `${fault}`, code: 0 });
    if (fault !== 'drop') discord.messages.push({ ...message, channel: webhook.channel_id, thread });
    if (typeof fault === 'function') return fault();
    if (fault) return request.socket.destroy();
    if (url.searchParams.get('wait') !== 'true') return response.writeHead(204).end();
    return answer(200, { id: String(discord.messages.length), channel_id: webhook.channel_id, content });
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return discord;
}
