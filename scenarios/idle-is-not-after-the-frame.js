// title: An idle callback may come before the frame
// description: An idle period needs only that no task can run. A frame that has been requested but is not yet due
//   does not prevent one.
// tickwise: host browser

requestAnimationFrame(() => console.log('frame'));
requestIdleCallback(() => console.log('idle'));
Promise.resolve().then(() => console.log('promise'));
