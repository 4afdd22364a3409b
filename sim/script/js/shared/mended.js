// @globals __tickwise
// What the code that ./mend writes calls.
'use strict';

const { noteSpin } = binding('clock');

/** @type {(counter: unknown, limit: unknown) => boolean} */
const isFar = (counter, limit) => typeof counter === 'number' && typeof limit === 'number' && limit - counter > 1e4;

const __tickwise = {
  spin: noteSpin,
  start: (gap) => require('./waiting').start(gap),
  at: (start, read) => require('./waiting').readAt(start.time, read),
  wait: (goesOn, isWhole, start) => require('./waiting').wait(goesOn, isWhole, start),
  leap: (counter, limit, sum) => (isFar(counter, limit) ? require('./waiting').leap(counter, limit, sum) : 0),
  add: (sum, turns, first, step) => require('./waiting').addUp(sum, turns, first, step),
  recall: (body, argument, work) => require('./waiting').recall(body, argument, work),
};

module.exports = { __tickwise };
