// title: A message does not beat a zero timeout
// description: Until the clamp applies, a zero timeout has no delay, and Chromium runs the two in the order of the
//   calls. The standard allows either order.
// tickwise: host chromium, host browser

const { port1, port2 } = new MessageChannel();
port2.onmessage = () => console.log('message');

setTimeout(() => console.log('timeout'), 0);
port1.postMessage('');
