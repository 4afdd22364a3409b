// @globals process fetch navigator
'use strict';

module.exports = {
  process: require('../process'),
  fetch: () => unsupported('fetch'),
  navigator: { hardwareConcurrency: 4, language: 'en-US', platform: 'linux', userAgent: `Node.js/${host.major}` },
};
