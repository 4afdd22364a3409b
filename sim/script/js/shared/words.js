'use strict';

/**
 * The names in a list that spaces and line ends separate. Splitting at a regular expression is slow enough in QuickJS
 * to show in the time that a module takes to load.
 * @param {string} list
 */
const wordsOf = (list) => list.replaceAll('\n', ' ').split(' ').filter(Boolean);

module.exports = { wordsOf };
