import { runCommand } from './program';
import { endQuietlyOnClosedPipe } from './terminal';

// The systems' chunks take these from this one.
export * from '../core/problems';

export async function main(args: readonly string[]): Promise<void> {
  endQuietlyOnClosedPipe();
  if (args.length === 0 && process.stdin.isTTY && process.stdout.isTTY) await (await import('./guided')).guide();
  else process.exitCode = await runCommand(args);
}
