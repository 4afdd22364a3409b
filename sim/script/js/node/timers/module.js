// The module `timers`. A program that replaces one of its functions leaves the global of that name alone.
'use strict';

Object.defineProperties(exports, Object.getOwnPropertyDescriptors(require('./timers')));
