// A server asks `cluster` only whether this is the primary process, which would load child processes and datagrams.
'use strict';

const { chargeFirstUse } = require('../first_use');
const { load } = require('../modules');

module.exports = {
  modules: {
    get cluster() {
      chargeFirstUse('listening');
      return { isMaster: true, isPrimary: true };
    },
    /** The times of listening and of a request include its loading. */
    get dns() {
      return load('dns');
    },
  },
};
