// Messages are cloned when posted, and those posted before the sender closes still arrive.
setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = (e) => console.log('got', e.data.n);
  const message = { n: 1 };
  port1.postMessage(message);
  message.n = 2;
  port1.postMessage(message);
  port1.close();
  port1.postMessage({ n: 3 });
  try { postMessage(() => {}, '*'); } catch (error) { console.log(error.name); }
}, 60);
