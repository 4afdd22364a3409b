'use strict';

module.exports = { StringDecoder: require('string_decoder').StringDecoder };
