// Runs the `run` steps of the workflow that `tickwise init` wrote in this folder, as GitHub would for one shard.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const workflow = readFileSync('.github/workflows/tickwise.yml', 'utf8').replaceAll(/\$\{\{.*?\}\}/g, '1');
const env = { ...process.env, GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: process.cwd() };
for (const [, command, cwd = '.'] of workflow.matchAll(/- run: \|\n +(.*)\n(?: +working-directory: '(.*)')?/g)) {
  execFileSync('bash', ['-e', '-c', command], { cwd, env, stdio: 'inherit' });
}
