// The code under test of each suite.
'use strict';
const fs = require('fs');

exports.sleep = (span) => new Promise((resolve) => setTimeout(resolve, span));

exports.load = () => {
  const entry = { isLoaded: false };
  fs.stat(__filename, () => (entry.isLoaded = true));
  return entry;
};
