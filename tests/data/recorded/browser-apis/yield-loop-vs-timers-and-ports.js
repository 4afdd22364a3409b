setTimeout(async () => {
  const { port1, port2 } = new MessageChannel(); port1.onmessage = () => console.log('port'); port2.postMessage(0);
  setTimeout(() => console.log('timeout')); postMessage(0); onmessage = () => console.log('window');
  requestAnimationFrame(() => console.log('frame'));
  for (let i = 0; i < 4; i++) { const t = performance.now(); while (performance.now() - t < 40); console.log('chunk', i); await scheduler.yield(); }
}, 50);
