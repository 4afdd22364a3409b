// The base class of all streams, which Node 10's stream package takes from its host.
'use strict';

const { Stream } = require('readable-stream/lib/internal/streams/legacy');

require('./refusing').refusePrinting(Stream.prototype);

module.exports = Stream;
