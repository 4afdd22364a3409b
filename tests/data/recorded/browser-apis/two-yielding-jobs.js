// Two jobs that yield take turns, ahead of a timer.
async function job(name) {
  for (const step of [1, 2]) { console.log(name, step); await scheduler.yield(); }
}
setTimeout(() => { setTimeout(() => console.log('timeout')); job('a'); job('b'); }, 100);
