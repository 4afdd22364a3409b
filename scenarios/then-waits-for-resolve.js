// title: A callback is queued when its promise settles
// description: Calling then on a pending promise only registers the callback. It enters the microtask queue at the
//   moment of resolve.
// tickwise: host node, host browser

let open;
const gate = new Promise((resolve) => (open = resolve));
gate.then(() => console.log('gate'));
Promise.resolve().then(() => console.log('ready'));
setTimeout(() => {
  open();
  console.log('opened');
}, 0);
