// Facts about the page, and the enumerations of sim/browser and sim/script/browser by the same numbers.
'use strict';

module.exports = {
  origin: 'http://localhost',
  viewport: { width: 800, height: 600 },
  namespaces: ['http://www.w3.org/1999/xhtml', 'http://www.w3.org/2000/svg', 'http://www.w3.org/1998/Math/MathML'],
  Origin: { atHand: 0, dataUrl: 1, network: 2 },
  Timing: { blocking: 0, deferred: 1, async: 2, inOrder: 3 },
  TaskSource: { dom: 0, intersection: 1 },
  priorities: ['user-blocking', 'user-visible', 'background'],
  readyStates: ['loading', 'interactive', 'complete'],
};
