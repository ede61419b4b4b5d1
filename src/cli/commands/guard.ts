import type { Command } from 'commander';
import { checkCommit } from '../../campaign/history/pre-commit';

export function define(command: Command): void {
  command
    .description("check what git has staged for secrets and half-written turns; git's pre-commit hook runs it")
    .action(checkCommit);
}
