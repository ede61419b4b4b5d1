// npm runs this after an install and before a pack. It is plain JavaScript, since the tools may not be here yet.
const { execSync } = require('node:child_process');
const { existsSync } = require('node:fs');

// Under `npm install --global` from git, npm installs none of the tools that the build needs.
if (!existsSync('node_modules/tsx')) {
  execSync('npm ci --global=false --location=project --prefix=. --include=dev --ignore-scripts --no-audit --no-fund', {
    stdio: 'inherit',
  });
}
execSync('npm run build && npm run declarations', { stdio: 'inherit' });
