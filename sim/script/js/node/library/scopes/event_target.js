// Each event reads the clock, and few programs look. A stamp changes no seed and keeps no paths of a search apart.
'use strict';

module.exports = { modules: { 'internal/perf/utils': { now: () => binding('engine').stamp('event.timeStamp') } } };
