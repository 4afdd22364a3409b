// @globals process
// @unmodelled Intl WebAssembly fetch@18 Request@18 Response@18 Headers@18 FormData@18 WebSocket@22 navigator@21
// @unmodelled BroadcastChannel@18 ReadableStream@18 WritableStream@18 TransformStream@18 Blob@18 File@20
'use strict';

module.exports = { process: require('../process') };
