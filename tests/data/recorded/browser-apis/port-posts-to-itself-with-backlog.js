// A handler posts to a port that still has a backlog, and sets a timer.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  console.log('got', data);
  if (data < 3) { port2.postMessage(data + 2); setTimeout(() => console.log('timeout', data)); }
};
setTimeout(() => { port2.postMessage(1); port2.postMessage(2); }, 80);
