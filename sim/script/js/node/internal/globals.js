// @globals process fetch@18 navigator@21
// @unmodelled Intl WebAssembly Request@18 Response@18 Headers@18 FormData@18 WebSocket@22 Blob@18 File@20
// @unmodelled ReadableStream@18 WritableStream@18 TransformStream@18 CompressionStream@18
// @unmodelled DecompressionStream@18 TextDecoderStream@18 TextEncoderStream@18 URLPattern@24
'use strict';

module.exports = {
  process: require('../process'),
  fetch: () => unsupported('fetch'),
  navigator: { hardwareConcurrency: 4, language: 'en-US', platform: 'linux', userAgent: `Node.js/${host.major}` },
};
