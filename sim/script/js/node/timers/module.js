// The module `timers`. A program that replaces one of its functions leaves the global of that name alone.
'use strict';

Object.defineProperties(exports, Object.getOwnPropertyDescriptors(require('./timers')));

for (const name of host.major < 24 ? ['_unrefActive', 'active', 'enroll', 'unenroll'] : []) {
  exports[name] = () => unsupported(`timers.${name}`, 'use setTimeout, with refresh and clearTimeout');
}
