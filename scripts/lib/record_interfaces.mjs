// Usage: node record_interfaces.mjs CHROMIUM FIREFOX
//
// Writes sim/script/browser/interfaces.inc: the globals of each real browser, and the members of its interfaces.

import { readFileSync, writeFileSync } from 'node:fs';

import { runOnRealHost } from './real_hosts.mjs';

const folder = new URL('../../sim/script/', import.meta.url);
const { languageGlobals } = JSON.parse(readFileSync(new URL('js/host_builtins.json', folder), 'utf8'));
const lister = readFileSync(new URL('list_interfaces.js', import.meta.url), 'utf8');
const script = `${lister}\nconsole.log(JSON.stringify(listInterfaces(${JSON.stringify(languageGlobals.split(' '))})))`;

/** @type {Record<string, string[]>[]} */
const records = [];
for (const command of process.argv.slice(2)) records.push(JSON.parse((await runOnRealHost(command, script))[0]));

/** @param {string[]} words */
const textOf = (words) => JSON.stringify([...new Set(words)].sort().map((word) => ` ${word}`).join(''));

const rows = [...new Set(records.flatMap(Object.keys))].sort().flatMap((owner) => {
  const lists = records.map((record) => record[owner] ?? []);
  const shared = lists[0].filter((word) => lists[1].includes(word));
  const texts = [shared, ...lists.map((words) => words.filter((word) => !shared.includes(word)))].map(textOf);
  return lists.flat().length === 0 ? [] : [`{"${owner}", ${texts.join(', ')}},\n`];
});
const heading = '// From scripts/lib/record_interfaces.mjs: the words of both browsers, of Chromium, and of Firefox.\n';
writeFileSync(new URL('browser/interfaces.inc', folder), heading + rows.join(''));
