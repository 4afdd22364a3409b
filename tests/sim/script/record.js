// node record.js RUNS HOST[,HOST...] PROGRAM...
// Runs each program on each Node, and writes NAME.observed.json beside it. A program may say "// needs: node >= 22".
// A HOST may also be Chromium or Firefox, for a program that needs no Node, prints one order and is over at once.
'use strict';

const { spawnSync } = require('child_process');
const fs = require('fs');
const path = require('path');

const [runs, commands, ...programs] = process.argv.slice(2);
const run = (command, ...words) => spawnSync(command, words, { encoding: 'utf8', timeout: 20000 });
const hosts = commands.split(',').map((command) => {
  const [version] = /\d+\.[\d.]+/.exec(run(command, '--version').stdout);
  const browser = /chromium|firefox/.exec(path.basename(command))?.[0];
  return { command, version, browser, name: browser ?? `node@${parseInt(version, 10)}` };
});

async function orderOf({ command, version, browser }, program) {
  if (browser) {
    const { runOnRealHost } = await import('../../../scripts/lib/real_hosts.mjs');
    return `"stdout":${JSON.stringify(await runOnRealHost(command, fs.readFileSync(program, 'utf8')))}`;
  }
  const quiet = parseInt(version, 10) < 18 ? [] : ['--test-reporter=tap', '--test-reporter-destination=stderr'];
  const { stdout, status } = run(command, ...quiet, program);
  return `"stdout":${JSON.stringify(stdout.split('\n').slice(0, -1))},"exit":${status}`;
}

async function recordOf(host, program) {
  const counts = new Map();
  for (let left = Number(runs); left > 0; left -= 1) {
    const order = await orderOf(host, program);
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const outcomes = [...counts].sort((left, right) => right[1] - left[1]).map(([order, count]) => `  {${order},"count":${count}}`);
  return ` "${host.name}":{"version":"${host.version}","runs":${runs},"outcomes":[\n${outcomes.join(',\n')}\n ]}`;
}

(async () => {
  for (const program of programs) {
    const needs = /needs: node >= (\d+)/.exec(fs.readFileSync(program, 'utf8'))?.[1] ?? (program.endsWith('.mjs') ? 12 : 0);
    const records = [];
    for (const host of hosts) {
      if (host.browser ? needs === 0 : parseInt(host.version, 10) >= Number(needs)) records.push(await recordOf(host, program));
    }
    const text = `{"program":"${path.basename(program)}","observed":{\n${records.join(',\n')}\n}}\n`;
    fs.writeFileSync(program.replace(/\.\w+$/, '.observed.json'), text);
  }
})();
