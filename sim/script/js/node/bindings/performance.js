'use strict';

const { shapeOf } = require('../library/shapes');

const engine = binding('engine');

const { constants, milestones } = shapeOf('performance');
milestones.fill(-1);
milestones[constants.NODE_PERFORMANCE_MILESTONE_TIME_ORIGIN] = 0;
milestones[constants.NODE_PERFORMANCE_MILESTONE_TIME_ORIGIN_TIMESTAMP] = engine.timeOrigin() * 1000;

module.exports = {
  getTimeOrigin: () => 1e6,
  getTimeOriginTimestamp: engine.timeOrigin,
  now: () => engine.now('performance.now'),
  setupObservers() {},
};
