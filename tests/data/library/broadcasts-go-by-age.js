// The oldest channel hears first, and hears all that it has before the next does.
// needs: node >= 18
const channels = ['first', 'second', 'third'].map((label) => {
  const channel = new BroadcastChannel('news');
  channel.onmessage = ({ data }) => {
    console.log(label, data);
    queueMicrotask(() => console.log('microtask'));
    if (label !== 'third') return;
    channel.postMessage('reply');
    channel.close();
  };
  return channel;
});
channels[1].postMessage('one');
channels[1].postMessage('two');
setImmediate(() => {
  console.log('turn');
  setImmediate(() => channels.forEach((channel) => channel.close()));
});
