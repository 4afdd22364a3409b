// The events that the loop has the page fire: errors, rejections and the progress of loading.
'use strict';

const { Event } = require('./event');
const { newEvent } = require('./events');
const { fire } = require('./listeners');

/** @param {unknown} error */
function messageOf(error) {
  const isError = error instanceof Error;
  const text = isError || Object(error) !== error ? require('./thrown').textOf(error) : '[object Object]';
  if (binding('loop').browser() !== 'firefox') return `Uncaught ${text}`;
  return isError ? text : `uncaught exception: ${text}`;
}

/**
 * False if a listener handled it.
 * @param {unknown} error
 * @param {number} lineno
 * @param {number} colno
 * @param {string} [message]
 */
function fireError(error, lineno, colno, message = messageOf(error)) {
  const filename = require('./urls').pageUrl;
  const fields = { cancelable: true, message, filename, lineno, colno, error };
  return fire(globalThis, newEvent('ErrorEvent', 'error', fields));
}

/**
 * @param {'unhandledrejection' | 'rejectionhandled'} type
 * @param {Promise<unknown>} promise
 */
function fireRejection(type, promise) {
  const reason = binding('engine').promiseDetails(promise)?.[1];
  const cancelable = type === 'unhandledrejection';
  return fire(globalThis, newEvent('PromiseRejectionEvent', type, { cancelable, promise, reason }));
}

/** @param {'readystatechange' | 'DOMContentLoaded' | 'load' | 'pageshow'} type */
function fireProgress(type) {
  const { document } = require('./dom/index');
  if (type === 'load') for (const drawing of require('./dom/tree').documentState.drawings) fire(drawing, type);
  if (type === 'load') fire(globalThis, type, document);
  else if (type === 'pageshow') fire(globalThis, newEvent('PageTransitionEvent', type), document);
  else fire(document, new Event(type, { bubbles: type === 'DOMContentLoaded' }));
}

module.exports = { fireError, fireProgress, fireRejection };
