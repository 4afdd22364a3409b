// The enumerations of sim/browser, by the same numbers.
'use strict';

module.exports = {
  Origin: { atHand: 0, dataUrl: 1, network: 2 },
  Timing: { blocking: 0, deferred: 1, async: 2, inOrder: 3 },
  TaskSource: { dom: 0, intersection: 1 },
  priorities: ['user-blocking', 'user-visible', 'background'],
  readyStates: ['loading', 'interactive', 'complete'],
};
