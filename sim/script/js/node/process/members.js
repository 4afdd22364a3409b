// Gives `process` the members that it does not start with: first its own, and then those of an emitter.
'use strict';

const { fact, load } = require('../library/modules');
const { standIn } = require('../../shared/stand_in');
const state = require('./state');

const ofEmitters = /^(_events|_eventsCount|on|once|off|emit|eventNames|\w*[lL]istener\w*)$/;

const fixed = /^(arch|argv0|features|pid|platform|release|versions?)$/;

/** @type {[RegExp, string][]} What to do without the members that are not modelled. */
const advice = [
  [/^_tickCallback$/, 'await a promise to let the ticks and microtasks run'],
  [/^(abort|execve)$/, 'use process.exit'],
  [/^(_linkedBinding|dlopen)$/, 'use a package that is all JavaScript'],
  [/^loadEnvFile$/, 'give the variables with --env'],
  [/^openStdin$/, 'read from a stream of your own, such as Readable.from(lines)'],
  [/^finalization$/, "nothing is collected, so listen for 'exit'"],
  [/^_getActive/, 'use process.getActiveResourcesInfo'],
  [/^(report|moduleLoadList|_debug\w+|_st\w+ProfilerIdleNotifier)$/, 'nothing watches the engine, so leave it out'],
  [/^addUncaught/, 'use process.setUncaughtExceptionCaptureCallback'],
  [/^_fatalException$/, 'throw the error'],
  [/^assert$/, 'use the module assert'],
  [/^(init|set)\w*(groups|id)$/, 'a program runs as one user, so leave the call out'],
];
const adviceFor = (/** @type {string} */ name) => advice.find(([names]) => names.test(name))?.[1];

let hasOwnMembers = false;

/** @param {any} process What the program has put there already stays. */
function addOwnMembers(process) {
  hasOwnMembers = true;
  const facts = require('./facts');
  for (const [name, type] of Object.entries(fact('process').members)) {
    if (Object.hasOwn(process, name) || ofEmitters.test(name) || name === 'noProcessWarnings') continue;
    const member = Object.getOwnPropertyDescriptor(facts, name) ?? {
      value: standIn(`process.${name}`, type === 'function', adviceFor(name)),
      writable: true,
    };
    if (name === 'argv' && member.get) binding('engine').placeholder(member.get);
    if (fixed.test(name)) member.writable = false;
    Object.defineProperty(process, name, { ...member, enumerable: true, configurable: true });
  }
}

/** @param {any} process */
function makeEmitter(process) {
  const EventEmitter = load('events');
  state.isEmitter = true;
  Object.setPrototypeOf(Object.getPrototypeOf(process), EventEmitter.prototype);
  EventEmitter.call(process);
  process.on('warning', (/** @type {unknown} */ warning) => require('./warnings').printWarning(warning));
  process.on('newListener', (/** @type {unknown} */ event) => {
    if (event === 'multipleResolves' && host.major < 25) {
      unsupported("the event 'multipleResolves'", 'it is deprecated, so leave the listener out');
    }
    if (typeof event === 'string' && /^SIG[A-Z\d]+$/.test(event)) require('./signals').startListening(event);
  });
}

/** @type {(process: object, key?: string | symbol) => void} */
function complete(process, key) {
  if (!hasOwnMembers) addOwnMembers(process);
  if (!state.isEmitter && typeof key === 'string' && ofEmitters.test(key)) makeEmitter(process);
}

module.exports = { complete };
