// Setting `onmessage` starts a port even with null, however often, so the message is lost.
// needs: node >= 18
const { port1, port2 } = new MessageChannel();
port1.onmessage = null;
port1.onmessage = null;
port2.postMessage('lost');
setImmediate(() => {
  port1.on('message', (message) => port1.close(console.log(message)));
  port2.postMessage('heard');
});
