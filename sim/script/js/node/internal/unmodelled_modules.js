// Node's modules that are not modelled. A program may load one and pick its functions, as many do without using them.
'use strict';

const { standIn } = require('../../shared/stand_in');

/** @type {Record<string, string>} */
const functionsOf = {
  child_process: 'ChildProcess exec execFile execFileSync execSync fork spawn spawnSync',
  cluster: 'disconnect fork setupMaster setupPrimary',
  dgram: 'Socket createSocket',
  diagnostics_channel: 'channel hasSubscribers subscribe tracingChannel unsubscribe',
  http2: 'connect createSecureServer createServer',
  https: 'Agent Server createServer get request',
  'stream/web': 'ReadableStream TransformStream WritableStream',
  tls: 'Server TLSSocket connect createSecureContext createServer',
  v8: 'deserialize getHeapStatistics serialize setFlagsFromString writeHeapSnapshot',
  vm: 'Script compileFunction createContext runInContext runInNewContext runInThisContext',
};

/** @type {Map<string, object>} */
const made = new Map();

/** @param {string | symbol} key What loaders and `await` read of any module. */
const isProbe = (key) => typeof key !== 'string' || /^(then|__esModule|default)$/.test(key);

/** @param {string} name */
function unmodelledModule(name) {
  if (!Object.hasOwn(functionsOf, name)) unsupported(`the module ${name}`);
  const functions = Object.fromEntries(functionsOf[name].split(' ').map((key) => [key, standIn(`${name}.${key}`)]));
  const get = (known, key) => (Object.hasOwn(known, key) || isProbe(key) ? known[key] : unsupported(`${name}.${key}`));
  if (!made.has(name)) made.set(name, new Proxy(functions, { get }));
  return made.get(name);
}

module.exports = { unmodelledModule };
