// Node 10 makes a bare one for each request of `crypto`.
'use strict';

module.exports = { AsyncWrap: class AsyncWrap {} };
