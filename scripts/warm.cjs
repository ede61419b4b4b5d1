// Runs the everyday commands on the shipped campaigns, then saves the bytecode that V8 compiled for them.
const { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { main, chunks, underDefaultFlags } = require('../bin/load.js');

async function warm() {
  const scratch = mkdtempSync(join(tmpdir(), 'coin-'));
  cpSync('campaigns', scratch, { recursive: true });
  for (const name of readdirSync(scratch)) {
    const dir = join(scratch, name);
    await main(['replay', dir]);
    await main(['undo', dir]);
    for (const command of ['status', 'show', 'check', 'resolve']) await main([command, dir]);
    const orders = readdirSync(join(dir, 'turn-01')).filter((file) => file.endsWith('.yaml'));
    for (const file of orders) await main(['check', join(dir, 'turn-01'), '--side', file.replace('.yaml', '')]);
    await main(['odds', '--turn', dir, '--help']);
  }
  rmSync(scratch, { recursive: true });
  for (const { script, cache } of chunks.values())
    writeFileSync(
      cache,
      underDefaultFlags(() => script.createCachedData()),
    );
  // A command that refused was compiled all the same.
  process.exitCode = 0;
}

warm();
