// Usage: node record_builtins.mjs COMMAND...
//
// Writes sim/script/js/host_builtins.json: which built-ins each real host has. Each COMMAND is the path of a `node`, of
// Chromium or of Firefox, and every modelled host must be among them.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';

import { runOnRealHost } from './real_hosts.mjs';

const folder = new URL('../../sim/script/', import.meta.url);
const lister = readFileSync(new URL('tools/list_builtins.js', folder), 'utf8');
/** @type {(command: string, expression: string) => Promise<any>} */
const print = async (command, expression) =>
  JSON.parse((await runOnRealHost(command, `console.log(JSON.stringify(${expression}))`))[0]);

const hosts = process.argv.slice(2).map((command) => {
  const [version = ''] = /\d+\.[\d.]+/.exec(execFileSync(command, ['--version'], { stdio: 'pipe' }).toString()) ?? [];
  const isNode = basename(command) === 'node';
  const browser = basename(command).startsWith('firefox') ? 'firefox' : 'chromium';
  return { command, version, isNode, name: isNode ? `node@${parseInt(version, 10)}` : browser };
});

// The language's globals are those of a new context of V8, and one of SpiderMonkey's own.
const language = new Set(['InternalError']);
for (const { command } of hosts.filter((host) => host.isNode)) {
  const names = await print(command, "require('vm').runInNewContext('Object.getOwnPropertyNames(this)')");
  for (const name of names) language.add(name);
}
const languageGlobals = [...language].sort();

/** @type {Record<string, Record<string, string[]>>} For each owner, the hosts that have each member. */
const owners = {};
/** @type {Record<string, string[]>[]} The same for the globals that are accessors, and for those with no setter. */
const [accessors, readOnly] = [{}, {}];
const listAccessors = `Object.entries(Object.getOwnPropertyDescriptors(Function('return this')()))
  .filter(([key, { get }]) => get && !key.startsWith('on')).map(([key, { set }]) => [key, !set])`;
for (const { command, isNode, name } of hosts) {
  for (const [key, isReadOnly] of await print(command, listAccessors)) {
    for (const list of isReadOnly ? [accessors, readOnly] : [accessors]) (list[key] ??= []).push(name);
  }
  const call = `eval(${JSON.stringify(lister)})(${JSON.stringify(languageGlobals)}, ${isNode})`;
  const members = await print(command, call);
  for (const [owner, keys] of Object.entries(members)) {
    for (const key of keys) ((owners[owner] ??= Object.create(null))[key] ??= []).push(name);
  }
}

/** @param {Record<string, string[]>} members */
function groupedByHosts(members) {
  /** @type {Record<string, string>} */
  const groups = {};
  for (const key of Object.keys(members).sort()) {
    const group = members[key].length === hosts.length ? 'all' : members[key].join(' ');
    groups[group] = group in groups ? `${groups[group]} ${key}` : key;
  }
  return groups;
}

const table = {
  hosts: Object.fromEntries(hosts.map(({ name, version }) => [name, version])),
  languageGlobals: languageGlobals.join(' '),
  members: Object.fromEntries(Object.keys(owners).sort().map((owner) => [owner, groupedByHosts(owners[owner])])),
  accessors: groupedByHosts(accessors),
  readOnly: groupedByHosts(readOnly),
};
writeFileSync(new URL('js/host_builtins.json', folder), `${JSON.stringify(table, null, 1)}\n`);
