// A zero interval against a loop of window messages.
setTimeout(() => {
  let ticks = 0;
  let messages = 0;
  onmessage = () => { console.log('message', ++messages); if (messages < 3) postMessage('', '*'); };
  const id = setInterval(() => { console.log('tick', ++ticks); if (ticks === 3) clearInterval(id); });
  postMessage('', '*');
}, 100);
