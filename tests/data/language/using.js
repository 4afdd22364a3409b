// needs: node >= 24
// How many microtasks it takes to leave a scope with resources.
const resource = (name, key) => ({ [Symbol[key]]() { console.log(name); } });
const scopes = {
  async plain() { using a = resource('a', 'dispose'); },
  async awaited() { await using a = resource('a', 'asyncDispose'); },
  async fallback() { await using a = resource('a', 'dispose'); },
  async empty() { await using a = null; },
  async mixed() { using a = resource('a', 'dispose'); await using b = resource('b', 'asyncDispose'); using c = resource('c', 'dispose'); },
  async failed() { await using a = (() => { throw 1; })(); },
  async failedSecond() { await using a = resource('a', 'asyncDispose'); await using b = (() => { throw 1; })(); },
  async leftEarly() { using a = resource('a', 'dispose'); if (a) return; await using b = resource('b', 'asyncDispose'); },
  async looped() { for (await using a of [resource('a', 'asyncDispose'), resource('b', 'dispose')]); },
};

(async () => {
  for (const [name, scope] of Object.entries(scopes)) {
    let ticks = 0;
    const done = () => console.log(name, ticks);
    scope().then(done, done);
    while (++ticks < 9) await 0;
  }
})();
