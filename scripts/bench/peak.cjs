// Loaded before the executable: records the peak resident memory of the process, with its threads, in KB.
process.on('exit', () =>
  require('node:fs').writeFileSync(String(process.env.PEAK_FILE), String(process.resourceUsage().maxRSS)),
);
