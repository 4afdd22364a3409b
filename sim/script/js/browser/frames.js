// @globals requestAnimationFrame cancelAnimationFrame
'use strict';

const loop = binding('loop');

let stamp = 0;

/** All callbacks of one frame get the same time. */
function frameTime() {
  if (loop.isNewFrame()) stamp = binding('engine').stamp('the time given to a frame callback');
  return stamp;
}

/** @param {(time: number) => void} callback */
function requestAnimationFrame(callback) {
  if (this !== undefined) require('./errors').requireWindow(this);
  if (typeof callback !== 'function') require('./errors').requireFunction(callback, 'requestAnimationFrame');
  const run = () => callback(frameTime());
  run.standsFor = callback;
  return loop.requestFrame(run);
}

function cancelAnimationFrame(id = 0) {
  if (this !== undefined) require('./errors').requireWindow(this);
  loop.cancelFrame(id >>> 0);
}

module.exports = { requestAnimationFrame, cancelAnimationFrame, frameTime };
