// title: A listener that throws stops nothing else
// description: The browser reports the error at once, as an error event, and calls the next listener. The code that
//   dispatched the event never sees it.
// tickwise: host browser

addEventListener('error', (event) => {
  event.preventDefault();
  console.log('error event');
});
const target = new EventTarget();
target.addEventListener('go', () => {
  throw new Error('boom');
});
target.addEventListener('go', () => console.log('second listener'));
target.dispatchEvent(new Event('go'));
console.log('after dispatch');
