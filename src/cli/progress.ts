export interface Progress {
  advance(count: number): void;
  stop(): void;
}

/** A bar on standard error, when that is a terminal and there is more than one thing to do. */
export async function progressBar(total: number, noun: string): Promise<Progress> {
  if (!process.stderr.isTTY || total < 2) return { advance: () => undefined, stop: () => undefined };
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${noun}, {eta} s left`,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(total, 0);
  return { advance: (count) => bar.increment(count), stop: () => bar.stop() };
}
