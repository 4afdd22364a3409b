onunhandledrejection = (e) => { console.log('unhandled', e.reason); e.preventDefault(); };
setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = async (e) => { console.log('port', e.data); throw e.data; };
  port2.postMessage(1); port2.postMessage(2);
  setTimeout(() => console.log('timeout'));
  scheduler.postTask(() => console.log('background'), { priority: 'background' });
}, 100);
