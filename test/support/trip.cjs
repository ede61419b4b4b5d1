// Loaded before the executable. Trips its Nth change to the disk: with a full disk, or with a real kill.
const fs = require('node:fs');

let left = Number(process.env.TRIP_AT);
// What coin saves as it exits is no part of a campaign.
process.on('exit', () => {
  left = Number.POSITIVE_INFINITY;
});
for (const name of ['writeFileSync', 'renameSync', 'mkdirSync', 'unlinkSync', 'rmdirSync']) {
  const real = fs[name];
  fs[name] = (path, ...rest) => {
    if (--left !== 0) return real(path, ...rest);
    if (name === 'writeFileSync') real(path, rest[0].slice(0, rest[0].length / 2), rest[1]);
    process.stderr.write('tripped\n');
    if (process.env.TRIP === 'kill') process.kill(process.pid, 'SIGKILL');
    throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC', syscall: name, path });
  };
}
