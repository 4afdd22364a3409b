// needs: node >= 18
// hapi samples the loop's load as it starts, and QUnit tries the storage.
const first = performance.eventLoopUtilization();
setImmediate(() => console.log(Object.keys(performance.eventLoopUtilization(first)), typeof first.idle));
if (typeof sessionStorage === 'object') {
  sessionStorage.setItem('a', 1);
  sessionStorage.b = 2;
  console.log(sessionStorage.getItem('b'), sessionStorage.length, sessionStorage instanceof Storage);
}
