// The base class of all streams, which Node 10's stream package takes from its host.
'use strict';

module.exports = require('readable-stream/lib/internal/streams/legacy').Stream;
