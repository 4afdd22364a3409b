// Usage: node --expose-internals extract_node.js FOLDER
//
// Writes what the build takes from a real Node: its library as sources.json, the shapes of its native parts as
// facts.json, and its licence. Nothing in them depends on the machine. This file must run on Node 10.
'use strict';

const fs = require('fs');
const path = require('path');
const { internalBinding } = require('internal/test/binding');

const [folder] = process.argv.slice(2);
const major = parseInt(process.versions.node, 10);

/** These are only for other ways to start Node, and for its own tools. */
const unused = /^(config$|v8\/|node-inspect\/|internal\/(main|debugger|deps\/(amaro|v8|node-inspect|cjs-module-lexer))\/)/;
const natives = process.binding('natives');
const sources = {};
for (const id of Object.keys(natives).sort()) {
  if (typeof natives[id] === 'string' && !unused.test(id)) sources[id] = natives[id];
}

const isNative = (value) => typeof value === 'function' && /\[native code\]/.test(Function.prototype.toString.call(value));
const ownValue = (owner, key) => Object.getOwnPropertyDescriptor(owner, key).value;

/** The native methods that an instance has. Those that the library adds to a prototype are added again as it loads. */
function methodsOf(prototype) {
  if (!prototype || prototype === Object.prototype) return [];
  const own = Object.getOwnPropertyNames(prototype).filter((key) => key !== 'constructor' && isNative(ownValue(prototype, key)));
  return [...new Set([...own, ...methodsOf(Object.getPrototypeOf(prototype))])];
}

/** An expression that makes a value of the same shape, with the makers of js/node/library/bindings.js. */
function shapeOf(value, name) {
  if (typeof value === 'symbol') return `${/private|^node:/.test(name) ? 'privateSymbol' : 'Symbol'}(${JSON.stringify(String(value).slice(7, -1))})`;
  if (typeof value === 'function') {
    const constants = Object.keys(value).filter((key) => typeof value[key] === 'number');
    const methods = methodsOf(value.prototype).join(' ');
    const members = constants.length > 0 || methods ? `, '${methods}', ${membersOf(value, constants, name)}` : '';
    return `native('${name}'${members})`;
  }
  if (ArrayBuffer.isView(value)) return `new ${value.constructor.name}(${value.length})`;
  if (Array.isArray(value)) return `[${value.map((item) => shapeOf(item, name))}]`;
  if (typeof value === 'object' && value !== null) return membersOf(value, Object.getOwnPropertyNames(value), name);
  return typeof value === 'string' ? JSON.stringify(value) : String(value) + (typeof value === 'bigint' ? 'n' : '');
}

function membersOf(owner, keys, name) {
  const members = keys.map((key) => `${JSON.stringify(key)}: ${shapeOf(ownValue(owner, key), `${name}.${key}`)}`);
  return `{ ${[...(Object.getPrototypeOf(owner) === null ? ['__proto__: null'] : []), ...members].join(', ')} }`;
}

function bindingNamed(name) {
  for (const find of [internalBinding, process.binding]) {
    try {
      return find(name);
    } catch (error) {
      // Node 10 has each binding in one of the two, and some exist only in other builds.
    }
  }
  return undefined;
}

/** The first three hold the library itself, and the last this process's arguments. */
const unshaped = ['builtins', 'natives', 'native_module', 'code_cache', 'options'];
const bindings = {};
const mentions = Object.values(sources).join('').match(/(?:internalBinding|process\.binding)\('\w+'\)/g);
for (const name of [...new Set(mentions.map((call) => call.split("'")[1]))].sort()) {
  const binding = unshaped.includes(name) ? undefined : bindingNamed(name);
  if (binding) bindings[name] = shapeOf(binding, name);
}

function optionDefaults() {
  const { getOptionValue } = require('internal/options');
  const defaults = {};
  const reads = Object.values(sources).join('').match(/getOptionValue\('[^']+'\)/g);
  for (const name of [...new Set(reads.map((call) => call.split("'")[1]))].sort()) defaults[name] = getOptionValue(name);
  return Object.assign(defaults, { '--expose-internals': false, '--warnings': true, '--no-warnings': false });
}

function membersOfProcess() {
  const members = {};
  for (const key of Object.getOwnPropertyNames(process)) {
    const { value, get } = Object.getOwnPropertyDescriptor(process, key);
    members[key] = get ? 'object' : typeof value;
  }
  return members;
}

/** Only the option that this file runs with shows these. */
const hidden = major > 10 ? /^internal\// : /^(internal\/|worker_threads$)/;

const uv = bindingNamed('uv');
const crypto = bindingNamed('crypto');
const facts = {
  node: {
    versions: process.versions,
    release: process.release,
    publicModules: require('module').builtinModules.filter((id) => id in sources && !hidden.test(id)),
  },
  process: {
    members: membersOfProcess(),
    features: Object.assign({}, process.features, major > 10 && { cached_builtins: true }),
  },
  flags: [...process.allowedNodeEnvironmentFlags],
  options: optionDefaults(),
  crypto: {
    ciphers: crypto.getCiphers(),
    curves: crypto.getCurves(),
    hashes: crypto.getHashes(),
    pqcKeyTypes: crypto.getPqcKeyTypes && crypto.getPqcKeyTypes(),
  },
  errors: [...(uv.errmap || uv.getErrorMap())],
};

/** An official archive has it beside `bin`, and conda in the package that it unpacked. */
function findLicence() {
  const prefix = path.dirname(path.dirname(fs.realpathSync(process.execPath)));
  const records = path.join(prefix, 'conda-meta');
  const packages = (fs.existsSync(records) ? fs.readdirSync(records) : [])
    .filter((name) => name.startsWith('nodejs-'))
    .map((name) => JSON.parse(fs.readFileSync(path.join(records, name), 'utf8')).extracted_package_dir);
  const inPackages = packages.map((unpacked) => [`${unpacked}/info/licenses/LICENSE`, `${unpacked}/info/LICENSE.txt`]);
  return [`${prefix}/LICENSE`, `${prefix}/share/doc/nodejs/copyright`].concat(...inPackages).find(fs.existsSync);
}

fs.writeFileSync(path.join(folder, 'sources.json'), JSON.stringify(sources));
fs.writeFileSync(path.join(folder, 'facts.json'), JSON.stringify({ major, facts, bindings }));
if (findLicence()) fs.copyFileSync(findLicence(), path.join(folder, 'LICENSE'));
