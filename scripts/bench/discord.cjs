// A stand-in for Discord that takes every message at once. It runs in a thread, since the benchmark blocks its own.
const { createServer } = require('node:http');
const { parentPort } = require('node:worker_threads');

const server = createServer((request, response) => {
  const answer = JSON.stringify({ channel_id: request.url?.split('/')[3] });
  request.resume().on('end', () => response.writeHead(200, { 'content-type': 'application/json' }).end(answer));
});
server.listen(0, '127.0.0.1', () => parentPort?.postMessage(server.address()));
