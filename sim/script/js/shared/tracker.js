// What a search without time must be told of the state that callbacks share. See engine/tracker.hpp.
'use strict';

const tracker = binding('tracker');

/**
 * Runs code whose changes no program can tell, such as the filling of a cache, so that they are no race.
 * @type {<Result>(action: () => Result) => Result}
 */
const fillIn = tracker.isOn ? tracker.fillIn : (action) => action();

module.exports = { fillIn, isTracked: tracker.isOn };
