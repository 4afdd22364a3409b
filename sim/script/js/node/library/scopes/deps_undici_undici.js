'use strict';

module.exports = { WebAssembly: require('../../system/wasm_llhttp') };
