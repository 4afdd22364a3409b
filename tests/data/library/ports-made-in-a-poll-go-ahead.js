// A channel that is made in a pool callback comes before older ports, and one made in a listener just after that port.
// needs: node >= 18
function open(label, then = () => {}) {
  const { port1, port2 } = new MessageChannel();
  port1.once('message', () => then(console.log(label)));
  return () => port2.postMessage(0);
}
const senders = [];
const sendFirst = open('first', () => {
  senders.push(open('made in a listener'));
  setImmediate(() => senders.forEach((send) => send()));
});
senders.push(open('second'));
require('fs').stat(__filename, () => {
  senders.push(open('made in a pool callback'));
  sendFirst();
});
