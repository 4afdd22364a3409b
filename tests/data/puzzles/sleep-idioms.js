// Each of these blocks for long enough that the timer before it is overdue.
function sleepDo(milliseconds) {
  const date = Date.now();
  let currentDate = null;
  do {
    currentDate = Date.now();
  } while (currentDate - date < milliseconds);
}
function sleepAssign(ms) {
  var start = new Date().getTime();
  var end = start;
  while (end < start + ms) {
    end = new Date().getTime();
  }
}
function sleepBreak(ms) {
  const start = new Date();
  while (true) {
    if (new Date() - start > ms) break;
  }
}
function sleepFor(ms) {
  for (const t = process.hrtime(); process.hrtime(t)[1] < ms * 1e6; ) Math.random();
}
const steps = [sleepDo, sleepAssign, sleepBreak, sleepFor];
(function next() {
  const sleep = steps.shift();
  if (!sleep) return;
  setImmediate(() => {
    setTimeout(() => console.log(sleep.name, 'timer'), 10);
    setImmediate(() => { console.log(sleep.name, 'immediate'); next(); });
    sleep(15);
  });
})();
