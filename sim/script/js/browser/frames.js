// @globals requestAnimationFrame cancelAnimationFrame
'use strict';

const { maySeeArgument } = require('./unseen');

const loop = binding('loop');

let stampedFrame = 0;
let stamp = 0;

/** All callbacks of one frame get the same time. */
function frameTime() {
  if (stampedFrame !== loop.frameCount()) {
    stampedFrame = loop.frameCount();
    // Frames are a period apart even when they run closer than that, so no two have the same time.
    stamp = Math.max(binding('engine').now('the time given to a frame callback'), stamp + 0.001);
  }
  return stamp;
}

/** @param {(time: number) => void} callback */
function requestAnimationFrame(callback) {
  if (typeof callback !== 'function') require('./refusals').requireFunction(callback, 'requestAnimationFrame');
  const run = () => callback(maySeeArgument(callback) ? frameTime() : 0);
  run.standsFor = callback;
  return loop.requestFrame(run);
}

module.exports = { requestAnimationFrame, cancelAnimationFrame: (id = 0) => loop.cancelFrame(id >>> 0), frameTime };
