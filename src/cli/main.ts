import { runCommand } from './program';
import { endQuietlyOnClosedPipe } from './terminal';

// The systems' chunks take these from this one.
export * from '../core/problems';

export async function main(args: readonly string[]): Promise<void> {
  endQuietlyOnClosedPipe();
  process.exitCode = await runCommand(args);
}
