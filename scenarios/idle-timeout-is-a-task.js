// title: An idle callback with a timeout does not wait for idleness
// description: The thread is busy past the timeout, so the callback is queued as an ordinary task. It can pass an
//   older idle callback that has no timeout.
// tickwise: host browser

requestIdleCallback(() => console.log('patient'));
requestIdleCallback(() => console.log('urgent'), { timeout: 10 });

const end = performance.now() + 30;
while (performance.now() < end);
