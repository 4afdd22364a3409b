// needs: node >= 18
// zone.js runs its own queue of promise callbacks after each tick, and so after the console's.
const { nextTick } = process;
const seen = [];
process.nextTick = (callback, ...values) => nextTick(() => {
  callback(...values);
  seen.push('after a tick');
});
console.log('first');
process.nextTick(() => seen.push('mine'));
setImmediate(() => console.log(seen.join()));
