// The run that this process is part of: its settings, its journal, and the preloaded library.
'use strict';

const { readFileSync } = require('fs');

const { stringify } = JSON;

/** @type {import('./native').Settings} */
const settings = JSON.parse(readFileSync(`${process.env.TICKWISE_HUNT}/settings.json`, 'utf8'));

const addon = { exports: {} };
process.dlopen(addon, settings.library);
const native = /** @type {import('./native').Native} */ (addon.exports);

/** @param {...unknown} items */
function record(...items) {
  native.record(stringify(items, (_key, value) => (typeof value === 'string' ? `${Buffer.from(value)}` : value)));
}

module.exports = { native, record, settings };
