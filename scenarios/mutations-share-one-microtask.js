// title: Mutations share one microtask
// description: The first change queues the observer's microtask, and later changes join it. It therefore runs ahead
//   of a promise that was queued between them.
// tickwise: host browser

const box = document.createElement('div');
new MutationObserver((records) => {
  console.log(`${records.length} mutations`);
}).observe(box, { attributes: true });

Promise.resolve().then(() => console.log('promise 1'));
box.setAttribute('class', 'a');
Promise.resolve().then(() => console.log('promise 2'));
box.setAttribute('class', 'b');
