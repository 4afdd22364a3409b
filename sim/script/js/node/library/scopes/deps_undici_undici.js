// Before Node 24, undici starts to compile its parser as it loads. A load must queue nothing, so that takes until the
// first connection.
'use strict';

const wasm = require('../../system/wasm_llhttp');
const { load } = require('../modules');

const { promise: compiled, resolve: finish } = Promise.withResolvers();

const net = new Proxy({}, {
  get(_target, key) {
    if (key === 'connect') finish({});
    return load('net')[key];
  },
});

module.exports = { WebAssembly: { ...wasm, compile: () => compiled }, modules: { net, 'node:net': net } };
