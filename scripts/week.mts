// Plays a whole week with any `coin`, and prints a checksum of every file that it leaves, to compare between platforms.
// Usage: node --import tsx scripts/week.mts FOLDER COMMAND [ARGUMENT...]
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';

const [folder, program, ...leading] = process.argv.slice(2);
if (!program) throw new Error('Give a new folder, and then the command that starts coin.');
const top = resolve(folder);
const campaign = join(top, 'campaign');
const log = join(top, 'output.txt');

function coin(expected: number, args: readonly string[], cwd = campaign): void {
  // Output goes to a file, since Wine's services would hold a pipe open.
  const output = openSync(log, 'w');
  const { status, error } = spawnSync(program, [...leading, ...args], { cwd, stdio: ['ignore', output, output] });
  closeSync(output);
  if (status === expected) return;
  throw new Error(`coin ${args.join(' ')} ended with ${error ?? status}:\n${readFileSync(log, 'utf8')}`);
}

mkdirSync(top, { recursive: true });
coin(0, ['new', 'campaign', '--scenario', 'balanced'], top);
// With one secret, the sealed dice are the same everywhere.
writeFileSync(join(campaign, '.secret/dice'), `${'0'.repeat(64)}\n`);
rmSync(join(campaign, 'turn-01/dice.yaml'));
coin(0, ['seal']);
coin(0, ['post']);

// The messages are saved as Notepad saves them, in UTF-8 and in UTF-16.
const red =
  'Hi,\n1. March 1A, 1B and 1C to Mirabad\n2. Sweep Mirabad\n3. Assault Mirabad\n4. Logistics\nActivate all\n';
const orange = 'Rally in Sangar, then tax Sangar.\nGrüße, and sorry that this is late!\n';
writeFileSync(join(top, 'red.txt'), `\ufeff${red.replaceAll('\n', '\r\n')}`);
writeFileSync(join(top, 'orange.txt'), `\ufeff${orange.replaceAll('\n', '\r\n')}`, 'utf16le');
coin(0, ['take', '--side', 'red', '../red.txt']);
coin(2, ['take', '--side', 'orange', '../orange.txt']);
coin(0, ['take', '--side', 'orange', '../orange.txt', '--pass-over']);

coin(0, ['answer', '--set', 'battles.red-3=manual', 'notes+=Grüße, see https://example.org/aar']);
coin(3, ['resolve']);
coin(0, ['post', '--format', 'discord']);
coin(0, ['answer', '--set', 'battles.red-3=late']);
coin(0, ['resolve']);
coin(0, ['handover', '--out', '../backup']);
coin(0, ['handover', '--from', '../backup']);
coin(0, ['undo']);
coin(3, ['resolve']);
coin(0, ['answer', '--set', 'battles.red-3=late']);
coin(0, ['resolve']);
for (const command of ['post', 'publish', 'replay', 'status']) coin(0, [command]);
coin(0, ['simulate', '--games', '200', '--json']);

const lines = readdirSync(campaign, { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => join(entry.parentPath, entry.name))
  .map((path) => {
    const checksum = createHash('sha256').update(readFileSync(path)).digest('hex');
    return `${relative(campaign, path).replaceAll(sep, '/')} ${checksum}`;
  });
console.log(lines.sort().join('\n'));
