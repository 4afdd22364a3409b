// title: A timeout set in a frame runs after that frame
// description: All of a frame's callbacks, and the paint, belong to one task. A timeout set by the first callback
//   cannot come between them, though a microtask does.
// tickwise: host browser

requestAnimationFrame(() => {
  setTimeout(() => console.log('timeout'), 0);
  queueMicrotask(() => console.log('microtask'));
  console.log('frame callback 1');
});
requestAnimationFrame(() => console.log('frame callback 2'));
