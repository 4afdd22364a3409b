// Ends the run at what is real but not modelled, with advice that fits it.
'use strict';

const measuring = 'give the elements plain sizes in px, or use a fixed number in its place';

/** @type {[RegExp, string][]} The first whose pattern is in the API's name applies. */
const advice = [
  [/Worker|Worklet|frame>/, 'run its code in the page, behind a MessageChannel'],
  [/WebSocket|EventSource|WebTransport|RTC|Beacon/, 'stand in for the server with an EventTarget that a timer drives'],
  [/IDB|Cache|[cC]ookie|StorageManager/, 'keep the data in a Map, behind async functions if it was asynchronous'],
  [/[aA]nimat|[tT]ransition|KeyframeEffect/, 'simplify the animation, or wait for its end with a timer'],
  [/[sS]tream|\.body$/, 'read the whole body with text() or json(), or use an async generator'],
  [/[sS]hadow/, 'render into the element itself'],
  [/Crypto/, 'use Math.random() or a fixed value'],
  [/Canvas|WebGL|GPU|Media|Audio|Video|<video|<audio/, 'stub the drawing or playing, and fire its events from a timer'],
  [/Range|Selection|TreeWalker|NodeIterator|DOMParser|XPath/, 'use querySelectorAll, childNodes or a <template>'],
  [/[vV]alid/, 'give the form a novalidate attribute, and check the values in a listener'],
  [/leaving the page|reload|History\./, 'call preventDefault(), or use history.pushState or location.hash'],
  [/another origin/, "copy the file into the program's folder, and name it by a relative path"],
  [/style sheet|<link>|StyleSheet|selector|media query/, 'put plain rules in a <style> element, or leave them out'],
  [/layout|computed|[sS]croll|offset|client|position|Rect|FromPoint|focus\(\)/, measuring],
  [/^the \w+ event/, 'remove the listener, or dispatch the event from the program'],
];

/**
 * @param {string} api
 * @param {string} [otherwise] The advice if there is none for its kind.
 * @returns {never}
 */
function refuse(api, otherwise = 'leave it out, or replace it with code that calls back from a timer if it did') {
  return unsupported(api, advice.find(([pattern]) => pattern.test(api))?.[1] ?? otherwise);
}

module.exports = { refuse };
