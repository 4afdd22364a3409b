// A broadcast goes to each other channel in the order of their creation.
const channels = ['a', 'b', 'c'].map((label) => Object.assign(new BroadcastChannel('news'), { onmessage: (e) => console.log(label, e.data) }));
setTimeout(() => {
  channels[0].postMessage(1);
  channels[2].postMessage(2);
  setTimeout(() => console.log('timeout'), 0);
}, 100);
