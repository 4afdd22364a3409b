// Records which point each callback stands for, and how much had been printed before it. `reproduce` steers by that.
'use strict';

const { kinds } = require('./names.cjs');
const { native } = require('./run.cjs');

/** @type {WeakMap<object, {kind: number, index: number}>} */
const points = new WeakMap();

/**
 * Call it just before the resource's point is counted.
 * @param {object} resource
 * @param {string} type
 */
function traceRequest(resource, type) {
  const isJob = /^(FSREQ|FILEHANDLECLOSEREQ|GET(ADDR|NAME)INFO|ZLIB)|REQUEST$/.test(type);
  const kind = { Timeout: kinds.timerSet, Immediate: kinds.immediate }[type] ?? (isJob ? kinds.jobStart : undefined);
  if (kind !== undefined) points.set(resource, { kind, index: native.pointsPassed(kind) });
}

/** @param {object} resource */
function traceCallback(resource) {
  const { kind, index } = points.get(resource) ?? { kind: kinds.socket, index: native.pointsPassed(kinds.socket) - 1 };
  if (index >= 0) native.recordCallback(kind, index, process.stdout.bytesWritten);
}

module.exports = { traceCallback, traceRequest };
