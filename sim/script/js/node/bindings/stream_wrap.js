'use strict';

const { shapeOf } = require('../library/shapes');

const { streamBaseState: declared, kBytesWritten } = shapeOf('stream_wrap');

let bytesWritten = 0;

/** The library reads this count once, and it is gone then, so that no callback leaves a trace for another. */
const streamBaseState = declared && Object.defineProperty({ ...declared }, kBytesWritten, {
  get() {
    const count = bytesWritten;
    bytesWritten = 0;
    return count;
  },
  set(count) {
    bytesWritten = count;
  },
});

module.exports = { ShutdownWrap: class ShutdownWrap {}, WriteWrap: class WriteWrap {}, streamBaseState };
