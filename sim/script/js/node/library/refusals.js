// Refuses one of Node's native functions, by the name of what the program called.
'use strict';

const { records } = require('./modules');

/** @type {[RegExp, string, string?][]} By the path of the function: what to do without it, and what it is part of. */
const advice = [
  [/^(process_wrap|spawn_sync)\./, 'put a function of your own in the place of the child process'],
  [/^worker\./, "run the worker's code in the main thread, with a MessageChannel for its port"],
  [/^performance\.\w*ELD/, 'measure a delay with a timer and performance.now'],
  [/^performance\.\w*Histogram/, 'keep the values in an array of your own'],
  [/^performance\./, 'it tells of the machine, so use a fixed value'],
  [/^url_pattern\./, 'match the parts of a URL with a regular expression'],
  [/^blob\./, 'read the file, and make a Blob of its bytes'],
  [/^(tls_wrap\.|crypto\.(SecureContext|\w*Certificates$))/, 'use http or net, with a server in the program', 'TLS'],
  [/^http2\./, 'use http, with a server in the program'],
  [/^udp_wrap\./, 'use net, with a server in the program'],
  [/^cares_wrap\./, 'only dns.lookup is modelled, so use that or a stand-in of your own', 'a DNS server'],
  [/^tty_wrap\./, 'no descriptor is a terminal, so use process.stdout'],
  [/^(inspector|trace_events|watchdog|async_wrap\.setPromiseHooks|v8\.setFlagsFromString)/,
    'nothing watches or tunes the engine, so leave the call out'],
  [/^serdes\./, 'use structuredClone or JSON'],
  [/^contextify\..*CachedData/, 'leave out cachedData'],
  [/^contextify\.measure/, 'it tells of the machine, so use a fixed value'],
  [/^(contextify|module_wrap)\./, 'a program has one context, so run the code in that, as vm.runInThisContext does'],
  [/^util\.guessHandleType/, 'listen on or connect to a port or a path', 'a socket on a file descriptor'],
  [/^locks\./, 'queue the work on a chain of promises'],
  [/^sqlite\./, 'keep the rows in a Map of your own'],
  [/^wasi\./, 'give the module imports of your own'],
  [/^util\.parseEnv/, 'use a package such as dotenv'],
  [/^zlib\./, 'use gzip or deflate'],
  [/^crypto\./, 'compute the value beforehand, and put it in the program'],
  [/^(v8|heap_utils|profiler|report|process_methods|os|sea)\./, 'it tells of the machine, so use a fixed value'],
];

const callers = [Function.prototype.apply, Function.prototype.call];

/** @param {Function} callee */
function exportedName(callee) {
  for (const [id, { exports }] of records) {
    if (/^(_|internal\/|binding:)/.test(id) || Object(exports) !== exports) continue;
    const key = Object.keys(exports).find((name) => Object.getOwnPropertyDescriptor(exports, name)?.value === callee);
    if (key !== undefined) return `${id}.${key}`;
  }
  return undefined;
}

function nameOfCall() {
  const [callee, self] = binding('engine').entryPoint();
  if (callers.includes(callee)) return exportedName(self) ?? self.name;
  if (typeof callee !== 'function' || callee.name === 'require') return undefined;
  const owner = Object(self) === self ? Object.getPrototypeOf(self)?.constructor?.name : undefined;
  const name = callee.name.replace(/^[gs]et /, '');
  return exportedName(callee) ?? (name && (owner ? `${owner}.${name}` : name));
}

/**
 * @param {string} path As in "process_wrap.Process".
 * @returns {never}
 */
function refuse(path) {
  const call = nameOfCall();
  const [, known, whole] = advice.find(([paths]) => paths.test(path)) ?? [];
  if (whole) unsupported(`${call || 'a call'}, which needs ${whole},`, known);
  if (known) unsupported(call || `Node's ${path}`, known);
  unsupported(call && call !== path ? `${call}, which needs Node's ${path},` : call || `Node's ${path}`);
}

module.exports = { refuse };
