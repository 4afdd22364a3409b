'use strict';

const { shapeOf } = require('../library/shapes');

const engine = binding('engine');

const { constants } = shapeOf('performance');

/** The moments of Node's own start-up are not modelled. */
const milestones = {};
for (let index = 0; index < shapeOf('performance').milestones.length; index++) {
  const known = {
    [constants.NODE_PERFORMANCE_MILESTONE_TIME_ORIGIN]: 0,
    [constants.NODE_PERFORMANCE_MILESTONE_TIME_ORIGIN_TIMESTAMP]: engine.timeOrigin() * 1000,
  }[index];
  const get = () => known ?? unsupported('performance.nodeTiming', 'use performance.now');
  Object.defineProperty(milestones, index, { get });
}

module.exports = {
  getTimeOrigin: () => 0,
  getTimeOriginTimestamp: engine.timeOrigin,
  installGarbageCollectionTracking: () => unsupported("observing 'gc'", 'nothing is collected, so leave that type out'),
  milestones,
  now: () => engine.now('performance.now'),
  setupObservers() {},
  timeOriginTimestamp: engine.timeOrigin(),
};
