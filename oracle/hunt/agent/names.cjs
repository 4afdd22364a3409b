// Tells what each delayed point is in the user's terms. Only the run that confirms a finding pays for this.
'use strict';

const { record } = require('./run.cjs');
const { captureStack, framesOf, isNodes, isProjects, siteOf } = require('./sites.cjs');

/**
 * Where something was asked for.
 * @typedef {object} Origin
 * @property {string} type Its type in `async_hooks`.
 * @property {{stack?: unknown}} call
 * @property {Origin | undefined} cause That of the callback that asked for it.
 */

const kinds = {
  timerSet: 0,
  timerFire: 1,
  immediate: 2,
  clockRead: 3,
  jobStart: 4,
  jobResult: 5,
  socket: 6,
  fileCall: 7,
  timerEarly: 8,
};
const deepestStack = 40;
const socketTypes = new Set(['TCPWRAP', 'TCPSERVERWRAP', 'PIPEWRAP', 'PIPESERVERWRAP', 'UDPWRAP']);

/** @type {WeakMap<object, Origin>} */
const origins = new WeakMap();
/** @type {{fd?: number}[]} */
const sockets = [];
/** @type {Origin | undefined} */
let running;
/** @type {Origin | undefined} */
let newest;

/**
 * @param {object} resource
 * @param {string} type
 */
function noteRequest(resource, type) {
  newest = { type, call: captureStack(noteRequest, deepestStack), cause: running };
  origins.set(resource, newest);
  if (socketTypes.has(type)) sockets.push(resource);
}

/** @param {object} resource */
function noteCallback(resource) {
  running = newest = origins.get(resource);
}

/**
 * The function of Node's that the program called, as in "fs.stat".
 * @param {import('./sites.cjs').Frame[]} frames
 */
function functionCalled(frames) {
  const end = frames.findIndex((frame) => !isNodes(frame));
  const called = frames[end - 1];
  const owner = /^node:(?:internal\/)?(fs|dns|zlib|crypto|timers|net|https?|child_process)\b/.exec(called?.file)?.[1];
  const name = /(\w+)\]?$/.exec(called?.name)?.[1];
  if (owner === undefined || name === undefined) return undefined;
  return owner === 'timers' ? name : `${owner}.${name}`;
}

/** What a request is called if the program did not make it itself. @type {[RegExp, string][]} */
const plainNames = [
  [/^Timeout$/, 'setTimeout'],
  [/^Immediate$/, 'setImmediate'],
  [/^GET(ADDR|NAME)INFO/, 'dns.lookup'],
  [/^ZLIB$/, 'zlib job'],
  [/^(FS|FILE|DIR)/, 'fs call'],
  [/REQUEST$/, 'crypto job'],
];

/**
 * @param {number} kind
 * @param {Origin} origin
 */
function describe(kind, origin) {
  if (kind === kinds.clockRead) return 'clock read';
  if (kind === kinds.fileCall) return functionCalled(framesOf(origin.call.stack)) ?? 'synchronous fs call';
  if (kind === kinds.socket) {
    if (origin.type.endsWith('SERVERWRAP')) return 'connection to the server';
    if (origin.cause?.type.endsWith('SERVERWRAP') && !framesOf(origin.call.stack).some(isProjects)) {
      return 'socket event of the server';
    }
    return origin.type === 'PIPEWRAP' ? 'pipe event' : 'socket event';
  }
  // A later step of `fs.readFile` goes by the name of the whole.
  for (let step = /** @type {Origin | undefined} */ (origin); step?.type === origin.type; step = step.cause) {
    const name = functionCalled(framesOf(step.call.stack));
    if (name !== undefined) return name;
  }
  return plainNames.find(([type]) => type.test(origin.type))?.[1] ?? 'pool job';
}

/**
 * @param {number} kind
 * @param {number} socket
 * @returns {Origin | undefined}
 */
function originOf(kind, socket) {
  if (kind === kinds.timerFire || kind === kinds.timerEarly) return running;
  if (kind === kinds.socket) return origins.get(sockets.findLast(({ fd }) => fd === socket) ?? {});
  return { type: newest?.type ?? '', call: captureStack(nameDelay, deepestStack), cause: running };
}

/** @type {import('./native').NameDelay} */
function nameDelay(scope, kind, index, socket) {
  const origin = originOf(kind, socket) ?? { type: '', call: {}, cause: undefined };
  let at;
  for (let step = /** @type {Origin | undefined} */ (origin); step && !at; step = step.cause) {
    at = siteOf(framesOf(step.call.stack).find(isProjects));
  }
  const caller = framesOf(origin.call.stack).find((frame) => !isNodes(frame));
  const via = caller && !isProjects(caller) ? siteOf(caller) : undefined;
  record('delay', scope, kind, index, { what: describe(kind, origin), at: at ?? via, via: at && via });
}

module.exports = { kinds, nameDelay, noteCallback, noteRequest };
