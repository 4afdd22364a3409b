// Node sets up its report after the first test has begun, so that test's timer is due before its immediate.
// needs: node >= 18
require('node:test')('first', (t, done) => {
  setTimeout(() => done(console.log('timer')), 1);
  setImmediate(() => console.log('immediate'));
});
