// Servers sample the loop's load as they start, and seldom look at it.
'use strict';

const { figures } = require('../../process/usage');

const eventLoopUtilization = () => figures('performance.eventLoopUtilization', 'idle active utilization');

// Node 18 exports the function itself.
module.exports = host.major < 20 ? eventLoopUtilization : { eventLoopUtilization };
