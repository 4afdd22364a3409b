'use strict';

const { shapeOf } = require('../library/shapes');

const declared = shapeOf('stream_wrap').streamBaseState;

/** The library reads each result once, and it is gone then, so that no callback leaves a trace for another. */
const streamBaseState = declared && {};
for (let slot = 0; slot < declared?.length; slot++) {
  let result = 0;
  const get = () => {
    const taken = result;
    result = 0;
    return taken;
  };
  Object.defineProperty(streamBaseState, slot, { get, set: (value) => (result = value) });
}

module.exports = { ShutdownWrap: class ShutdownWrap {}, WriteWrap: class WriteWrap {}, streamBaseState };
