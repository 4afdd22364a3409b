class TimeoutError extends Error {
  constructor(ms) {
    super(`timed out after ${ms}`);
    this.name = 'TimeoutError';
    Error.captureStackTrace(this, TimeoutError);
  }
}
const within = (promise, ms) => Promise.race([promise, new Promise((_, no) => setTimeout(no, ms, new TimeoutError(ms)))]);
const after = (ms, value) => new Promise((yes) => setTimeout(yes, ms, value));
within(after(10, 'quick'), 60).then(console.log);
within(after(90, 'slow'), 40).catch((e) => console.log(e instanceof TimeoutError, e.stack.split('\n')[0], Object.keys(e)));
