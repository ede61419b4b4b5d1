// npm run bench [-- [--all] [PATTERN]]: times commands as whole processes, and exits with 1 if a limit is missed.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { type Measurement, measure, NODE, scratch } from './measure.mts';
import { LIMITED, type Limit, OTHERS, type Row } from './rows.mts';

function judge(limit: Limit, { ms, startMs, stdout }: Measurement): { text: string; isMet: boolean } {
  if ('ratio' in limit) return { text: `at most ${limit.ratio} ×`, isMet: ms / startMs <= limit.ratio };
  const [least, periodMs, period] =
    'turnsPerStart' in limit
      ? [limit.turnsPerStart, startMs, 'for each start']
      : [limit.turnsPerSecond, 1000, 'a second'];
  const turns = (JSON.parse(stdout).turns * periodMs) / ms;
  return { text: `${Math.floor(turns)} turns ${period}; at least ${least}`, isMet: turns >= least };
}

function cellsOf({ folder, args, limit, runs }: Row): string[] {
  const got = measure(folder, args(), runs);
  const { text, isMet } = limit ? judge(limit, got) : { text: '', isMet: true };
  if (!isMet) process.exitCode = 1;
  const ratio = `${(got.ms / got.startMs).toFixed(1)} × ${got.startMs.toFixed(1)} ms`;
  return [`${Math.round(got.ms)} ms`, ratio, `${Math.round(got.megabytes)} MB`, isMet ? text : `**missed:** ${text}`];
}

process.on('exit', () => rmSync(scratch, { recursive: true }));
const { values, positionals } = parseArgs({ options: { all: { type: 'boolean' } }, allowPositionals: true });
const pattern = new RegExp(positionals.join('|'), 'i');
const rows = [...LIMITED, ...(values.all ? OTHERS : [])].filter(({ name }) => pattern.test(name));
if (rows.length === 0) {
  console.error(`No row matches ${pattern}. Rows that have no limit need --all.`);
  process.exit(2);
}

console.log(`Node ${execFileSync(NODE, ['--version']).toString().trim()} on ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Work | Time | Against `node -e 0` | Memory | Limit |\n|---|---|---|---|---|');
for (const row of rows) {
  try {
    console.log(`| ${row.name} | ${cellsOf(row).join(' | ')} |`);
  } catch (error) {
    console.log(`| ${row.name} | **failed** | | | |`);
    console.error(String(error));
    process.exitCode = 1;
  }
}
