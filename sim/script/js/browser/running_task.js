// What the running scheduler task was posted with, until its microtasks are done. ./scheduler sets it.
'use strict';

/** @type {{ state?: object }} */
const running = {};

module.exports = { running };
