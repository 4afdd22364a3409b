#!/usr/bin/env node
// `npx tickwise`: hands over to the compiled program.
'use strict';

const { spawn } = require('node:child_process');
const { constants } = require('node:os');
const { cannotStart, programEnvironment, programPath } = require('./program.cjs');

const child = spawn(programPath, process.argv.slice(2), { stdio: 'inherit', env: programEnvironment() });

// A terminal sends Ctrl-C to the program too, which then prints what it has. A second signal would end it at once.
process.on('SIGINT', () => process.stdin.isTTY || process.stderr.isTTY || child.kill('SIGINT'));
process.on('SIGTERM', () => child.kill('SIGTERM'));

child.on('error', (error) => {
  console.error(`tickwise: ${cannotStart(error).message}`);
  process.exit(2);
});
child.on('exit', (status, signal) => {
  process.exitCode = signal ? 128 + constants.signals[signal] : Number(status);
});
