// A port that is sent closes here, and its successor gets its peer and its unread messages.
// needs: node >= 18
const carrier = new MessageChannel();
const cargo = new MessageChannel();
cargo.port1.postMessage('early');
cargo.port1.on('close', () => console.log('peer closed')).on('message', () => {});
cargo.port2.on('close', () => console.log('sent port closed'));
carrier.port2.once('message', ({ port }) => {
  console.log('arrived', port === cargo.port2);
  port.on('message', (message) => {
    console.log(message);
    if (message === 'late') port.close();
  });
});
carrier.port1.postMessage({ port: cargo.port2 }, [cargo.port2]);
cargo.port1.postMessage('late');
(function turn(count) {
  console.log('turn', count);
  if (count < 4) setImmediate(turn, count + 1);
})(0);
