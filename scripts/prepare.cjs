// npm runs this after an install and before a pack. It is plain JavaScript, since the tools may not be here yet.
const { execSync } = require('node:child_process');
const { existsSync } = require('node:fs');

const { npm_config_cache: cache, npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;

// npm would link the command to its temporary clone, delete the clone, and report success.
if (isGlobal === 'true' && copies !== 'true' && cache && process.cwd().startsWith(cache)) {
  console.error('To install coin globally from git, add --install-links to your npm command.');
  process.exit(1);
}

// Under `npm install --global` from git, npm installs none of the tools that the build needs.
if (!existsSync('node_modules/tsx')) {
  execSync('npm ci --global=false --location=project --prefix=. --include=dev --ignore-scripts --no-audit --no-fund', {
    stdio: 'inherit',
  });
}
execSync('npm run build && npm run declarations', { stdio: 'inherit' });
