// AbortSignal.timeout against timers of the same delay.
setTimeout(() => {
  for (const delay of [0, 20]) {
    setTimeout(() => console.log('before', delay), delay);
    AbortSignal.timeout(delay).onabort = (e) => console.log(e.target.reason.name, delay);
    setTimeout(() => console.log('after', delay), delay);
  }
}, 80);
