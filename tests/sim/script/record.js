// node record.js RUNS NODE[,NODE...] PROGRAM...
// Runs each program on each Node, and writes NAME.observed.json beside it. A program may say "// needs: node >= 22".
'use strict';

const { spawnSync } = require('child_process');
const fs = require('fs');
const path = require('path');

const [runs, nodes, ...programs] = process.argv.slice(2);
const run = (node, ...words) => spawnSync(node, words, { encoding: 'utf8', timeout: 20000 });
const versions = nodes.split(',').map((node) => [node, run(node, '--version').stdout.trim().slice(1)]);

function outcomesOf(node, program) {
  const counts = new Map();
  for (let left = Number(runs); left > 0; left -= 1) {
    const { stdout, status } = run(node, program);
    const order = `"stdout":${JSON.stringify(stdout.split('\n').slice(0, -1))},"exit":${status}`;
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  return [...counts].sort((left, right) => right[1] - left[1]).map(([order, count]) => `  {${order},"count":${count}}`);
}

for (const program of programs) {
  const needs = /needs: node >= (\d+)/.exec(fs.readFileSync(program, 'utf8'))?.[1] ?? (program.endsWith('.mjs') ? 12 : 0);
  const records = versions
    .filter(([, version]) => parseInt(version, 10) >= Number(needs))
    .map(([node, version]) => {
      const outcomes = outcomesOf(node, program).join(',\n');
      return ` "node@${parseInt(version, 10)}":{"version":"${version}","runs":${runs},"outcomes":[\n${outcomes}\n ]}`;
    });
  const text = `{"program":"${path.basename(program)}","observed":{\n${records.join(',\n')}\n}}\n`;
  fs.writeFileSync(program.replace(/\.\w+$/, '.observed.json'), text);
}
