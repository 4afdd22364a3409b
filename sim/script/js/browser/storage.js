// @globals localStorage sessionStorage Storage
// Each run starts with both empty. The `storage` event goes only to other pages, so none is fired.
'use strict';

const { expose } = require('./interfaces');
const { Storage, createStorage, sessionStorage } = require('../shared/storage');

module.exports = { Storage: expose(Storage), localStorage: createStorage(), sessionStorage };
