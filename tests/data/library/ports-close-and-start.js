// A port holds messages until it is started, finishes its batch after `close`, and tells its peer a turn later.
// needs: node >= 18
const { receiveMessageOnPort } = require('worker_threads');
const { port1, port2 } = new MessageChannel();
const sent = { list: [1] };
for (const message of ['taken', sent, 'last']) port1.postMessage(message);
sent.list.push(2);
console.log(receiveMessageOnPort(port2), port2.hasRef());
port1.on('close', () => console.log('port1 closed'));
port2.on('close', () => console.log('port2 closed'));
setImmediate(() => {
  console.log('immediate 1');
  port2.onmessage = ({ data }) => {
    console.log('message', data);
    process.nextTick(() => console.log('tick'));
    port2.close();
  };
  console.log(port2.hasRef());
  let turn = 1;
  const next = () => ++turn < 5 && setImmediate(() => next(console.log('immediate', turn)));
  next();
});
