// A second `done` fails the file, though its test has passed.
// needs: node >= 18
const { test } = require('node:test');
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
test('calls done twice', (t, done) => { setTimeout(done, 1); setTimeout(done, 30); });
test('next', () => sleep(60));
